"""A steered snake: what its player sees, and the commands that they would give."""

from functools import cache, partial

import esper

from components.commands import Command, Move, Orders
from components.common import Board, Mover, Timer
from components.grid import DIRECTIONS, OPPOSITE, Cell
from components.snake import Arena, Snake, SnakeSegment
from components.traits import Edible, Key, Lock, Pushable, Slippery, Solid
from components.twists import Golden, Poisonous, Twists
from game.snake.pilot.careful import OpenBoard
from systems.grid import leads_to, next_cell, ways_out
from systems.mechanics.locks import keys_of
from systems.snake.bodies import segments
from systems.snake.twists.hunter import aimed_at
from systems.things import cells_with
from systems.world import GAME, cell_of, the

Slides = dict[tuple[Cell, Cell], list[Cell]]


class SteeredSnake:
    def __init__(self, player: int) -> None:
        self.board = the(Board)
        self.entity = next(
            e for e, orders in esper.get_component(Orders) if orders.player == player
        )
        self.snake = esper.component_for_entity(self.entity, Snake)
        self.timer = esper.component_for_entity(self.entity, Timer)
        self._onward = cache(partial(_onward, self.board))
        self._ice, self._slides = 0, Slides()

    @property
    def mover(self) -> Mover:
        return esper.component_for_entity(self.entity, Mover)

    @property
    def head(self) -> Cell:
        return cell_of(self.mover.lead)

    def view(self) -> OpenBoard:
        snakes = esper.get_components(Snake, Mover)
        others = [_body(snake) for entity, (snake, _) in snakes if entity != self.entity]
        seen = (self._onward, _body(self.snake), others)
        if not esper.has_component(GAME, Twists):
            return OpenBoard(*seen, cells_with(Edible), the(Arena).fatal_tail)
        if len(ice := esper.get_component(Slippery)) != self._ice:
            self._ice, self._slides = len(ice), _slides(self.board)
        blocks = (
            e for e, _ in esper.get_component(Solid) if not esper.has_component(e, SnakeSegment)
        )
        obstacles = {*map(cell_of, blocks), *cells_with(Poisonous), *aimed_at()}
        obstacles.update(() if keys_of(self.entity) else cells_with(Lock))
        if behind := self._behind():
            obstacles.add(behind)
        wanted = cells_with(Edible, Pushable, Golden, Key)
        return OpenBoard(*seen, wanted, False, obstacles, self._slides)

    def _behind(self) -> Cell | None:
        """The cell behind the head, if it looks free, as it does just out of a portal."""
        back = OPPOSITE[self.mover.heading or self.snake.facing]
        cell = leads_to(self.board, self.head, back) if self.snake.length > 1 else None
        return None if cell in _body(self.snake) else cell

    def steer(self, cell: Cell | None) -> list[Command]:
        """What a player would press to go there next: nothing, if it lies straight ahead."""
        head, heading = self.head, self.mover.heading or self.snake.facing
        ways = (
            w for w in (heading, *DIRECTIONS) if w != OPPOSITE[heading] or self.snake.length == 1
        )
        way = next((w for w in ways if next_cell(self.board, head, w) == cell), heading)
        return [Move(way)] if way != heading or self.timer.left is None else []


def _onward(board: Board, cell: Cell) -> list[Cell]:
    return list(ways_out(board, cell).values())


def _body(snake: Snake) -> list[Cell]:
    return list(map(cell_of, segments(snake)))


def _slides(board: Board) -> Slides:
    ice, found = set(cells_with(Slippery)), Slides()
    for first, way in ((cell, way) for cell in ice for way in DIRECTIONS):
        cells = [first]
        while cells and cells[-1] in ice:
            ahead = leads_to(board, cells[-1], way)
            cells = [*cells, ahead] if ahead and ahead != first else []
        found[next_cell(board, first, OPPOSITE[way]), first] = cells
    return found
