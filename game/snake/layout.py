"""A Snake board as plain values."""

from components.common import TICKS_PER_SECOND
from components.grid import (
    ALL_SIDES,
    DIRECTIONS,
    DOWN,
    LEFT,
    OPPOSITE,
    RIGHT,
    STEP,
    UP,
    Cell,
    Direction,
)
from components.snake import CLEAR_AHEAD
from game.core.layout import require
from game.core.legend import MarkedLayout, Placed
from game.core.options import MAX_SEED
from game.snake.choices import MAX_APPLES, MOST_SNAKES, RIVALS, START_LENGTH, TWIST_NAMES
from game.snake.legend import LEGEND, WALL, WITH_FIELDS
from game.snake.run.arenas import BY_WORLD, HEIGHT, START, WIDTH
from game.snake.run.plan import NO_RULE, PATTERNS, RANKS, RULES, quicker_by
from systems.grid import BoardGraph, beside, line_from
from systems.snake.run.stages import QUICKER

MAX_LENGTH = 1000


class SnakeLayout(MarkedLayout, frozen=True, kw_only=True):
    heads: tuple[tuple[Cell, Direction], ...]
    """Each snake's head and facing. Several snakes play in rounds, unless they race."""
    speed: int
    seed: int
    """The seed that decides where the food goes."""
    walls: tuple[int, ...] = ()
    portals: tuple[tuple[Cell, Cell], ...] = ()
    wrap: bool = False
    target: int = 0
    apples: int = 1
    speed_up: bool = False
    grace: bool = True
    benchmark_rules: bool = False
    """Whether the snake starts one cell long, and moving into its tail's cell is fatal."""
    twists: tuple[str, ...] = ()
    arcade: bool = False
    length: int = 0
    """Each snake's length at the start, or 0 for the usual length."""
    rival: str | None = None
    """How well the computer plays the other snakes, if the board itself says. With a target, they
    race to it."""
    run: bool = False
    """Whether it is the first stage of a run. The next four fields are the setup's."""
    rank: str = "1"
    rule: str = NO_RULE
    unlocked: tuple[str, ...] = ()
    pattern: str = PATTERNS[0]
    world: str = ""
    """The world whose look it has, if it is one of the run's arenas."""

    def __post_init__(self) -> None:
        super().__post_init__()
        cells = self.width * self.height
        marks = [*(head for head, _ in self.heads), *(end for pair in self.portals for end in pair)]
        marks += (cell for cell, _ in self.marks)
        self.check_marks(LEGEND, WITH_FIELDS)
        require(1 <= len(self.heads) <= MOST_SNAKES, "a board needs one to four snakes")
        require(set(self.twists) <= set(TWIST_NAMES), "a twist has no meaning")
        require(len(set(self.twists)) == len(self.twists), "a twist is given twice")
        require(not self.arcade or len(self.heads) == 1, "the arcade run is for one snake")
        is_known = (
            self.rank in RANKS and self.rule in (NO_RULE, *RULES) and self.pattern in PATTERNS
        )
        require(is_known and self.world in ("", *BY_WORLD), "a choice has no meaning")
        require(
            not self.run or self._suits_a_run, f"a run needs {WIDTH}×{HEIGHT}, and its usual start"
        )
        require(0 <= self.length <= min(cells, MAX_LENGTH), "the length is out of range")
        require(self.rival in (None, *RIVALS), "the rival has no meaning")
        on_board = all(map(self.holds, marks)) and all(0 <= wall < cells for wall in self.walls)
        require(on_board and len(self.portals) <= 10, "a mark is off the board")
        taken = [*self.walls, *map(self.index, marks)]
        require(len(set(taken)) == len(taken), "two things share a cell")
        require(1 <= self.speed <= TICKS_PER_SECOND, "the speed is out of range")
        require(0 <= self.seed <= MAX_SEED, "the seed is out of range")
        require(1 <= self.apples <= MAX_APPLES and self.target >= 0, "the food is out of range")

    @property
    def is_race(self) -> bool:
        return bool(self.rival and self.target and len(self.heads) > 1)

    @property
    def _suits_a_run(self) -> bool:
        is_plain = not (self.portals or self.length or self.target or self.benchmark_rules)
        return is_plain and (self.width, self.height, self.heads) == (WIDTH, HEIGHT, (START,))

    def top_speed(self) -> int:
        speed = self.speed + (quicker_by(self.rank, self.rule) + max(QUICKER)) * self.run
        return min(speed * (1 + self.speed_up), TICKS_PER_SECOND)

    def things(self) -> list[Placed]:
        """Everything on the board but the snakes."""
        walls = [((index % self.width, index // self.width), WALL) for index in self.walls]
        ends = [(end, str(pair)) for pair, ends in enumerate(self.portals) for end in ends]
        return [*walls, *ends, *self.marks]

    def graph(self) -> BoardGraph:
        walls = bytearray(self.width * self.height)
        for index in (*self.walls, *(self.index(end) for pair in self.portals for end in pair)):
            walls[index] = ALL_SIDES
        return BoardGraph(self.geometry, bytes(walls), self.links())

    def starting_bodies(self) -> list[list[Cell]]:
        """Each snake's first cells: in a line behind its head, as far as there is room.

        One that is given a length goes on round corners, and leaves the way ahead of each head.
        """
        ends = (end for pair in self.portals for end in pair)
        taken = {*self.walls, *map(self.index, ends)}
        taken |= {self.index(cell) for cell, _ in (*self.marks, *self.heads)}
        starting_bodies = []
        for head, facing in self.heads:
            start_cells = [head]
            while len(start_cells) < (1 if self.benchmark_rules else self.length or START_LENGTH):
                cell = beside(start_cells[-1], OPPOSITE[facing])
                if not self.holds(cell) or self.index(cell) in taken:
                    break
                start_cells.append(cell)
                taken.add(self.index(cell))
            starting_bodies.append(start_cells)
        if self.length:
            for cell, facing in self.heads:
                ahead = line_from(cell, facing, CLEAR_AHEAD)
                taken.update(map(self.index, filter(self.holds, ahead)))
            for start_cells, (_, facing) in zip(starting_bodies, self.heads, strict=True):
                self._coil(start_cells, facing, taken)
        return starting_bodies

    def _coil(self, start_cells: list[Cell], facing: Direction, taken: set[int]) -> None:
        """Lengthen a body, behind the head if possible, and hugging walls to leave no gaps."""
        (head_x, head_y), (dx, dy) = start_cells[0], STEP[facing]

        def onward(cell: Cell) -> list[Cell]:
            near = (beside(cell, way) for way in (LEFT, RIGHT, UP, DOWN))
            return [cell for cell in near if self.holds(cell) and self.index(cell) not in taken]

        def cost(cell: Cell) -> tuple[bool, int, int]:
            ahead = (cell[0] - head_x) * dx + (cell[1] - head_y) * dy
            return not onward(cell), max(0, ahead), len(onward(cell))

        while 1 < len(start_cells) < self.length and (cells := onward(start_cells[-1])):
            start_cells.append(min(cells, key=cost))
            taken.add(self.index(start_cells[-1]))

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
            steps = ((cell, way) for cell in rim for way in DIRECTIONS)
            links = {step: onward(*step) for step in steps if not self.holds(beside(*step))}
        for entrance, exit_ in (ends for pair in self.portals for ends in (pair, pair[::-1])):
            for way in DIRECTIONS:
                links[onward(entrance, OPPOSITE[way]), way] = onward(exit_, way)
        return links
