"""Makes each scene, hands it the few things that it needs, and shows it."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import takewhile
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from game.catalog import GAMES
from game.core import sources
from game.core.bench import Origin, is_editable, origin_of
from game.core.campaign import World
from game.core.coaching import Mistake
from game.core.deal import Deal, GaveUpError, choose
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.level_code import code_of
from game.core.options import Option, Setup
from game.core.recording import Recording
from game.core.showing import Way
from game.core.sources import Playable, Recipe, Replay
from game.core.spec import AnySpec
from game.core.words import _, as_sentence
from game.storage import history, levels, practice
from game.storage.store import Store
from game.ui.platform.window import GameWindow
from game.ui.play.demos import Demos
from game.ui.play.keeper import BoardKeeper
from game.ui.play.stills import Stills
from game.ui.preferences import Preferences
from game.ui.scenes import saving
from game.ui.scenes.board_options import BoardOptionsScene
from game.ui.scenes.choice import ChoiceScene
from game.ui.scenes.coach.course import CourseScene
from game.ui.scenes.coach.drill import DrillScene, Series
from game.ui.scenes.coach.practice import PracticeScene
from game.ui.scenes.coach.review import ReviewScene
from game.ui.scenes.coach.series import LessonSeries, PracticeSeries
from game.ui.scenes.code import CodeScene
from game.ui.scenes.daily import DailyScene
from game.ui.scenes.editor.desk import Desk
from game.ui.scenes.editor.scene import EditorScene
from game.ui.scenes.editor.trial import TrialScene
from game.ui.scenes.figures import FiguresScene
from game.ui.scenes.form import FormScene
from game.ui.scenes.gave_up import GaveUpScene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.importing import ImportScene
from game.ui.scenes.levels import LevelsScene
from game.ui.scenes.making import MakingScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.my_levels import MyLevelsScene
from game.ui.scenes.opening import OpeningScene
from game.ui.scenes.party import PartyScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.presets import PresetsScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.statistics.scene import StatisticsScene
from game.ui.scenes.ways import WaysScene
from game.ui.scenes.world_won import WorldWonScene
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.skin import Skin
from game.ui.toolkit.stage import Stage

T = TypeVar("T")

MOST_NOTES = 4
"""`gridcade analyze` gives them all."""


class Router:
    """The scenes' `Navigator`."""

    def __init__(
        self, stage: Stage, window: GameWindow, store: Store, preferences: Preferences, skin: Skin
    ) -> None:
        self._stage, self._window, self._store = stage, window, store
        self._preferences, self._skin = preferences, skin
        self.demos, self.stills = Demos(), Stills(stage.redraw)
        self._played_last = next(iter(GAMES.values()))
        self.keepers = {
            name: BoardKeeper(
                spec, store, stage.notices, lambda: preferences["play"]["quick_restart"]
            )
            for name, spec in GAMES.items()
        }
        self._menu = MenuScene(stage, self, self.keepers, self.demos)
        self._boards = {
            name: PlayScene(stage, self, keeper, preferences, skin, self._copy)
            for name, keeper in self.keepers.items()
        }

    def _copy(self, text: str) -> None:
        self._window.set_clipboard_text(text)
        self._stage.notices.say(
            _("Copied: {code}").format(code=textwrap.shorten(text, 80, placeholder="…")), 5
        )

    def go_to_menu(self) -> None:
        self._stage.show(self._menu)

    def play(self, spec: AnySpec, setup: Setup | None = None) -> None:
        """Go to a game's board. It is a new one if the game has none, or given a setup."""
        keeper, self._played_last = self.keepers[spec.name], spec
        if setup:
            keeper.new(setup)
        keeper.resume()
        self._stage.show(self._menu, self._boards[spec.name])

    def begin(self, first: AnySpec | Playable) -> None:
        """Go to what the command line, a code or a dropped file asks for."""
        if isinstance(first, Replay):
            self.go_to_menu()
            self.open_replay(first.recording)
        elif isinstance(first, Recipe):
            self.play(first.spec, first.setup)
        elif isinstance(first, Deal):
            self.keepers[first.spec.name].open(first)
            self.play(first.spec)
            if first.notes:
                self._stage.notices.tell(" ".join(first.notes[:MOST_NOTES]))
        else:
            self.keepers[first.name].setup = choose(first)
            self.play(first)

    def receive(self, source: Playable) -> None:
        if not (isinstance(source, Deal) and is_editable(source)):
            self.begin(source)
            return
        deal = replace(source, name=source.name or _("Sent level"))
        folder = levels.folder_of(deal.spec.name) / levels.RECEIVED
        name = f"{levels.file_name(deal.name)}.txt"
        self._store.write_file(lambda: levels.keep(folder, name, levels.text_of(deal)))
        self.play_own(deal, [deal])
        self._stage.notices.tell(
            " ".join((*deal.notes[:MOST_NOTES], _("It is kept in My levels.")))
        )

    def play_own(self, level: Deal, its_set: Sequence[Deal]) -> None:
        def play(_checked: Playable) -> None:
            keeper = self.keepers[level.spec.name]
            keeper.own_levels = its_set
            keeper.own_level(level)
            self.play(level.spec)

        self.wait_for(level.name, sources.checking(level), play)

    # Dialogs.

    def ask(
        self,
        title: str,
        line: str,
        answers: Mapping[str, Callable[[], object]],
        careful: bool = False,
        way_out: str = "",
    ) -> None:
        spec = self._stage.scene.spec
        scene = ChoiceScene(self._stage, spec, title, line, answers, way_out or _("Cancel"))
        scene.focus = "cancel" * careful
        self._stage.open(scene)

    def ask_for(
        self,
        title: str,
        options: Sequence[Option],
        values: dict[str, Any],
        then: Callable[[Mapping[str, Any]], object],
    ) -> None:
        self._stage.open(
            FormScene(self._stage, self._stage.scene.spec, title, options, values, then)
        )

    def wait_for(self, name: str, job: Job[T], then: Callable[[T], object]) -> None:
        self._stage.open(scene := OpeningScene(self._stage, name, job, then))
        scene.update(0)  # Most are done at once, and then the scene is never seen.

    # Passing things on.

    def copy_code(self, deal: Deal) -> None:
        if code := code_of(deal):
            self._copy(code)
        else:
            self._stage.notices.say(_("This board is too large for a code. Send its file."), 4)

    def save_file(self, name: str, ending: str, content: Callable[[], bytes]) -> None:
        saving.save(name, ending, content, self, self._store)

    def export(self, recording: Recording) -> None:
        saving.offer_formats(recording, self, self._stage.notices)

    # The editor.

    @property
    def is_editing(self) -> bool:
        return isinstance(self._stage.scene, EditorScene)

    def edit_file(self, path: Path) -> None:
        def edit(origin: Origin) -> None:
            assert origin.deal
            self.open_editor(origin.deal.spec, origin)

        self.wait_for(path.name, origin_of(GAMES, str(path)), edit)

    def open_editor(self, spec: AnySpec, origin: Origin | None = None) -> None:
        """There is only ever one."""
        try:
            desk = Desk(spec, origin or Origin(), self, self._store, self._stage.notices)
        except GridcadeError as error:
            self._stage.notices.warn(as_sentence(str(error)))
            return
        below = takewhile(lambda scene: not isinstance(scene, EditorScene), self._stage.scenes)
        self._stage.show(*below, EditorScene(self._stage, self, desk, self._skin))

    def open_trial(self, deal: Deal) -> None:
        self._stage.open(TrialScene(self._stage, deal, self._preferences, self._skin))

    # Pages.

    def open_print(self, spec: AnySpec, boards: Sequence[Deal] = ()) -> None:
        from game.ui.scenes.printing import PrintScene  # ReportLab is slow to import.

        self._stage.open(PrintScene(self._stage, self, spec, boards))

    def open_board_options(self, spec: AnySpec) -> None:
        self._stage.open(BoardOptionsScene(self._stage, self, self.keepers[spec.name]))

    def open_code(self, pasting: bool = False) -> None:
        scene = CodeScene(self._stage, self, self.keepers, self._window.paste)
        self._stage.open(scene)
        if pasting:
            scene.paste_and_play()

    def open_course(self, spec: AnySpec) -> None:
        assert spec.coach
        self._stage.open(CourseScene(self._stage, self, self._store, spec, spec.coach))

    def open_lesson(self, spec: AnySpec, place: int) -> None:
        assert spec.coach
        go_on = partial(self.open_lesson, spec)
        self._open_drills(spec, LessonSeries(self._store, spec.name, spec.coach, place, go_on))

    def open_practice(self, spec: AnySpec, wanted: str | Sequence[Mistake] = "") -> None:
        """A round of a skill or of some mistakes; or with neither, the page that offers them."""
        assert spec.coach
        if wanted:
            skill = wanted if isinstance(wanted, str) else wanted[0].skill
            again = partial(self.open_practice, spec, skill)
            self._open_drills(
                spec, PracticeSeries(self._store, spec.name, spec.coach, wanted, again)
            )
        else:
            self._stage.open(PracticeScene(self._stage, self, self._store, spec, spec.coach))

    def _open_drills(self, spec: AnySpec, series: Series) -> None:
        """They take the place of any that have just been finished."""
        below = (scene for scene in self._stage.scenes if not isinstance(scene, DrillScene))
        drills = DrillScene(self._stage, spec, series, self._preferences, self._skin)
        self._stage.show(*below, drills)

    def open_daily(self, first: AnySpec | None = None, day: date | None = None) -> None:
        self._stage.open(
            DailyScene(self._stage, self, self.keepers, self._store, self._copy, first, day)
        )

    def open_figures(self, recording: Recording) -> None:
        self._stage.open(FiguresScene(self._stage, recording))

    def open_gave_up(self, spec: AnySpec, error: GaveUpError) -> None:
        self._stage.open(GaveUpScene(self._stage, self, spec, error))

    def open_help(self, spec: AnySpec | None) -> None:
        """From a board that has things with a page of their own, at that page."""
        tab = ""
        if spec and self._boards[spec.name] in self._stage.scenes:
            session = self.keepers[spec.name].session
            marks = getattr(session and session.simulation.deal.layout, "marks", ())
            lines = {spec.legend[mark].help for _cell, mark in marks}
            tab = next(
                (title for title, rules in spec.more_rules.items() if lines & set(rules)), ""
            )
        self._stage.open(HelpScene(self._stage, spec, self.stills, tab))

    def open_import(self, paths: Sequence[Path]) -> None:
        self._stage.open(ImportScene(self._stage, self, self._store, paths))

    def open_levels(self, spec: AnySpec) -> None:
        assert spec.campaign
        keeper = self.keepers[spec.name]
        self._stage.open(LevelsScene(self._stage, self, keeper, spec.campaign, self.stills))

    def open_making(self, spec: AnySpec, setup: Setup) -> None:
        self._stage.open(MakingScene(self._stage, self, self.keepers[spec.name], self._skin, setup))

    def open_my_levels(self, spec: AnySpec, folder: Path | None = None) -> None:
        keeper, stage = self.keepers[spec.name], self._stage
        below = takewhile(lambda scene: not isinstance(scene, MyLevelsScene), stage.scenes)
        scene = MyLevelsScene(stage, self, keeper, self._store, self.stills, self._skin, folder)
        stage.show(*below, scene)

    def open_pause(self, spec: AnySpec) -> None:
        self._stage.open(PauseScene(self._stage, self, self.keepers[spec.name]))

    def open_presets(self, spec: AnySpec, way: Way) -> None:
        """A way that leaves nothing to choose starts at once."""
        keeper = self.keepers[spec.name]
        if way.party:
            self._stage.open(PartyScene(self._stage, self, keeper, way, way.party))
        elif way.choices or len(way.boards) != 1:
            self._stage.open(PresetsScene(self._stage, self, keeper, way))
        elif keeper.confirm_replacing(way.title):
            self.play(spec, choose(spec, **way.options, **next(iter(way.boards.values()))))

    def open_replay(self, recording: Recording) -> None:
        keeper = self.keepers[recording.deal.spec.name]
        self._view(ReplayScene(self._stage, self, keeper, self._skin, recording))

    def _view(self, viewer: ReplayScene) -> None:
        """A replay and its review lead to each other, so one takes the other's place."""
        below = (scene for scene in self._stage.scenes if not isinstance(scene, ReplayScene))
        self._stage.show(*below, viewer)

    def open_review(self, recording: Recording) -> None:
        """Of a game with no coach, the plain replay."""
        spec = recording.deal.spec
        kind = ReviewScene if spec.coach else ReplayScene
        self._view(kind(self._stage, self, self.keepers[spec.name], self._skin, recording))

    def open_last_review(self, spec: AnySpec) -> None:
        def find(db: Connection) -> Recording | None:
            last = practice.last_played(db, spec.name)
            return None if last is None else history.replay(db, GAMES, last)

        def take(recording: Recording | None, asked_on: Scene = self._stage.scene) -> None:
            if recording is None:
                self._stage.notices.say(_("Finish a game, and its review will be here."))
            elif self._stage.scene is asked_on:
                self.open_review(recording)

        self._store.later(find, take)

    def open_settings(self, spec: AnySpec | None = None) -> None:
        self._stage.open(
            SettingsScene(
                self._stage, self._preferences, self._skin, self.demos, self._window, spec
            )
        )

    def open_statistics(self, of_newest: bool = False) -> None:
        """At the game that was played last, or else at that of the history's newest entry."""

        def show(game: str | None) -> None:
            spec = GAMES.get(game or "", self._played_last)
            self._stage.open(StatisticsScene(self._stage, self, self._store, spec))

        if of_newest:
            self._store.later(history.newest_game, show)
        else:
            show(None)

    def open_ways(self, spec: AnySpec) -> None:
        keeper = self.keepers[spec.name]
        self._stage.open(WaysScene(self._stage, self, keeper, self.stills))

    def open_world_won(self, spec: AnySpec, world: World) -> None:
        assert spec.campaign
        keeper = self.keepers[spec.name]
        self._stage.open(WorldWonScene(self._stage, self, keeper, spec.campaign, world))
