"""Picking a board's cells and outline from pictures, beside the board that they make."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from arcade import Texture

from components.grids import CIRCLE, SQUARE, TRIANGLE
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.options import MAX_SIDE, Choice, Setup
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _, as_sentence, joined
from game.printing import choices
from game.runtime.deal import choose, deal
from game.shapes.choices import WORD, outline_in
from game.shapes.fitting import size_for
from game.shapes.stencil import ENDINGS, SHIPPED
from game.shapes.words import LONGEST
from game.ui.input.text_entry import TextEntry
from game.ui.scenes.menus.board_options import BoardOptionsScene
from game.ui.scenes.menus.shape_icons import grid_icon, outline_icon, picture_icon
from game.ui.scenes.printing.scene import PrintScene
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.labels import setup_label, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, LARGE, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.text_field import field
from game.ui.toolkit.widgets import GAP, ROW, TALL, Action, button, choice, tabs
from systems.render.rect import Rect

ACROSS = 5
MOST_SHOWN = 20_000
"""A board with more cells than this would take too long to picture."""
LARGER = (1, 1.3, 1.7)
"""The sizes of an outline, beside the smallest."""
SIZES = ("small", "medium", "large")
NONE, A_WORD, A_PICTURE = choices.NO_OUTLINE, choices.A_WORD, choices.A_PICTURE


class ShapesScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec, picture: str = "") -> None:
        """It opens on `picture`, a drawn outline; or else on the shape that was played last."""
        super().__init__(shell, spec)
        last: Any = self.open_game.setup
        self._grids = next(
            o.values for o in spec.options if isinstance(o, Choice) and o.name == "grid"
        )
        self._grid, self._size = last.grid, 0
        self._picture = picture or last.outline * (last.outline not in SHIPPED and not last.word)
        self._word = TextEntry(last.word, LONGEST)
        self._outline = (
            A_WORD if last.word else A_PICTURE if self._picture else last.outline or NONE
        )
        if picture:
            self._pick_outline(A_PICTURE)
        elif (self._grid, self._outline) == (SQUARE, NONE):
            self._grid = self._grids[1]
        self._settled = lru_cache(16)(self._settle)
        self.focus = "play"

    def take_file(self, path: Path) -> bool:
        if is_a_picture := path.suffix.lower() in ENDINGS:
            self._picture = outline_in(path)
            self._pick_outline(A_PICTURE)
        return is_a_picture

    def _pick_grid(self, name: str) -> None:
        self._grid = name
        if name == CIRCLE:
            self._outline = NONE

    def _pick_outline(self, name: str) -> None:
        self._outline = name
        if name != NONE and self._grid == CIRCLE:
            self._grid = SQUARE
        if name == A_WORD:  # Letters are smallest and clearest on squares.
            self.focus, self._grid = "word", self._grid if self._word.text else SQUARE

    @property
    def _shape(self) -> tuple[tuple[str, str], ...]:
        """The options that have been picked."""
        if self._outline == A_WORD:
            return ("grid", self._grid), ("word", self._word.text.strip())
        outline = {NONE: "", A_PICTURE: self._picture}.get(self._outline, self._outline)
        return ("grid", self._grid), ("outline", outline)

    def _settle(self, shape: tuple[tuple[str, str], ...], size: int) -> Setup | str:
        """The setup for a shape in one of the three sizes, or else why there is none."""
        spec, options, presets = self.spec, dict[str, Any](shape), list(self.spec.presets)
        try:
            if options.get("outline"):
                least = choose(spec, presets[0], **options)
                width, height = (
                    min(MAX_SIDE, round(n * LARGER[size])) for n in (least.width, least.height)
                )
                options |= {"width": width, "height": height}
            elif options["grid"] == TRIANGLE and "word" not in options:
                usual = spec.presets[presets[size]]
                options["width"], options["height"] = size_for(
                    TRIANGLE, usual["width"], usual["height"]
                )
            return choose(spec, presets[size], **options)
        except GridcadeError as error:
            return as_sentence(str(error))

    def _setup(self) -> Setup | str:
        if self._outline == A_PICTURE and not self._picture:
            return _("Drop a picture on the window. A dark shape on white works best.")
        if self._outline == A_WORD and not self._word.text.strip():
            return _("Type a name, or any word.")
        return self._settled(self._shape, self._size)

    def _play(self) -> None:
        if isinstance(setup := self._setup(), Setup):
            self.shell.play_new(self.spec, setup)

    def _print(self) -> None:
        assert self.spec.printing
        shape = {"grid": self._grid, "outline": self._outline, "picture": self._picture}
        chosen = {"kind": next(iter(self.spec.printing.kinds)), "word": self._word.text, **shape}
        self.shell.open(PrintScene(self.shell, self.spec, chosen=chosen))

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _("Shapes"))))
        self._compose_choices(page, left := body.left_end(min(470, body.width / 2)))
        self._compose_board(page, body.trim(left=left.width + 20))
        back_button(page, top, self.shell.back)

    def _compose_choices(self, page: Page, room: Rect) -> None:
        outlines = [NONE, *SHIPPED, A_PICTURE, *[A_WORD] * (WORD in self.spec.options)]
        height = (room.height - 2 * 30 - 3 * GAP) / 4
        page.paint.text(_("Cells"), room.top(26), STRONG, "muted")
        row = room.trim(top=28).top(height)
        for name, rect in zip(self._grids, row.columns(len(self._grids), GAP), strict=True):
            pick = partial(self._pick_grid, name)
            self._compose_tile(page, rect, name, pick, name == self._grid, partial(grid_icon, name))
        room = room.trim(top=height + 28 + GAP)
        page.paint.text(_("Outline"), room.top(26), STRONG, "muted")
        for number, name in enumerate(outlines):
            rect = (
                room.trim(top=28)
                .row(number // ACROSS, height, GAP)
                .columns(ACROSS, GAP)[number % ACROSS]
            )
            drawn = {NONE: "", A_PICTURE: self._picture or None, A_WORD: None}.get(name, name)
            icon = None if drawn is None else partial(outline_icon, drawn)
            self._compose_tile(
                page, rect, name, partial(self._pick_outline, name), name == self._outline, icon
            )

    def _compose_tile(
        self,
        page: Page,
        rect: Rect,
        name: str,
        press: Action,
        is_chosen: bool,
        icon: Callable[[int], Texture] | None,
    ) -> None:
        paint, label = page.paint, value_label(name)
        choice(page, rect, f"shape {name}", press, is_chosen)
        words, room = rect.foot(30).inset(3, 0).trim(bottom=6), rect.inset(12).trim(bottom=18)
        paint.text(
            label, words, paint.fitting(label, words.width, SMALL_BOLD, SMALL), align="centre"
        )
        side = min(room.width, room.height)
        if name == A_WORD:
            paint.text(_("Abc"), room.inset(-8, 0), LARGE, page.accent, "centre")
        elif paint.live:
            paint.texture(
                (icon or picture_icon)(round(side * page.scale)),
                room,
                paint.art.colour(page.accent),
            )

    def _compose_board(self, page: Page, room: Rect) -> None:
        spec, paint = self.spec, page.paint
        buttons, room = room.foot(TALL), room.trim(bottom=TALL + 12)
        if self._outline == A_WORD:
            field(page, room.top(ROW), "word", self._word, _("Type a word"), self._play)
            room = room.trim(top=ROW + GAP)
        sizes = {
            value_label(name): partial(setattr, self, "_size", n)
            for n, name in enumerate(list(spec.presets)[:3] if self._outline == NONE else SIZES)
        }
        tabs(page, room.foot(ROW), sizes, list(sizes)[self._size], "size")
        paint.panel(room := room.trim(bottom=ROW + GAP))
        if isinstance(setup := self._setup(), str):
            paint.paragraph(setup, room.inset(32, room.height / 3), BODY, "muted", "centre")
            return
        line = joined((setup_label(spec, setup), self.open_game.progress.best_line(setup)))
        words = room.inset(8).foot(paint.height(line, room.width - 16, SMALL_BOLD))
        paint.paragraph(line, words, SMALL_BOLD, "muted", "centre")
        if setup.width * setup.height <= MOST_SHOWN:
            sample = partial(deal, spec, replace(setup, seed=1))
            self.shell.thumbnails.board(
                page, room.inset(10).trim(bottom=words.height), setup, lambda: complete(sample())
            )
        offers = {
            "custom": (
                _("Custom"),
                self.shell.link(BoardOptionsScene, spec, setup, dict(self._shape)),
            )
        }
        if spec.printing:
            offers["print"] = (_("Print"), self._print)
        play, rest = buttons.columns(2, GAP)
        button(page, play, _("Play"), self._play, name="play", primary=True)
        for (name, (label, press)), rect in zip(
            offers.items(), rest.columns(len(offers), GAP), strict=True
        ):
            button(page, rect, label, press, name=name)
