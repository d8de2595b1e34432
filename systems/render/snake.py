"""Snake's render system.

The body's middle is tiles. Only its ends move: after each move, the head glides into the cell
that it has taken, and the tail out of the one that it has left.
"""

from collections.abc import Iterator
from itertools import product
from typing import ClassVar

import esper
from arcade import Texture

from components.commands import Orders
from components.common import Event, Mover, Timer, Wall
from components.events import EventKind
from components.grid import LEFT, OPPOSITE, STEP, Cell, Direction
from components.snake import PORTALS as PORTALS
from components.snake import Portal, Snake, SnakeSegment
from components.traits import Edible
from systems.grid import entity_at, leads_to, next_cell, walls_at
from systems.render.art import ONE_OR_TWO_SIDES, Band, Colour, band_width
from systems.render.effects import ease_out
from systems.render.looks import SERVE_SECONDS as SERVE_SECONDS
from systems.render.view import ANGLES as ANGLES
from systems.render.view import BoardView, Point
from systems.snake.food import APPLE
from systems.things import trait_at
from systems.world import cell_of

FLOORS = ("snake/floor", "snake/floor_alt")
BODY = 0.72
ENDS = 1.5
"""The size of the head and tail pictures, in cells."""
TIP = (ENDS - 1) / 2
"""How far they reach beyond their own cell."""


def _segment(entity: int) -> SnakeSegment:
    return esper.component_for_entity(entity, SnakeSegment)


def _behind(cell: Point, direction: Direction, distance: float) -> Point:
    dx, dy = STEP[direction]
    return cell[0] - dx * distance, cell[1] - dy * distance


def _swing(before: Direction, after: Direction, share: float) -> float:
    """The angle of something part of the way through a turn."""
    turn = (ANGLES[after] - ANGLES[before] + 180) % 360 - 180
    return ANGLES[after] - turn * (1 - share)


def _portals() -> list[Cell]:
    return [cell_of(entity) for entity, _ in esper.get_component(Portal)]


def _player(snake: int) -> str:
    """The ending of the names of a snake's pictures."""
    return "_2" if esper.component_for_entity(snake, Orders).player else ""


