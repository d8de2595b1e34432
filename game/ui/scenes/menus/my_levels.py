"""The My levels screen: levels that the player drew, was sent, or has from a pack."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from game.core.jobs import Job, Task
from game.core.options import Text
from game.core.spec import AnySpec
from game.core.words import N_, _, joined, one_line
from game.editor.state import Origin
from game.packs import level_sets
from game.packs.level_sets import LevelInSet, LevelSet
from game.runtime.outcome import board_key, category_key
from game.storage.db import records
from game.ui.play.thumbnails import MOST_CELLS
from game.ui.scenes.editor.opening import edit_file, open_drafts, open_editor
from game.ui.scenes.printing.scene import PrintScene
from game.ui.scenes.sharing import copy_level, save_file
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, grid, screen
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, HEADING, SMALL, STRONG
from game.ui.toolkit.widgets import (
    GAP,
    ROW,
    Action,
    Pager,
    button,
    chooser,
    cycled,
    progress,
    stars,
    tile,
)
from systems.render.rect import Rect

SHOWN, FEWEST_PLACES = 12, 6


class MyLevelsScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec, folder: Path | None = None) -> None:
        """Open at the set in `folder`; or with no folder, at the set that is being played."""
        super().__init__(shell, spec)
        self._sets: list[LevelSet] = []
        self._set, self._pager = LevelSet("", (), folder), Pager[LevelInSet]((), SHOWN)
        self._results: dict[LevelInSet, tuple[int, int | None]] = {}
        self._reading: Task[bool] | None = None

    def enter(self) -> None:
        self._reading = Task(self._read())

    def _read(self) -> Job[bool]:
        self._sets = yield from level_sets.reading(
            self.spec, self.shell.theme.pack, self.shell.notices.warn
        )
        was, played = self._set, self.open_game.own_levels[:1]
        wanted = (
            *(
                s
                for s in self._sets
                if (s.folder == was.folder if was.folder else s.title == was.title)
            ),
            *(s for s in self._sets if played and played[0] in (level.deal for level in s.levels)),
            *(s for s in self._sets if s.levels),
        )
        self._show(next(iter(wanted), self._sets[0]), self._pager.number)
        self.focus = self.focus if was.title else ""
        return True

    def _show(self, chosen: LevelSet, page: int = 0) -> None:
        self._set, self._pager = chosen, Pager(chosen.levels, SHOWN, page, self._look_up)
        self._look_up()

    def _look_up(self) -> None:
        some = self._pager.shown
        keys = [(board_key(each.deal), category_key(self.spec, each.deal.setup)) for each in some]
        self.shell.store.later(
            partial(records.on_boards, spec=self.spec, boards=keys),
            lambda found: self._results.update(zip(some, found or (), strict=False)),
        )

    def turn_page(self, step: int) -> None:
        self._pager.turn(step)

    def update(self, seconds: float) -> None:
        if self._reading:
            self.shell.redraw()
            if self._reading.work():
                self._reading = None

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _("My levels"))))
        room = body.trim(top=ROW + 16)
        places = grid(room, max(FEWEST_PLACES, min(SHOWN, len(self._set.levels))))
        for number, (level, rect) in enumerate(zip(self._pager.shown, places, strict=False)):
            self._compose_level(page, rect, number, level)
        if self._reading and not self._sets:
            progress(page, room.middle(360, 8), self._reading.progress)
            back_button(page, top, self.shell.back)
            return
        if not self._set.levels:
            line = _(
                "Levels that you draw are kept here. So are those that you are sent: paste a "
                "code into the main menu, or drop a file or a zip on the window."
            )
            middle = room.middle(480, 280)
            page.paint.picture("ui/folder", middle.top(112).middle(112, 112))
            page.paint.paragraph(line, middle.trim(top=128), BODY, "muted", "centre")
        self._compose_row(page, body.top(ROW))
        if self._set.folder and self._set.levels and self._set is not self._sets[0]:
            place = top.trim(right=312).right_end(168)
            button(page, place, _("Delete the set…"), self._ask_to_delete_set, name="delete set")
        self._pager.compose(page, top.trim(right=144).right_end(160))
        back_button(page, top, self.shell.back)

    def _compose_row(self, page: Page, row: Rect) -> None:
        offers: dict[str, tuple[str, Action]] = {}
        if self.spec.editing:
            offers["new"] = (_("New level"), partial(open_editor, self.shell, self.spec, Origin()))
            offers["drafts"] = (_("Drafts…"), partial(open_drafts, self.shell, self.spec))
        if self._set.levels:
            offers["zip"] = (_("Save as a zip…"), self._ask_to_zip)
        if self._set.levels and self.spec.printing:
            boards = [level.deal for level in self._set.levels]
            offers["print"] = (_("Print…"), self.shell.link(PrintScene, self.spec, boards))
        buttons = row.right_end(min(152 * len(offers) - GAP, row.width - 264))
        places = buttons.columns(len(offers) or 1, GAP)
        for (name, (label, press)), place in zip(offers.items(), places, strict=False):
            button(page, place, label, press, name=name)
        if len(self._sets) > 1:
            text = f"{self._set.title} ({self._sets.index(self._set) + 1} / {len(self._sets)})"
            chooser(
                page,
                row.left_end(min(400, row.width - buttons.width - GAP)),
                "set",
                text,
                self._next_set,
            )

    def _next_set(self, step: int) -> None:
        self._show(cycled(self._sets, self._set, step))

    def _compose_level(self, page: Page, rect: Rect, number: int, level: LevelInSet) -> None:
        paint, deal, layout = page.paint, level.deal, level.deal.layout
        tile(page, rect.trim(bottom=ROW - 4), f"board {number}", partial(self._play, level))
        picture, words = rect.inset(12).trim(bottom=ROW + 20), rect.trim(bottom=ROW).foot(28)
        if layout.width * layout.height <= MOST_CELLS:
            self.shell.thumbnails.board(page, picture, layout, lambda: deal)
        else:
            paint.text(f"{layout.width}×{layout.height}", picture, HEADING, "muted", "centre")
        paint.text(one_line(deal.name), words.inset(GAP, 0), STRONG, align="centre")
        foot, (earned, best) = rect.foot(ROW - 12), self._results.get(level, (0, None))
        stars(page, foot.left_end(62).middle(62, 18), earned)
        text = "" if best is None else self.spec.ranking.show(best)
        paint.text(text, foot.trim(left=66, right=36), SMALL, "muted", "centre")
        button(
            page, foot.right_end(32), "…", partial(self._offer_more, level), name=f"more {number}"
        )

    def _play(self, level: LevelInSet) -> None:
        its_set = [each.deal for each in self._set.levels]
        self.shell.replace_game(self.spec, partial(self.shell.play_own, level.deal, its_set))

    def _offer_more(self, level: LevelInSet) -> None:
        shell, deal = self.shell, level.deal
        answers: dict[str, Action] = {}
        if self.spec.editing:
            answers[_("Edit") if level.path else _("Edit a copy")] = partial(self._edit, level)
            answers[_("Copy code")] = partial(copy_level, shell, deal)
        if self.spec.printing:
            answers[_("Print…")] = shell.link(PrintScene, self.spec, [deal])
        if level.path:
            question = (
                _("Delete this level?"),
                one_line(deal.name),
                {_("Delete it"): partial(self._delete, level.path)},
            )
            answers[_("Delete…")] = partial(shell.ask, *question, careful=True)
        shell.ask(one_line(deal.name), f"{deal.layout.width}×{deal.layout.height}", answers)

    def _edit(self, level: LevelInSet) -> None:
        if level.path:
            edit_file(self.shell, level.path)
        else:
            open_editor(self.shell, self.spec, Origin(level.deal))

    def _ask_to_delete_set(self) -> None:
        paths = [level.path for level in self._set.levels if level.path]
        answers = {_("Delete it"): partial(self._delete, *paths)}
        self.shell.ask(_("Delete every level in this set?"), self._set.title, answers, careful=True)

    def _delete(self, *paths: Path) -> None:
        try:
            for path in paths:
                path.unlink(missing_ok=True)
        except OSError as error:
            self.shell.notices.warn(f"{error.filename}: {error.strerror}")
        self.enter()

    def _ask_to_zip(self) -> None:
        some = self._set.levels

        def save(values: Mapping[str, Any]) -> None:
            title = one_line(values["name"]) or _(name.help)
            save_file(self.shell, title, ".zip", partial(level_sets.zipped, title, some))

        name = Text("name", N_("Name of the set"), N_("From a friend"))
        known = "" if self._set is self._sets[0] else self._set.title
        self.shell.ask_for(_("Save as a zip"), [name], {"name": known}, save)
