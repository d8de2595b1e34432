"""Undo for any mechanic. A turn's changes are found by comparing, so no system reports them."""

from collections.abc import Generator

import esper
from msgspec import msgpack

from components.common import Board, Events, Position
from components.events import EventKind
from components.grid import Cell, Direction
from components.journal import Bookmark, Copies, Journal
from systems.grid import entity_at, inside
from systems.timer import revive
from systems.undo.copies import copy_of, put_back
from systems.world import GAME, cell_of, emit, the

INDEX = 0
"""No entity has this number, so it stands for the parts of the `Board` that can change."""
_Index = tuple[dict[Cell, int], dict[Cell, list[int]], dict[tuple[Cell, Direction], Cell]]
SLICE = 1024


class JournalSystem(esper.Processor):
    """Reads `Events`; changes `Journal`, noting the cells that this tick's events name."""

    def process(self) -> None:
        if journal := esper.try_component(GAME, Journal):
            for event in the(Events).items:
                journal.touched.update(event.cells)


def start_journal() -> Generator[float, None, None]:
    """Copy the world as it stands. Yields its progress."""
    entities = [INDEX, *esper.get_entities()]
    journal = Journal(things=set(entities) - set(the(Board).cells))
    for count, entity in enumerate(entities, 1):
        journal.known[entity] = _copy(entity)
        if count % SLICE == 0:
            yield count / len(entities)
    journal.bookmark = esper.create_entity(Bookmark())
    esper.add_component(GAME, journal)


def begin_turn(journal: Journal) -> None:
    _record_changes(journal)
    journal.turns.append({})


def cancel_turn(journal: Journal) -> None:
    """Drop a turn that was begun but came to nothing. Any change joins the turn before."""
    journal.turns.pop()


def undo_turn(journal: Journal) -> None:
    """Take back the last turn, even a fatal one."""
    _record_changes(journal)
    if journal.turns:
        _put_back(journal, journal.turns.pop())


def undo_all(journal: Journal) -> None:
    """Go back to the start, in a turn of its own that can be taken back like any other."""
    _record_changes(journal)
    first: Copies = {}
    for turn in reversed(journal.turns):
        first |= turn
    journal.turns.append({entity: journal.known[entity] for entity in first})
    _put_back(journal, first)


def _put_back(journal: Journal, turn: Copies) -> None:
    cells = _cells_of(turn)
    for entity, copy in turn.items():
        if entity == INDEX:
            board = the(Board)
            board.occupants, board.covered, board.links = msgpack.decode(copy, type=_Index)
        else:
            put_back(entity, copy)
    journal.known |= turn
    emit(EventKind.UNDO, *sorted(cells | _cells_of(turn)))
    revive()


def _record_changes(journal: Journal) -> None:
    """Add to the last turn whatever has changed since this was last done."""
    board, before = the(Board), journal.bookmark
    esper.delete_entity(before, immediate=True)
    journal.bookmark = esper.create_entity(Bookmark())
    journal.things.update(range(before + 1, journal.bookmark))
    cells = {entity_at(board, cell) for cell in journal.touched if inside(board, cell)}
    journal.touched.clear()
    for entity in sorted(journal.things | cells):
        was, now = journal.known.get(entity, b""), _copy(entity)
        if now != was:
            journal.known[entity] = now
            if journal.turns:
                journal.turns[-1].setdefault(entity, was)


def _copy(entity: int) -> bytes:
    if entity != INDEX:
        return copy_of(entity)
    board = the(Board)
    return msgpack.encode((board.occupants, board.covered, board.links))


def _cells_of(entities: Copies) -> set[Cell]:
    return {cell_of(entity) for entity in entities if esper.try_component(entity, Position)}
