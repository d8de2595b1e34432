"""The boons that keep a snake short, or save it from a crash."""

import esper

from components.boons import Lean, Lizard, ThickSkin
from components.common import Board, Mover, Timer
from components.events import EventKind
from components.run import Card, Run
from components.snake import SnakeSegment
from systems.grid import leads_to
from systems.snake.bodies import heads, meals, moves_made, segments, shorten
from systems.snake.boons.acting import SLIMMEST, show
from systems.snake.run.skins import fatal_steps, forgive, give_a_skin
from systems.snake.run.stages import DEAF_TICKS, happened, the_snake
from systems.snake.twists.fairness import is_open
from systems.things import met
from systems.timer import set_timer
from systems.world import cell_of, the

CALM_TIMES = 3
"""How many times as long the move before a crash takes."""


class SlipstreamSystem(esper.Processor):
    """Reads `Events`; changes `Snake`."""

    def process(self) -> None:
        snake = the_snake()[1]
        for _jump in happened(EventKind.WARP) if snake.length > SLIMMEST else ():
            show(Card.SLIPSTREAM, cell_of(snake.tail), *shorten(snake, 1))


class LeanSystem(esper.Processor):
    """Reads `Steps`; changes `Lean` and `Snake`."""

    def process(self) -> None:
        lean = the(Lean)
        for _step, snake in meals():
            lean.apples += 1
            if lean.apples % 2 == 0 and snake.length > SLIMMEST:
                show(Card.LEAN, cell_of(snake.tail), *shorten(snake, 1))


class ThickSkinSystem(esper.Processor):
    """Reads `Steps`; changes `Run` and `ThickSkin`."""

    def process(self) -> None:
        if moves_made() and (thick := the(ThickSkin)).stage < (stage := the(Run).stage):
            thick.stage = stage
            give_a_skin()
            show(Card.THICK_SKIN, *heads())


class CalmSystem(esper.Processor):
    """Reads `Steps` and `Board`; changes the snake's `Timer`. List it after any jump."""

    def process(self) -> None:
        for step, snake in moves_made():
            mover = esper.component_for_entity(step.mover, Mover)
            timer = esper.component_for_entity(step.mover, Timer)
            ahead = leads_to(
                the(Board), head := cell_of(mover.lead), mover.heading or step.direction
            )
            if not (is_open(ahead) or snake.turns) and timer.left:
                set_timer(timer, CALM_TIMES * timer.left)
                show(Card.CALM, head)


class LizardSystem(esper.Processor):
    """Reads `Steps`; changes `Lizard`, `Snake` and `Timer`, and takes back a fatal step."""

    def process(self) -> None:
        lizard, (entity, snake) = the(Lizard), the_snake()
        for step in fatal_steps() if lizard.stage < the(Run).stage else ():
            chain = segments(snake)
            cut = max((chain.index(piece) + 1 for piece in met(step, SnakeSegment)), default=0)
            if 0 < cut <= len(chain) - 2:
                lizard.stage = the(Run).stage
                forgive(step)
                show(Card.LIZARD, step.target, *shorten(snake, cut))
                set_timer(esper.component_for_entity(entity, Timer), DEAF_TICKS)
