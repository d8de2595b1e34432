"""A maze's entities."""

from itertools import pairwise

import esper

from components.commands import Orders
from components.common import Board, Mover, Position, Result, Timer, Wall
from components.grid import OPPOSITE
from components.maze import Fog, Gem, Goal, Par, Trail, Walker
from game.core.errors import GridcadeError
from game.core.jobs import Job, complete, part
from game.core.spawning import spawn_cells
from game.core.words import _
from game.maze.layout import MazeLayout
from game.maze.search import SLICE, best_route
from systems.grid import direction_between
from systems.maze.sight import look_around
from systems.timer import finish
from systems.world import GAME, the


def spawn(layout: MazeLayout) -> Job[None]:
    esper.add_component(GAME, (yield from part(_par(layout), 0, 0.2)))
    yield from part(spawn_cells(lambda index: (Wall(layout.walls[index]),)), 0.2, 1)
    for cells, marker in ((layout.goals, Goal), (layout.gems, Gem)):
        for cell in cells:
            the(Board).occupants[cell] = esper.create_entity(Position(*cell), marker())
    esper.add_component(the(Board).cells[layout.index(layout.start)], Trail(start=True))
    player = esper.create_entity(Position(*layout.start), Walker(), Orders(), Timer())
    esper.add_component(player, Mover(lead=player))
    if layout.fog:
        esper.add_component(GAME, Fog())
        look_around(the(Fog))
    if layout.start in layout.goals and not layout.gems:
        finish(Result.WON, 0)


def _par(layout: MazeLayout) -> Job[Par]:
    route = (yield from best_route(layout)) or [layout.start]
    par = Par(len(route) - 1, dict.fromkeys(route, 0))
    for count, (here, there) in enumerate(pairwise(route), 1):
        par.sides[here] |= (way := direction_between(here, there))
        par.sides[there] |= OPPOSITE[way]
        if count % SLICE == 0:
            yield 1
    return par


def check_playable(layout: MazeLayout) -> None:
    if complete(best_route(layout)) is None:
        raise GridcadeError(_("this maze has no route from its start to its goal, or to a gem"))
