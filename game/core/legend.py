"""A game's legend: the one table of the things that its boards can hold."""

from collections.abc import Callable, Sequence

import esper
from msgspec import Struct

from components.common import Board
from components.grid import Cell
from components.looks import Floor, Layer, Look
from game.core.jobs import Job
from game.core.layout import Layout, require
from systems.grid import entity_at
from systems.things import create
from systems.world import the

SLICE = 1024

Placed = tuple[Cell, str]
"""A cell, and the mark (the character in a text board) of a thing in that cell."""


class Thing(Struct, frozen=True):
    name: str
    help: str
    """One line of help text."""
    picture: str
    layer: Layer
    """A floor's components go on the cell's own entity. Anything else is an occupant."""
    components: Callable[[], tuple[object, ...]] = tuple
    also: str = ""
    """Other characters that are read as this thing in a text board."""


Legend = dict[str, Thing]
"""Things by their mark: their character in a text board. A letter is read in either case."""


def meanings(legend: Legend) -> dict[str, str]:
    """Map every character that stands for a thing to that thing's own mark."""
    return {
        written: mark
        for mark, thing in legend.items()
        for letter in mark + thing.also
        for written in (letter.upper(), letter.lower())
    }


def spawn_things(legend: Legend, placed: Sequence[Placed]) -> Job[None]:
    for count, (cell, mark) in enumerate(placed, 1):
        thing = legend[mark]
        if thing.layer is Layer.FLOOR:
            for component in (Floor(thing.picture), *thing.components()):
                esper.add_component(entity_at(the(Board), cell), component)
        else:
            create(cell, Look(thing.picture, thing.layer), *thing.components())
        if count % SLICE == 0:
            yield count / len(placed)


class MarkedLayout(Layout, frozen=True, kw_only=True):
    marks: tuple[Placed, ...] = ()
    """The placed things that have no layout field of their own, so that a new kind needs none."""

    def check_marks(self, legend: Legend, with_fields: str) -> None:
        cells = {cell for cell, _ in self.marks}
        require(all(map(self.holds, cells)), "a mark is off the board")
        require(len(cells) == len(self.marks), "two things share a cell")
        known = legend.keys() - set(with_fields)
        require(all(mark in known for _, mark in self.marks), "a mark has no meaning")
