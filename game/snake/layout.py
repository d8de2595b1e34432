"""A Snake board as plain values."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from components.common import TICKS_PER_SECOND
from components.grid import ALL_SIDES, OPPOSITE, Cell, Direction
from game.core.errors import OptionError
from game.core.layout import require
from game.core.legend import MarkedLayout, Placed
from game.core.options import MAX_SEED, Setup
from game.core.words import N_, _
from game.snake.legend import LEGEND, WALL, WITH_FIELDS
from systems.grid import Chart, beside

START_LENGTH = 4
MAX_APPLES = 5
CLASSIC, WRAP, LEVELS, DUEL = MODES = (N_("classic"), N_("wrap"), N_("levels"), N_("duel"))
HUMAN, EASY, HARD = RIVALS = (N_("human"), N_("easy"), N_("hard"))


class SnakeSetup(Setup, frozen=True, kw_only=True):
    speed: int
    mode: str = CLASSIC
    rival: str = HUMAN
    apples: int = 1
    speed_up: bool = False
    grace: bool = True
    benchmark_rules: bool = False


class SnakeLayout(MarkedLayout, frozen=True, kw_only=True):
    heads: tuple[tuple[Cell, Direction], ...]
    """Two make a duel."""
    speed: int
    seed: int
    """Decides where the food goes."""
    walls: tuple[int, ...] = ()
    portals: tuple[tuple[Cell, Cell], ...] = ()
    wrap: bool = False
    target: int = 0
    apples: int = 1
    speed_up: bool = False
    grace: bool = True
    benchmark_rules: bool = False
    """One cell long at the start, and the tail's cell is fatal."""

    def __post_init__(self) -> None:
        super().__post_init__()
        cells = self.width * self.height
        marks = [*(head for head, _ in self.heads), *(end for pair in self.portals for end in pair)]
        marks += (cell for cell, _ in self.marks)
        self.check_marks(LEGEND, WITH_FIELDS)
        require(1 <= len(self.heads) <= 2, "a board needs one snake or two")
        on_board = all(map(self.holds, marks)) and all(0 <= wall < cells for wall in self.walls)
        require(on_board and len(self.portals) <= 10, "a mark is off the board")
        taken = [*self.walls, *map(self.index, marks)]
        require(len(set(taken)) == len(taken), "two things share a cell")
        require(1 <= self.speed <= TICKS_PER_SECOND, "the speed is out of range")
        require(0 <= self.seed <= MAX_SEED, "the seed is out of range")
        require(1 <= self.apples <= MAX_APPLES and self.target >= 0, "the food is out of range")

    def top_speed(self) -> int:
        return min(2 * self.speed, TICKS_PER_SECOND) if self.speed_up else self.speed

    def things(self) -> list[Placed]:
        """Everything on it but the snakes."""
        walls = [((index % self.width, index // self.width), WALL) for index in self.walls]
        ends = [(end, str(pair)) for pair, ends in enumerate(self.portals) for end in ends]
        return [*walls, *ends, *self.marks]

    def chart(self) -> Chart:
        walls = bytearray(self.width * self.height)
        for index in (*self.walls, *(self.index(end) for pair in self.portals for end in pair)):
            walls[index] = ALL_SIDES
        return Chart(self.width, self.height, bytes(walls), self.links())

    def solid(self) -> set[Cell]:
        """The cells that nothing can stand on."""
        walls = {(index % self.width, index // self.width) for index in self.walls}
        return walls | {end for pair in self.portals for end in pair}

    def nests(self) -> list[list[Cell]]:
        """Each snake's first cells: in a line behind its head, as far as there is room."""
        ends = (end for pair in self.portals for end in pair)
        taken = {*self.walls, *map(self.index, ends)}
        taken |= {self.index(cell) for cell, _ in (*self.marks, *self.heads)}
        nests = []
        for head, facing in self.heads:
            nest = [head]
            while len(nest) < (1 if self.benchmark_rules else START_LENGTH):
                cell = beside(nest[-1], OPPOSITE[facing])
                if not self.holds(cell) or self.index(cell) in taken:
                    break
                nest.append(cell)
                taken.add(self.index(cell))
            nests.append(nest)
        return nests

    def links(self) -> dict[tuple[Cell, Direction], Cell]:
        """Where a step leads, wherever that is not simply the next cell."""
        width, height = self.width, self.height

        def onward(cell: Cell, way: Direction) -> Cell:
            x, y = beside(cell, way)
            return (x % width, y % height) if self.wrap else (x, y)

        links = {}
        if self.wrap:
            rim = [(x, y) for x in range(width) for y in (0, height - 1)]
            rim += [(x, y) for y in range(height) for x in (0, width - 1)]
            steps = ((cell, way) for cell in rim for way in Direction)
            links = {step: onward(*step) for step in steps if not self.holds(beside(*step))}
        for entrance, exit_ in (ends for pair in self.portals for ends in (pair, pair[::-1])):
            for way in Direction:
                links[onward(entrance, OPPOSITE[way]), way] = onward(exit_, way)
        return links


def settle(preset: Mapping[str, Any], changes: Mapping[str, Any]) -> SnakeSetup:
    setup = SnakeSetup(**{**preset, **changes})
    if setup.rival != HUMAN and "mode" not in changes:
        setup = replace(setup, mode=DUEL)
    if setup.mode != DUEL:
        setup = replace(setup, rival=HUMAN)
    elif setup.width < 6 or setup.height < 4:
        raise OptionError(_("A duel needs a board of at least 6×4"))
    if setup.benchmark_rules and (setup.mode, setup.apples) != (CLASSIC, 1):
        raise OptionError(_("The benchmark rules are for the classic mode with one apple"))
    return setup
