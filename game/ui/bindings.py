"""Which keys do what."""

from collections.abc import Iterable, Sequence

from game.catalog import GAMES
from game.core.controls import Control
from game.ui import keys
from game.ui.actions import EVERYWHERE, IN_A_REPLAY, ON_A_BOARD

CONTROLS = {
    control.action: control
    for controls in (
        *(spec.controls for spec in GAMES.values()),
        ON_A_BOARD,
        IN_A_REPLAY,
        EVERYWHERE,
    )
    for control in controls
}


class Bindings:
    def keys(self, action: str) -> Sequence[str]:
        return CONTROLS[action].keys

    def action(self, key: str, controls: Iterable[Control]) -> str | None:
        """The one of these controls that a key stands for. Modifiers must match exactly."""
        return next((c.action for c in controls if key in self.keys(c.action)), None)

    def caps(self, *actions: str, choice: int = 0) -> list[str]:
        """Key caps for some actions, with a modifier that they share shown once."""
        bound = [self.keys(action)[choice : choice + 1] for action in actions]
        chords = [keys.caps(names[0]) for names in bound if names]
        if chords and all(chord[:-1] == chords[0][:-1] for chord in chords):
            return chords[0][:-1] + [chord[-1] for chord in chords]
        return ["+".join(chord) for chord in chords]
