"""Running the autopilot and computer rivals, which send the same commands as a player."""

import math
import time
from collections.abc import Callable

from components.commands import Assist, Command
from components.common import Event, Result
from game.core.aids import Autopilot, is_turn
from game.core.jobs import Job, complete
from game.runtime.deal import Deal
from game.runtime.simulation import Simulation

FOR_EVER = 10**9
TICKS_A_TURN = 8
"""The ticks between turns in a puzzle, which would otherwise be over too soon to watch."""


class Pilot:
    """Sends the commands of the autopilot and of computer rivals."""

    def __init__(
        self,
        simulation: Simulation,
        send: Callable[[Command, int], object],
        autopilot: Autopilot | None,
    ) -> None:
        """Play for any computer rivals, and for the player too if given an autopilot."""
        self._simulation, self._send = simulation, send
        deal = simulation.deal
        own = {0: autopilot.turns(deal.setup)} if autopilot else {}
        self.seats = {**own, **deal.spec.rivals(deal.setup, deal.layout)}
        self.is_stuck = False
        """Whether the autopilot has run out of things to try."""
        self._next_turn = 0
        if autopilot:
            send(Assist(), 0)

    def run(self, ticks: int, seconds: float = math.inf) -> list[Event]:
        """Play for some ticks; fewer if thinking takes too long or the rules wait for work."""
        simulation, spec, events = self._simulation, self._simulation.deal.spec, []
        end, deadline = simulation.tick + ticks, time.perf_counter() + seconds
        while (tick := simulation.tick) < end and simulation.result is Result.PLAYING:
            if wait := self._wait(end - tick):
                events += simulation.run(wait)
            elif spec.supply(simulation.deal.setup):
                break
            elif self._take_turns():
                self._next_turn = tick + TICKS_A_TURN
                events += simulation.run(1)
            if time.perf_counter() > deadline:
                break
        return events

    def _take_turns(self) -> bool:
        """Send each computer player's next turn. Returns False while one is still thinking."""
        for player, turns in self.seats.items():
            if (turn := next(turns, None)) is None:
                self.is_stuck |= player == 0
                continue
            if not is_turn(turn):
                return False
            for command in turn:
                self._send(command, player)
        return True

    def _wait(self, most: int) -> int:
        """The ticks to the next turn: just before each move, or in a puzzle when all is still."""
        simulation = self._simulation
        idle = simulation.idle(FOR_EVER)
        if simulation.deal.spec.speed.realtime:
            return 0 if idle == FOR_EVER else min(idle, most)
        if idle < FOR_EVER:
            return 1
        return min(most, max(0, self._next_turn - simulation.tick))


def autoplay_game(autopilot: Autopilot, dealt: Deal, most_turns: int) -> Job[Simulation]:
    """Play a whole game with no window. It is unfinished if the autopilot gives up or is slow."""
    simulation = yield from Simulation.spawn(dealt)
    pilot = Pilot(
        simulation, lambda command, player: simulation.send(command, None, player), autopilot
    )
    try:
        while simulation.result is Result.PLAYING and simulation.busy < most_turns:
            if pilot.is_stuck:
                break
            pilot.run(2000)
            if job := dealt.spec.supply(dealt.setup):
                simulation.send(complete(job))
            yield simulation.busy / most_turns
    except BaseException:
        simulation.close()
        raise
    return simulation
