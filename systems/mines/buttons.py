"""Works out what each press, release and key means, chords included."""

import math
from functools import partial

import esper

from components.commands import Move, Orders, Undo
from components.common import Board
from components.events import EventKind
from components.grid import STEP, Cell, Direction
from components.grids import Grid
from components.mines import (
    Act,
    Button,
    Cursor,
    Flag,
    Intent,
    Intents,
    LayMines,
    Minefield,
    Mouse,
    Press,
    Release,
    Reveal,
)
from systems.grid import inside
from systems.mines.covers import lay_mines
from systems.timer import start_clock
from systems.world import cell_of, emit, place, the


class ButtonSystem(esper.Processor):
    """Reads `Orders`; changes `Mouse`, `Intents`, `Cursor` and the cursor's `Position`.

    On `LayMines` it also adds each `Mine`, changes `Minefield` and starts the `Clock`.
    """

    def process(self) -> None:
        board, mouse = the(Board), the(Mouse)
        for entity, (cursor, orders) in esper.get_components(Cursor, Orders):
            for entry in orders.entries:
                act, cell = None, cell_of(entity)
                match entry.command:
                    case Press(button, over):
                        over = over if over and inside(board, over) else None
                        act, cell = _press(mouse, button, over is not None), over or cell
                        cursor.shown = False
                    case Release(button, over):
                        act = _release(mouse, button)
                        if over and inside(board, over):
                            cell = over
                        else:
                            act = None
                    case Move(direction):
                        cursor.shown = True
                        place(entity, _next_for_cursor(board.grid, cell, direction))
                    case Reveal(over) | Flag(over) if over is None or inside(board, over):
                        act = Act.FLAG if isinstance(entry.command, Flag) else Act.OPEN_OR_CHORD
                        cursor.shown = True
                        place(entity, cell := over or cell)
                    case Undo():
                        act = Act.UNDO
                    case LayMines(mines):
                        _lay(board, mines, entry.ms)
                if act:
                    the(Intents).waiting.append(Intent(act, cell, entry.ms))
            if orders.entries:
                emit(EventKind.POINT)
            orders.entries.clear()


def _next_for_cursor(grid: Grid, cell: Cell, way: Direction) -> Cell:
    """The next cell in a row or a column. At an outline's edge, the nearest that is further on."""
    (x, y), (dx, dy) = cell, STEP[way]
    ahead = ((x + dx * far, y + dy * far) for far in range(1, max(grid.width, grid.height)))
    if found := next(filter(grid.holds, ahead), None):
        return found
    further = (
        (c for c in grid.cells() if (c[0] - x) * dx + (c[1] - y) * dy > 0) if grid.mask else ()
    )
    return min(further, key=partial(math.dist, cell), default=cell)


def _press(mouse: Mouse, button: Button, on_board: bool) -> Act | None:
    if button is Button.MIDDLE:
        mouse.middle = True
        return None
    mouse.chorded = False
    if button is Button.LEFT:
        joins, mouse.left, mouse.right_alone = mouse.right_alone, True, False
        return Act.JOIN if joins else None
    mouse.right = True
    mouse.right_alone = on_board and not mouse.left
    return Act.FLAG if mouse.right_alone else None


def _release(mouse: Mouse, button: Button) -> Act | None:
    if button is Button.MIDDLE:
        held, mouse.middle = mouse.middle, False
        return Act.CHORD if held else None
    if not (mouse.left if button is Button.LEFT else mouse.right):
        return None
    both = mouse.left and mouse.right
    spent, mouse.chorded = mouse.chorded, both
    if button is Button.LEFT:
        mouse.left = False
    else:
        mouse.right = mouse.right_alone = False
    if both:
        return Act.CHORD
    return Act.OPEN if button is Button.LEFT and not spent else None


def _lay(board: Board, mines: tuple[int, ...], ms: int) -> None:
    """Lay the mines, if the field is waiting for a layout and this one fits."""
    field = the(Minefield)
    fits = len(mines) == len(set(mines)) == field.mines and board.grid.has_all(mines)
    if field.start and not field.laid and fits:
        lay_mines(board, mines)
        field.laid = True
        del the(Intents).waiting[1:]  # These were given before the opening showed.
        start_clock(ms)
