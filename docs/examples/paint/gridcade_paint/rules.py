"""Paint's components and systems. Moving, colliding and stopping at walls are Gridcade's."""

from dataclasses import dataclass
from enum import StrEnum

import esper

from components.commands import Move, Orders
from components.common import Board, Mover, Result, Steps, Timer
from components.looks import Floor, Layer, Look
from components.traits import Solid
from game.core.jobs import Job
from game.core.spawning import spawn_cells
from systems.grid import entity_at
from systems.mechanics.blocking import BlockingSystem
from systems.pipeline import Pipeline
from systems.things import create
from systems.timer import finish, now, start_clock
from systems.world import emit, playing, the

from .boards import PaintLayout


@dataclass(slots=True)
class Ball:
    rolls: int = 0
    is_rolling: bool = False


@dataclass(slots=True)
class Bare:
    """Marks a cell that has still to be painted."""


class PaintEvent(StrEnum):
    SPLASH = "splash"  # It plays assets/sounds/splash.wav.


def spawn(layout: PaintLayout) -> Job[None]:
    def components(index: int) -> tuple[object, ...]:
        match layout.cells[index]:
            case "S":
                return (Floor("paint/painted"),)
            case ".":
                return Floor("paint/floor"), Bare()
        return Floor("paint/wall"), Solid("wall")

    yield from spawn_cells(components)
    y, x = divmod(layout.cells.index("S"), layout.width)
    create((x, y), Ball(), Look("paint/ball", Layer.ACTOR), Orders(), Mover(), Timer(period=2))


class AimingSystem(esper.Processor):
    """Reads `Orders`; changes `Mover` and `Timer`, to set a resting ball rolling."""

    def process(self) -> None:
        for _, (orders, mover, timer) in esper.get_components(Orders, Mover, Timer):
            if not playing():
                orders.entries.clear()
                mover.heading = None
            # Each step restarts the timer, so a ball rolls on until its heading is taken away.
            if mover.heading is None and not timer.left:
                command = orders.entries.pop(0).command if orders.entries else None
                mover.heading = command.direction if isinstance(command, Move) else None
                # At 0 it steps in this very tick. None turns the timer off until the next key.
                timer.left = 0 if mover.heading or orders.entries else None


class RollingSystem(esper.Processor):
    """Reads `Steps`; changes `Ball`, and the `Mover` of one that has met a wall."""

    def process(self) -> None:
        for step in the(Steps).made:
            start_clock(now())
            ball = esper.component_for_entity(step.mover, Ball)
            ball.rolls += not ball.is_rolling
            ball.is_rolling = True
        for step in the(Steps).refused:
            esper.component_for_entity(step.mover, Ball).is_rolling = False
            esper.component_for_entity(step.mover, Mover).heading = None


class PaintingSystem(esper.Processor):
    """Reads `Steps`; removes `Bare` and changes `Floor`. Painting the last cell wins."""

    def process(self) -> None:
        for step in the(Steps).made:
            if esper.has_component(cell := entity_at(the(Board), step.target), Bare):
                esper.remove_component(cell, Bare)
                esper.add_component(cell, Floor("paint/painted"))
                emit(PaintEvent.SPLASH, step.target)
                if not bare_cells():
                    finish(Result.WON, now())


PIPELINE = Pipeline(
    intend=(AimingSystem,), veto=(BlockingSystem,), react=(RollingSystem, PaintingSystem)
)


def bare_cells() -> int:
    return len(esper.get_component(Bare))


def rolls() -> int:
    return sum(ball.rolls for _, ball in esper.get_component(Ball))
