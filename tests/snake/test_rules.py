from collections import Counter

import esper
import pytest

from components.commands import Configure
from components.common import Board, Result, Status
from components.looks import Look
from components.traits import Edible, Solid
from game.core.controls import moves
from systems.snake.crashing import GRACE_TICKS
from systems.snake.food import APPLE, serve_food
from systems.things import remove
from systems.world import cell_of
from tests.helpers import body, figures, food, move_food, play, start, steer


def snake(width=12, height=8, speed=60):
    """Its head is at (3, 3), and the food is out of the way."""
    game = start("snake", width=width, height=height, speed=speed, seed=1)
    move_food(game, (0, 0))
    return game


def feed(game, letter, cell):
    move_food(game, cell)
    steer(game, letter)
    move_food(game, (0, 0))


@pytest.mark.parametrize("size", [(4, 2), (5, 3), (20, 20), (40, 30), (9, 5)])
def test_it_starts_four_long_on_an_odd_row_heading_right(size):
    cells = body(start("snake", width=size[0], height=size[1]))
    (x, y) = cells[0]
    assert cells == [(x + step, y) for step in range(4)]
    assert y % 2 == 1 and abs(y - size[1] / 2) <= 1.5 and 0 <= x <= (size[0] - 4) / 2


def test_it_stands_still_until_the_first_key():
    game = snake()
    game.run(600)
    assert (body(game)[-1], game.elapsed()) == ((3, 3), 0)


@pytest.mark.parametrize("speed", [1, 7, 10, 13, 60])
def test_it_makes_exactly_its_speed_in_moves_each_second(speed):
    game = start("snake", width=400, height=2, speed=speed)
    x = body(game)[-1][0]
    play(game, *moves("R"), ticks=180)
    assert body(game)[-1][0] - x == 3 * speed


def test_food_grows_it_by_one_and_scores():
    game = snake()
    feed(game, "R", (4, 3))
    assert body(game) == [(x, 3) for x in range(5)]
    assert figures(game) == {"score": 1, "length": 5}


def test_a_wall_ends_the_game():
    game = snake()
    play(game, *moves("U"), ticks=60)
    assert game.get(Status) == Status(Result.LOST, "wall")
    assert game.deal.spec.summary(0).detail == "You ran into the wall."


def test_its_own_body_ends_the_game():
    game = snake()
    feed(game, "R", (4, 3))
    steer(game, "ULD")
    game.run(GRACE_TICKS)
    assert game.get(Status) == Status(Result.LOST, "body")


def test_the_cell_that_the_tail_is_leaving_is_free():
    game = snake()
    steer(game, "ULDR" * 5)
    assert (game.result, body(game)[-1]) == (Result.PLAYING, (3, 3))


def test_reversing_is_ignored():
    game = snake()
    steer(game, "LL")
    assert body(game)[-1] == (5, 3)


def test_two_quick_turns_make_a_u_turn():
    game = snake(speed=10)
    play(game, *moves("R"))
    play(game, *moves("UL"), ticks=12)
    assert body(game)[-3:] == [(4, 3), (4, 2), (3, 2)]


def test_at_most_two_turns_are_queued():
    game = snake(speed=10)
    play(game, *moves("R"))
    play(game, *moves("ULU"), ticks=18)
    assert body(game)[-1] == (2, 2)


@pytest.mark.parametrize("late, result", [(GRACE_TICKS, "playing"), (GRACE_TICKS + 1, "lost")])
def test_a_slightly_late_turn_still_saves_it(late, result):
    game = snake()
    steer(game, "UUU")
    game.run(late)
    steer(game, "R")
    assert game.result == result


def test_a_u_turn_into_a_wall_dies_by_the_wall_and_not_by_reversal():
    game = snake(speed=10)
    play(game, *moves("U"), ticks=13)
    play(game, *moves("R"), ticks=6)
    play(game, *moves("UL"), ticks=30)
    assert game.get(Status).cause == "wall"


def test_food_lands_evenly_on_every_free_cell_and_never_on_the_snake():
    counts = Counter()
    for seed in range(600):
        game = start("snake", width=5, height=2, seed=seed)
        counts.update(food(game))
        game.close()
    assert set(counts) == {(x, 0) for x in range(5)} | {(4, 1)}
    assert min(counts.values()) > 70


def test_filling_the_board_is_a_win():
    game = start("snake", width=4, height=2, speed=60, seed=1)
    steer(game, "ULLLDRRR" * 6)
    assert game.get(Status) == Status(Result.WON, "full")
    assert (len(body(game)), food(game)) == (8, [])


def test_the_pace_setting_slows_it_and_moves_it_to_slower_records():
    game = start("snake", width=400, height=2, speed=10)
    x = body(game)[-1][0]
    play(game, Configure("pace", 20), *moves("R"), ticks=180)
    assert body(game)[-1][0] - x == 6
    play(game, Configure("pace", 100), ticks=180)
    assert game.deal.spec.speed.category(game.deal.setup).speed == 2


@pytest.mark.parametrize("seed", range(4))
def test_food_finds_the_last_free_cell_and_avoids_whatever_is_solid(seed):
    game = start("snake", width=40, height=30, seed=seed)
    board, left = game.get(Board), (39 - seed, 29)
    for entity in board.cells:
        if cell_of(entity) != left:
            esper.add_component(entity, Solid())
    remove(esper.get_component(Edible)[0][0])
    assert serve_food()
    assert [(cell_of(e), look) for e, (_, look) in esper.get_components(Edible, Look)] == [
        (left, APPLE)
    ]
