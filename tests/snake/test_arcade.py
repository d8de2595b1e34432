from datetime import date

import esper
import pytest

from components.commands import Move
from components.common import Result
from components.grid import DOWN, RIGHT
from components.traits import Edible, Pushable
from components.twists import Arcade, Choose, Golden, Twist, Twists
from game.catalog import GAMES
from game.core.jobs import complete
from game.formats import replay_file
from game.runtime import daily
from game.runtime.deal import choose
from game.runtime.playback import replay_to_end
from game.runtime.session import Session
from systems.snake.arcade import GOLDEN_MOVES
from systems.things import move
from tests.helpers import Stopwatch, body, figures, play, start, state, wait

SNAKE = GAMES["snake"]


def run(seed=1, **more):
    return start("snake", mode="arcade", width=200, speed=60, seed=seed, **more)


def eat(game, kind=Edible):
    x, y = body(game)[-1]
    move(esper.get_component(kind)[0][0], (x + 1, y))
    return play(game, Move(RIGHT))


def test_it_has_a_board_of_its_own_and_is_the_daily():
    setup = choose(SNAKE, mode="arcade")
    assert (setup.width, setup.height) == (17, 15)
    today = daily.setup_for(SNAKE, date(2027, 1, 31))
    assert today == choose(SNAKE, mode="arcade", seed=today.seed)
    assert choose(SNAKE).mode == daily.setup_for(SNAKE, date(2026, 12, 24)).mode == "classic"


def test_quick_apples_build_a_combo_that_runs_down():
    game, scores = run(), []
    for _ in range(7):
        eat(game)
        scores.append(figures(game)["score"])
    assert scores == [1, 3, 6, 10, 15, 20, 25]
    move(esper.get_component(Edible)[0][0], (0, 0))
    play(game, ticks=19)
    assert game.get(Arcade).combo == 5
    play(game)
    assert game.get(Arcade).combo == 0


def test_each_twist_raises_the_multiplier():
    game = run(twists=("walls", "ice"))
    eat(game)
    assert figures(game)["score"] == 3


def test_after_eight_apples_play_and_its_clock_stop_until_a_twist_is_chosen():
    game = run()
    for _ in range(8):
        eat(game)
    offer, where, time = list(game.get(Arcade).offer), body(game), game.elapsed()
    play(game, Move(DOWN), Choose(2), Choose(-1), ticks=600)
    assert len(SNAKE.question().answers) == len(offer) == 2
    play(game, Choose(1), ticks=600)
    assert (body(game), game.elapsed(), game.get(Twists).chosen) == (where, time, offer[1:])
    assert SNAKE.question() is None and "slither" in play(game, Move(DOWN))


def test_the_offers_come_from_the_seed_and_run_down_to_the_last_one_and_none():
    def offered(seed, taken, detour=0):
        game = run(seed, twists=taken)
        play(game, Move(RIGHT), ticks=detour)
        for food, _ in esper.get_component(Pushable):
            esper.add_component(food, Edible())
            esper.remove_component(food, Pushable)
        game.get(Arcade).apples = 7
        eat(game)
        return game.get(Arcade).offer

    assert offered(1, ()) == offered(1, (), detour=3)
    assert len({tuple(offered(seed, ())) for seed in range(9)}) > 4
    assert offered(1, tuple(Twist)[:-1]) == [Twist.HUNTER] and offered(1, tuple(Twist)) == []


def test_a_golden_apple_scores_well_shortens_the_snake_and_does_not_wait():
    for is_eaten in (True, False):
        game = run()
        for _ in range(5):
            eat(game)
        move(esper.get_component(Edible)[0][0], (0, 0))
        if is_eaten:
            eat(game, Golden)
            assert (figures(game)["score"], figures(game)["length"]) == (25, 4)
        else:
            move(esper.get_component(Golden)[0][0], (0, 1))
            play(game, ticks=GOLDEN_MOVES)
        assert not esper.get_component(Golden)


@pytest.mark.parametrize("seed", range(2))
def test_a_whole_run_is_replayed_with_its_choices(seed):
    clock = Stopwatch()
    session = Session(start("snake", mode="arcade", seed=seed), clock)
    session.start_autopilot()
    session.speed = 100
    while session.simulation.result is Result.PLAYING and session.simulation.tick < 9000:
        wait(session, clock, 0.1)
    assert figures(session.simulation)["twists"] > 2
    loaded, _ = replay_file.read(GAMES, replay_file.encode(session.recording()))
    assert state(complete(replay_to_end(loaded)).simulation) == state(session.simulation)
