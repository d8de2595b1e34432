"""A part of a draft that has been picked up, to be moved, copied, mirrored or turned."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import Self

from msgspec import Struct

from components.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell, Direction
from game.core.draft import BLANK, Draft
from game.core.editing import Editing
from game.core.values import replace
from systems.grid import beside

ARROWS = {UP: "^", RIGHT: ">", DOWN: "v", LEFT: "<"}
"""The marks that point somewhere, in every game that has any."""


def _rearranged(
    draft: Draft,
    size: Cell,
    source: Callable[[int, int], Cell],
    ways: Mapping[Direction, Direction],
) -> Draft:
    """`source` gives the cell that each new one comes from, and `ways` what each side becomes."""
    cells = [source(x, y) for y in range(size[1]) for x in range(size[0])]
    arrows = {ARROWS[way]: ARROWS[new] for way, new in ways.items()}
    marks = "".join(arrows.get(mark, mark) for mark in map(draft.at, cells))
    walls = bytes(
        sum(ways.get(way, way) for way in DIRECTIONS if draft.sides(cell) & way) for cell in cells
    )
    return Draft(*size, marks, walls if draft.walls else b"", draft.fields)


def mirrored(draft: Draft) -> Draft:
    """Left for right."""
    size, ways = (draft.width, draft.height), {LEFT: RIGHT, RIGHT: LEFT}
    return _rearranged(draft, size, lambda x, y: (draft.width - 1 - x, y), ways)


def turned(draft: Draft) -> Draft:
    """A quarter turn clockwise."""
    size, ways = (draft.height, draft.width), {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP}
    return _rearranged(draft, size, lambda x, y: (y, draft.height - 1 - x), ways)


def flipped(draft: Draft) -> Draft:
    """Top for bottom."""
    return turned(turned(mirrored(draft)))


class Selection(Struct, frozen=True):
    """A rectangle lifted from a draft, and the board beneath it.

    They are kept apart, so that moving it erases nothing.
    """

    piece: Draft
    corner: Cell
    """Where the piece's top left cell lies."""
    under: Draft

    @classmethod
    def between(cls, draft: Draft, first: Cell, last: Cell) -> Self:
        """Lift the cells between two corners, with the walls round them but not the board's rim."""
        across, down = (range(min(pair), max(pair) + 1) for pair in zip(first, last, strict=True))
        cells, under = [(x, y) for y in down for x in across], draft
        for cell in cells:
            under = under.with_mark(cell, BLANK)
            for way in DIRECTIONS if draft.sides(cell) else ():
                under = under.with_wall(cell, way, False) if under.sides(cell) & way else under
        walls = bytes(draft.sides(cell) & ~under.sides(cell) for cell in cells if draft.walls)
        return cls(
            Draft(len(across), len(down), "".join(map(draft.at, cells)), walls), cells[0], under
        )

    def _places(self) -> dict[Cell, Cell]:
        """For each of the board's cells that it covers, the piece's own."""
        own = product(range(self.piece.width), range(self.piece.height))
        return {(self.corner[0] + x, self.corner[1] + y): (x, y) for x, y in own}

    @property
    def cells(self) -> list[Cell]:
        return list(self._places())

    def placed(self) -> Draft:
        """The board with the piece put down. Walls round it stay, and those beneath it go."""
        draft, places = self.under, self._places()
        for cell, own in places.items():
            draft = draft.with_mark(cell, self.piece.at(own))
            for way in DIRECTIONS if draft.walls else ():
                is_there = bool(self.piece.sides(own) & way)
                if is_there != bool(draft.sides(cell) & way) and (
                    is_there or beside(cell, way) in places
                ):
                    draft = draft.with_wall(cell, way, is_there)
        return draft

    def moved_to(self, x: int, y: int) -> Self:
        """The selection moved to a place, or as near as fits on the board."""
        right, foot = self.under.width - self.piece.width, self.under.height - self.piece.height
        return replace(self, corner=(max(0, min(x, right)), max(0, min(y, foot))))

    def with_piece(self, piece: Draft) -> Self | None:
        """The selection with another piece; None if that does not fit."""
        fits = piece.width <= self.under.width and piece.height <= self.under.height
        return replace(self, piece=piece).moved_to(*self.corner) if fits else None

    def copied(self, editing: Editing) -> Self:
        """Put it down and hold a copy, without what a board has only one of.

        The copy of a whole pair takes a mark that is free, and half a pair is left out.
        """
        under, own = self.placed(), self.piece.cells
        free = (mark for mark in editing.pairs if mark not in under.cells)
        changes = dict.fromkeys(editing.only_one, BLANK)
        changes |= {
            m: next(free, BLANK) if own.count(m) == 2 else BLANK for m in editing.pairs if m in own
        }
        piece = replace(self.piece, cells="".join(changes.get(mark, mark) for mark in own))
        return replace(self, piece=piece, under=under)
