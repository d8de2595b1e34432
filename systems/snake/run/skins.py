"""Spare skins: points earn them, and each survives one crash."""

from itertools import accumulate

import esper

from components.common import Board, Mover, Step, Steps
from components.events import EventKind
from components.run import Burrow, Run
from components.snake import Snake
from components.twists import Arcade
from systems.grid import beside
from systems.snake.arcade import SHORTEST
from systems.snake.bodies import heads, moves_made, segments, slim
from systems.snake.crashing import hangs_on
from systems.snake.hatching import hatch
from systems.snake.run.stages import catch_breath, replenish, the_snake
from systems.snake.twists.fairness import has_a_way_on, ways_to_start
from systems.snake.twists.hunter import release_hunter, send_hunters_away
from systems.snake.twists.serving import foods
from systems.things import occupants_at, remove
from systems.world import cell_of, emit, the

CLEAR_AHEAD = 3


def fatal_steps() -> list[Step]:
    """The snake's refused steps that it has no more time to turn from."""
    entity, snake = the_snake()
    refused = (step for step in the(Steps).refused if step.mover == entity)
    return [step for step in refused if not hangs_on(snake, step)]


def forgive(step: Step) -> None:
    the(Steps).refused.remove(step)
    the_snake()[1].grace = None


def give_a_skin() -> None:
    the(Run).skins += 1
    emit(EventKind.SKIN, *heads())


class SkinSystem(esper.Processor):
    """Reads `Steps` and the score; changes `Run` and `Snake`, and takes back a fatal step.

    The snake leaves half of itself behind and waits. With no way on, it starts from its nest.
    """

    def process(self) -> None:
        run, (entity, snake) = the(Run), the_snake()
        if moves_made() and snake.score >= run.points_for_skin(run.skins_earned + 1):
            run.skins_earned += 1
            give_a_skin()
        if not (run.skins and (crashes := fatal_steps())):
            return
        run.skins -= 1
        for step in crashes:
            forgive(step)
        the(Arcade).combo = the(Arcade).combo_moves = 0
        (head,), mover = heads(), esper.component_for_entity(entity, Mover)
        mover.forced = None
        emit(EventKind.SHED, head, *slim(snake, snake.length // 2, SHORTEST))
        hunted = send_hunters_away()
        if not any(has_a_way_on(head, way, snake.length) for way in ways_to_start(mover)):
            _start_again(entity, snake)
        if hunted:
            release_hunter()
        catch_breath()


def _start_again(entity: int, snake: Snake) -> None:
    ahead = accumulate([snake.facing] * CLEAR_AHEAD, beside, initial=snake.nest[0])
    in_the_way = {
        thing for cell in (*snake.nest, *ahead) for thing in occupants_at(the(Board), cell)
    }
    left = list(map(cell_of, segments(snake)))
    for thing in sorted(
        {*segments(snake), *in_the_way, *foods(), *(e for e, _ in esper.get_component(Burrow))}
    ):
        remove(thing)
    hatch(entity, snake)
    replenish()
    emit(EventKind.SLITHER, *left, *snake.nest)
