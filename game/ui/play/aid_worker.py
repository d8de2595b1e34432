"""A board's hint, overlay and verdict: worked out a little each frame, and dropped when stale."""

from collections.abc import Sequence

from components.commands import Command
from components.common import Event, Result, Status
from game.core.aids import Chances, Hint
from game.core.jobs import Task
from game.runtime.outcome import idea_of
from game.runtime.simulation import Simulation

WORK_PER_FRAME = 0.012
STILL_TICKS = 30
"""A board with nothing due for this many ticks has finished acting on the last command."""
PONDERING_SECONDS = 2.5
"""How long a player may think in a hopeless position before being told."""


class AidWorker:
    def __init__(self, simulation: Simulation) -> None:
        self.overlay = False
        self.steps_read = 0
        self._simulation, self._spec = simulation, simulation.deal.spec
        self._asked = False
        """Whether a hint is awaited. It is for the board once every command has been acted on."""
        self._hint: Task[Hint] | None = None
        self._given: Hint | None = None
        self._chances: Task[Chances] | None = None
        self._shown: Chances | None = None
        self.idea = ""
        """The free hint, once it has been asked for."""
        self.is_hopeless = False
        self._looking_ahead: Task[bool] | None = None
        self._still_for = 0.0

    @property
    def hint(self) -> Hint | None:
        """The hint that was asked for; or, once the game is over, the verdict on the game."""
        return self._given or (self._hint.result if self._hint else None)

    @property
    def step(self) -> Hint | None:
        """The step of the hint that is showing, or the whole hint if it has no steps."""
        hint = self.hint
        return hint.steps[self.steps_read] if hint and hint.steps else hint

    @property
    def has_more_steps(self) -> bool:
        return self.hint is not None and self.steps_read + 1 < len(self.hint.steps)

    @property
    def thinking(self) -> bool:
        return self._asked

    @property
    def chances(self) -> Chances | None:
        return self._shown if self.overlay and self._simulation.result is Result.PLAYING else None

    @property
    def is_helping(self) -> bool:
        """Whether something is showing that makes the game an assisted one."""
        is_showing = (self.hint and not self.hint.is_free) or self.chances
        return bool(is_showing) and not self._spec.aids.is_untouched()

    def ask_for_hint(self) -> None:
        """Show the board's idea, if it has one. The hint that costs something comes after that."""
        simulation = self._simulation
        has_paid = simulation.get(Status).assisted
        self.idea = idea_of(simulation.deal) or self._spec.aids.free_hint()
        is_free = bool(self.idea) and not (self.hint or has_paid)
        self.show(Hint(self.idea, is_free=True) if is_free else None)
        self._asked, self._still_for = not is_free, PONDERING_SECONDS

    def show(self, hint: Hint | None) -> None:
        """Show a hint that was worked out elsewhere, until the board next changes."""
        self._given, self.steps_read = hint, 0

    def take_hint(self) -> Sequence[Command]:
        """The commands of the hint that is showing, which can be played only once."""
        hint, self._hint, self.steps_read = self.hint, None, 0
        return hint.commands if hint else ()

    def update(self, seconds: float, events: list[Event]) -> bool:
        """Work on the hint and the odds for one frame. True if there is something new to draw."""
        before = (self.hint, self.chances, self.is_hopeless)
        if any(event.cells for event in events):
            self._hint = self._chances = self._looking_ahead = None
            self._still_for = 0
            self.show(None)
        result = self._simulation.result
        playing = result is Result.PLAYING or (result is Result.LOST and self._spec.forgives)
        still = self._simulation.idle(STILL_TICKS) == STILL_TICKS
        if self._asked and playing and still and self._hint is None and self._spec.aids.hint:
            self._hint = Task(self._spec.aids.hint())
        if not playing and self._hint is None and self._spec.aids.verdict:
            self._hint = Task(self._spec.aids.verdict())
        if playing and self.overlay and self._chances is None and self._spec.aids.chances:
            self._chances = Task(self._spec.aids.chances())
        if self._hint:
            self._hint.work(WORK_PER_FRAME)
        self._asked &= playing and self.hint is None
        if self._chances:  # The old odds stay up until the new are ready, so as not to flicker.
            self._shown = self._chances.work(WORK_PER_FRAME) or self._shown
        self._look_ahead(seconds)
        is_new = self.hint is not before[0] or self.chances is not before[1]
        return is_new or self.is_hopeless != before[2]

    def _look_ahead(self, seconds: float) -> None:
        """Check whether the board can still be won.

        That is after a pause in play, or at once if it last could not.
        """
        self._still_for += seconds
        ask = self._spec.aids.is_hopeless
        if ask and (self.is_hopeless or self._still_for >= PONDERING_SECONDS):
            self._looking_ahead = self._looking_ahead or Task(ask())
            if (answer := self._looking_ahead.work(WORK_PER_FRAME)) is not None:
                self.is_hopeless = answer
