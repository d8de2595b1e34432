"""Makes each page, hands it the few things that it needs, and shows it.

A page's module is imported when it is first opened, which keeps launching quick.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import takewhile
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.core.campaign import World
from game.core.coaching import Mistake
from game.core.draft import Draft
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.options import Setup
from game.core.showing import Way
from game.core.spec import AnySpec
from game.core.words import _, as_sentence
from game.editor.state import Origin, origin_of
from game.runtime.deal import Deal, choose
from game.runtime.recording import Recording
from game.storage import drafts
from game.storage.db import history, practice
from game.storage.drafts import KeptDraft
from game.storage.store import Store
from game.ui.platform.window import GameWindow
from game.ui.play.demos import Demos
from game.ui.play.open_game import OpenGame
from game.ui.play.thumbnails import Thumbnails
from game.ui.preferences import Preferences
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stage import Stage
from game.ui.toolkit.theme import Theme

if TYPE_CHECKING:
    from game.ui.scenes.coach.drill import Series


class Pages:
    """The scenes' `Opener`."""

    def __init__(
        self,
        go: Navigator,
        stage: Stage,
        window: GameWindow,
        store: Store,
        preferences: Preferences,
        theme: Theme,
        open_games: Mapping[str, OpenGame],
    ) -> None:
        self._go, self._stage, self._window, self._store = go, stage, window, store
        self._preferences, self._theme, self._open_games = preferences, theme, open_games
        self.demos, self.thumbnails = Demos(), Thumbnails(stage.redraw)

    @property
    def is_editing(self) -> bool:
        from game.ui.scenes.editor.scene import EditorScene

        return any(isinstance(scene, EditorScene) for scene in self._stage.scenes)

    def edit_file(self, path: Path) -> None:
        def edit(origin: Origin) -> None:
            assert origin.deal
            self.editor(origin.deal.spec, origin)

        self._go.wait_for(path.name, origin_of(GAMES, str(path)), edit)

    def editor(self, spec: AnySpec, origin: Origin | None = None) -> None:
        """A file opens with its newest draft; and with no origin, so does a level that has none."""
        level = origin.path if origin else None

        def show(found: list[KeptDraft]) -> None:
            fitting = (kept for kept in found if kept.is_of(spec.name, level))
            self._show_editor(
                spec, origin or Origin(), next(fitting, None) if level or not origin else None
            )

        self._read_drafts(spec, show)

    def edit_draft(self, spec: AnySpec, kept: KeptDraft) -> None:
        """If its file can no longer be read, as a level that has none."""

        def reading() -> Job[Origin]:
            with suppress(GridcadeError):
                origin = (yield from origin_of(GAMES, str(kept.level))) if kept.level else Origin()
                if origin.deal and origin.deal.spec is spec:
                    return origin
            return Origin()

        self._go.wait_for("", reading(), lambda origin: self._show_editor(spec, origin, kept))

    def _read_drafts(self, spec: AnySpec, then: Callable[[list[KeptDraft]], object]) -> None:
        def reading() -> Job[list[KeptDraft]]:
            return (
                yield from self._store.reading(partial(drafts.read, spec, self._store.say))
            ) or []

        self._go.wait_for("", reading(), then)

    def _show_editor(self, spec: AnySpec, origin: Origin, kept: KeptDraft | None) -> None:
        """There is only ever one."""
        from game.ui.scenes.editor.level_file import LevelFile
        from game.ui.scenes.editor.scene import EditorScene

        try:
            level_file = LevelFile(spec, origin, kept, self._go, self._store, self._stage.notices)
        except GridcadeError as error:
            self._stage.notices.warn(as_sentence(str(error)))
            return
        below = takewhile(lambda scene: not isinstance(scene, EditorScene), self._stage.scenes)
        self._stage.show(*below, EditorScene(self._stage, self._go, level_file, self._theme))
        if level_file.unsaved:
            self._stage.notices.say(_("Your unsaved changes are back."), 4)

    def drafts(self, spec: AnySpec) -> None:
        from game.ui.scenes.editor.drafts import DraftsScene

        def show(found: list[KeptDraft]) -> None:
            self._stage.open(DraftsScene(self._stage, self._go, self._store, spec, found))

        self._read_drafts(spec, show)

    def which_version(
        self,
        spec: AnySpec,
        path: Path,
        on_disk: Draft,
        unsaved: Draft,
        then: Callable[[Draft], object],
    ) -> None:
        from game.ui.scenes.editor.drafts import WhichVersionScene

        self._stage.open(WhichVersionScene(self._stage, spec, path, on_disk, unsaved, then))

    def trial(self, deal: Deal) -> None:
        from game.ui.scenes.editor.trial import TrialScene

        self._stage.open(TrialScene(self._stage, deal, self._preferences, self._theme))

    def printing(self, spec: AnySpec, boards: Sequence[Deal] = ()) -> None:
        from game.ui.scenes.printing import PrintScene

        self._stage.open(PrintScene(self._stage, self._go, spec, boards))

    def board_options(self, spec: AnySpec) -> None:
        from game.ui.scenes.board_options import BoardOptionsScene

        self._stage.open(BoardOptionsScene(self._stage, self._go, self._open_games[spec.name]))

    def code(self, pasting: bool = False) -> None:
        from game.ui.scenes.code import CodeScene

        scene = CodeScene(self._stage, self._go, self._open_games, self._window.paste)
        self._stage.open(scene)
        if pasting:
            scene.paste_and_play()

    def course(self, spec: AnySpec) -> None:
        from game.ui.scenes.coach.course import CourseScene

        assert spec.coach
        self._stage.open(
            CourseScene(self._stage, self._go, self._store, spec, spec.coach, self.thumbnails)
        )

    def lesson(self, spec: AnySpec, place: int) -> None:
        from game.ui.scenes.coach.series import LessonSeries

        assert spec.coach
        go_on = partial(self.lesson, spec)
        self._drills(spec, LessonSeries(self._store, spec.name, spec.coach, place, go_on))

    def practice(self, spec: AnySpec, wanted: str | Sequence[Mistake] = "") -> None:
        """A round of a skill or of some mistakes; or with neither, the page that offers them."""
        from game.ui.scenes.coach.practice import PracticeScene
        from game.ui.scenes.coach.series import PracticeSeries

        assert spec.coach
        if wanted:
            skill = wanted if isinstance(wanted, str) else wanted[0].skill
            again = partial(self.practice, spec, skill)
            self._drills(spec, PracticeSeries(self._store, spec.name, spec.coach, wanted, again))
        else:
            self._stage.open(
                PracticeScene(self._stage, self._go, self._store, spec, spec.coach, self.thumbnails)
            )

    def _drills(self, spec: AnySpec, series: "Series") -> None:
        """They take the place of any that have just been finished."""
        from game.ui.scenes.coach.drill import DrillScene

        below = (scene for scene in self._stage.scenes if not isinstance(scene, DrillScene))
        drills = DrillScene(self._stage, spec, series, self._preferences, self._theme)
        self._stage.show(*below, drills)

    def daily(self, first: AnySpec | None = None, day: date | None = None) -> None:
        from game.ui.scenes.daily import DailyScene

        self._stage.open(
            DailyScene(self._stage, self._go, self._open_games, self._store, first, day)
        )

    def figures(self, recording: Recording) -> None:
        from game.ui.scenes.figures import FiguresScene

        self._stage.open(FiguresScene(self._stage, recording))

    def help(self, spec: AnySpec | None) -> None:
        """From a board that has things with a page of their own, at that page. Again, it shuts."""
        from game.ui.scenes.help import HelpScene

        if isinstance(self._stage.scene, HelpScene):
            self._stage.back()
            return
        tab = ""
        if spec and any(
            isinstance(scene, PlayScene) and scene.spec is spec for scene in self._stage.scenes
        ):
            session = self._open_games[spec.name].session
            marks = getattr(session and session.simulation.deal.layout, "marks", ())
            lines = {spec.legend[mark].help for _cell, mark in marks}
            tab = next(
                (title for title, rules in spec.more_rules.items() if lines & set(rules)), ""
            )
        self._stage.open(HelpScene(self._stage, spec, self.thumbnails, tab))

    def importing(self, paths: Sequence[Path]) -> None:
        from game.ui.scenes.importing import ImportScene

        self._stage.open(ImportScene(self._stage, self._go, self._store, paths))

    def levels(self, spec: AnySpec) -> None:
        from game.ui.scenes.levels import LevelsScene

        assert spec.campaign
        open_game = self._open_games[spec.name]
        self._stage.open(
            LevelsScene(self._stage, self._go, open_game, spec.campaign, self.thumbnails)
        )

    def making(self, spec: AnySpec, setup: Setup) -> None:
        from game.ui.scenes.making import MakingScene

        self._stage.open(
            MakingScene(self._stage, self._go, self._open_games[spec.name], self._theme, setup)
        )

    def my_levels(self, spec: AnySpec, folder: Path | None = None) -> None:
        from game.ui.scenes.my_levels import MyLevelsScene

        open_game, stage = self._open_games[spec.name], self._stage
        below = takewhile(lambda scene: not isinstance(scene, MyLevelsScene), stage.scenes)
        scene = MyLevelsScene(
            stage, self._go, open_game, self._store, self.thumbnails, self._theme, folder
        )
        stage.show(*below, scene)

    def pause(self, spec: AnySpec) -> None:
        from game.ui.scenes.pause import PauseScene

        self._stage.open(PauseScene(self._stage, self._go, self._open_games[spec.name]))

    def players(self, then: Callable[[], object], first: Collection[str] = ()) -> None:
        from game.ui.scenes.players import PlayersScene

        def closed() -> None:
            for open_game in self._open_games.values():
                open_game.progress.look_up()
            then()

        self._stage.open(PlayersScene(self._stage, self._go, self._store, closed, first))

    def presets(self, spec: AnySpec, way: Way) -> None:
        """A way that leaves nothing to choose starts at once."""
        from game.ui.scenes.party import PartyScene
        from game.ui.scenes.presets import PresetsScene

        open_game = self._open_games[spec.name]
        if way.party:
            self._stage.open(PartyScene(self._stage, self._go, open_game, way, way.party))
        elif way.choices or len(way.boards) != 1:
            self._stage.open(PresetsScene(self._stage, self._go, open_game, way))
        elif open_game.confirm_replacing(way.title):
            self._go.play(spec, choose(spec, **way.options, **next(iter(way.boards.values()))))

    def replay(self, recording: Recording) -> None:
        from game.ui.scenes.replay import ReplayScene

        open_game = self._open_games[recording.deal.spec.name]
        self._view(ReplayScene(self._stage, self._go, open_game, self._theme, recording))

    def _view(self, viewer: Scene) -> None:
        """A replay and its review lead to each other, so one takes the other's place."""
        from game.ui.scenes.replay import ReplayScene

        below = (scene for scene in self._stage.scenes if not isinstance(scene, ReplayScene))
        self._stage.show(*below, viewer)

    def review(self, recording: Recording) -> None:
        """Of a game with no coach, the plain replay."""
        from game.ui.scenes.coach.review import ReviewScene
        from game.ui.scenes.replay import ReplayScene

        spec = recording.deal.spec
        kind = ReviewScene if spec.coach else ReplayScene
        self._view(kind(self._stage, self._go, self._open_games[spec.name], self._theme, recording))

    def last_review(self, spec: AnySpec) -> None:
        def find(db: Connection) -> Recording | None:
            last = practice.last_played(db, spec.name)
            return None if last is None else history.replay(db, GAMES, last)

        def take(recording: Recording | None, asked_on: Scene = self._stage.scene) -> None:
            if recording is None:
                self._stage.notices.say(_("Finish a game, and its review will be here."))
            elif self._stage.scene is asked_on:
                self.review(recording)

        self._store.later(find, take)

    def settings(self, spec: AnySpec | None = None) -> None:
        from game.ui.scenes.settings import SettingsScene

        self._stage.open(
            SettingsScene(
                self._stage, self._preferences, self._theme, self.demos, self._window, spec
            )
        )

    def statistics(self, of_newest: bool = False) -> None:
        """At the game that was played last, or else at that of the history's newest entry."""
        from game.ui.scenes.statistics.scene import StatisticsScene

        def show(game: str | None) -> None:
            spec = GAMES.get(game or "", next(iter(GAMES.values())))
            self._stage.open(StatisticsScene(self._stage, self._go, self._store, spec))

        if self._go.played_last and not of_newest:
            show(self._go.played_last.name)
        else:
            self._store.later(history.newest_game, show)

    def ways(self, spec: AnySpec) -> None:
        from game.ui.scenes.ways import WaysScene

        open_game = self._open_games[spec.name]
        self._stage.open(WaysScene(self._stage, self._go, open_game, self.thumbnails))

    def world_won(self, spec: AnySpec, world: World) -> None:
        from game.ui.scenes.world_won import WorldWonScene

        assert spec.campaign
        open_game = self._open_games[spec.name]
        self._stage.open(WorldWonScene(self._stage, self._go, open_game, spec.campaign, world))
