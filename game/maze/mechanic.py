"""`Mechanic`: all that the rest of Maze knows about ice, keys and the like."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from msgspec import Struct

from game.core.legend import Legend
from game.core.paper import Stroke
from game.core.report import Figure
from systems.maze.rulebook import PureRule
from systems.pipeline import Pipeline


class Room(Struct, frozen=True):
    """The space that a mechanic has when the generator first scatters its marks."""

    cells: int
    mechanics: int
    """How many mechanics share the board, including this one."""
    share: int
    """This mechanic's share of the cells, counting no more than 100 cells in all."""
    rolls: Sequence[float]
    """Random numbers from 0 to 1, one for about every six cells of `share`."""


class Placing(Struct, frozen=True):
    """How the generator uses a mechanic. Any change here changes the puzzles that seeds give."""

    scatter: Callable[[Room], str]
    """Returns the marks that a new draft starts with. The generator then moves or removes them."""
    repaint: Callable[[str, float, Random], str | None] = lambda mark, roll, rng: None
    """Given a cell's mark and a roll from 0 to 1: a mark to try, "" to clear it, or `None`."""
    points: Callable[[str, bool, bool], int | None] = lambda mark, has_moved, has_changed: None
    """The score for a solution's turn that ends on this mechanic's mark; `None` for the default."""
    gems: int = 0
    """The fewest gems for its puzzles. They make a route double back, which some mechanics need."""
    walls_alone: float = 0.24
    """The share of cell borders that start as walls, in a puzzle with only this mechanic."""
    is_sheet: bool = False
    """Whether the marks should lie in patches, as ice does, and not singly."""


class Mechanic(Struct, frozen=True, kw_only=True):
    """One puzzle mechanic. Each module in `game/maze/mechanics` defines one, named `MECHANIC`."""

    name: str
    """The mechanic's name, as given to `--puzzle`."""
    number: int
    """The mechanic's number in share codes. They run from 0: a new one takes the next free."""
    things: Legend
    """The mechanic's things, by mark. The first one's picture and help represent the mechanic."""
    systems: Pipeline
    """The systems that apply the mechanic during play."""
    rule: type[PureRule] | None = None
    """The mechanic's rule for the solver. Without one, the solver says that it does not know."""
    placing: Placing | None = None
    """How the generator places the marks. Puzzles need this and `rule` to be generated."""
    tip: str = ""
    """A first hint for a puzzle with this mechanic, whose idea nobody has written down."""
    example: str = ""
    """A small text board for the help page."""
    remarks: Mapping[str, str] = {}
    """Messages to show the player when the mechanic's events happen, by event kind."""
    figure: Callable[[], Figure] | None = None
    """Returns a figure to add to the bar above the board, such as the number of keys held."""
    is_paired: bool = False
    """Whether each of the mechanic's marks must be on a board exactly twice, or not at all."""
    is_single: bool = False
    """Whether a board may have at most one of each of the mechanic's marks."""
    if_incomplete: str = ""
    """The error message for a board that has only some of its marks; empty if that is allowed."""
    if_lost: str = ""
    """What the results say of a loss, for a mechanic that can cause one."""
    needs_game_line: bool = False
    """Whether its marks count only in a file that says `game: maze`. Others use those letters."""
    not_in_fog: str = ""
    """The error message for using the mechanic with fog; empty if fog is allowed."""
    symbols: Mapping[str, Sequence[Stroke]] = {}
    """Each mark's printed symbol, in a cell one unit across. A mark with none cannot be printed."""
    shade: str = ""
    """The background colour of the mechanic's cells on paper, if any."""
    on_paper: str = ""
    """The mechanic's rule as printed in a booklet, if that needs other words than its help."""
    not_on_paper: str = ""
    """The error message for putting the mechanic in a booklet; empty if it works on paper."""

    @property
    def marks(self) -> str:
        return "".join(self.things)

    @property
    def help(self) -> str:
        return self.things[self.marks[0]].help
