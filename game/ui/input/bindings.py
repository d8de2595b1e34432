"""Key bindings: which action each key stands for, and the key caps to show for each action."""

import unicodedata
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

BY_PLACE = ("game_", "previous_tool", "next_tool")
LOOK_LATIN = frozenset("АВЕКМНОРСТУХІΑΒΕΖΗΙΚΜΝΟΡΤΥΧ")  # noqa: RUF001
"""Cyrillic and Greek capitals that would be taken for some other Latin key."""
KEYPAD = {"num_8": "up", "num_4": "left", "num_6": "right", "num_2": "down"}
"""The arrow that each keypad digit stands for, with Num Lock on."""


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


def _is_by_place(control: Control, key: str) -> bool:
    goes_somewhere = hasattr(control.command, "direction")
    return key in control.keys and (goes_somewhere or control.action.startswith(BY_PLACE))


class Bindings:
    """Maps keys to actions, and actions to the key caps that are shown."""

    def __init__(self, bound: Mapping[str, Sequence[str]]) -> None:
        self.bound = bound
        self.pad = False
        """Whether a controller was used last, so that prompts show its buttons."""
        self.seats = [0, 1, 2, 3]
        """Each player's controller, by the order in which they were plugged in."""
        self.letters: Mapping[str, str] = {}
        """What is printed on the player's keys, by their places."""

    @property
    def look(self) -> object:
        """Everything that the key caps depend on, besides the settings. Used as a cache key."""
        return self.pad, self.letters

    def meant(self, key: str, place: str, controls: Sequence[Control]) -> str:
        """The name to look a key up by, given its own name and its place on the keyboard.

        A key that the player chose comes first. Then the usual keys for moving and the digits go by
        place, and so does any key with no Latin letter. The rest go by their letters.
        """
        placed = key.removesuffix(base := key_names.base(key)) + place
        users = [control for control in controls if key in self.bound[control.action]]
        if any(key not in control.keys for control in users):
            return key
        if base in KEYPAD and not users:
            return key.removesuffix(base) + KEYPAD[base]
        by_place = any(_is_by_place(c, placed) and placed in self.bound[c.action] for c in controls)
        return placed if place and (by_place or key_names.has_no_name(key)) else key

    def caps_of(self, action: str, key: str) -> list[str]:
        """What is printed on the keys to press for one of an action's bindings."""
        *held, last = key_names.caps(key)
        letter = self.letters.get(base := key_names.base(key), "")
        is_foreign = letter.isalpha() and "LATIN" not in unicodedata.name(letter[0], "")
        goes_by_letter = not (key_names.has_no_name(key) or _is_by_place(CONTROLS[action], key))
        if goes_by_letter and letter.upper() in LOOK_LATIN:
            return [*held, f"{last} {letter.upper()}"]  # Both are printed on the key.
        is_there = is_foreign or not goes_by_letter
        return [*held, letter.upper() if letter and is_there and not base.isdecimal() else last]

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
            self.caps_of(action, names[choice])
            for action, names in zip(actions, bound, strict=True)
            if any(names[choice : choice + 1])
        ]
        if chords and all(chord[:-1] == chords[0][:-1] for chord in chords):
            return chords[0][:-1] + list(dict.fromkeys(chord[-1] for chord in chords))
        return ["+".join(chord) for chord in chords]
