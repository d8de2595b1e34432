"""Snake's render system.

The body's middle is tiles. Only its ends move: after each move, the head glides into the cell
that it has taken, and the tail out of the one that it has left.
"""

from collections.abc import Iterator

import esper
from arcade import Texture

from components.common import Event, Mover, Position, Result, Status, Timer
from components.grid import DOWN, LEFT, OPPOSITE, RIGHT, STEP, UP, Cell, Direction
from components.snake import Food, Snake, SnakeSegment
from systems.render.art import Band, Colour, band_width
from systems.render.effects import ease_out
from systems.render.view import BoardView, Point
from systems.world import cell_of, the

BODY = 0.72
ENDS = 1.5
"""The size of the head and tail pictures, in cells."""
ANGLES = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270}
SERVE_SECONDS = 0.2


def _segment(entity: int) -> SnakeSegment:
    return esper.component_for_entity(entity, SnakeSegment)


def _behind(cell: Cell, direction: Direction, distance: float) -> Point:
    dx, dy = STEP[direction]
    return cell[0] - dx * distance, cell[1] - dy * distance


def _swing(before: Direction, after: Direction, share: float) -> float:
    """The angle of something part of the way through a turn."""
    turn = (ANGLES[after] - ANGLES[before] + 180) % 360 - 180
    return ANGLES[after] - turn * (1 - share)


class SnakeView(BoardView):
    name = "snake"
    readable = 8
    _head: Point = (0, 0)
    _served: tuple[Cell | None, float] = (None, 0)

    def tile(self, cell: Cell) -> Texture:
        size = self.camera.cell
        floor = "snake/floor_alt" if sum(cell) % 2 else "snake/floor"
        entity = self.board.occupants.get(cell)
        segment = esper.try_component(entity, SnakeSegment) if entity else None
        if segment is None or segment.ahead is None:
            return self.art.tile(size, floor)
        ahead = _segment(segment.ahead)
        is_tail = entity == esper.component_for_entity(segment.snake, Snake).tail
        sides = 0 if is_tail else OPPOSITE[segment.entered]
        sides |= 0 if ahead.ahead is None else ahead.entered
        return self.art.tile(size, floor, Band("snake/body", sides, band_width(size, BODY)))

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.kind == "slither":  # The old neck now has a whole arm toward the new one.
            neck = event.cells[0]
            self.layers[0].refresh(_cell(_behind(neck, way, 1)) for way in STEP)
        elif event.kind == "serve" and self.frame.motion:
            self._served = (event.cells[0], self.time)

    def put_actors(self) -> None:
        for _, (_, position) in esper.get_components(Food, Position):
            cell, size = (position.x, position.y), 1.0
            if cell == self._served[0]:
                size = 0.2 + 0.8 * ease_out((self.time - self._served[1]) / SERVE_SECONDS)
            self.put("snake/food", cell, size)
        for _, (snake, mover, timer) in esper.get_components(Snake, Mover, Timer):
            share = self._share(snake, timer)
            self._put_tail(snake, share)
            self._put_head(mover, share)

    def _share(self, snake: Snake, timer: Timer) -> float:
        """How much of the last move has been shown."""
        if timer.left is None or snake.grace is not None or not self.frame.motion:
            return 1
        return min(1, (timer.period - timer.left - 1 + self.frame.fraction) / timer.period)

    def _put_tail(self, snake: Snake, share: float) -> None:
        tail, cell = _segment(snake.tail), cell_of(snake.tail)
        if tail.ahead is None:
            return
        lag = 0 if snake.grew else 1 - share
        self._put_link(_behind(cell, tail.entered, 1), tail.entered, 1 - lag, 1)
        angle = _swing(tail.entered, _segment(tail.ahead).entered, max(0, 1 - 2 * lag) ** 2)
        self.put("snake/tail", _behind(cell, tail.entered, lag), ENDS, angle)

    def _put_head(self, mover: Mover, share: float) -> None:
        way, cell = _segment(mover.lead).entered, cell_of(mover.lead)
        neck = self.board.occupants.get(_cell(_behind(cell, way, 1)))
        angle: float = ANGLES[way]
        if neck and esper.has_component(neck, SnakeSegment):
            self._put_link(cell_of(neck), way, 0, share)
            angle = _swing(_segment(neck).entered, way, ease_out(share * 1.6))
        self._head = _behind(cell, way, 1 - share)
        if the(Status).result is Result.LOST and mover.heading:
            self.put("snake/head_crashed", cell, ENDS, ANGLES[mover.heading])
            self.put("snake/crash", _behind(cell, mover.heading, -0.55), 0.7)
        else:
            self.put("snake/head", self._head, ENDS, angle)

    def _put_link(self, origin: Point, way: Direction, start: float, end: float) -> None:
        """Part of the body between the middle of a cell and the middle of the next."""
        size = self.camera.cell
        first, last = round(start * size), round(end * size)
        if last <= first:
            return
        # On odd cells the middle is half a pixel in; the link must still cover whole pixels.
        along = (first + last) / 2 - size % 2 / 2
        texture = self.art.link("snake/body", size, band_width(size, BODY), first, last)
        x, y = ((origin[n] + 0.5) * size + STEP[way][n] * along for n in (0, 1))
        self.actors.put(texture, x - texture.width / 2, y - texture.height / 2, angle=ANGLES[way])

    def focus(self) -> Point:
        return self._head

    def shade(self, cell: Cell) -> str:
        entity = self.board.occupants.get(cell)
        return self.name if entity and esper.has_component(entity, SnakeSegment) else "background"

    def marks(self) -> Iterator[tuple[Cell, Colour]]:
        for food, _ in esper.get_component(Food):
            yield cell_of(food), self.art.colour("danger")
        for _, mover in esper.get_component(Mover):
            yield cell_of(mover.lead), self.art.colour(self.name)


def _cell(point: Point) -> Cell:
    return round(point[0]), round(point[1])
