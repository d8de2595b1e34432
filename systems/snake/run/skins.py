"""Spare skins: points earn them, and each survives one crash."""

import esper

from components.common import Board, Mover, Step, Steps
from components.events import EventKind
from components.run import Burrow, RunState
from components.snake import CLEAR_AHEAD, Snake
from components.twists import Arcade
from systems.grid import line_from
from systems.snake.arcade import SHORTEST
from systems.snake.bodies import heads, moves_made, segments, shorten_at_most, the_snake
from systems.snake.crashing import use_grace
from systems.snake.placing import place_snake
from systems.snake.run.stages import pause_and_ignore_keys, serve_or_dig_burrow
from systems.snake.twists.fairness import has_a_way_on, ways_to_start
from systems.snake.twists.hunter import release_hunter, send_hunters_away
from systems.snake.twists.serving import foods
from systems.things import occupants_at, remove
from systems.world import cell_of, emit, the


def fatal_steps() -> list[Step]:
    """The snake's refused steps that it has no more time to turn from."""
    entity, snake = the_snake()
    refused = (step for step in the(Steps).refused if step.mover == entity)
    return [step for step in refused if not use_grace(snake, step)]


def cancel_crash(step: Step) -> None:
    the(Steps).refused.remove(step)
    the_snake()[1].grace = None


def give_a_skin() -> None:
    the(RunState).skins += 1
    emit(EventKind.SKIN, *heads())


class SkinSystem(esper.Processor):
    """Reads `Steps` and the score; changes `RunState`, `Snake`, `Arcade` and `Clock`.

    It takes back a fatal step, and moves any hunter away. The snake leaves half of itself behind
    and waits. With no way on, it goes back to its start.
    """

    def process(self) -> None:
        run, (entity, snake) = the(RunState), the_snake()
        if moves_made() and snake.score >= run.points_for_skin(run.skins_earned + 1):
            run.skins_earned += 1
            give_a_skin()
        if not (run.skins and (crashes := fatal_steps())):
            return
        run.skins -= 1
        for step in crashes:
            cancel_crash(step)
        the(Arcade).combo = the(Arcade).combo_moves = 0
        (head,), mover = heads(), esper.component_for_entity(entity, Mover)
        mover.forced = None
        emit(EventKind.SHED, head, *shorten_at_most(snake, snake.length // 2, SHORTEST))
        hunted = send_hunters_away()
        if not any(has_a_way_on(head, way, snake.length) for way in ways_to_start(mover)):
            _start_again(entity, snake)
        if hunted:
            release_hunter()
        pause_and_ignore_keys()


def _start_again(entity: int, snake: Snake) -> None:
    ahead = line_from(snake.start_cells[0], snake.facing, CLEAR_AHEAD)
    in_the_way = {
        thing for cell in (*snake.start_cells, *ahead) for thing in occupants_at(the(Board), cell)
    }
    left = list(map(cell_of, segments(snake)))
    for thing in sorted(
        {*segments(snake), *in_the_way, *foods(), *(e for e, _ in esper.get_component(Burrow))}
    ):
        remove(thing)
    place_snake(entity, snake)
    serve_or_dig_burrow()
    emit(EventKind.SLITHER, *left, *snake.start_cells)
