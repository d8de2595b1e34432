"""A board's hint, overlay and verdict: worked out a little each frame, and dropped when stale."""

from collections.abc import Sequence

from components.commands import Command
from components.common import Event, Result
from game.core.aids import Chances, Hint
from game.core.jobs import Task
from game.runtime.simulation import Simulation

WORK_PER_FRAME = 0.012
STILL_TICKS = 30
"""A board with nothing due for this many ticks has finished acting on the last command."""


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

    def ask_for_hint(self) -> None:
        self._asked = True

    def show(self, hint: Hint | None) -> None:
        """Show a hint that was worked out elsewhere, until the board next changes."""
        self._given, self.steps_read = hint, 0

    def take_hint(self) -> Sequence[Command]:
        """The commands of the hint that is showing, which can be played only once."""
        hint, self._hint, self.steps_read = self.hint, None, 0
        return hint.commands if hint else ()

    def update(self, events: list[Event]) -> bool:
        """Work on the hint and the odds for one frame. True if there is something new to draw."""
        before = (self.hint, self.chances)
        if any(event.cells for event in events):
            self._hint = self._chances = None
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
        return self.hint is not before[0] or self.chances is not before[1]
