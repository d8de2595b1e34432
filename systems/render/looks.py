"""The render system for every entity that has a `Look`."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

import esper

from components.common import Event
from components.events import EventKind
from components.grid import Cell, Point
from components.grids import Grid
from components.looks import Layer, Look
from systems.render.effects import overshoot
from systems.world import cell_of

"""A place on the board in cells, where whole numbers are the middles of cells."""

SLOWEST_GLIDE = 13
"""Cells a second."""
LONGEST_LAG = 0.05
"""A glide speeds up so as to be at most about this many seconds behind its entity."""
SERVE_SECONDS = 0.28
HOP = 0.16
"""How high a sprite hops on a `STOMP` step, in cells."""
LEFT_BEHIND = 0.7
"""How near the next cell a sprite is when the tile that it is leaving changes."""


@dataclass
class _Glide:
    at: Point
    steps: deque[Event] = field(default_factory=deque)
    """The steps that the entity has taken and its sprite has not."""


class Looks:
    """Tracks where sprites are. Each follows its entity's own steps, so that none cuts a corner."""

    def __init__(self, grid: Grid, refresh: Callable[[Iterable[Cell]], None]) -> None:
        """`refresh` is given a step's cells as the sprite gets to them, so no trail runs ahead."""
        self._grid, self._refresh = grid, refresh
        self._glides: dict[int, _Glide] = {}
        self._served: dict[Cell, float] = {}
        """The age of each thing that is still growing into its cell."""

    @property
    def moving(self) -> bool:
        return bool(self._glides or self._served)

    def notice(self, event: Event) -> None:
        if event.entity:
            self._glides.setdefault(
                event.entity, _Glide(self._grid.place(event.cells[0]))
            ).steps.append(event)
            return
        if event.kind == EventKind.SERVE:
            self._served[event.cells[0]] = 0
        elif event.kind == EventKind.UNDO:
            self.advance(math.inf)
        self._refresh(event.cells)

    def advance(self, seconds: float) -> None:
        for entity, glide in list(self._glides.items()):
            self._advance(glide, seconds)
            if not glide.steps:
                del self._glides[entity]
        ages = ((cell, age + seconds) for cell, age in self._served.items())
        self._served = {cell: age for cell, age in ages if age < SERVE_SECONDS}

    def _advance(self, glide: _Glide, seconds: float) -> None:
        reach = seconds * max(SLOWEST_GLIDE, (len(glide.steps) - 0.5) / LONGEST_LAG)
        while glide.steps:
            (origin, target), (x, y) = glide.steps[0].cells, glide.at
            end = self._grid.place(target)
            warps = glide.steps[0].kind == EventKind.WARP
            jumps = warps or not self._grid.are_neighbours(origin, target)  # Through a link.
            distance = 0 if jumps else math.dist(glide.at, end)
            if distance > reach:
                share = reach / distance
                glide.at = (x + (end[0] - x) * share, y + (end[1] - y) * share)
                if distance < LEFT_BEHIND:
                    self._refresh([origin])
                return
            glide.at, reach = end, reach - distance
            if warps:
                self._served[target] = 0
            self._refresh(glide.steps.popleft().cells)

    def at(self, entity: int) -> Point:
        """Where an entity's sprite has got to."""
        if (glide := self._glides.get(entity)) is None:
            return self._grid.place(cell_of(entity))
        (x, y), step = glide.at, glide.steps[0]
        if step.kind == EventKind.STOMP:
            y -= HOP * math.sin(math.pi * math.dist(glide.at, step.cells[1]))
        return x, y

    def of_layer(self, layer: Layer) -> Iterator[tuple[int, Look, float]]:
        """Each entity, oldest first, with its look and how much of its full size it has."""
        for entity, look in sorted(esper.get_component(Look)):
            if look.layer is layer:
                age = self._served.get(cell_of(entity)) if self._served else None
                yield entity, look, 1 if age is None else 0.2 + 0.8 * overshoot(age / SERVE_SECONDS)
