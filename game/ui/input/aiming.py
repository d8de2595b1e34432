"""Turning arrows and a stick into an angle, for a board whose passages slant."""

import math
from collections.abc import Sequence

from components.commands import Aim, Command, Move
from components.grid import DEGREES, STEP
from game.core.controls import Control
from game.core.values import replace
from game.ui.input.keyboard import KeyRouter

PAIRING_SECONDS = 0.06
"""How long a held arrow waits for a second one, since two fingers never land at once."""


class Aiming:
    def __init__(self, keyboard: KeyRouter, controls: Sequence[Control]) -> None:
        self._keyboard = keyboard
        self._moves = {c.action: c.command for c in controls if isinstance(c.command, Move)}
        self._waiting, self._left = "", 0.0
        self._stick: int | None = None
        """The stick's latest angle. It is read late, since a stick turns as it is pushed."""

    def press(self, action: str, command: Command) -> list[Command]:
        """Take any action, and return what is to be sent now."""
        held = [other for other in self._keyboard.held_actions if other in self._moves]
        partners = [o for o in held if action in self._moves and self._are_square(o, action)]
        before, self._waiting = self._waiting, ""
        found: list[Command] = [self._aim(before)] if before and before not in partners else []
        if action not in self._moves:
            return [*found, command]
        self._stick = self._keyboard.stick
        if partners:
            return [*found, self._aim(action, partners[-1])]
        self._waiting, self._left = action, PAIRING_SECONDS
        return found

    def due(self, seconds: float) -> list[Aim]:
        """The lone arrow that has been let go, or has waited long enough."""
        self._left -= seconds
        if self._stick is not None and self._keyboard.stick is not None:
            self._stick = self._keyboard.stick
        if not self._waiting or (self._left > 0 and self._waiting in self._keyboard.held_actions):
            return []
        action, self._waiting = self._waiting, ""
        return [self._aim(action)]

    def _are_square(self, first: str, second: str) -> bool:
        angles = (DEGREES[self._moves[action].direction] for action in (first, second))
        return sum(angles) % 180 == 90

    def _aim(self, *actions: str) -> Aim:
        moves = [self._moves[action] for action in actions]
        x, y = (sum(STEP[move.direction][axis] for move in moves) for axis in (0, 1))
        degrees = (
            round(math.degrees(math.atan2(y, x))) % 360 if self._stick is None else self._stick
        )
        return replace(moves[0].as_aim(), degrees=degrees)