class SnakeView(BoardView):
    name = "snake"
    readable = 8
    clips_actors = True
    _head: Point = (0, 0)
    usual_looks: ClassVar = {Edible: APPLE}

    def _ground(self, cell: Cell) -> tuple[str, ...]:
        bare_wall = ("snake/wall",) if walls_at(self.board, cell) else ()
        return FLOORS[sum(cell) % 2], *(self.floor(cell) or bare_wall)

    def tile(self, cell: Cell) -> Texture:
        size, segment = self.camera.cell, trait_at(self.board, cell, SnakeSegment)
        if segment is None or segment.ahead is None:
            return self.art.tile(size, *self._ground(cell))
        ahead = _segment(segment.ahead)
        is_tail = segment is _segment(esper.component_for_entity(segment.snake, Snake).tail)
        sides = 0 if is_tail else OPPOSITE[segment.entered]
        sides |= 0 if ahead.ahead is None else ahead.entered
        body = Band(f"snake/body{_player(segment.snake)}", sides, band_width(size, BODY))
        return self.art.tile(size, *self._ground(cell), body)

    def usual_textures(self) -> Iterator[Texture]:
        size = self.camera.cell
        yield from super().usual_textures()
        for floor, sides in product(FLOORS, ONE_OR_TWO_SIDES):
            yield self.art.tile(size, floor, Band("snake/body", sides, band_width(size, BODY)))

    def frame_colour(self) -> str:
        """Edges that join up are not drawn as a wall."""
        wraps = ((0, 0), LEFT) in self.board.links
        return "panel" if wraps else super().frame_colour()

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.kind == EventKind.ROUND:
            self.refresh_all()

    def put_actors(self) -> None:
        for entity, (snake, mover, timer) in sorted(
            esper.get_components(Snake, Mover, Timer), reverse=True
        ):
            share = self._share(snake, timer)
            self._put_tail(snake, share, _player(entity))
            self._put_head(snake, mover, share, _player(entity))
        for x, y in _portals():  # Over the snake, which slides in under them.
            self.actors.put(self.tile((x, y)), x * self.camera.cell, y * self.camera.cell)

    def _share(self, snake: Snake, timer: Timer) -> float:
        """How much of the last move has been shown."""
        if timer.left is None or snake.grace is not None or not self.frame.motion:
            return 1
        return min(1, (timer.period - timer.left - 1 + self.frame.fraction) / timer.period)

    def _origins(self, cell: Cell, way: Direction) -> set[Point]:
        """Where a move into a cell is drawn from: beside it, and also its far side of any link."""
        return {_behind(cell, way, 1), next_cell(self.board, cell, OPPOSITE[way])}

    def _put_tail(self, snake: Snake, share: float, player: str) -> None:
        tail = _segment(snake.tail)
        if tail.ahead is None:
            return
        lag = 0 if snake.grew else 1 - share
        angle = _swing(tail.entered, _segment(tail.ahead).entered, max(0, 1 - 2 * lag) ** 2)
        for origin in self._origins(cell_of(snake.tail), tail.entered):
            self._put_link(player, origin, tail.entered, 1 - lag, 1)
            if 1 - lag < TIP and origin in _portals():
                continue  # Its tip would stick out at the far side of the portal.
            back = min(lag, self._room_behind(cell_of(snake.tail), tail.entered) - TIP)
            self.put(f"snake/tail{player}", _behind(origin, tail.entered, back - 1), ENDS, angle)

    def _room_behind(self, cell: Cell, way: Direction) -> int:
        """The free cells, up to two, that the tail's tip can reach back into."""
        for room in range(2):
            if not (behind := leads_to(self.board, cell, OPPOSITE[way])):
                return room
            cell = behind
        return 2

    def _put_head(self, snake: Snake, mover: Mover, share: float, player: str) -> None:
        way, cell = _segment(mover.lead).entered, cell_of(mover.lead)
        angle = _swing(_segment(snake.neck or mover.lead).entered, way, ease_out(share * 1.6))
        picture = f"snake/head_crashed{player}" if snake.crashed else f"snake/head{player}"
        facing = mover.heading or way
        for origin in self._origins(cell, way):
            self._put_link(player, origin, way, 0, share if snake.neck else 0)
            self.put(
                picture,
                _behind(origin, way, -share),
                ENDS,
                ANGLES[facing] if snake.crashed else angle,
            )
        if snake.crashed:
            self.put("snake/crash", _behind(cell, facing, -0.42), 0.7)
        self._head = _behind(cell, way, 1 - share)

    def _put_link(
        self, player: str, origin: Point, way: Direction, start: float, end: float
    ) -> None:
        """Part of the body between the middle of a cell and the middle of the next."""
        size = self.camera.cell
        first, last = round(start * size), round(end * size)
        if last <= first:
            return
        # On odd cells the middle is half a pixel in; the link must still cover whole pixels.
        along = (first + last) / 2 - size % 2 / 2
        texture = self.art.link(f"snake/body{player}", size, band_width(size, BODY), first, last)
        x, y = ((origin[n] + 0.5) * size + STEP[way][n] * along for n in (0, 1))
        self.actors.put(texture, x - texture.width / 2, y - texture.height / 2, angle=ANGLES[way])

    def focus(self) -> Point:
        return self._head

    def shade(self, cell: Cell) -> str:
        if esper.has_component(entity_at(self.board, cell), Wall):
            return "hover"
        return self.name if trait_at(self.board, cell, SnakeSegment) else "background"

    def marks(self) -> Iterator[tuple[Cell, Colour]]:
        for food, _ in esper.get_component(Edible):
            yield cell_of(food), self.art.colour("danger")
        for _, (_, mover) in esper.get_components(Snake, Mover):
            yield cell_of(mover.lead), self.art.colour(self.name)
