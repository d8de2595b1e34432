"""Finding the player."""

import esper

from components.maze import Walker


def player() -> int:
    return esper.get_component(Walker)[0][0]


def steps_taken() -> int:
    return esper.get_component(Walker)[0][1].steps
