"""The boons that bring more points, or a better combo."""

from itertools import takewhile

import esper

from components.boons import Matador
from components.common import Board, Chance, Mover
from components.events import EventKind
from components.grid import Cell, Direction
from components.run import Card
from components.traits import Edible, Slippery
from components.twists import Arcade, Fleeing, Hunting
from systems.chance import next_random, take
from systems.grid import entity_at, line_from
from systems.snake.arcade import GOLDEN_POINTS, multiplier, score_an_apple, serve_golden
from systems.snake.bodies import heads, moves_made, the_snake
from systems.snake.boons.acting import announce_boon, room_near, triple_the_apple
from systems.snake.run.stages import clear_floor
from systems.snake.twists.fairness import cells_around, exit_count, is_bare
from systems.snake.twists.hunter import daze
from systems.things import move, trait_at
from systems.world import cell_of, emit, happened, the

LONGER_COMBO = 40
DAZED_MOVES = 12
STARE_REACH = 6
MIDAS_APPLES = 3
"""The most apples between one golden one and the next."""


class SkatesSystem(esper.Processor):
    """Reads `Steps`; changes `Mover`, the score and the floor. List it after `SlidingSystem`."""

    def process(self) -> None:
        for step, snake in moves_made():
            if trait_at(the(Board), step.target, Slippery):
                esper.component_for_entity(step.mover, Mover).forced = None
                clear_floor(entity_at(the(Board), step.target))
                score_an_apple(snake)
                announce_boon(Card.SKATES, step.target)


class MouserSystem(esper.Processor):
    """Reads `Steps` and `Events`; changes the score, and the `Position` of a mouse ahead."""

    def process(self) -> None:
        for step, _snake in moves_made():
            _draw_in_a_mouse(heads()[0], step.direction)
        for meal in happened(EventKind.EAT):
            triple_the_apple(the_snake()[1])
            announce_boon(Card.MOUSER, meal.cells[0])


def _draw_in_a_mouse(head: Cell, way: Direction) -> None:
    ahead = line_from(head, way, STARE_REACH)[1:]
    clear = list(takewhile(is_bare, ahead))
    for mouse, (fleeing, _) in esper.get_components(Fleeing, Edible):
        if (cell := cell_of(mouse)) in ahead[: len(clear) + 1]:
            fleeing.moves = 0  # So it never gets to its own step.
            if clear and exit_count(clear[-1]) > 1:
                move(mouse, clear[-1])
                emit(EventKind.SCURRY, cell, clear[-1], entity=mouse)


class MatadorSystem(esper.Processor):
    """Reads `Steps`, `Arcade` and `Chance`; changes `Matador` and `Hunting`, and adds `Golden`."""

    def process(self) -> None:
        if not moves_made():
            return
        matador, apples = the(Matador), the(Arcade).apples
        for hunter, hunting in esper.get_component(Hunting):
            if hunting.moves < 0 or (cell := cell_of(hunter)) not in cells_around(heads()[0]):
                continue
            daze(hunter, DAZED_MOVES)
            announce_boon(Card.MATADOR, cell)
            if apples > matador.apples and multiplier() and (room := room_near(cell, 3)):
                matador.apples = apples
                serve_golden(take(next_random(the(Chance)), room))


class MidasSystem(esper.Processor):
    """Reads `Events`; changes `Arcade` and the score."""

    def process(self) -> None:
        arcade = the(Arcade)
        if moves_made():
            arcade.golden_at = min(arcade.golden_at, arcade.apples + MIDAS_APPLES)
        for golden in happened(EventKind.GOLDEN):
            the_snake()[1].score += GOLDEN_POINTS * multiplier()
            announce_boon(Card.MIDAS, golden.cells[0])


class PatienceSystem(esper.Processor):
    """Reads `Steps`; changes `Arcade`. It shows when a combo would have ended without it."""

    def process(self) -> None:
        arcade = the(Arcade)
        for step, _snake in moves_made():
            arcade.most_moves = LONGER_COMBO
            if arcade.combo > 1 and arcade.combo_moves == LONGER_COMBO // 2:
                announce_boon(Card.PATIENCE, step.target)


class HarvestSystem(esper.Processor):
    """Reads `Events`; changes `Arcade` and the score."""

    def process(self) -> None:
        for jump in happened(EventKind.WARP):
            score_an_apple(the_snake()[1])
            announce_boon(Card.HARVEST, jump.cells[-1])
