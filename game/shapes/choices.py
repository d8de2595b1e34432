"""The options that give a board its shape, and how they are checked and completed."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from components.grids import CIRCLE, GRIDS, HEX, SQUARE, TRIANGLE, AnyGrid, make_grid
from game.core.errors import OptionError, about
from game.core.options import CELLS, PICTURE, Choice, Outline, Setup, Text
from game.core.values import replace
from game.core.words import N_, _
from game.formats.files import read_bytes
from game.shapes import stencil, words
from game.shapes.fitting import COARSER, FEWEST_CELLS, bridged, covered, size_for
from game.shapes.stencil import SHIPPED, Stencil

GRID_TITLES = {
    SQUARE: N_("Squares"),
    HEX: N_("Hexagons"),
    TRIANGLE: N_("Triangles"),
    CIRCLE: N_("Circle"),
}
OUTLINE = Outline(
    "outline",
    N_("Outline"),
    "The board's shape: a picture's file, or a name.",
    tuple(SHIPPED),
    in_window=False,
    only_if_chosen=True,
)
WORD = Text(
    "word", N_("Word"), "A maze in the shape of its letters.", in_window=False, only_if_chosen=True
)
PICTURE_SIDE = 32
"""The cells along a picture's longer side, when no size is asked for."""
LARGEST_TRIED = 300
"""A size that would do is looked for up to this many cells along the longer side."""


class ShapedSetup(Setup, frozen=True, kw_only=True):
    grid: str = SQUARE
    outline: str = ""
    """One of our outlines, or the cells that a picture or a word has covered."""
    word: str = ""


S = TypeVar("S", bound=ShapedSetup)


def grid_option(*names: str) -> Choice:
    return Choice(
        "grid", N_("Grid"), "The shape of the cells.", names, in_window=False, only_if_chosen=True
    )


def outline_in(path: Path) -> str:
    """The value of `outline` for the picture in a file."""
    with about(path.name):
        return stencil.of_picture(read_bytes(path)).text(PICTURE)


def grid_of(setup: ShapedSetup) -> AnyGrid:
    """The cells of the board that a settled setup makes."""
    mask = _bridged(setup.grid, setup.width, setup.height, setup.outline) if setup.outline else b""
    return make_grid(setup.width, setup.height, setup.grid, mask * (0 in mask))


@lru_cache(8)
def _bridged(name: str, width: int, height: int, outline: str) -> bytes:
    mask = _covered(name, width, height, outline)
    if not mask or 1 not in mask:  # A stored setup has not been through `settle_shape`.
        raise OptionError(_("The outline is damaged"))
    return bridged(make_grid(width, height, name), mask)


def settle_shape(setup: S, has_size: bool) -> S:
    """Fit a setup's outline or word to its size. A size that was not asked for grows to suit."""
    if setup.grid == CIRCLE and (setup.outline or setup.word):
        raise OptionError(_("A circle takes no outline or word; choose another grid"))
    least = {CIRCLE: (3, 3), TRIANGLE: (2, 1)}.get(setup.grid, (1, 1))
    if setup.width < least[0] or setup.height < least[1]:
        message = _("{grid}: {width}×{height} is too small; {better} would do")
        better = f"{max(setup.width, least[0])}×{max(setup.height, least[1])}"
        size = {"width": setup.width, "height": setup.height}
        raise OptionError(message.format(grid=_(GRID_TITLES[setup.grid]), better=better, **size))
    if setup.outline.startswith(CELLS) and _is_fitted(setup):
        return setup
    if setup.word and setup.outline and not setup.outline.startswith(CELLS):
        raise OptionError(_("A board takes an outline or a word, but not both"))
    if setup.word:
        return _with_word(replace(setup, word=words.tidied(setup.word)), has_size)
    return _with_outline(setup, has_size) if setup.outline else setup


def _is_fitted(setup: ShapedSetup) -> bool:
    """Whether a drawn outline has a dot for each cell."""
    width, height, dots = Stencil.read(setup.outline)
    return (width, height) == (setup.width, setup.height) and dots.count(1) >= FEWEST_CELLS


def stencil_of(outline: str) -> Stencil:
    return stencil.shipped(outline) if outline in SHIPPED else Stencil.read(outline)


@lru_cache(16)
def _covered(name: str, width: int, height: int, outline: str) -> bytes | None:
    drawn = stencil_of(outline)
    if outline.startswith(CELLS) and drawn[:2] == (width, height):
        return drawn.dots
    return covered(GRIDS[name](width, height), drawn)


def _with_outline(setup: S, has_size: bool) -> S:
    outline = setup.outline.replace(CELLS, PICTURE)

    def fits(size: tuple[int, int]) -> bool:
        return _covered(setup.grid, *size, outline) is not None

    larger = _growing(setup, stencil_of(outline), SHIPPED.get(outline, PICTURE_SIDE))
    if not (has_size and fits(size := (setup.width, setup.height))):
        better = next(filter(fits, larger), None)
        if has_size or not better:
            raise _too_thin(setup, better)
        size = better
    if outline not in SHIPPED:
        outline = Stencil(*size, _covered(setup.grid, *size, outline) or b"").text(CELLS)
    return replace(setup, width=size[0], height=size[1], outline=outline)


def _growing(setup: ShapedSetup, drawn: Stencil, least: float) -> Iterator[tuple[int, int]]:
    """Sizes that rise from the setup's, in which the stencil's longer side is at least `least`."""
    side, last = least * COARSER[setup.grid], None
    while side <= LARGEST_TRIED:
        zoom = side / max(drawn[:2])
        width, height = size_for(setup.grid, drawn.width * zoom, drawn.height * zoom)
        if (size := (max(width, setup.width), max(height, setup.height))) != last:
            yield (last := size)
        side *= 1.3


def _with_word(setup: S, has_size: bool) -> S:
    word, size = words.Word(setup.word, setup.grid), (setup.width, setup.height)
    cells = word.within(*size) if has_size else word.sized(max(0, setup.height - 6) // 3)
    if cells is None:
        better = word.sized(0)
        raise _too_thin(setup, better and (better.width, better.height))
    return replace(setup, width=cells.width, height=cells.height, outline=cells.text(CELLS))


def _too_thin(setup: ShapedSetup, better: tuple[int, int] | None) -> OptionError:
    if better is None:
        if setup.word:
            return OptionError(_("“{word}” makes no board at any size").format(word=setup.word))
        return OptionError(_("The outline is too thin at any size; it needs solid areas"))
    message = _("The outline is too thin for a board of {width}×{height}; {better} would do")
    if setup.word:
        message = _("“{word}” does not fit a board of {width}×{height}; {better} would do")
    size = {"width": setup.width, "height": setup.height, "better": "{}×{}".format(*better)}
    return OptionError(message.format(word=setup.word, **size))


def describe_shape(setup: ShapedSetup) -> list[str]:
    """The words for a setup's outline and grid. A rectangle of squares has none."""
    outline = _(setup.outline).capitalize() if setup.outline in SHIPPED else _("Picture")
    found = [f"“{setup.word}”" if setup.word else outline] * bool(setup.outline)
    return found + [_(GRID_TITLES[setup.grid])] * (setup.grid != SQUARE)
