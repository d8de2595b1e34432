"""A minefield's entities, and the mines that arrive after the first reveal."""

import esper

from components.commands import Command, Orders
from components.common import Board, Position, Timer
from components.grid import Cell
from components.mines import Changes, Clicks, Cursor, Intents, LayMines, Minefield, Mouse, Tile
from game.core.jobs import Job
from game.core.spawning import spawn_cells
from game.core.values import replace
from game.mines.generate.generator import lay
from game.mines.layout import MinesLayout, MinesSetup
from systems.mines.covers import lay_mines
from systems.world import GAME, the


def spawn(layout: MinesLayout) -> Job[None]:
    yield from spawn_cells(lambda index: (Tile(),))
    safe = layout.geometry.count - layout.mines
    field = Minefield(layout.mines, safe, layout.start, laid=layout.mined is not None)
    for component in (field, Mouse(), Intents(), Clicks(), Changes(), Timer()):
        esper.add_component(GAME, component)
    lay_mines(the(Board), layout.mined or ())
    esper.create_entity(
        Position(*(layout.start or next(layout.geometry.cells()))), Cursor(), Orders()
    )


def supply(setup: MinesSetup) -> Job[Command] | None:
    field = the(Minefield)
    return _laying(setup, field.start) if field.start and not field.laid else None


def _laying(setup: MinesSetup, start: Cell) -> Job[Command]:
    return LayMines((yield from lay(setup, start)))


def pin(setup: MinesSetup, layout: MinesLayout) -> tuple[MinesSetup, MinesLayout]:
    field = the(Minefield)
    if layout.mined is not None or not field.laid:
        return setup, layout
    return replace(setup, start=field.start), replace(layout, mined=field.mined, start=field.start)
