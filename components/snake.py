"""Snake's components. Each piece of a snake is an entity with a `Position` and a `SnakeSegment`."""

from dataclasses import dataclass, field

from components.common import TICKS_PER_SECOND
from components.grid import Direction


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

    tail: int
    length: int
    speed: int
    """Moves a second."""
    slowest: int = TICKS_PER_SECOND
    """The fewest moves a second that the player's pace setting has brought it down to."""
    score: int = 0
    moves: int = 0
    turns: list[Direction] = field(default_factory=list)
    carry: int = 0
    """The part of a tick left over, at speeds that do not divide the tick rate."""
    grew: bool = False
    """On the last move, so the tail stayed where it was."""
    grace: int | None = None
    """The tick by which a snake that is about to crash must have turned."""


@dataclass(slots=True)
class Food:
    """Marks an occupant that grows a snake."""
