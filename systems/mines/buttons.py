"""Works out what each press, release and key means, chords included."""

import esper

from components.commands import Move, Orders, Undo
from components.common import Board
from components.events import EventKind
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
from systems.grid import beside, inside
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
                        if inside(board, target := beside(cell, direction)):
                            place(entity, target)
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
    fits = len(mines) == len(set(mines)) == field.mines and all(
        0 <= index < len(board.cells) for index in mines
    )
    if field.start and not field.laid and fits:
        lay_mines(board, mines)
        field.laid = True
        del the(Intents).waiting[1:]  # These were given before the opening showed.
        start_clock(ms)
