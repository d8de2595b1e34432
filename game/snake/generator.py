"""Makes a Snake layout from a setup: an open board, with each snake's start."""

from random import Random

from components.grid import LEFT, RIGHT, Cell, Direction
from game.core.jobs import Job
from game.core.values import replace
from game.snake.campaign import first_level
from game.snake.choices import ARCADE, DUEL, LEVELS, NO_ARENA, RUN, START_LENGTH, WRAP, SnakeSetup
from game.snake.layout import SnakeLayout
from game.snake.run import arenas
from game.snake.run.plan import NO_EDGES
from systems.chance import below, take


def generate(setup: SnakeSetup) -> Job[SnakeLayout]:
    yield 1
    if setup.mode == LEVELS:
        return first_level()
    width, height = setup.width, setup.height
    # Odd rows run rightward in a tour of the board by 2×2 blocks, so the start lies on one.
    x, y = max(START_LENGTH - 1, width // 4), (height - 1) // 2 | 1
    if width == START_LENGTH:  # Anywhere higher, it would wall off the blocks below it.
        y = height - 2 | 1
    heads = [((x, y), RIGHT)]
    if setup.mode == DUEL and setup.snakes > 2:
        heads = _corners(setup)
    elif setup.mode == DUEL:
        # The starts are a half turn apart, so neither snake has the better one.
        y = height * 3 // 4
        heads = [((x, y), RIGHT), ((width - 1 - x, height - 1 - y), LEFT)]
    elif setup.benchmark_rules:
        rng = Random(setup.seed)
        heads = [((below(rng, width), below(rng, height)), RIGHT)]
    layout = SnakeLayout(
        width=width,
        height=height,
        heads=tuple(heads),
        speed=setup.speed,
        seed=setup.seed or 0,
        wrap=setup.mode == WRAP,
        apples=setup.apples,
        speed_up=setup.speed_up,
        grace=setup.grace,
        benchmark_rules=setup.benchmark_rules,
        twists=setup.twists,
        arcade=setup.mode == ARCADE,
        pattern=setup.pattern,
    )
    if setup.mode == RUN:
        return _as_a_run(layout, setup)
    return layout if setup.arena == NO_ARENA else _on(layout, setup.arena)


def _on(layout: SnakeLayout, arena: str) -> SnakeLayout:
    walls = tuple(sorted(map(layout.index, arenas.walls_of(arena))))
    return replace(layout, walls=walls, world=arenas.WORLD_OF[arena])


def _as_a_run(layout: SnakeLayout, setup: SnakeSetup) -> SnakeLayout:
    return replace(
        _on(layout, arenas.picked(layout.seed, setup.unlocked)[0]),
        run=True,
        rank=setup.rank,
        rule=setup.rule,
        wrap=setup.rule == NO_EDGES,
        unlocked=setup.unlocked,
    )


def _corners(setup: SnakeSetup) -> list[tuple[Cell, Direction]]:
    """Mirrored starts for three or four snakes, drawn by lot since three leave a corner empty."""
    x, y, rng = START_LENGTH - 1, setup.height // 4, Random(setup.seed)
    ends = ((x, RIGHT), (setup.width - 1 - x, LEFT))
    starts = [((across, down), way) for across, way in ends for down in (y, setup.height - 1 - y)]
    return [take(rng, starts) for _ in range(setup.snakes)]
