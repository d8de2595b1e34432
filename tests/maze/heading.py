"""A player who does not think: each turn, the move that looks nearest to the flag."""

from random import Random

from game.maze.puzzles.measure import Survey
from game.maze.puzzles.solver import rulebook_of
from systems.maze.rulebook import CAUGHT, WON

TRIES = 100


def heading_for_the_flag_wins(puzzle):
    """By eye or along the walls, ties at random, and never into a catch or the same position."""
    rules, width = rulebook_of(puzzle), puzzle.width
    flag_y, flag_x = divmod(puzzle.goals[0], width)
    by_eye = [abs(c % width - flag_x) + abs(c // width - flag_y) for c in range(len(puzzle.walls))]

    def wins(far, rng):
        state, seen = rules.start, {None, CAUGHT, rules.start}
        while onward := {rules.turn(state, way) for way in rules.moves} - seen:
            if WON in onward:
                return True
            seen.add(state := min(sorted(onward), key=lambda s: (far[s[0]], rng.random())))
        return False

    compasses = (by_eye, Survey(puzzle).steps_to_the_flag())
    return any(wins(far, Random(seed)) for far in compasses for seed in range(TRIES))
