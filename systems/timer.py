"""Counting timers down, keeping the play clock, and ending or reviving a game."""

import esper

from components.common import TICKS_PER_SECOND, Clock, Result, Status, Timer
from components.events import EventKind
from components.grid import Cell
from systems.world import emit, the


class TimerSystem(esper.Processor):
    """Reads `Clock` and `Timer`; changes both, moving time on by one tick to end the tick."""

    def process(self) -> None:
        pass_time(1)


def pass_time(ticks: int) -> None:
    the(Clock).tick += ticks
    for _, timer in esper.get_component(Timer):
        if timer.left:
            timer.left -= ticks


def ticks_to_next_timer() -> int | None:
    soonest = None
    for _, timer in esper.get_component(Timer):
        if timer.left is not None and (soonest is None or timer.left < soonest):
            soonest = timer.left
    return soonest


def set_timer(timer: Timer, ticks: int) -> None:
    timer.left = timer.period = ticks


def tick_ms(tick: int) -> int:
    return tick * 1000 // TICKS_PER_SECOND


def now() -> int:
    clock = the(Clock)
    return tick_ms(clock.tick) + clock.offset


def set_clock(ms: int) -> None:
    clock = the(Clock)
    clock.offset = ms - tick_ms(clock.tick)


def start_clock(ms: int) -> None:
    """Begin timing the game, unless that has happened already."""
    clock = the(Clock)
    if clock.started is None:
        clock.started = ms


def hold_clock(ms: int) -> None:
    """Stop timing, until `release_clock`."""
    the(Clock).stopped = ms


def release_clock(ms: int) -> None:
    clock = the(Clock)
    if clock.started is not None and clock.stopped is not None:
        clock.started += ms - clock.stopped
        clock.stopped = None


def elapsed(ms: int) -> int:
    """The time that the game has taken, when the play clock reads `ms`."""
    clock = the(Clock)
    if clock.started is None:
        return 0
    return max(0, (ms if clock.stopped is None else clock.stopped) - clock.started)


def finish(result: Result, ms: int, cause: str = "", *cells: Cell) -> None:
    """End the game, and stop its clock and timers."""
    start_clock(ms)
    the(Clock).stopped = ms
    status = the(Status)
    status.result, status.cause = result, cause
    for _, timer in esper.get_component(Timer):
        timer.left = None
    emit(EventKind.WIN if result is Result.WON else EventKind.LOSE, *cells)


def revive() -> None:
    """If the game was lost, let it and its clock go on: the fatal move has been taken back."""
    status = the(Status)
    if status.result is Result.LOST:
        status.result, status.cause = Result.PLAYING, ""
        the(Clock).stopped = None
        emit(EventKind.REVIVE)
