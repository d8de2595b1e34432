"""A maze's entities."""

import esper

from components.commands import Orders
from components.common import Board, Mover, Position, Result, Timer, Wall
from components.maze import Goal, Par, Trail, Walker
from game.core.jobs import Job, part
from game.core.spawning import spawn_cells
from game.maze.layout import MazeLayout
from game.maze.search import shortest
from systems.timer import finish
from systems.world import GAME, the


def spawn(layout: MazeLayout) -> Job[None]:
    par = yield from part(shortest(layout), 0, 0.1)
    esper.add_component(GAME, Par(par or 0))
    yield from part(spawn_cells(lambda index: (Wall(layout.walls[index]),)), 0.1, 1)
    for goal in layout.goals:
        the(Board).occupants[goal] = esper.create_entity(Position(*goal), Goal())
    esper.add_component(the(Board).cells[layout.index(layout.start)], Trail(start=True))
    player = esper.create_entity(Position(*layout.start), Walker(), Orders(), Timer())
    esper.add_component(player, Mover(lead=player))
    if par == 0:
        finish(Result.WON, 0)
