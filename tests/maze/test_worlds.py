from functools import cache
from itertools import pairwise

import pytest

from components.common import Result
from game.catalog import GAMES
from game.core.jobs import complete
from game.core.values import replace
from game.formats import sources
from game.maze.choices import FIRST_FIVE
from game.maze.legend import MECHANICS
from game.maze.puzzles.levels import FOLDER
from game.maze.puzzles.measure import Survey
from game.maze.puzzles.solver import as_letters, puzzle_of, solve
from game.runtime.deal import deal_level
from game.runtime.outcome import outcome_of
from tests.helpers import spawn, take_turns
from tests.maze.heading import heading_for_the_flag_wins

MAZE = GAMES["maze"]
WORLDS = MAZE.campaign.worlds[1:-1]
PLACES = [(world, number) for world in WORLDS for number in world.numbers]
each_level = pytest.mark.parametrize(
    "world, number", PLACES, ids=[f"{w.name} {w.place_of(n)}" for w, n in PLACES]
)


@cache
def level(number):
    return complete(deal_level(MAZE, number))


def mechanics(number):
    marks = {mark for _, mark in level(number).layout.marks}
    return {name for name, its in MECHANICS.items() if marks & set(its.marks)}


@each_level
def test_its_shortest_solution_earns_three_stars_and_needs_each_mechanic(world, number):
    layout = level(number).layout
    ways, game = complete(solve(layout)).ways, spawn(level(number))
    take_turns(game, as_letters(ways))
    assert (game.result, outcome_of(game, 0).stars) == (Result.WON, 3)
    assert MAZE.campaign.levels[number - 1].marks[0] == len(ways)
    for name in mechanics(number):
        others = tuple(placed for placed in layout.marks if placed[1] not in MECHANICS[name].marks)
        assert len(complete(solve(replace(layout, marks=others))).ways or ()) != len(ways), name


@each_level
def test_it_is_a_text_file_that_reads_like_anyones(world, number):
    found = sources.read(GAMES, str(FOLDER / world.name / f"{world.place_of(number):02}.txt"))
    name = MAZE.campaign.levels[number - 1].name
    assert (found.layout, found.name, found.notes) == (level(number).layout, name, ())


@each_level
def test_the_first_three_are_tiny_lessons_and_after_them_heading_for_the_flag_fails(world, number):
    layout = level(number).layout
    if world.place_of(number) <= 3:
        assert layout.width * layout.height <= 24 and MAZE.campaign.levels[number - 1].lesson
    else:
        assert not heading_for_the_flag_wins(puzzle_of(layout))


def test_heading_for_the_flag_does_win_the_very_first():
    assert heading_for_the_flag_wins(puzzle_of(level(WORLDS[0].numbers[0]).layout))


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_a_world_has_ten_levels_that_rise_in_difficulty(world):
    puzzles = (puzzle_of(level(number).layout) for number in world.numbers[2:])
    ranks = [complete(Survey(puzzle).measure(10**5)).difficulty for puzzle in puzzles]
    assert len(world.numbers) == 10 and all(easier < harder for easier, harder in pairwise(ranks))


def test_each_world_has_its_theme_and_the_last_ends_with_everything():
    themes = [{"ice"}, {"arrows", "portals"}, {"keys"}, {"minotaur"}]
    for world, theme in zip(WORLDS, themes, strict=False):
        assert all(mechanics(number) & theme for number in world.numbers)
    assert mechanics(WORLDS[-1].numbers[-1]) == set(FIRST_FIVE)
