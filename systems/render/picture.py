"""What the render systems get from a pack: pictures that may move, and how particles fly."""

from bisect import bisect_right
from dataclasses import dataclass

from PIL import Image

FACINGS = ("north", "east", "south", "west")
DOINGS = ("walk", "slide", "bump", "near", "win", "lose")


@dataclass(frozen=True, eq=False)
class Picture:
    frames: tuple[Image.Image, ...]
    ends: tuple[int, ...] = ()
    """For a picture that moves: the millisecond of its loop at which each frame ends."""
    name: str = ""
    """The name that was found, which may be plainer than the one asked for. Empty if none was."""
    is_sharp: bool = False
    """Whether its pixels stay square when it is enlarged."""
    variants: int = 1
    """How many there are to pick from: itself, `NAME_v2` and so on."""
    is_format_2: bool = False
    """If so, a snake's body bends round corners, and a board's frame is wider."""

    @property
    def image(self) -> Image.Image:
        return self.frames[0]

    def frame_at(self, ms: float) -> int:
        return bisect_right(self.ends, ms % self.ends[-1]) if self.ends else 0

    def next_change(self, ms: float) -> float:
        """When the frame that shows at `ms` ends. Only for a picture that moves."""
        return ms - ms % self.ends[-1] + self.ends[self.frame_at(ms)]


@dataclass(frozen=True)
class Spray:
    """How an event's particles fly. Sizes and distances are in percent of a cell."""

    count: int = 8
    size: int = 35
    reach: int = 120
    fall: int = 40
    ms: int = 500


@dataclass(frozen=True)
class Drift:
    """How things float through a place, in thousandths of the window's height."""

    count: int = 16
    size: int = 24
    across: int = 10
    down: int = 40
    """`across` and `down` are how far each goes in a second."""
    sway: int = 20
