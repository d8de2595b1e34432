"""The boons that bring more points, or a better combo."""

import esper

from components.boons import Matador
from components.common import Board, Mover
from components.events import EventKind
from components.run import Card
from components.traits import Slippery
from components.twists import Arcade, Hunting
from systems.snake.arcade import GOLDEN_POINTS, multiplier, score_an_apple
from systems.snake.bodies import moves_made
from systems.snake.boons.acting import show
from systems.snake.run.stages import happened, the_snake
from systems.snake.twists.fairness import ring_round
from systems.things import cells_with, trait_at
from systems.world import the

HIGHER_COMBO, LONGER_COMBO = 8, 40
MATADOR_RESTS = 8
MIDAS_APPLES = 3
"""The most apples between one golden one and the next."""


class SkatesSystem(esper.Processor):
    """Reads `Steps`; changes `Mover` and `Arcade`. List it after the `SlidingSystem`."""

    def process(self) -> None:
        for step, _snake in moves_made():
            mover, run = esper.component_for_entity(step.mover, Mover), the(Arcade)
            if mover.forced and not trait_at(the(Board), step.origin, Slippery):
                run.combo = min(run.most_combo, run.combo + 1)
                show(Card.SKATES, step.target)
            if mover.forced:
                mover.forced, run.combo_moves = None, run.most_moves


class MouserSystem(esper.Processor):
    """Reads `Events`; changes the score."""

    def process(self) -> None:
        for meal in happened(EventKind.EAT):
            the_snake()[1].score += 2 * the(Arcade).combo * multiplier()
            show(Card.MOUSER, meal.cells[0])


class TwoHeadsSystem(esper.Processor):
    """Reads `Events`; changes `Arcade`."""

    def process(self) -> None:
        run = the(Arcade)
        for reversal in happened(EventKind.REVERSE):
            run.most_combo = HIGHER_COMBO
            run.combo = min(run.most_combo, run.combo + 2)
            show(Card.TWO_HEADS, reversal.cells[-1])


class MatadorSystem(esper.Processor):
    """Reads `Steps` and where the hunter is; changes `Matador`, `Arcade` and the score."""

    def process(self) -> None:
        matador = the(Matador)
        for step, snake in moves_made():
            matador.rest = max(0, matador.rest - 1)
            passed = [cell for cell in cells_with(Hunting) if cell in ring_round(step.target)]
            if passed and not matador.rest:
                matador.rest = MATADOR_RESTS
                score_an_apple(snake)
                show(Card.MATADOR, passed[0])


class MidasSystem(esper.Processor):
    """Reads `Events`; changes `Arcade` and the score."""

    def process(self) -> None:
        run = the(Arcade)
        if moves_made():
            run.golden_at = min(run.golden_at, run.apples + MIDAS_APPLES)
        for golden in happened(EventKind.GOLDEN):
            the_snake()[1].score += GOLDEN_POINTS * multiplier()
            show(Card.MIDAS, golden.cells[0])


class PatienceSystem(esper.Processor):
    """Reads `Steps`; changes `Arcade`. It shows when a combo would have ended without it."""

    def process(self) -> None:
        run = the(Arcade)
        for step, _snake in moves_made():
            run.most_moves = LONGER_COMBO
            if run.combo > 1 and run.combo_moves == LONGER_COMBO // 2:
                show(Card.PATIENCE, step.target)


class HarvestSystem(esper.Processor):
    """Reads `Events`; changes `Arcade` and the score."""

    def process(self) -> None:
        for jump in happened(EventKind.WARP):
            score_an_apple(the_snake()[1])
            show(Card.HARVEST, jump.cells[-1])
