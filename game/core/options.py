"""The kinds of option and setting. One description serves the command line and the window."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec import Struct

from game.core.errors import OptionError
from game.core.words import N_, _

MAX_SIDE = 512
MAX_SEED = 2**64 - 1
CELLS, PICTURE = "cells:", "picture:"
"""How a drawn outline begins, before its base 64: with a dot for each cell, or not yet fitted."""


class Setup(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Everything that a board is made from. Each game adds a field for each of its options.

    A field at its default is left out when stored, so a default can never change.
    """

    width: int
    height: int
    seed: int | None = None


@dataclass(frozen=True)
class Option:
    name: str
    """The field of the game's `Setup`. With dashes for underscores, it is also the flag."""
    label: str
    help: str
    in_window: bool = field(default=True, kw_only=True)
    """False for an option that only scripts need, so the window does not offer it."""
    only_if_chosen: bool = field(default=False, kw_only=True)
    """Whether scripts are told its value only when that is not the default."""
    splits_records: bool = field(default=True, kw_only=True)
    """False if games that differ only in this option compete with each other."""
    applies: Callable[[Mapping[str, Any]], bool] = field(default=lambda values: True, kw_only=True)
    """Whether this option makes any difference, given the values of all the options."""

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def check(self, value: object) -> None:
        """Raise `OptionError` unless the value is allowed."""

    def read(self, value: object) -> object:
        """Convert a value typed into a file to this option's type, and check it."""
        meant = self._meant(value.strip()) if isinstance(value, str) else value
        meant = int(meant) if isinstance(meant, float) and meant.is_integer() else meant
        self.check(meant)
        return meant

    def _meant(self, text: str) -> object:
        return text


@dataclass(frozen=True)
class Number(Option):
    low: int
    high: int

    def _meant(self, text: str) -> object:
        digits = text.removesuffix("%").strip()
        return int(digits) if digits.isdecimal() and len(digits) < 30 else text

    def check(self, value: object) -> None:
        if type(value) is not int or not self.low <= value <= self.high:
            raise OptionError(
                _("{option} must be from {low} to {high}, not {value}").format(
                    option=_(self.label), low=self.low, high=self.high, value=value
                )
            )


@dataclass(frozen=True)
class Pixels(Number):
    """A size in pixels, or 0 for whatever fits."""

    def check(self, value: object) -> None:
        if value != 0 or type(value) is not int:
            super().check(value)


@dataclass(frozen=True)
class Choice(Option):
    values: tuple[str, ...]

    def _meant(self, text: str) -> object:
        plain = text.lower().replace("_", "-")
        return next((v for v in self.values if v.lower().replace("_", "-") == plain), text)

    def check(self, value: object) -> None:
        if value not in self.values:
            raise OptionError(
                _("{option} must be one of {values}, not {value!r}").format(
                    option=_(self.label), values=", ".join(self.values), value=value
                )
            )


@dataclass(frozen=True)
class Several(Option):
    """An option whose value is a tuple of any of the names in `values`."""

    values: tuple[str, ...]
    pictures: tuple[str, ...] = ()
    """A picture for each value, if the option is offered in the window."""
    everything: tuple[str, ...] = ()
    """The values that `all` stands for. Set it so that values added later do not change `all`."""

    def _meant(self, text: str) -> object:
        names = re.findall(r"[^\s,;+\uff0c]+", text.lower())
        names = [
            n
            for name in names
            for n in ((self.everything or self.values) if name == "all" else [name])
        ]
        return tuple(name + "s" if name + "s" in self.values else name for name in names) or text

    def check(self, value: object) -> None:
        for name in value if isinstance(value, tuple | list) else [value]:
            if name not in self.values or name is value:
                message = _("{option} takes any of {values}, with commas, not {value!r}")
                raise OptionError(
                    message.format(option=_(self.label), values=", ".join(self.values), value=name)
                )

    def toggled(self, chosen: Sequence[str], name: str) -> tuple[str, ...]:
        return tuple(each for each in self.values if (each in chosen) != (each == name))


@dataclass(frozen=True)
class Spot(Option):
    """An option whose value is a cell or `None`. Only the game knows the size, so it checks it."""


@dataclass(frozen=True)
class Switch(Option):
    def _meant(self, text: str) -> object:
        words = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
        return words.get(text.lower(), text)

    def check(self, value: object) -> None:
        if type(value) is not bool:
            raise OptionError(
                _("{option} must be true or false, not {value!r}").format(
                    option=_(self.label), value=value
                )
            )


@dataclass(frozen=True)
class Text(Option):
    longest: int = 0
    """The most characters that its field takes, if that is not its form's usual number."""

    def check(self, value: object) -> None:
        if type(value) is not str:
            raise OptionError(
                _("{option} must be text in quotes, not {value!r}").format(
                    option=_(self.label), value=value
                )
            )


@dataclass(frozen=True)
class Outline(Option):
    """An option whose value is one of `values`, a drawing written as text, or empty for none."""

    values: tuple[str, ...]

    def check(self, value: object) -> None:
        if not (value in ("", *self.values) or str(value).startswith((CELLS, PICTURE))):
            message = _("{option} must be a picture's file or one of {values}, not {value!r}")
            raise OptionError(
                message.format(option=_(self.label), values=", ".join(self.values), value=value)
            )


@dataclass(frozen=True)
class Setting:
    """An option whose value is remembered and applies to every board."""

    option: Option
    default: int | str | tuple[str, ...]
    step: int = 1
    is_rule: bool = True
    """False for a game's setting that changes only what is shown, and so is not recorded."""
    is_listed: bool = True
    """False keeps it out of a new settings file, so that a removed plug-in leaves nothing there."""


# The window implements these four for any game that lists them as settings.
CELL_SIZE = Setting(
    Pixels("cell_size", N_("Cell size"), "In pixels, or 0 to fit the window.", 16, 96),
    default=0,
    step=2,
    is_rule=False,
)
_switched_off = partial(Setting, default=False, is_rule=False)
LIVE_PACE = _switched_off(Switch("live_pace", N_("Show your speed (3BV/s)"), "Above the board."))
HIDE_TIMER = _switched_off(Switch("hide_timer", N_("Hide the timer"), "Until the end."))
FLAT_BOARD = _switched_off(
    Switch("flat_board", N_("Plain tiles, no animation"), "Plain tiles, and nothing moves.")
)
