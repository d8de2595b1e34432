"""What each character is doing: which of a pack's pictures shows it, and how that is squashed."""

import math
from typing import NamedTuple

import esper

from components.commands import Orders
from components.common import Board, Event, Mover, Result, Status
from components.events import EventKind
from components.grid import DEGREES, DIRECTIONS, STEP, degrees_apart, steps_apart
from components.traits import Deadly, Slippery
from systems.render.picture import FACINGS
from systems.things import occupants_at, trait_at
from systems.world import cell_of, the

FACING = {STEP[way]: name for way, name in zip(DIRECTIONS, FACINGS, strict=True)}
SECONDS = 0.3
"""How long a step or a bump shows, so that a held key gives an unbroken walk."""
SNORT_SECONDS = 0.6
SPRING_SECONDS = 0.2
CHEER_SECONDS = 1.2
NEAR = 2
"""A player and something deadly notice each other within this many steps."""


class Shape(NamedTuple):
    """How a sprite is moved, in cells, and how much taller and thinner it is than usual."""

    across: float = 0
    down: float = 0
    stretch: float = 1


class _Act(NamedTuple):
    doing: str = ""
    began: float = 0
    until: float = 0


class Poses:
    def __init__(self) -> None:
        self._steps: dict[int, tuple[int, int]] = {}
        """The way that each entity last went, or tried to."""
        self._acts: dict[int, _Act] = {}
        self._ended = -math.inf

    def notice(self, event: Event, time: float) -> None:
        board = the(Board)
        if event.entity and event.kind != EventKind.WARP:
            slides = any(trait_at(board, cell, Slippery) for cell in event.cells)
            self._begin(
                event.entity, event, _Act("slide" if slides else "walk", time, time + SECONDS)
            )
        elif event.kind in (EventKind.BUMP, EventKind.SNORT) and event.cells:
            lasts = SECONDS if event.kind == EventKind.BUMP else SNORT_SECONDS
            for entity in occupants_at(board, event.cells[0]):
                if esper.has_component(entity, Mover):
                    self._begin(entity, event, _Act("bump", time, time + lasts))
        elif event.kind in (EventKind.WIN, EventKind.LOSE):
            self._ended = time

    def _begin(self, entity: int, event: Event, act: _Act) -> None:
        grid, first = the(Board).grid, event.cells[0]
        moved = grid.are_neighbours(first, event.cells[-1])
        if way := event.way or (moved and grid.side_towards(first, event.cells[-1])):
            degrees = grid.bearing(first, way)
            self._steps[entity] = STEP[
                min(DEGREES, key=lambda d: degrees_apart(DEGREES[d], degrees))
            ]
        self._acts[entity] = act

    def doing(self, entity: int, time: float) -> str:
        act, result = self._acts.get(entity, _Act()), the(Status).result
        if act.until > time:
            return act.doing
        is_player = esper.has_component(entity, Orders)
        if not (is_player or esper.has_component(entity, Deadly)):
            return ""
        if result is Result.PLAYING:
            return "near" if _is_near(entity, Deadly if is_player else Orders) else ""
        return "win" if (result is Result.WON) == is_player else "lose"

    def of(self, entity: int, time: float) -> tuple[str, float]:
        """The ending for an entity's picture, such as `_walk_east`, and how long that lasts."""
        doing, facing = self.doing(entity, time), FACING[self._steps.get(entity, (0, 1))]
        lasts = self._acts.get(entity, _Act()).until - time
        return f"_{doing}_{facing}" if doing else f"_{facing}", lasts

    def shape(self, entity: int, time: float) -> Shape:
        """A step is a small hop, a bump a lurch at the wall, and a win some jumps for joy."""
        act, cheer = self._acts.get(entity, _Act()), (time - self._ended) / CHEER_SECONDS
        if act.doing and (share := (time - act.began) / SPRING_SECONDS) < 1:
            spring, (x, y) = math.sin(math.pi * share**0.6), self._steps.get(entity, (0, 0))
            if act.doing == "bump":
                return Shape(
                    0.14 * x * spring, 0.14 * y * spring, 1 + (0.14 if x else -0.14) * spring
                )
            if act.doing == "walk":
                return Shape(0, -0.07 * spring, 1 + 0.08 * math.sin(math.tau * share))
        if cheer < 1 and self.doing(entity, time) == "win":
            leap = abs(math.sin(3 * math.pi * cheer)) * (1 - cheer)
            return Shape(0, -0.35 * leap, 1 + 0.12 * leap)
        return Shape()


def _is_near(entity: int, kind: type) -> bool:
    others = (cell_of(mover.lead) for _, (mover, _) in esper.get_components(Mover, kind))
    return any(steps_apart(cell_of(entity), other) <= NEAR for other in others)
