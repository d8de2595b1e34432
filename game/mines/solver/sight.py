"""A position: all that the player can see. It is the only thing that a solver is given."""

from dataclasses import dataclass

from components.grid import Cell
from game.core.jobs import Job
from game.mines.solver.logic import Logic


@dataclass(frozen=True)
class Sight:
    width: int
    height: int
    mines: int
    numbers: dict[Cell, int]
    flags: frozenset[Cell] = frozenset()


def logic_of(sight: Sight) -> Job[Logic]:
    """A `Logic` with the numbers open and nothing deduced. Flags are not trusted, so left out."""
    logic = Logic(sight.width, sight.height, sight.mines)
    for count, (cell, clue) in enumerate(sight.numbers.items(), 1):
        logic.open(logic.number(cell), clue)
        if count % 1024 == 0:
            yield count / len(sight.numbers)
    return logic
