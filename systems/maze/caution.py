"""A run, a drag or a long click stops short of being caught."""

import esper

from components.events import EventKind
from components.grid import Direction
from components.maze import NOWHERE, Puzzle, TurnsTaken
from systems.maze.player import steps_taken
from systems.maze.rulebook import CAUGHT, Rulebook
from systems.world import GAME, emit, the


def turns_so_far() -> list[int]:
    return the(TurnsTaken).ways[: steps_taken()]


def safe_part(route: list[Direction]) -> list[Direction]:
    puzzle = esper.try_component(GAME, Puzzle)
    if puzzle is None or puzzle.minotaur == NOWHERE:
        return route
    rules = Rulebook(puzzle)
    *_, state = rules.states(turns_so_far())
    for count, way in enumerate(route):
        after = rules.turn(state, way)
        if after == CAUGHT:
            emit(EventKind.BALK)
            return route[:count]
        if after is None or after[0] != state[0] + rules.strides[way]:  # The route ends here.
            return route[: count + 1]
        state = after
    return route
