import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.common import Result
from game.catalog import GAMES
from game.core.jobs import complete
from game.runtime.deal import Deal
from game.runtime.pilot import Pilot
from game.snake.pilot import filler
from game.snake.pilot.blocks import Blocks
from tests.helpers import dealt, figures, play_out, start, steer

SNAKE = GAMES["snake"]


@given(
    across=st.integers(2, 5), down=st.integers(1, 5), seed=st.integers(0, 2**32),
    options=st.sampled_from([{}, {"benchmark_rules": True}, {"apples": 5}, {"mode": "wrap"}]),
)  # fmt: skip
def test_it_always_fills_a_board_with_even_sides(across, down, seed, options):
    board = dealt("snake", width=2 * across, height=2 * down, seed=seed, **options)
    assert play_out(SNAKE.aids.autopilot, board, 10**5)[0] is Result.WON


def test_the_tour_alone_fills_the_board(monkeypatch):
    monkeypatch.setattr(filler, "PATIENCE", -1)
    assert play_out(SNAKE.aids.autopilot, dealt("snake", width=8, height=6), 10**5)[0] is Result.WON


@pytest.mark.parametrize(
    "body, safe",
    [
        ([6, 7, 8, 9], True),
        ([1, 2], False),  # Against the way that its squares run.
        ([8, 14, 20, 21, 22], True),
        (
            [8, 14, 20, 21, 15, 9, 3, 2],
            False,
        ),  # It passes the blocks on its right by, and cuts them off.
    ],
)
def test_what_is_safe(body, safe):
    assert (Blocks(6, 4).tree(body) is not None) == safe


@pytest.mark.parametrize("level", SNAKE.campaign.levels[:12], ids=range(1, 13))
def test_each_level_is_played_to_its_target_within_three_stars(level):
    result, moves = play_out(SNAKE.aids.autopilot, Deal(SNAKE, *complete(level.make())), 10**5)
    assert result is Result.WON and moves <= level.marks[0]


@pytest.mark.parametrize("size", [(7, 7), (8, 8)])
def test_on_odd_sides_or_switched_on_mid_game_it_does_its_best(size):
    game = start("snake", width=size[0], height=size[1], speed=60, seed=1)
    steer(game, "ULU")
    Pilot(game, lambda command, player: game.send(command), SNAKE.aids.autopilot).run(3000)
    assert figures(game)["length"] > 35


def test_the_hard_rival_is_harder_than_the_easy_one(gridcade):
    line = "autoplay snake --size 8x6 --games 4 --seed 0 --jobs 1 --json --rival"
    easy, hard = (json.loads(gridcade(line, rival).out)["won"] for rival in ("easy", "hard"))
    assert easy > hard


@given(seed=st.integers(0, 2**32), size=st.sampled_from([(4, 2), (4, 4), (6, 4), (8, 6)]))
def test_apples_put_in_the_way_of_a_short_snake_cannot_trap_it(seed, size):
    rng, blocks = Random(seed), Blocks(*size)
    snake, squares = (
        filler.Filler(blocks, [rng.randrange(4 * blocks.count)]),
        set(range(4 * blocks.count)),
    )
    while free := sorted(squares - set(snake.body)):
        in_the_way = [s for way in snake._folds for s in way if s in free]
        apple = rng.choice(in_the_way[:3] or free)
        while snake.body[-1] != apple:
            for square in complete(snake.moves({apple})):
                assert square in blocks.beside(snake.body[-1]) and square not in snake.body
                snake.move(square, square == apple)


def test_the_autopilot_goes_on_after_a_twist_that_finds_it_just_out_of_a_portal():
    game = start("snake", mode="arcade", seed=3966098376)
    pilot = Pilot(
        game,
        lambda command, player: game.send(command, None, player),
        GAMES["snake"].aids.autopilot,
    )
    pilot.run(8000)
    assert game.result is Result.LOST or figures(game)["score"] > 454
