"""Hands the planners what is on the board, and turns their answers into a player's commands."""

from random import Random

import esper

from components.common import Timer, Wall
from components.grid import Cell
from components.run import RunState
from components.traits import Edible
from components.twists import Arcade, Choose, Twists
from game.core.aids import Turns
from game.snake.choices import EASY, HUMAN, SEATS, SnakeSetup
from game.snake.layout import SnakeLayout
from game.snake.pilot.blocks import Blocks
from game.snake.pilot.careful import careful, greedy
from game.snake.pilot.filler import Filler
from game.snake.pilot.steered_snake import SteeredSnake
from game.snake.pilot.trapping import Trapper
from systems.chance import below
from systems.snake.rounds import is_duel
from systems.things import cells_with
from systems.world import GAME, the

RESTLESSNESS = 0.3
HUNGER = 5
"""Moves without food, in board areas, after which the autopilot stops waiting for a safe path."""
HOPELESS = 10
"""Moves without food, in board areas, after which the autopilot gives up."""
RIVALS_HUNGER = 0.5
"""`HUNGER` for a computer rival. It is lower, so that no round drags on."""
MOST_ROUNDS = 40
"""The autopilot stops after this many rounds of a duel, since they must all be draws."""
LAPSES = 0.12
"""The share of moves on which the easy rival wanders."""


def pilot(setup: SnakeSetup) -> Turns:
    """The autopilot. It stops if it gets nowhere, so that a game with no window always ends."""
    steered, rng = SteeredSnake(0), Random(0)
    if is_duel() or esper.has_component(GAME, Twists):
        yield from _move_by_move(steered, rng)
        return
    width, height = steered.board.width, steered.board.height
    alone = not esper.get_component(Wall)
    blocks = Blocks(width, height) if alone and width % 2 == height % 2 == 0 else None
    hunger = _Hunger(steered)
    while hunger.boards < HOPELESS:
        view = steered.view()
        squares = [y * width + x for x, y in view.body]
        if blocks and not steered.snake.turns and blocks.tree(squares) is not None:
            yield from _fill(steered, Filler(blocks, squares))
            continue
        for cell in careful(view, rng.random() < RESTLESSNESS, hunger.boards > HUNGER) or [
            steered.head
        ]:
            yield steered.steer(cell)
            if steered.head != cell or cell in view.apples:
                break


class _Hunger:
    def __init__(self, steered: SteeredSnake) -> None:
        self._snake, self._cells = steered.snake, steered.board.width * steered.board.height
        self._fed = (steered.snake.score, steered.snake.moves)

    @property
    def boards(self) -> float:
        """The snake's moves since its score last changed, divided by the board's area."""
        if self._snake.score != self._fed[0]:
            self._fed = (self._snake.score, self._snake.moves)
        return (self._snake.moves - self._fed[1]) / self._cells


def _move_by_move(steered: SteeredSnake, rng: Random) -> Turns:
    """Steer one move at a time, for duels and twists: where other things move, no plan lasts."""
    hunger, rounds, trapper = _Hunger(steered), 0, Trapper()
    while hunger.boards < HOPELESS and rounds < MOST_ROUNDS:
        if count := on_offer():
            yield [Choose(below(rng, count))]
        elif _is_due(steered) or _is_waiting(steered):
            rounds += steered.timer.left is None and is_duel()
            looping = trapper.next_cell(view := steered.view(), steered.hunter())
            path = careful(view, rng.random() < RESTLESSNESS, hunger.boards > HUNGER)
            yield steered.steer(looping or next(iter(path), None))
        else:
            yield []


def on_offer() -> int:
    """How many twists or cards are waiting for a choice."""
    holder = esper.try_component(GAME, RunState) or esper.try_component(GAME, Arcade)
    return len(holder.offer) if isinstance(holder, RunState | Arcade) else 0


def _is_due(steered: SteeredSnake) -> bool:
    """Whether the snake is about to move, and can be steered."""
    return steered.timer.left == 0 and not steered.snake.crashed and not steered.mover.forced


def _is_waiting(steered: SteeredSnake) -> bool:
    return steered.timer.left is None and not steered.snake.crashed and the(Timer).left is None


def _fill(steered: SteeredSnake, filler: Filler) -> Turns:
    """Follow `filler` while the snake goes where it is sent: always, unless someone else steers."""
    width = steered.board.width
    while True:
        apples = {y * width + x for x, y in cells_with(Edible)}
        for square in (yield from filler.moves(apples)):
            yield steered.steer(cell := (square % width, square // width))
            if steered.head != cell:
                return
            filler.move(square, grows=square in apples)
            if square in apples:
                break


def rivals(setup: SnakeSetup, layout: SnakeLayout) -> dict[int, Turns]:
    others = range(1, len(layout.heads)) if setup.rival != HUMAN else ()
    return {n: _rival(setup, n) for n in others if SEATS[n - 1] not in setup.people}


def _rival(setup: SnakeSetup, player: int) -> Turns:
    """A computer rival. It steers only while the snakes are moving, and never starts a round."""
    steered, rng = SteeredSnake(player), Random(f"{setup.seed} {player}")
    hunger = _Hunger(steered)
    while True:
        path: list[Cell] = []
        if _is_due(steered) and setup.rival == EASY:
            path = greedy(steered.view(), lapse=rng.random() < LAPSES)
        elif _is_due(steered):
            path = careful(steered.view(), restless=True, starving=hunger.boards > RIVALS_HUNGER)
        yield steered.steer(path[0]) if path else []
