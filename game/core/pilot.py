"""An autopilot at the controls: it sends the same commands as a player."""

import math
import time
from collections.abc import Callable

from components.commands import Assist, Command, Inbox
from components.common import Clock, Event, Result
from game.core.aids import Autopilot
from game.core.deal import Deal
from game.core.jobs import complete
from game.core.simulation import Simulation

TICKS_A_TURN = 8
"""In a puzzle, which would otherwise be over before it could be watched."""


class Pilot:
    def __init__(
        self, autopilot: Autopilot, simulation: Simulation, send: Callable[[Command], object]
    ) -> None:
        self._simulation, self._send = simulation, send
        self._turns = autopilot.turns(simulation.deal.setup)
        self._next_turn = 0
        send(Assist())

    def run(self, ticks: int, seconds: float = math.inf) -> list[Event]:
        """Play for some ticks, or fewer if the thinking takes too long or the rules wait for
        work."""
        simulation, spec, events = self._simulation, self._simulation.deal.spec, []
        end, deadline = simulation.tick + ticks, time.perf_counter() + seconds
        while (tick := simulation.tick) < end and simulation.result is Result.PLAYING:
            if wait := self._wait(end - tick):
                events += simulation.run(wait)
            elif spec.supply(simulation.deal.setup):
                break
            elif not isinstance(turn := next(self._turns, ()), int | float):
                for command in turn:
                    self._send(command)
                self._next_turn = tick + TICKS_A_TURN
                events += simulation.run(1)
            if time.perf_counter() > deadline:
                break
        return events

    def _wait(self, most: int) -> int:
        """The ticks until its turn: just before each move, or in a puzzle when all is still."""
        simulation = self._simulation
        if simulation.deal.spec.realtime:
            return 0 if simulation.get(Clock).started is None else simulation.idle(most)
        if simulation.get(Inbox).entries or simulation.idle(10**9) < 10**9:
            return 1
        return min(most, max(0, self._next_turn - simulation.tick))


def play_out(autopilot: Autopilot, dealt: Deal, most_turns: int) -> tuple[Result, int]:
    """A whole game with no window: how it ended, and its steps."""
    simulation = complete(Simulation.spawn(dealt))
    pilot = Pilot(autopilot, simulation, simulation.send)
    while simulation.result is Result.PLAYING and simulation.busy < most_turns:
        pilot.run(10_000)
        if job := dealt.spec.supply(dealt.setup):
            simulation.send(complete(job))
    ending = simulation.result, autopilot.steps()
    simulation.close()
    return ending
