from functools import cache
from itertools import product

import pytest

from components.common import Result
from game.catalog import GAMES
from game.core.campaign import tag_for
from game.core.jobs import complete
from game.core.values import replace
from game.formats import sources
from game.maze.choices import MOST_CELLS, MOST_TURNS
from game.maze.legend import MECHANICS
from game.maze.puzzles.measure import Survey
from game.maze.puzzles.quality import MOST_LUCK, idle_things, luck
from game.maze.puzzles.solver import as_letters, puzzle_of, solve
from game.maze.worlds.boards import FOLDER
from game.runtime.deal import deal_level
from game.runtime.outcome import outcome_of
from tests.helpers import spawn, take_turns
from tests.maze.heading import heading_for_the_flag_wins

MAZE = GAMES["maze"]
WORLDS = MAZE.campaign.worlds[2:]
PLACES = [(world, number) for world in WORLDS for number in world.all_numbers]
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
    found = sources.read(GAMES, str(FOLDER / world.name / f"{number}.txt"))
    name = MAZE.campaign.levels[number - 1].name
    assert (found.layout, found.name, found.notes) == (level(number).layout, name, ())


@each_level
def test_the_first_three_are_tiny_lessons_and_after_them_heading_for_the_flag_fails(world, number):
    layout = level(number).layout
    if number in world.numbers[:3]:
        assert layout.width * layout.height <= 24 and MAZE.campaign.levels[number - 1].lesson
    elif not layout.gems:  # Going to a flag that is still shut may be the very idea.
        assert not heading_for_the_flag_wins(puzzle_of(layout))


def test_heading_for_the_flag_does_win_the_very_first():
    assert heading_for_the_flag_wins(puzzle_of(level(WORLDS[0].numbers[0]).layout))


def is_tricky(number):
    """A sheet of ice is judged as a whole, since the wrong slides need somewhere to go."""
    puzzle = puzzle_of(level(number).layout)
    turns, marks = MAZE.campaign.levels[number - 1].marks[0], dict(puzzle.marks)
    if len(puzzle.walls) > MOST_CELLS or turns > MOST_TURNS:
        return False
    measure = complete((survey := Survey(puzzle)).measure(10**5))
    idle = [cells for cells in complete(idle_things(puzzle, turns)) if marks.get(cells[0]) != "~"]
    return not idle and complete(luck(survey, measure.route[0])) <= MOST_LUCK


def test_at_least_45_levels_are_tricky_and_each_has_an_idea_of_its_own():
    with_ideas = [n for world in WORLDS for n in world.numbers[3:]]
    ideas = {MAZE.campaign.levels[number - 1].idea for number in with_ideas} - {""}
    assert len(ideas) == len(with_ideas)
    assert sum(map(is_tricky, with_ideas)) >= 45
    assert not any(is_tricky(number) for world in WORLDS for number in world.side)


def test_each_world_has_its_theme_and_the_last_mixes_the_minotaur_with_the_rest():
    themes = [{"ice"}, {"arrows", "portals"}, {"keys"}, {"minotaur"}, {"crates"}, {"gates"}]
    for world, theme in zip(WORLDS[:-1], themes, strict=True):
        assert all(mechanics(number) & theme for number in world.all_numbers)
    assert all(mechanics(number) > {"minotaur"} for number in WORLDS[-1].numbers)


@pytest.mark.parametrize("first", range(25, 75, 10))
def test_whatever_was_open_when_a_world_had_ten_levels_is_open_still(first):
    ten = range(first, first + 10)
    for wins in product((0, 1), repeat=10):
        stars = {tag_for(number): won for number, won in zip(ten, wins, strict=True)}
        was_shut = [number for number in ten if not stars[tag_for(number)]][3:]
        assert all(MAZE.campaign.is_open(n, stars) for n in ten if n not in was_shut)


def test_a_new_player_slides_then_meets_the_minotaur_and_plays_on_to_the_finale():
    levels, stars, met = MAZE.campaign, {}, []
    number = levels.next_level(stars)
    while not met or not levels.is_finale(met[-1]):
        met.append(number)
        stars[tag_for(number)] = 1
        number = levels.following(number, stars)
    assert [mechanics(n) for n in met[:5]] == [{"ice"}] * 3 + [{"minotaur"}] * 2
    assert set(met) == {number for world in WORLDS for number in world.numbers}
