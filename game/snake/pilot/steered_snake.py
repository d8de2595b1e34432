"""A steered snake: what its player sees, and the commands that they would give."""

from functools import cache, partial

import esper

from components.boons import Ram, Skates, Truffles
from components.commands import Command, Move, Orders
from components.common import Board, Mover, Timer
from components.grid import DIRECTIONS, OPPOSITE, Cell
from components.run import Burrow, RunState
from components.snake import Arena, Snake, SnakeSegment
from components.traits import Edible, Key, Lock, Pushable, Slippery, Solid
from components.twists import Arcade, Golden, Hunting, Poisonous, Twists
from game.snake.pilot.careful import OpenBoard
from game.snake.pilot.trapping import HunterState
from systems.grid import leads_to, next_cell, ways_out
from systems.mechanics.locks import keys_of
from systems.snake.bodies import segments
from systems.snake.boons.acting import is_block
from systems.snake.boons.feeding import RAM_COMBO
from systems.snake.run.stages import FINALE
from systems.snake.twists.fairness import ways_to_start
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
        self._stage = 0

    @property
    def mover(self) -> Mover:
        return esper.component_for_entity(self.entity, Mover)

    @property
    def head(self) -> Cell:
        return cell_of(self.mover.lead)

    def view(self) -> OpenBoard:
        if (run := esper.try_component(GAME, RunState)) and run.stage != self._stage:
            self._stage, self._ice = run.stage, -1
            self._onward.cache_clear()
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
        slides = {} if esper.has_component(GAME, Skates) else self._slides
        if run:
            treats = _treats()
            wanted, obstacles = cells_with(Burrow) or wanted + treats, obstacles.difference(treats)
        return OpenBoard(*seen, wanted, False, obstacles, slides)

    def hunter(self) -> HunterState | None:
        """The Minotaur, in the finale of a run."""
        for entity, hunting in esper.get_component(Hunting) if self._stage == FINALE else ():
            aim = next(iter(aimed_at()), None)
            return HunterState(cell_of(entity), aim, hunting.moves, hunting.moves_a_step)
        return None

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
        if self.timer.left is None and esper.has_component(GAME, RunState):
            safe = ways_to_start(self.mover) or [way]  # No other key would set it going.
            way = way if way in safe else safe[0]
        return [Move(way)] if way != heading or self.timer.left is None else []


def _treats() -> list[Cell]:
    """The obstacles that the snake's boons have made worth going for."""
    combo, found = the(Arcade), cells_with(Poisonous) if esper.has_component(GAME, Truffles) else []
    if esper.has_component(GAME, Ram) and combo.combo >= RAM_COMBO and combo.combo_moves > 4:
        found += (cell_of(thing) for thing, _ in esper.get_component(Solid) if is_block(thing))
    return sorted(found)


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
