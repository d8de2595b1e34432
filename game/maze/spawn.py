"""Creating a maze's entities, and checking that the maze can be solved."""

from itertools import pairwise

import esper

from components.common import Board, Result, Wall
from components.maze import Fog, Par, Trail, TurnsTaken
from game.core.errors import GridcadeError
from game.core.jobs import Job, part
from game.core.legend import spawn_things
from game.core.spawning import spawn_cells
from game.core.words import _
from game.maze.layout import MazeLayout
from game.maze.legend import LEGEND
from game.maze.puzzles.solver import puzzle_of, solve
from game.maze.search import best_route
from systems.grid import way_to
from systems.maze.goal import show_goals
from systems.maze.sight import look_around
from systems.search import SLICE
from systems.timer import finish
from systems.undo.journal import start_journal
from systems.world import GAME, the


def spawn(layout: MazeLayout) -> Job[None]:
    if layout.is_puzzle:
        turns = len((yield from part(solve(layout), 0, 0.2)).ways or ())
        for component in (Par(turns, gems=len(layout.gems)), puzzle_of(layout), TurnsTaken()):
            esper.add_component(GAME, component)
    elif layout.has_known_rules:
        esper.add_component(GAME, (yield from part(_par(layout), 0, 0.2)))
    else:
        esper.add_component(GAME, Par(0, gems=len(layout.gems)))
    yield from part(spawn_cells(lambda index: (Wall(layout.walls[index]),)), 0.2, 0.9)
    yield from part(spawn_things(LEGEND, layout.things()), 0.9, 0.95)
    esper.add_component(the(Board).cells[layout.index(layout.start)], Trail(start=True))
    show_goals()
    if layout.fog:
        esper.add_component(GAME, Fog())
        look_around(the(Fog))
    if layout.marks:  # There is no telling whether walking back would undo what they do.
        yield from part(start_journal(), 0.95, 1)
    if layout.start in layout.goals and not layout.gems:
        finish(Result.WON, 0)


def _par(layout: MazeLayout) -> Job[Par]:
    graph, route = layout.graph(), (yield from best_route(layout)) or [layout.start]
    par = Par(len(route) - 1, dict.fromkeys(route, 0), len(layout.gems))
    for count, (here, there) in enumerate(pairwise(route), 1):
        par.sides[here] |= (way := way_to(graph, here, there))
        par.sides[there] |= graph.grid.back(here, way)
        if count % SLICE == 0:
            yield 1
    return par


def checking(layout: MazeLayout) -> Job[None]:
    if layout.marks:
        found = yield from solve(layout)
        if found.exact and found.ways is None:
            raise GridcadeError(_("this puzzle has no solution"))
    elif (yield from best_route(layout)) is None:
        raise GridcadeError(_("this maze has no route from its start to its goal, or to a gem"))
