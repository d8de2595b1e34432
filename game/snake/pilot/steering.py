"""Hands the planners what is on the board, and turns their answers into a player's commands."""

from functools import cache, partial
from random import Random

import esper

from components.commands import Command, Move, Orders
from components.common import Board, Mover, Timer, Wall
from components.grid import DIRECTIONS, Cell
from components.snake import Arena, Snake, SnakeSegment
from components.traits import Edible
from game.core.aids import Turns
from game.snake.layout import EASY, HUMAN, SnakeSetup
from game.snake.pilot.blocks import Blocks
from game.snake.pilot.careful import View, careful, greedy
from game.snake.pilot.filler import Filler
from systems.grid import next_cell, ways_out
from systems.world import cell_of, the

RESTLESSNESS = 0.3
HUNGER = 5
"""Moves without food, in whole boards, after which it stops waiting for a safe way to it."""
LAPSES = 0.12
"""The share of moves on which the easy rival wanders."""


class _Seat:
    """One player's snake."""

    def __init__(self, player: int) -> None:
        self.board = the(Board)
        self.entity = next(
            e for e, orders in esper.get_component(Orders) if orders.player == player
        )
        self.snake = esper.component_for_entity(self.entity, Snake)
        self.timer = esper.component_for_entity(self.entity, Timer)
        self._onward = cache(partial(_onward, self.board))

    @property
    def mover(self) -> Mover:
        return esper.component_for_entity(self.entity, Mover)

    @property
    def head(self) -> Cell:
        return cell_of(self.mover.lead)

    def view(self) -> View:
        others = [
            _body(snake) for entity, snake in esper.get_component(Snake) if entity != self.entity
        ]
        return View(self._onward, _body(self.snake), others, _apples(), the(Arena).fatal_tail)

    def steer(self, cell: Cell | None) -> list[Command]:
        """What a player would press to go there next: nothing, if it lies straight ahead."""
        head, heading = self.head, self.mover.heading or self.snake.facing
        way = next(
            (w for w in (heading, *DIRECTIONS) if next_cell(self.board, head, w) == cell), heading
        )
        return [Move(way)] if way != heading or self.timer.left is None else []


def _onward(board: Board, cell: Cell) -> list[Cell]:
    return list(ways_out(board, cell).values())


def _body(snake: Snake) -> list[Cell]:
    cells: list[Cell] = []
    segment: int | None = snake.tail
    while segment:
        cells.append(cell_of(segment))
        segment = esper.component_for_entity(segment, SnakeSegment).ahead
    return cells


def _apples() -> list[Cell]:
    return sorted(cell_of(entity) for entity, _ in esper.get_component(Edible))


def pilot(setup: SnakeSetup) -> Turns:
    seat, rng = _Seat(0), Random(0)
    width, height = seat.board.width, seat.board.height
    alone = len(esper.get_component(Snake)) == 1 and not esper.get_component(Wall)
    blocks = Blocks(width, height) if alone and width % 2 == height % 2 == 0 else None
    fed = (seat.snake.score, seat.snake.moves)
    while True:
        view = seat.view()
        squares = [y * width + x for x, y in view.body]
        if blocks and not seat.snake.turns and blocks.tree(squares) is not None:
            yield from _fill(seat, Filler(blocks, squares))
            continue
        if seat.snake.score != fed[0]:
            fed = (seat.snake.score, seat.snake.moves)
        starving = seat.snake.moves - fed[1] > HUNGER * width * height
        for cell in careful(view, rng.random() < RESTLESSNESS, starving) or [seat.head]:
            yield seat.steer(cell)
            if seat.head != cell or cell in view.apples:
                break


def _fill(seat: _Seat, filler: Filler) -> Turns:
    """For as long as the snake goes where it is sent: always, unless someone else steers."""
    width = seat.board.width
    while True:
        apples = {y * width + x for x, y in _apples()}
        for square in (yield from filler.moves(apples)):
            yield seat.steer(cell := (square % width, square // width))
            if seat.head != cell:
                return
            filler.move(square, grows=square in apples)
            if square in apples:
                break


def rival(setup: SnakeSetup) -> Turns | None:
    return None if setup.rival == HUMAN else _rival(setup)


def _rival(setup: SnakeSetup) -> Turns:
    """It moves only when the snakes do, and never starts a round."""
    seat, rng = _Seat(1), Random(setup.seed)
    while True:
        path: list[Cell] = []
        if seat.timer.left == 0 and setup.rival == EASY:
            path = greedy(seat.view(), lapse=rng.random() < LAPSES)
        elif seat.timer.left == 0:
            path = careful(seat.view(), restless=True)
        yield seat.steer(path[0]) if path else []
