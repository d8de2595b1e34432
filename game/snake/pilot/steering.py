"""Hands the planners what is on the board, and turns their answers into a player's commands."""

from random import Random

import esper

from components.common import Timer, Wall
from components.grid import Cell
from components.run import Run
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
    seat, rng = SteeredSnake(0), Random(0)
    if is_duel() or esper.has_component(GAME, Twists):
        yield from _move_by_move(seat, rng)
        return
    width, height = seat.board.width, seat.board.height
    alone = not esper.get_component(Wall)
    blocks = Blocks(width, height) if alone and width % 2 == height % 2 == 0 else None
    hunger = _Hunger(seat)
    while hunger.boards < HOPELESS:
        view = seat.view()
        squares = [y * width + x for x, y in view.body]
        if blocks and not seat.snake.turns and blocks.tree(squares) is not None:
            yield from _fill(seat, Filler(blocks, squares))
            continue
        for cell in careful(view, rng.random() < RESTLESSNESS, hunger.boards > HUNGER) or [
            seat.head
        ]:
            yield seat.steer(cell)
            if seat.head != cell or cell in view.apples:
                break


class _Hunger:
    def __init__(self, seat: SteeredSnake) -> None:
        self._snake, self._cells = seat.snake, seat.board.width * seat.board.height
        self._fed = (seat.snake.score, seat.snake.moves)

    @property
    def boards(self) -> float:
        """The snake's moves since its score last changed, divided by the board's area."""
        if self._snake.score != self._fed[0]:
            self._fed = (self._snake.score, self._snake.moves)
        return (self._snake.moves - self._fed[1]) / self._cells


def _move_by_move(seat: SteeredSnake, rng: Random) -> Turns:
    """Steer one move at a time, for duels and twists: where other things move, no plan lasts."""
    hunger, rounds, trapper = _Hunger(seat), 0, Trapper()
    while hunger.boards < HOPELESS and rounds < MOST_ROUNDS:
        if count := on_offer():
            yield [Choose(below(rng, count))]
        elif _is_due(seat) or _is_waiting(seat):
            rounds += seat.timer.left is None and is_duel()
            looping = trapper.next_cell(view := seat.view(), seat.quarry())
            path = careful(view, rng.random() < RESTLESSNESS, hunger.boards > HUNGER)
            yield seat.steer(looping or next(iter(path), None))
        else:
            yield []


def on_offer() -> int:
    """How many twists or cards are waiting for a choice."""
    holder = esper.try_component(GAME, Run) or esper.try_component(GAME, Arcade)
    return len(holder.offer) if isinstance(holder, Run | Arcade) else 0


def _is_due(seat: SteeredSnake) -> bool:
    """Whether the snake is about to move, and can be steered."""
    return seat.timer.left == 0 and not seat.snake.crashed and not seat.mover.forced


def _is_waiting(seat: SteeredSnake) -> bool:
    return seat.timer.left is None and not seat.snake.crashed and the(Timer).left is None


def _fill(seat: SteeredSnake, filler: Filler) -> Turns:
    """Follow `filler` while the snake goes where it is sent: always, unless someone else steers."""
    width = seat.board.width
    while True:
        apples = {y * width + x for x, y in cells_with(Edible)}
        for square in (yield from filler.moves(apples)):
            yield seat.steer(cell := (square % width, square // width))
            if seat.head != cell:
                return
            filler.move(square, grows=square in apples)
            if square in apples:
                break


def rivals(setup: SnakeSetup, layout: SnakeLayout) -> dict[int, Turns]:
    others = range(1, len(layout.heads)) if setup.rival != HUMAN else ()
    return {n: _rival(setup, n) for n in others if SEATS[n - 1] not in setup.people}


def _rival(setup: SnakeSetup, player: int) -> Turns:
    """A computer rival. It steers only while the snakes are moving, and never starts a round."""
    seat, rng = SteeredSnake(player), Random(f"{setup.seed} {player}")
    hunger = _Hunger(seat)
    while True:
        path: list[Cell] = []
        if _is_due(seat) and setup.rival == EASY:
            path = greedy(seat.view(), lapse=rng.random() < LAPSES)
        elif _is_due(seat):
            path = careful(seat.view(), restless=True, starving=hunger.boards > RIVALS_HUNGER)
        yield seat.steer(path[0]) if path else []
