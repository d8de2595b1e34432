"""Two tests that a good small puzzle passes: chance rarely wins it, and nothing on it is spare.

They find candidates. They cannot tell whether a puzzle has an idea in it.
"""

from random import Random

from components.maze import Puzzle
from game.core.jobs import Job
from game.core.values import replace
from game.maze.legend import PAIRED
from game.maze.puzzles.measure import Survey
from game.maze.puzzles.solver import Search, rulebook_of
from systems.maze.rulebook import CAUGHT, State

MOST_LUCK = 0.01
"""The largest share of tries that random play may win."""
TRIES = 2000
SLICE = 250


def luck(survey: Survey, start: State, tries: int = TRIES, enough: int = TRIES) -> Job[float]:
    """The share of its tries that a wanderer wins, on a board that has been measured.

    It takes any turn at random that is no catch and repeats no position, takes a win when it has
    one, and gives up when it has no turn left. The tries stop early after `enough` wins.
    """
    onward, hopeful, random, wins = survey.onward, survey.turns_left, Random(0).random, 0
    for done in range(1, tries + 1):
        state, seen = start, {CAUGHT}
        while hopeful.get(state, 0) > 1:
            seen.add(state)
            turns = [after for after in onward[state] if after not in seen]
            state = turns[int(random() * len(turns))] if turns else CAUGHT
        wins += hopeful.get(state) == 1
        if wins == enough:
            break
        if done % SLICE == 0:
            yield done / tries
    return wins / done


def things_of(puzzle: Puzzle) -> list[list[int]]:
    """The cells of each thing that could be taken away. The two ends of a portal are one thing."""
    things = [[cell] for cell, mark in puzzle.marks if mark not in PAIRED]
    things += [[gem] for gem in puzzle.gems]
    return things + [
        ends for digit in PAIRED if (ends := [c for c, mark in puzzle.marks if mark == digit])
    ]


def is_idle(puzzle: Puzzle, cells: list[int], turns: int) -> Job[bool]:
    """Whether the shortest solution is still this many turns without the thing on these cells."""
    marks = tuple(placed for placed in puzzle.marks if placed[0] not in cells)
    gems = tuple(gem for gem in puzzle.gems if gem not in cells)
    rules = rulebook_of(replace(puzzle, marks=marks, gems=gems))
    ways = (yield from Search(rules).solve(rules.start)).ways
    return ways is not None and len(ways) == turns


def idle_things(puzzle: Puzzle, turns: int) -> Job[list[list[int]]]:
    found = []
    for cells in things_of(puzzle):
        found += [cells] * (yield from is_idle(puzzle, cells, turns))
        yield 0
    return found
