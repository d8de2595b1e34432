"""Which keys do what."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from game.catalog import GAMES
from game.core.controls import Control
from game.core.errors import OptionError
from game.core.options import Option
from game.core.words import _
from game.ui.input.actions import CAMERA, EVERYWHERE, IN_A_REPLAY, IN_THE_EDITOR, ON_A_BOARD
from game.ui.platform import key_names

TOGETHER = (
    *((*spec.controls, *ON_A_BOARD, *EVERYWHERE) for spec in GAMES.values()),
    (*IN_A_REPLAY, *CAMERA, *EVERYWHERE),
    (*IN_THE_EDITOR, *EVERYWHERE),
)
"""The sets of controls that are live at once. Only within one can two keys conflict."""

CONTROLS = {
    control.action: control
    for controls in (
        *(spec.controls for spec in GAMES.values()),
        ON_A_BOARD,
        EVERYWHERE,
        IN_A_REPLAY,
    )
    for control in controls
}
CONTROLS |= {control.action: control for control in IN_THE_EDITOR if control.action not in CONTROLS}


@dataclass(frozen=True)
class Keys(Option):
    """A setting that is a list of key names."""

    def read(self, value: object) -> tuple[str, ...]:
        names = []
        for text in value if isinstance(value, list) else [value]:
            if (name := key_names.parse(str(text))) is None:
                raise OptionError(_("{value!r} is not the name of a key").format(value=text))
            names.append(name)
        return tuple(names)


class Bindings:
    def __init__(self, bound: Mapping[str, Sequence[str]]) -> None:
        self.bound = bound
        self.pad = False
        """Whether a controller was used last. Prompts follow it."""
        self.seats = [0, 1, 2, 3]
        """Each player's controller, by the order in which they were plugged in."""

    def action(self, key: str, controls: Iterable[Control]) -> str | None:
        """The one of these controls that a key stands for. Modifiers must match exactly.

        In a conflict, the one that the player chose the key for beats one that has it by default.
        """
        found = [c for c in controls if key in self.bound[c.action] or key == c.pad]
        return min(found, key=lambda control: key in control.keys).action if found else None

    def rivals(self, action: str, key: str) -> list[Control]:
        """The other controls that have this key at the same time."""
        together = (group for group in TOGETHER if any(c.action == action for c in group))
        found = {c.action: c for group in together for c in group if key in self.bound[c.action]}
        return [control for name, control in found.items() if name != action]

    def caps(self, *actions: str, choice: int = 0, keyboard: bool = False) -> list[str]:
        """Key caps for some actions, with a modifier that they share shown once."""
        bound = [
            (CONTROLS[a].pad,) if self.pad and not keyboard else self.bound[a] for a in actions
        ]
        chords = [
            key_names.caps(names[choice]) for names in bound if any(names[choice : choice + 1])
        ]
        if chords and all(chord[:-1] == chords[0][:-1] for chord in chords):
            return chords[0][:-1] + list(dict.fromkeys(chord[-1] for chord in chords))
        return ["+".join(chord) for chord in chords]
