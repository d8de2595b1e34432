"""Commands: the only way into a game, for players, autopilots and recordings alike."""

from dataclasses import dataclass, field

from msgspec import Struct

from components.grid import DEGREES, DIRECTIONS, Direction
from components.lasting import Lasting


class Command(Struct, frozen=True, array_like=True, tag=str.lower):
    """A command is stored as a list, class name first, so names and field order are a format."""


class Aim(Command, frozen=True):
    """Go the nearest way to an angle, as a stick or two arrows at once can ask for."""

    degrees: int
    runs: bool = False


class Move(Command, frozen=True):
    """Step, steer or move the cursor."""

    direction: Direction

    def __post_init__(self) -> None:
        if self.direction not in DIRECTIONS:
            raise ValueError("a direction must be up, right, down or left")

    def as_aim(self) -> Aim:
        return Aim(DEGREES[self.direction])


class Undo(Command, frozen=True):
    """Reverse the last change."""


class Redo(Command, frozen=True):
    """Take again the turn that was last undone."""


class Restart(Command, frozen=True):
    """Go back to the start, as one change that can itself be undone."""


class Sync(Command, frozen=True):
    """A command that only sets the clock, after a stall has let real time outrun the ticks."""


class Assist(Command, frozen=True):
    """The player has had help, so the game can set no record."""


class Configure(Command, frozen=True):
    """Change a setting that affects a rule. As a command, the change is kept in the recording."""

    name: str
    value: int


class Entry(Struct, frozen=True, array_like=True):
    """A command, with the tick that takes it and the play time at which it was given."""

    tick: int
    ms: int
    command: Command
    player: int = 0


@dataclass(slots=True)
class Inbox(Lasting):
    """The commands sent to the game since the last tick."""

    entries: list[Entry] = field(default_factory=list)


@dataclass(slots=True)
class Orders(Lasting):
    """Marks the entity that a player controls, and holds the commands it has yet to act on."""

    player: int = 0
    entries: list[Entry] = field(default_factory=list)
