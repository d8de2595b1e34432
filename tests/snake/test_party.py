import json
from collections import Counter
from itertools import permutations
from random import Random

import esper
import pytest

from components.commands import Move
from components.common import Mover, Result, Status
from components.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from components.snake import Snake
from components.traits import Key
from game.catalog import GAMES
from game.core.values import replace
from game.runtime.deal import Deal, choose
from game.runtime.session import Session
from systems.snake.rounds import REST_TICKS
from systems.snake.steering import COUNT_IN_TICKS
from systems.things import cells_with
from tests.helpers import (
    Stopwatch,
    body,
    dealt,
    figures,
    from_text,
    level,
    play,
    spawn,
    start,
    wait,
)

SNAKE = GAMES["snake"]
LANES = "...>......\n..........\n...>......\n..........\n...>......"


def snakes(game):
    game.enter()
    return [snake for _, snake in sorted(esper.get_component(Snake))]


def test_a_crashed_snake_leaves_and_the_others_play_on_until_one_is_left():
    game = level(LANES)
    assert "out" in play(game, Move(UP), ticks=COUNT_IN_TICKS + 1)
    assert SNAKE.bar(0).note == "Out: Player 1"
    assert [body(game, snake)[-1] for snake in snakes(game)[1:]] == [(4, 2), (4, 4)]
    assert len(esper.get_components(Snake, Mover)) == 2
    game.send(Move(DOWN), player=2)
    game.send(Move(DOWN), player=0)
    assert "bump" in play(game) and [snake.rounds for snake in snakes(game)] == [0, 1, 0]
    assert play(game, ticks=REST_TICKS + 60) == ["serve", "round"]


def test_people_at_a_party_are_counted_in_and_their_last_key_is_the_one_taken():
    game = level(LANES)
    play(game, Move(UP), ticks=COUNT_IN_TICKS - 1)
    assert body(game)[-1] == (3, 0) and "Starting in 1" in SNAKE.bar(0).note
    play(game, Move(DOWN), ticks=2)
    assert body(game)[-1] == (3, 1)


def test_under_twists_a_backward_key_does_not_send_a_waiting_snake_forward():
    game = start("snake", mode="arcade", seed=1)
    head = body(game)[-1]
    play(game, Move(LEFT), ticks=60)
    assert body(game)[-1] == head
    play(game, Move(UP))
    assert body(game)[-1] == (head[0], head[1] - 1)


def test_three_snakes_take_the_starts_in_turn():
    game, starts = level(LANES), []
    for _ in range(3):
        starts.append(body(game)[-1])
        play(game, Move(RIGHT), ticks=COUNT_IN_TICKS + REST_TICKS + 20)
    assert sorted(starts) == [(3, 0), (3, 2), (3, 4)]


def test_four_start_as_mirror_images_and_who_has_which_is_drawn_by_lot():
    layouts = [dealt("snake", "easy", snakes=4, seed=seed).layout for seed in range(80)]
    heads = {cell for cell, _ in layouts[0].heads}
    assert heads == {(19 - x, y) for x, y in heads} == {(x, 19 - y) for x, y in heads}
    assert min(Counter(layout.heads[0] for layout in layouts).values()) > 10


@pytest.mark.parametrize("seed", range(12))
def test_the_order_of_the_snakes_changes_nothing(seed):
    board = dealt("snake", width=10, height=8, speed=60, snakes=4, apples=3, seed=seed)
    ends = set()
    for order in list(permutations(range(4)))[seed::7]:
        heads = tuple(board.layout.heads[place] for place in order)
        game, rng = (
            spawn(Deal(SNAKE, board.setup, replace(board.layout, heads=heads))),
            Random(seed),
        )
        for _ in range(25):
            for place in range(4):
                game.send(Move(rng.choice(DIRECTIONS)), player=order.index(place))
            game.run(1)
        by_start = [snakes(game)[order.index(place)] for place in range(4)]
        ends.add(tuple((snake.crashed, snake.score, snake.moves) for snake in by_start))
    assert len(ends) == 1


def test_a_boards_own_things_are_set_out_again_for_each_round():
    game = level("...>K.....\n@.........\n...>......")
    play(game, Move(RIGHT), ticks=2)
    assert cells_with(Key) == []
    play(game, ticks=COUNT_IN_TICKS + REST_TICKS + 20)
    assert cells_with(Key) == [(4, 0)]


def test_any_seat_but_the_first_may_be_a_persons_or_a_computers():
    def computers(**options):
        board = dealt("snake", snakes=4, **options)
        return list(SNAKE.rivals(board.setup, board.layout))

    assert (computers(), computers(rival="easy")) == ([], [1, 2, 3])
    assert computers(rival="hard", people=("3",)) == [1, 3]
    assert choose(SNAKE, snakes=3, rival="hard", people=("2", "3", "4")) == choose(SNAKE, snakes=3)


def test_a_round_is_hurried_when_only_computers_are_left():
    clock = Stopwatch()
    session = Session(start("snake", "easy", snakes=3, rival="hard", seed=1), clock)
    session.send(Move(UP))
    while not snakes(session.simulation)[0].crashed:
        wait(session, clock, 0.05)
    tick = session.simulation.tick
    wait(session, clock, 0.5, frames=10)
    assert session.simulation.tick - tick == pytest.approx(120, abs=2)


@pytest.mark.parametrize(
    "rows, ending",
    [
        ("...>@....\n...>.@...", (Result.WON, "target")),
        ("...>.@...\n...>@....", (Result.LOST, "rival")),
        ("...>@....\n...>@....", (Result.WON, "target")),
        ("...>..@..\n...>#....", (Result.WON, "target")),
        ("...>#....\n...>...@.", (Result.LOST, "wall")),
    ],
)
def test_with_a_rival_and_a_target_it_is_a_race(rows, ending):
    game = from_text(f"game: snake\nspeed: 60\nrival: easy\ntarget: 1\n{rows}")
    play(game, Move(RIGHT), ticks=5)
    assert game.get(Status) == Status(*ending) and "rounds_won" not in figures(game)


@pytest.mark.parametrize(
    "options, won, score",
    [
        ("--mode duel --size 6x4", 2, 1.0),
        ("--snakes 4 --size 10x8", 2, 0.0),
        ("--snakes 3 --size 10x8 --rival hard --twists all", 1, 18.5),
        ("--mode wrap --size 11x9 --twists crates,mice,ice", 0, 67.0),
        ("--size 5x5", 2, 21.0),
    ],
)
def test_autoplay_always_comes_to_an_end(gridcade, options, won, score):
    facts = json.loads(gridcade(f"autoplay snake --games 2 --seed 1 --jobs 1 --json {options}").out)
    assert (facts["won"], facts["lost"], facts["mean_score"]) == (won, 2 - won, score)
