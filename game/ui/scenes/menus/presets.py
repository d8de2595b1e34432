"""Setting up a way to play: its options, and then a board."""

from collections.abc import Sequence
from functools import partial

from game.core.jobs import complete
from game.core.options import Number, Setup
from game.core.showing import Way
from game.core.spec import AnySpec
from game.core.words import _, joined
from game.runtime.deal import choose, deal
from game.ui.scenes.menus.board_options import BoardOptionsScene
from game.ui.scenes.menus.feats import FeatsScene
from game.ui.scenes.menus.party import PartyScene
from game.ui.scenes.menus.way_choices import WayChoices
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, dialog
from game.ui.toolkit.labels import value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, ROW, tile
from systems.render.rect import Rect

BOARDS, WORDS = 216, 96
"""The height of the row of boards, and of the words under each one's picture."""


class PresetsScene(GameScreen):
    overlay = True

    def __init__(self, shell: Shell, spec: AnySpec, way: Way) -> None:
        super().__init__(shell, spec)
        self._way = way
        self._boards = way.boards or {name: {"preset": name} for name in spec.presets}
        self._choices, self.focus = (
            WayChoices(shell, self.open_game, way),
            way.usual or next(iter(self._boards)),
        )

    def compose(self, page: Page) -> None:
        room = dialog(page, _(self._way.title), 780, 28 + self._choices.height + BOARDS)
        lines = (self._way.lines.get(str(value)) for value in self._choices.options.values())
        line = next(filter(None, lines), self._way.line)
        page.paint.text(_(line), room.trim(top=-10).top(24), STRONG, "muted")
        self._choices.compose(page, room.trim(top=28))
        *places, last = room.foot(BOARDS).columns(len(self._boards) + 1, GAP)
        for rank, (name, rect) in enumerate(zip(self._boards, places, strict=True), 1):
            self._compose_board(page, rect, name, rank)
        custom = self.shell.link(
            BoardOptionsScene, self.spec, self._setup(next(iter(self._boards)))
        )
        tile(page, last, "custom", custom)
        page.paint.picture("ui/sliders", last.inset(12).trim(bottom=WORDS - 12).middle(72, 72))
        self._compose_words(page, last, _("Custom"), [])
        back_button(page, room.top(ROW).moved(0, -52), self.shell.back)

    def _setup(self, name: str) -> Setup:
        setup: Setup = choose(self.spec, **{**self._choices.options, **self._boards[name]})
        return setup

    def _compose_board(self, page: Page, rect: Rect, name: str, rank: int) -> None:
        spec, setup = self.spec, self._setup(name)
        tile(page, rect, name, partial(self.shell.play_new, spec, setup))
        picture = rect.inset(12).trim(bottom=WORDS - 12)
        if self._way.boards:  # Such a board takes a search to make, so it shows how hard it is.
            for star in picture.middle(44 * rank - 4, 40).columns(rank, 4):
                page.paint.picture("ui/star", star)
        else:
            widest = max(preset["width"] for preset in spec.presets.values())
            spare = 0.2 * (1 - setup.width / widest)
            plain = partial(deal, spec, choose(spec, name, seed=1))
            picture = picture.inset(picture.width * spare, picture.height * spare)
            self.shell.thumbnails.board(page, picture, (spec.name, name), lambda: complete(plain()))
        values = self._boards[name] if self._way.boards else spec.presets[name]
        numbers = (o for o in spec.options if isinstance(o, Number) and o.name in values)
        facts = (
            f"{setup.width}×{setup.height}",
            *(f"{_(o.label)} {values[o.name]}" for o in numbers),
        )
        lines = [joined(facts), self.open_game.progress.best_line(setup)]
        self._compose_words(page, rect, value_label(name), lines)

    def _compose_words(self, page: Page, rect: Rect, title: str, lines: Sequence[str]) -> None:
        paint, words = page.paint, rect.foot(WORDS).inset(4, 0)
        style = paint.fitting(title, words.width - 8, HEADING, STRONG)
        paint.text(title, words.top(36), style, page.accent, "centre")
        for number, line in enumerate(lines):
            paint.text(
                line,
                words.trim(top=36).row(number, 22),
                paint.fitting(line, words.width, SMALL_BOLD, SMALL),
                "muted",
                "centre",
            )


def open_way(shell: Shell, spec: AnySpec, way: Way) -> None:
    """Open the page for a way to play. One that leaves nothing to choose starts at once."""
    if way.party:
        shell.open(PartyScene(shell, spec, way, way.party))
    elif way.has_feats:
        shell.open(FeatsScene(shell, spec, way))
    elif way.choices or len(way.boards) != 1:
        shell.open(PresetsScene(shell, spec, way))
    else:
        shell.play_new(spec, choose(spec, **way.options, **next(iter(way.boards.values()))))
