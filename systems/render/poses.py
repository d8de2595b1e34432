"""Which way each character faces and what it is doing, for packs that have pictures of that."""

import esper

from components.commands import Orders
from components.common import Board, Event, Result, Status
from components.events import EventKind
from components.grid import DIRECTIONS, STEP
from components.traits import Slippery
from systems.render.picture import FACINGS
from systems.things import occupants_at, trait_at
from systems.world import the

FACING = {STEP[way]: name for way, name in zip(DIRECTIONS, FACINGS, strict=True)}
SECONDS = 0.3
"""How long a step or a bump shows, so that a held key gives an unbroken walk."""


class Poses:
    def __init__(self) -> None:
        self._facing: dict[int, str] = {}
        self._doing: dict[int, tuple[str, float]] = {}
        """What each entity was last seen doing, and until when that shows."""

    def notice(self, event: Event, time: float) -> None:
        board = the(Board)
        if event.entity and event.kind != EventKind.WARP:
            (x, y), (to_x, to_y) = event.cells
            if facing := FACING.get((to_x - x, to_y - y)):
                self._facing[event.entity] = facing
            slides = any(trait_at(board, cell, Slippery) for cell in event.cells)
            self._doing[event.entity] = ("slide" if slides else "walk", time + SECONDS)
        elif event.kind == EventKind.BUMP and event.cells:
            for entity in occupants_at(board, event.cells[0]):
                self._doing[entity] = ("bump", time + SECONDS)

    def of(self, entity: int, time: float) -> tuple[str, float]:
        """The ending for an entity's picture, such as `_walk_east`, and how long that lasts."""
        doing, until = self._doing.get(entity, ("", 0))
        result = the(Status).result
        if until <= time:
            doing = ""
            if result is not Result.PLAYING and esper.has_component(entity, Orders):
                doing = "win" if result is Result.WON else "lose"
        return f"_{doing}" * bool(doing) + f"_{self._facing.get(entity, 'south')}", until - time
