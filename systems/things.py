"""Putting things on the board, moving and removing them, and finding what a cell holds."""

from typing import TypeVar

import esper

from components.commands import Orders
from components.common import Board, Mover, Position, Step, Steps
from components.grid import Cell
from components.journal import Journal, StartingThings
from systems.grid import entity_at
from systems.undo.copies import put_back, strip
from systems.world import GAME, cell_of, the

C = TypeVar("C")


def create(cell: Cell, *components: object) -> int:
    """Create an entity that occupies a cell, and return it."""
    entity = esper.create_entity(Position(*cell), *components)
    if mover := esper.try_component(entity, Mover):
        mover.lead = mover.lead or entity
    _enter(the(Board), entity, cell)
    return entity


def move(entity: int, cell: Cell) -> None:
    board, position = the(Board), esper.component_for_entity(entity, Position)
    _leave(board, entity, (position.x, position.y))
    position.x, position.y = cell
    _enter(board, entity, cell)


def remove(entity: int) -> None:
    _leave(the(Board), entity, cell_of(entity))
    if esper.has_component(entity, Mover):  # Later systems must not look up a removed mover.
        steps = the(Steps)
        steps.made = [step for step in steps.made if step.mover != entity]
        steps.refused = [step for step in steps.refused if step.mover != entity]
    starting = esper.try_component(GAME, StartingThings)
    if esper.has_component(GAME, Journal) or (starting and entity in starting.copies):
        strip(entity)
    else:
        esper.delete_entity(entity, immediate=True)


def bring_back(entity: int, copy: bytes) -> None:
    """Restore a removed occupant from a copy made by `copies.copy_of`."""
    put_back(entity, copy)
    _enter(the(Board), entity, cell_of(entity))


def occupants_at(board: Board, cell: Cell) -> tuple[int, ...]:
    """A cell's occupants, in the order that they arrived."""
    return (*board.covered.get(cell, ()), board.occupants[cell]) if cell in board.occupants else ()


def trait_at(board: Board, cell: Cell, trait: type[C]) -> C | None:
    """A component of the cell's floor, or else of one of its occupants."""
    found = esper.try_component(entity_at(board, cell), trait)
    for entity in occupants_at(board, cell):
        found = found or esper.try_component(entity, trait)
    return found


def met(step: Step, trait: type) -> list[int]:
    """The things with a trait that a step has run into, even those that were just leaving."""
    things = dict.fromkeys(step.hits + step.oncoming)
    return [entity for entity in things if esper.try_component(entity, trait)]


def players_steps() -> list[Step]:
    """The steps made in this tick by players, and not by things that move by themselves."""
    return [step for step in the(Steps).made if esper.has_component(step.mover, Orders)]


def _enter(board: Board, entity: int, cell: Cell) -> None:
    if cell in board.occupants:
        board.covered.setdefault(cell, []).append(board.occupants[cell])
    board.occupants[cell] = entity


def _leave(board: Board, entity: int, cell: Cell) -> None:
    if cell not in board.covered:
        if board.occupants.get(cell) == entity:
            del board.occupants[cell]
        return
    *under, board.occupants[cell] = (e for e in occupants_at(board, cell) if e != entity)
    if under:
        board.covered[cell] = under
    else:
        del board.covered[cell]


def cells_with(*traits: type[object]) -> list[Cell]:
    return sorted(cell_of(entity) for trait in traits for entity, _ in esper.get_component(trait))


def remove_all() -> None:
    """Remove everything that stands on the board."""
    for cell in tuple((board := the(Board)).occupants):
        for entity in occupants_at(board, cell):
            remove(entity)
