"""Components, a system and a fixed-timestep loop: the shape of all of Gridcade, with no window."""

import time
from dataclasses import dataclass

import esper

TICK = 1 / 60
WIDTH = 30


# A component is plain data. An entity is only a number that some components belong to.
@dataclass
class Position:
    x: int


@dataclass
class Mover:
    step: int


# A system holds one rule, and applies it to every entity that has the right components.
class BounceSystem(esper.Processor):
    """Reads `Mover`; changes `Position`, and turns a `Mover` round at each edge."""

    def process(self) -> None:
        for _, (position, mover) in esper.get_components(Position, Mover):
            if not 0 <= position.x + mover.step < WIDTH:
                mover.step = -mover.step
            position.x += mover.step


def draw() -> None:
    taken = {position.x for _, position in esper.get_component(Position)}
    print("".join("o" if x in taken else "." for x in range(WIDTH)), end="\r")


esper.add_processor(BounceSystem())
esper.create_entity(Position(0), Mover(1))
esper.create_entity(Position(20))  # With no Mover, it stays where it is.

# Frames come when they can. Ticks are always the same length, so the game always ends the same.
began, ticks = time.monotonic(), 0
while ticks < 100:
    while ticks < min(100, int((time.monotonic() - began) / TICK)):
        esper.process()
        ticks += 1
    draw()
    time.sleep(0.02)
print()
