"""A Snake board's entities."""

import esper

from components.commands import Orders
from components.common import Board, Chance, Timer
from components.journal import StartingThings
from components.looks import InWorld
from components.snake import Arena, Pattern, Snake
from components.twists import Arcade, Twist, Twists
from game.core.jobs import Job, part
from game.core.legend import spawn_things
from game.core.spawning import spawn_cells
from game.snake.layout import SnakeLayout
from game.snake.legend import LEGEND
from game.snake.run.plan import PATTERNS
from game.snake.spawn_run import start_run
from systems.snake.placing import set_out
from systems.undo.copies import copy_of
from systems.world import GAME, the


def spawn(layout: SnakeLayout) -> Job[None]:
    yield from part(spawn_cells(lambda index: ()), 0, 0.8)
    yield from part(spawn_things(LEGEND, layout.things()), 0.8, 1)
    the(Board).links = layout.links()
    arena = Arena(
        speed=layout.speed,
        apples=layout.apples,
        target=layout.target,
        speed_up=layout.speed_up,
        grace=layout.grace and not layout.benchmark_rules,
        fatal_tail=layout.benchmark_rules,
        race=layout.is_race,
    )
    if layout.twists or layout.arcade or layout.run or layout.marks:
        props = the(Board).occupants.values() if len(layout.heads) > 1 else ()
        esper.add_component(GAME, StartingThings({thing: copy_of(thing) for thing in props}))
        esper.add_component(GAME, Twists(list(map(Twist, layout.twists))))
    if layout.arcade or layout.run:
        esper.add_component(GAME, Arcade())
    for component in (arena, Chance(layout.seed), Timer()):
        esper.add_component(GAME, component)
    for player, (start_cells, (_, facing)) in enumerate(
        zip(layout.starting_bodies(), layout.heads, strict=True)
    ):
        snake = esper.create_entity(Snake(start_cells, facing), Orders(player), Timer())
    if len(layout.heads) == 1 and (pattern := PATTERNS.index(layout.pattern)):
        esper.add_component(snake, Pattern(pattern))
    if layout.world:
        esper.add_component(GAME, InWorld(layout.world))
    if layout.run:
        start_run(layout)
    set_out()
