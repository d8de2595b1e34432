"""A Snake board's entities."""

import esper

from components.commands import Orders
from components.common import Board, Chance, Timer, Wall
from components.grid import ALL_SIDES
from components.snake import Arena, Portal, Snake
from game.core.jobs import Job
from game.core.spawning import spawn_cells
from game.snake.layout import SnakeLayout
from systems.grid import entity_at
from systems.snake.hatching import set_out
from systems.world import GAME, the


def spawn(layout: SnakeLayout) -> Job[None]:
    solid = set(map(layout.index, layout.solid()))
    yield from spawn_cells(lambda index: (Wall(ALL_SIDES),) if index in solid else ())
    board = the(Board)
    board.links = layout.links()
    for pair, ends in enumerate(layout.portals):
        for end in ends:
            esper.add_component(entity_at(board, end), Portal(pair))
    arena = Arena(
        speed=layout.speed,
        apples=layout.apples,
        target=layout.target,
        speed_up=layout.speed_up,
        grace=layout.grace and not layout.benchmark_rules,
        fatal_tail=layout.benchmark_rules,
    )
    for component in (arena, Chance(layout.seed), Timer()):
        esper.add_component(GAME, component)
    for player, (nest, (_, facing)) in enumerate(zip(layout.nests(), layout.heads, strict=True)):
        esper.create_entity(Snake(nest, facing), Orders(player), Timer())
    set_out()
