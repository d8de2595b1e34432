"""The choices that shape a new board. One description serves the command line and the window."""

from dataclasses import dataclass

from msgspec import Struct

from game.core.errors import OptionError
from game.core.words import _

MAX_SIDE = 512
MAX_SEED = 2**64 - 1


class Setup(Struct, frozen=True, kw_only=True):
    """Everything that a board is made from. Each game adds a field for each of its options."""

    width: int
    height: int
    seed: int | None = None


@dataclass(frozen=True)
class Option:
    name: str
    """The field of the game's `Setup`. With dashes for underscores, it is also the flag."""
    label: str
    help: str

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def check(self, value: object) -> None:
        """Raise `OptionError` unless the value is allowed."""


@dataclass(frozen=True)
class Number(Option):
    low: int
    high: int

    def check(self, value: object) -> None:
        if type(value) is not int or not self.low <= value <= self.high:
            raise OptionError(
                _("{option} must be from {low} to {high}, not {value}").format(
                    option=_(self.label), low=self.low, high=self.high, value=value
                )
            )


@dataclass(frozen=True)
class Choice(Option):
    values: tuple[str, ...]

    def check(self, value: object) -> None:
        if value not in self.values:
            raise OptionError(
                _("{option} must be one of {values}, not {value!r}").format(
                    option=_(self.label), values=", ".join(self.values), value=value
                )
            )


@dataclass(frozen=True)
class Spot(Option):
    """A cell of the board, or none. The game checks it, since only the game knows the size."""
