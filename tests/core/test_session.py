import pytest

from game.core.controls import moves
from game.runtime.session import Session
from tests.helpers import Stopwatch, body, click, minefield, start, wait


@pytest.fixture
def clock():
    return Stopwatch()


def test_a_stall_never_fast_forwards_the_snake_and_never_slows_the_clock(clock):
    session = Session(start("snake"), clock)
    x = body(session.simulation)[-1][0]
    session.send(*moves("R"))
    wait(session, clock, 5)
    assert body(session.simulation)[-1][0] - x == 1
    wait(session, clock, 6, frames=360)
    assert session.over
    assert session.elapsed() == pytest.approx(7900, abs=100)


def test_the_clock_is_real_time_less_pauses(clock):
    session = Session(minefield("*.*."), clock)
    for command in click(1, 0):
        session.send(command)
    wait(session, clock, 2)
    session.stop()
    wait(session, clock, 60)
    session.show()
    wait(session, clock, 1)
    assert session.elapsed() == 3000


def test_a_snake_that_is_shown_again_waits_for_a_key(clock):
    session = Session(start("snake"), clock)
    session.send(*moves("R"))
    wait(session, clock, 0.5, frames=30)
    session.stop()
    before = body(session.simulation)
    session.show()
    wait(session, clock, 1, frames=60)
    assert body(session.simulation) == before


def test_a_command_sent_just_before_a_stop_is_not_left_hanging(clock):
    session = Session(minefield("*.."), clock)
    for command in click(2, 0):
        session.send(command)
    session.stop()
    assert session.over
