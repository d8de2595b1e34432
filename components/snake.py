"""Snake's components. Each piece of a snake is an entity with a `Position` and a `SnakeSegment`."""

from dataclasses import dataclass, field

from components.common import TICKS_PER_SECOND, Rule
from components.grid import Cell, Direction

PACE = Rule("pace", 100)
"""The percentage of a board's speed that the player has asked for."""
PORTALS = 3
"""How many pictures there are for pairs of portals."""
BODY = "body"
"""The refusal given to a step into a snake."""


@dataclass(slots=True)
class SnakeSegment:
    snake: int
    """The entity that carries the `Snake`."""
    entered: Direction
    """The way the snake was going when it came into this cell."""
    ahead: int | None = None
    """The next segment toward the head."""


@dataclass(slots=True)
class Snake:
    """A whole snake. Its entity's `Mover` leads with the head."""

    start_cells: list[Cell]
    """The cells on which the snake starts each round, head first."""
    facing: Direction
    tail: int = 0
    neck: int | None = None
    length: int = 0
    score: int = 0
    moves: int = 0
    rounds: int = 0
    """The rounds that the snake has won in a duel."""
    turns: list[Direction] = field(default_factory=list)
    grew: bool = False
    """Whether the snake ate on its last move, so that its tail stayed where it was."""
    grace: int | None = None
    """The tick by which a snake that is about to crash must have turned."""
    crashed: bool = False
    counting_in: bool = False
    """Whether a round's countdown has begun and the snake has yet to move."""


@dataclass(slots=True)
class Arena:
    """The rules that a board is played by, and the pace that all its snakes keep."""

    speed: int
    """The snakes' speed, in moves a second."""
    apples: int
    target: int
    """The score that wins; 0 for filling the board."""
    speed_up: bool
    grace: bool
    fatal_tail: bool
    slowest: int = TICKS_PER_SECOND
    """The lowest speed that the player's pace setting has given so far."""
    carry: int = 0
    """The part of a tick left over, at speeds that do not divide the tick rate."""
    quicker: int = 0
    """The moves a second that a run's rank and stage add to `speed`."""
    race: bool = False
    """Whether several snakes race to the target, and do not play rounds."""


@dataclass(slots=True)
class Portal:
    """Marks a cell as one end of a pair of portals. Where it leads is in the `Board`'s links."""

    pair: int


CLEAR_AHEAD = 3
"""How many cells are kept free in front of a snake that is about to start."""


@dataclass(slots=True)
class Pattern:
    """Gives a snake the look of another player's, counting from 0."""

    player: int
