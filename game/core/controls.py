"""How a game describes its controls, independently of any window library."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from components.commands import Command, Move, Undo
from components.grid import DOWN, LEFT, RIGHT, UP, Cell
from game.core.words import N_


@dataclass(frozen=True)
class Control:
    """An action and its default keys. Games that use the same name share the keys."""

    action: str
    label: str
    keys: tuple[str, ...]
    """Key names with their modifiers, such as `up`, `f2` or `ctrl+shift+tab`."""
    command: Command | None = None
    """The command that the action sends to the game. The window's own actions have none."""
    pad: str = ""
    """The controller's button or stick, such as `pad_a` or `pad_up`."""
    player: int | None = None
    """The number, from 0, of the player that this control belongs to, if only one may use it."""


MOVES = (
    Control("up", N_("Up"), ("up", "w"), Move(UP), "pad_up"),
    Control("down", N_("Down"), ("down", "s"), Move(DOWN), "pad_down"),
    Control("left", N_("Left"), ("left", "a"), Move(LEFT), "pad_left"),
    Control("right", N_("Right"), ("right", "d"), Move(RIGHT), "pad_right"),
)


def moves(letters: str) -> list[Move]:
    """Moves from their first letters, such as `RRDL`."""
    return [Move({"U": UP, "D": DOWN, "L": LEFT, "R": RIGHT}[letter]) for letter in letters]


UNDO = Control("undo", N_("Undo"), ("z", "backspace", "ctrl+z"), Undo(), "pad_b")


@dataclass(frozen=True)
class Prompt:
    """A reminder under the board: the first key of each action, then what they do."""

    actions: tuple[str, ...]
    label: str
    applies: Callable[[], bool] = lambda: True
    """Whether to show the prompt for the board in play."""
    clickable: bool = False
    """Whether clicking the prompt presses its key, as it does for the window's own actions."""


ARROWS = ("up", "left", "down", "right")


class Gesture(Enum):
    PRESS = 0
    DRAG = 1
    RELEASE = 2


@dataclass(frozen=True)
class Pointer:
    """What a mouse button did, and over which cell. A drag is reported once for each new cell."""

    gesture: Gesture
    button: str
    """`left`, `right` or `middle`."""
    cell: Cell | None
