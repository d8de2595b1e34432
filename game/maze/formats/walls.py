"""Working out which character is the wall, in a maze of solid blocks."""

from msgspec import Struct

from game.core.text.board import TextBoard
from game.core.text.lines import is_row

SOLID = 0.5
"""A side that is wall for this much of its length is an outer wall."""
FEWEST_ROWS = 3
"""The rows needed for any wall but `#`, since a note or two may be spelt in its letters."""


class WallStyle(Struct, frozen=True):
    wall: str
    rows: list[str]
    """The lines that hold this wall character, and otherwise only floor and marks."""

    @property
    def floor(self) -> str:
        return floor_for(self.wall)

    @property
    def mixed(self) -> list[str]:
        """The rows that hold more than wall. A row of wall alone may be only a ruled line."""
        return [row for row in self.rows if row.strip(self.wall)]

    @property
    def marks(self) -> set[str]:
        return set("".join(self.rows)) - set(self.wall + self.floor + " \t")

    @property
    def framed(self) -> bool:
        """Whether the first row, and the ends of the rows, are mostly wall."""
        if len(self.rows) < FEWEST_ROWS:
            return False
        rim, first = self.wall + "".join(self.marks), "".join(self.rows[0].split())
        sides = [row[0] in rim and row[-1] in rim for row in self.rows]
        return (
            min(sum(mark in rim for mark in first) / len(first), sum(sides) / len(sides)) >= SOLID
        )

    def likeness(self, board: TextBoard, marks: str) -> int:
        return board.likeness(self.wall + self.floor + marks, self.wall)


def floor_for(wall: str) -> str:
    return {"1": ".0", "Xx": ".Oo"}.get(wall, ".")


def style_of(board: TextBoard, marks: str) -> WallStyle:
    """The wall style that fits the most rows. `#` wins a tie, and `1` is only the last resort."""

    def style(wall: str) -> WallStyle:
        letters = wall + floor_for(wall) + marks
        texts = (line.text.strip() for line in board.lines)
        return WallStyle(
            wall, [t for t in texts if any(w in t for w in wall) and is_row(t, letters)]
        )

    def is_likely(style: WallStyle) -> bool:
        """Whether a style is plausible. A frame with bad rows counts, so the line can be named."""
        texts = (line.text.strip() for line in board.lines if line.text)
        walled = sum(text[0] in style.wall and text[-1] in style.wall for text in texts)
        enough = len(style.rows) >= FEWEST_ROWS or (len(style.rows) > 1 and walled >= FEWEST_ROWS)
        return enough or (board.has("game") and bool(style.rows))

    usual = style("#")
    others = [style("Xx"), style("█"), style("*")]
    if not board.has("game") and not _stars_are_walls(others[-1]):
        del others[-1]
    likely = [usual, *(other for other in others if is_likely(other))]
    best = max(likely, key=lambda style: (len(style.mixed), bool(style.rows)))
    ones = style("1")
    return ones if is_likely(ones) and not best.mixed and len(ones.rows) > len(best.rows) else best


def _stars_are_walls(stars: WallStyle) -> bool:
    """Whether `*` is wall. It means a mine, unless it frames something that no minefield has."""
    if not stars.framed:
        return False
    widths = {len("".join(row.split())) for row in stars.rows}
    has_gaps = any(" " in row for row in stars.mixed) and len(widths) > 1
    return has_gaps or bool(stars.marks - set("Ss"))
