"""Looking up Maze's player, and the steps and turns taken so far."""

import esper

from components.maze import TurnsTaken, Walker
from systems.world import the


def player() -> int:
    return esper.get_component(Walker)[0][0]


def steps_taken() -> int:
    return esper.get_component(Walker)[0][1].steps


def turns_so_far() -> list[int]:
    return the(TurnsTaken).ways[: steps_taken()]
