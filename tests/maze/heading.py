"""A player who does not think: each turn, the move that looks nearest to the flag."""

from game.maze.puzzles.measure import Survey
from systems.maze.rulebook import CAUGHT, WON, Rulebook


def heading_for_the_flag_wins(puzzle):
    """By eye or along the walls, however ties fall, and never into a catch or the same position."""
    rules, width = Rulebook(puzzle), puzzle.width
    flag_y, flag_x = divmod(puzzle.goals[0], width)
    by_eye = [abs(c % width - flag_x) + abs(c // width - flag_y) for c in range(len(puzzle.walls))]

    def wins(path, far):
        onward = {rules.turn(path[-1], way) for way in rules.moves} - {None, CAUGHT, *path}
        if WON in onward or not onward:
            return bool(onward)
        nearest = min(far[state[0]] for state in onward)
        return any(wins([*path, state], far) for state in onward if far[state[0]] == nearest)

    return any(wins([rules.start], far) for far in (by_eye, Survey(puzzle).steps_to_the_flag()))
