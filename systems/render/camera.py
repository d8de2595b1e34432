"""Which part of the board is where on the screen. Cells are always whole pixels."""

import math
from copy import copy
from operator import neg

from components.grid import Cell
from components.grids import Grid
from systems.render.rect import Rect

MOST_CELLS = 10_000
"""Zooming out stops when this many cells are in view, which bounds the work of any frame."""
LARGEST_CELL = 140
COMFORTABLE_CELL = 32
"""The cell size for a board too large to fit. Like the other sizes, it grows with the interface."""
FRAME = 8
NUDGE = 64


class Camera:
    def __init__(self, grid: Grid, readable: int) -> None:
        self.grid = grid
        self.area = Rect(0, 0, 1, 1)
        self.cell = 1
        self.scale = 1.0
        self._bounds = bounds = grid.bounds
        self._board = (bounds.width, bounds.height)
        self._readable = readable
        self._zoomed = False
        self._fixed, self._border, self.overhang = 0, FRAME, 0.0
        self._centre = (bounds.left + bounds.width / 2, bounds.top + bounds.height / 2)
        """The point of the board, in cells, at the middle of the area."""

    @property
    def frame(self) -> int:
        """The margin kept round the board, in pixels."""
        return round(self._border * self.scale)

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the point from which the grid is measured."""
        x, y = self.area.centre
        return round(x - self._centre[0] * self.cell), round(y - self._centre[1] * self.cell)

    @property
    def board(self) -> Rect:
        """The pixels that the board's cells take up."""
        bounds = self._bounds
        return Rect(bounds.left, bounds.top, *self._board).pixels(self.cell).moved(*self.origin)

    @property
    def scrolls(self) -> bool:
        return self.cell > self._fitting()

    def show_in(self, area: Rect, scale: float) -> None:
        if (area, scale) != (self.area, self.scale):
            self.area, self.scale = area, scale
            self._resize(self.cell if self._zoomed else self._natural())

    def hold_at(self, cell: int) -> None:
        """Fix the cell size on any board; or with 0, go back to the size that suits the board."""
        if cell != self._fixed:
            self._fixed, self._zoomed = cell, False
            self._resize(self._natural())

    def set_frame(self, units: int, overhang: float = 0) -> None:
        """Keep room round the board: for its frame, and for walls that stand out by some cells."""
        if (self._border, self.overhang) != (units, overhang):
            self._border, self.overhang = units, overhang
            self._resize(self.cell if self._zoomed else self._natural())

    @property
    def rim(self) -> int:
        """All that is drawn beyond the board's edge, in pixels."""
        return self.frame + math.ceil(self.overhang * self.cell)

    def tried_in(self, area: Rect, scale: float) -> tuple[float, float]:
        """The widths, in units, of a cell and of the board in an area; or 0 if it would scroll."""
        trial = copy(self)
        trial.area, trial.scale = area.pixels(scale), scale
        trial.cell = trial._natural()
        width = trial.cell * self._board[0] + 2 * trial.rim
        return (0, 0) if trial.scrolls else (trial.cell / scale, width / scale)

    def point_at(self, x: float, y: float) -> tuple[float, float]:
        """The point, in cells, at a pixel's middle, so that it is never on a cell's edge."""
        return (x + 0.5 - self.origin[0]) / self.cell, (y + 0.5 - self.origin[1]) / self.cell

    def pixel_at(self, x: float, y: float) -> tuple[float, float]:
        """The screen pixel of a point given in cells."""
        left, top = self.origin
        return left + x * self.cell, top + y * self.cell

    def cell_at(self, x: float, y: float) -> Cell | None:
        return self.grid.cell_at(self.point_at(x // 1, y // 1)) if self.area.holds(x, y) else None

    def visible(self) -> Rect:
        """The part of the board that is in view, in cells."""
        in_view = Rect(*(length / self.cell for length in self.area.moved(*map(neg, self.origin))))
        return in_view.within(Rect(self._bounds.left, self._bounds.top, *self._board))

    def zoom(self, steps: int, x: float, y: float) -> None:
        """Zoom in or out, keeping the pixel at (x, y) on the same part of the board."""
        before = self.cell
        size = before * 1.25**steps
        self._resize(math.ceil(size) if steps > 0 else math.floor(size))
        self._zoomed = self.cell != self._natural()
        grown = self.cell / before - 1
        self.pan((x - self.area.centre[0]) * grown, (y - self.area.centre[1]) * grown)

    def wheel(self, steps: int, x: float, y: float, ctrl: bool) -> None:
        """Zoom by the wheel. A board all in view needs Ctrl, so a stray touch cannot move it."""
        if ctrl or self.scrolls:
            self.zoom(steps, x, y)

    def pan(self, dx: float, dy: float) -> None:
        """Move the view by some pixels."""
        self.look_at(self._centre[0] + dx / self.cell, self._centre[1] + dy / self.cell)

    def nudge(self, across: int, down: int) -> None:
        """Move the view by one press of a key."""
        self.pan(across * NUDGE * self.scale, down * NUDGE * self.scale)

    def bring_into_view(self, cell: Cell) -> None:
        if not self.visible().inset(1).holds(*self.grid.place(cell)):
            self.look_at(*self.grid.place(cell))

    def look_at(self, x: float, y: float) -> None:
        """Centre on a point given in cells, as far as the board's edges allow."""
        left, top = self._bounds[:2]
        self._centre = (
            left + self._within(x - left, self._board[0], self.area.width),
            top + self._within(y - top, self._board[1], self.area.height),
        )

    def follow(self, x: float, y: float, share: float) -> bool:
        """Pan a share of the way to a point that has left the middle. True if the view moved."""
        before = self._centre
        slack_x, slack_y = (0.15 * side / self.cell for side in (self.area.width, self.area.height))
        dx = min(max(before[0], x - slack_x), x + slack_x) - before[0]
        dy = min(max(before[1], y - slack_y), y + slack_y) - before[1]
        self.look_at(before[0] + dx * share, before[1] + dy * share)
        return math.dist(before, self._centre) * self.cell > 0.05

    def _within(self, centre: float, cells: float, pixels: float) -> float:
        half = (pixels / 2 - self.frame) / self.cell - self.overhang
        return cells / 2 if cells <= 2 * half else min(max(centre, half), cells - half)

    def _fitting(self) -> int:
        room = self.area.inset(self.frame)
        across, down = (cells + 2 * self.overhang for cells in self._board)
        return max(1, int(min(room.width / across, room.height / down)))

    def _smallest(self) -> int:
        size = max(3, min(self._fitting(), round(self._readable * self.scale * 0.6)))
        while self._cells_in_view(size) > MOST_CELLS:
            size += 1
        size = max(size, min(self._fitting(), round(LARGEST_CELL * self.scale)))
        is_allowed = self._fixed and self._cells_in_view(self._fixed) <= MOST_CELLS
        return min(size, self._fixed) if is_allowed else size

    def _cells_in_view(self, size: int) -> float:
        columns, rows = self.area.width / size, self.area.height / size
        return min(self._board[0], columns) * min(self._board[1], rows)

    def _natural(self) -> int:
        """The default cell size: the largest that fits, or a comfortable one if too small."""
        if self._fixed:
            return self._fixed
        fitting = min(self._fitting(), round(LARGEST_CELL * self.scale))
        if fitting >= max(self._readable * self.scale, self._smallest()):
            return fitting
        return max(round(COMFORTABLE_CELL * self.scale), self._smallest())

    def _resize(self, cell: int) -> None:
        self.cell = max(min(cell, round(LARGEST_CELL * self.scale * 1.5)), self._smallest())
        self.look_at(*self._centre)
