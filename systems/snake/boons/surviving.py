"""The boons that keep a snake short, or save it from a crash."""

import esper

from components.boons import Lean, Slipstream, ThickSkin, TwoHeads
from components.common import Board, Mover, Timer
from components.events import EventKind
from components.run import Card, RunState
from components.snake import SnakeSegment
from components.twists import Arcade
from systems.grid import leads_to
from systems.snake.arcade import multiplier
from systems.snake.bodies import (
    heads,
    meals,
    moves_made,
    segments,
    shorten,
    shorten_at_most,
    the_snake,
)
from systems.snake.boons.acting import SLIMMEST, announce_boon, slow_the_next_move
from systems.snake.run.skins import cancel_crash, fatal_steps, give_a_skin
from systems.snake.run.stages import IGNORE_KEYS_TICKS
from systems.snake.twists.fairness import is_safe_to_enter
from systems.snake.twists.hunter import release_hunter, send_hunters_away
from systems.snake.twists.reverse import reverse
from systems.things import met
from systems.timer import set_timer
from systems.world import cell_of, happened, the

CALM_TIMES = 3
"""How many times as long the move before a crash takes."""
SLOW_MOVES = 2
HIGHER_COMBO = 8


class SlipstreamSystem(esper.Processor):
    """Reads `Events` and `Steps`; changes `Slipstream`, `Snake` and `Timer`."""

    def process(self) -> None:
        slipstream, (entity, snake) = the(Slipstream), the_snake()
        for jump in happened(EventKind.WARP):
            slipstream.slow_moves = SLOW_MOVES
            announce_boon(Card.SLIPSTREAM, jump.cells[-1], *shorten_at_most(snake, 1, SLIMMEST))
        if slipstream.slow_moves and moves_made():
            slipstream.slow_moves -= 1
            slow_the_next_move(entity, 2)


class LeanSystem(esper.Processor):
    """Reads `Steps`; changes `Lean` and `Snake`."""

    def process(self) -> None:
        lean = the(Lean)
        for _step, snake in meals():
            lean.apples += 1
            if lean.apples % 2 == 0 and snake.length > SLIMMEST:
                announce_boon(Card.LEAN, cell_of(snake.tail), *shorten(snake, 1))


class ThickSkinSystem(esper.Processor):
    """Reads `Steps`; changes `RunState` and `ThickSkin`."""

    def process(self) -> None:
        if moves_made() and (thick := the(ThickSkin)).stage < (stage := the(RunState).stage):
            thick.stage = stage
            give_a_skin()
            announce_boon(Card.THICK_SKIN, *heads())


class CalmSystem(esper.Processor):
    """Reads `Steps` and `Board`; changes the snake's `Timer`. List it after any jump."""

    def process(self) -> None:
        for step, snake in moves_made():
            mover = esper.component_for_entity(step.mover, Mover)
            head = cell_of(mover.lead)
            ahead = leads_to(the(Board), head, mover.heading or step.direction)
            if not (is_safe_to_enter(ahead) or snake.turns):
                slow_the_next_move(step.mover, CALM_TIMES)
                announce_boon(Card.CALM, head)


class LizardSystem(esper.Processor):
    """Reads `Steps` and `Arcade`; changes `Snake` and `Timer`, and takes back a fatal step."""

    def process(self) -> None:
        entity, snake = the_snake()
        for step in fatal_steps():
            chain = segments(snake)
            cut = max((chain.index(piece) + 1 for piece in met(step, SnakeSegment)), default=0)
            if 0 < cut <= len(chain) - 2:
                cancel_crash(step)
                snake.score += cut * max(1, the(Arcade).combo) * multiplier()
                announce_boon(Card.LIZARD, step.target, *shorten(snake, cut))
                set_timer(esper.component_for_entity(entity, Timer), IGNORE_KEYS_TICKS)


class TwoHeadsSystem(esper.Processor):
    """Reads `Steps` and `Events`; changes `TwoHeads`, `Arcade` and `Snake`.

    It takes back a crash, and moves any hunter away from the new head.
    """

    def process(self) -> None:
        two_heads, arcade, stage = the(TwoHeads), the(Arcade), the(RunState).stage
        if two_heads.stage < stage and (crashes := fatal_steps()):
            was_hunted = send_hunters_away()  # One near the tail would leave no way on.
            if reverse(*the_snake()):
                two_heads.stage = stage
                for step in crashes:
                    cancel_crash(step)
            if was_hunted:
                release_hunter()
        for reversal in happened(EventKind.REVERSE):
            arcade.most_combo = HIGHER_COMBO
            arcade.combo = min(arcade.most_combo, arcade.combo + 2)
            announce_boon(Card.TWO_HEADS, reversal.cells[0])
