"""Snake's render system.

The body's middle is tiles. Only its ends move: after each move, the head glides into the cell
that it has taken, and the tail out of the one that it has left.
"""

import math
from collections.abc import Iterator
from itertools import product

import esper
from arcade import Texture

from components.commands import Orders
from components.common import Event, Mover, Seats, Timer, Wall
from components.events import EventKind
from components.grid import (
    DEGREES,
    DIRECTIONS,
    DOWN,
    LEFT,
    OPPOSITE,
    RIGHT,
    STEP,
    UP,
    Cell,
    Direction,
    Point,
)
from components.run import Burrow, Finale, RunState
from components.snake import PORTALS, Pattern, Portal, Snake, SnakeSegment
from components.traits import Edible, Slippery
from components.twists import Arcade, Golden, Hunting, Resting, Twin, Twist, Twists
from systems.grid import entity_at, inside, leads_to, next_cell, walls_at
from systems.mechanics.locks import keys_of
from systems.render.art import Art, Colour, TileLayers
from systems.render.bands import ONE_OR_TWO_SIDES, ROUND, STEPS, Band, Joined, Ribbon, band_width
from systems.render.camera import Camera
from systems.render.effects import ease_out
from systems.render.games.snake_extras import LINGERING, expression, gates
from systems.render.games.snake_points import SnakePoints
from systems.render.games.snake_ribbon import SnakeRibbon
from systems.render.picture import FACINGS
from systems.render.poses import FACING, Shape
from systems.render.rect import Rect
from systems.render.view import BoardView
from systems.snake.arcade import GOLDEN_MOVES
from systems.snake.bodies import segment as _segment
from systems.snake.twists.hunter import aimed_at
from systems.things import trait_at
from systems.world import GAME, cell_of, playing, the

FLOORS = ("snake/floor", "snake/floor_alt")
WALL = "snake/wall"
BODY, LUMP = 0.72, 0.98
STRAIGHT = (LEFT | RIGHT, UP | DOWN)
SCORING = (EventKind.EAT, EventKind.GOLDEN, EventKind.POISON, EventKind.BOON, EventKind.TRAP)
GULP_SECONDS = 0.2
ENDS = 1.5
"""The size of the head and tail pictures, in cells."""
TIP = (ENDS - 1) / 2
"""How far the head and tail pictures reach beyond their own cell."""
FINALE_MINOTAUR_SIZE = 1.9
"""In cells."""


def _behind(cell: Point, direction: Direction, distance: float) -> Point:
    dx, dy = STEP[direction]
    return cell[0] - dx * distance, cell[1] - dy * distance


def _swing(before: Direction, after: Direction, share: float) -> float:
    """The angle of something part of the way through a turn."""
    turn = (DEGREES[after] - DEGREES[before] + 180) % 360 - 180
    return DEGREES[after] - turn * (1 - share)


def _portals() -> list[Cell]:
    return [cell_of(entity) for entity, _ in esper.get_component(Portal)]


def _player(snake: int) -> str:
    """The suffix of the names of a snake's pictures, which differs by player."""
    pattern = esper.try_component(snake, Pattern)
    player = (pattern or esper.component_for_entity(snake, Orders)).player
    return f"_{player + 1}" if player else ""


class SnakeView(BoardView):
    name = "snake"
    readable = 8
    clips_actors = True
    _head: Point = (0, 0)

    bobbing = ("snake/food", "snake/golden", "snake/key", "snake/hole")
    lingering = LINGERING

    def __init__(self, art: Art, camera: Camera | None = None) -> None:
        super().__init__(art, camera)
        self._swallowed: set[Cell] = set()
        """Cells with a lump. A lump stays where food was eaten, so it travels down the body."""
        self._snakes = [entity for entity, _ in esper.get_component(Snake)]
        self._points = SnakePoints(self)
        pictures = {entity: f"snake/ribbon{_player(entity)}" for entity in self._snakes}
        self._ribbons = {
            entity: SnakeRibbon(self, name)
            for entity, name in pictures.items()
            if "/ribbon" in art.picture(name).name
        }
        self._gates: list[tuple[Point, Direction]] | None = None

    def _ground(self, cell: Cell) -> tuple[TileLayers, ...]:
        over: tuple[TileLayers, ...] = self._floor_or_wall(cell)
        if over == (WALL,) and self.art.joins(WALL):
            over = (self._joined(cell),)
        return FLOORS[sum(cell) % 2], *over

    def _joined(self, cell: Cell) -> Joined:
        def is_wall(across: int, down: int) -> bool:
            return self._floor_or_wall((cell[0] + across, cell[1] + down)) == (WALL,)

        corners = product((-1, 1), repeat=2)
        solid = ((x, y) for x, y in corners if is_wall(x, 0) and is_wall(0, y) and is_wall(x, y))
        return Joined(WALL, sum(way for way in DIRECTIONS if is_wall(*STEP[way])), tuple(solid))

    def _floor_or_wall(self, cell: Cell) -> tuple[str, ...]:
        if not inside(self.board, cell):
            return ()
        return self.floor(cell) or ((WALL,) if walls_at(self.board, cell) else ())

    def tile(self, cell: Cell) -> Texture:
        size, segment = self.camera.cell, trait_at(self.board, cell, SnakeSegment)
        if segment is None or segment.ahead is None:
            return self.art.tile_at(cell, size, *self._ground(cell))
        if ribbon := self._ribbons.get(segment.snake):
            body = ribbon.tile_layers(cell, segment, cell in self._swallowed)
            return self.art.tile_at(cell, size, *self._ground(cell), *body)
        ahead, name = _segment(segment.ahead), f"snake/body{_player(segment.snake)}"
        is_tail = segment is _segment(esper.component_for_entity(segment.snake, Snake).tail)
        entered = None if is_tail else segment.entered
        layers = [self._body(name, entered, None if ahead.ahead is None else ahead.entered)]
        if (is_tail or ahead.ahead is None) and self._bend_in(segment):
            layers = []  # It is drawn each frame, as far as the end of the snake has come.
        if cell in self._swallowed and not is_tail:
            layers.append(Band(name, ROUND, band_width(size, LUMP)))
        return self.art.tile_at(cell, size, *self._ground(cell), *layers)

    def _bend_in(self, segment: SnakeSegment) -> Ribbon | None:
        """The shape of a segment that turns, if the pack's body bends."""
        name, leaving = f"snake/body{_player(segment.snake)}", _segment(segment.ahead or 0).entered
        if leaving == segment.entered or not self.art.picture(name).is_format_2:
            return None
        return Ribbon(name, segment.entered, leaving, band_width(self.camera.cell, BODY))

    def _put_bend(self, entity: int, start: float, end: float) -> bool:
        """Put part of the bend in a segment's cell. False if it has none."""
        if bend := self._bend_in(_segment(entity)):
            part = bend._replace(start=round(STEPS * max(0, start)), end=round(STEPS * min(1, end)))
            size, (x, y) = self.camera.cell, cell_of(entity)
            self.actors.put(self.art.tile(size, part), x * size, y * size)
        return bool(bend)

    def _body(self, name: str, entered: Direction | None, leaving: Direction | None) -> TileLayers:
        thickness = band_width(self.camera.cell, BODY)
        if self.art.picture(name).is_format_2:
            return Ribbon(name, entered, leaving, thickness)
        return Band(name, (OPPOSITE[entered] if entered else 0) | (leaving or 0), thickness)

    def usual_textures(self) -> Iterator[Texture]:
        size = self.camera.cell
        yield from super().usual_textures()
        for ribbon in self._ribbons.values():
            yield from ribbon.usual_textures()
        in_pieces = [_player(entity) for entity in self._snakes if entity not in self._ribbons]
        for floor, player, sides in product(FLOORS, in_pieces, ONE_OR_TWO_SIDES):
            body = Band(f"snake/body{player}", sides, band_width(size, BODY))
            yield self.art.tile(size, floor, body)
            if sides in STRAIGHT and esper.get_component(Slippery):
                yield self.art.tile(size, floor, "snake/ice", body)
        for player, face in product(map(_player, self._snakes), ("_left", "_right", "_open")):
            yield self.sprite(f"snake/head{player}{face}", ENDS)

    def likely_textures(self) -> Iterator[Texture]:
        run, size = esper.try_component(GAME, RunState), self.camera.cell
        for card in run.cards if run else ():
            yield self.art.sprite(LINGERING[card][0], size, size)
        if esper.has_component(GAME, Arcade):
            yield from map(self.sprite, ("snake/golden", "snake/hoofprint", "snake/hunter_walk"))
            yield from self._points.combo_tags()
        yield from self.particles.textures(EventKind, size)
        for ribbon in self._ribbons.values():
            yield from ribbon.bends()

    def size_of(self, entity: int) -> float:
        if esper.has_component(entity, Hunting) and esper.has_component(GAME, Finale):
            return FINALE_MINOTAUR_SIZE
        return ENDS if esper.has_component(entity, Burrow) else 1

    def shape(self, entity: int, picture: str, at: Point) -> Shape:
        """A sprite that is larger than its cell leans in from the frame, which would cut it."""
        over = max(0, self.size_of(entity) - 1) * 0.4
        ends = (self.board.width - 1, self.board.height - 1)
        x, y = (min(max(p, over), end - over) - p for p, end in zip(at, ends, strict=True))
        return Shape(x, y) if over else super().shape(entity, picture, at)

    def _wraps(self) -> bool:
        return ((0, 0), LEFT) in self.board.links

    def frame_colour(self) -> str:
        """The name of the frame's colour. Edges that wrap round are not drawn as a wall."""
        return "panel" if self._wraps() else super().frame_colour()

    def frame_picture(self) -> str:
        return super().frame_picture() + ("_open" if self._wraps() else "")

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._gates = None
        if event.kind in (EventKind.ROUND, EventKind.STAGE):
            self._swallowed.clear()
            self.refresh_all()
        elif event.kind in SCORING:
            self._points.scored_at.append(event.cells[0])
        if event.kind == EventKind.EAT and self.frame.motion:
            self._swallowed.add(event.cells[0])
        elif event.kind == EventKind.WARP:  # The head has jumped, and the meal with it.
            self._swallowed ^= set(event.cells) if event.cells[0] in self._swallowed else set()
        elif event.kind == EventKind.SLITHER and self._swallowed:
            self._swallowed = {cell for cell in self._swallowed if self._is_body(cell)}

    def _is_body(self, cell: Cell) -> bool:
        return trait_at(self.board, cell, SnakeSegment) is not None

    def put_actors(self) -> None:
        if twisted := esper.has_component(GAME, Twists):
            self._put_warnings()
        for entity, (snake, mover, timer) in sorted(
            esper.get_components(Snake, Mover, Timer), reverse=True
        ):
            rests = snake.counting_in or esper.has_component(entity, Resting)
            share = 1 if rests else self._share(snake, timer)
            if ribbon := self._ribbons.get(entity):
                ribbon.put(snake, mover.lead, share, self._swallowed)
            else:
                self._put_tail(snake, share, _player(entity))
            self._put_head(entity, snake, mover, share)
        for x, y in _portals():  # Over the snake, which slides in under them.
            self.actors.put(self.tile((x, y)), x * self.camera.cell, y * self.camera.cell)
        if twisted and Twist.PORTALS in the(Twists).chosen:
            self._gates = list(gates()) if self._gates is None else self._gates
            for at, way in self._gates:
                self.put("snake/gate", at, angle=DEGREES[way])

    def _put_warnings(self) -> None:
        """Put the marks that match paired apples, and a bar for a golden apple's moves left."""
        for entity, twin in esper.get_component(Twin):
            self.put(f"snake/twin_{twin.pair % PORTALS + 1}", self.looks.at(entity), 1.35)
        size = self.camera.cell
        for entity, golden in esper.get_component(Golden):
            foot = Rect(*cell_of(entity), 1, 1).pixels(size).foot(max(2, size // 10))
            left = foot.left_end(round(size * golden.moves / GOLDEN_MOVES))
            self.actors.fill(left, self.art.colour("text"))

    def put_above(self) -> None:
        for cell, way in aimed_at().items():  # Nothing that stands there may hide the warning.
            self.put("snake/hoofprint", cell, angle=DEGREES[way])
        for hunter, hunting in esper.get_component(Hunting):
            if hunting.moves < 0:
                self._put_daze(self.looks.at(hunter), self.size_of(hunter))
        snakes = sorted(esper.get_components(Snake, Mover, Timer))
        for entity, (snake, mover, timer) in snakes:
            x, y = cell_of(mover.lead)
            if keys_of(entity):
                self.put("snake/key", (x + 0.4, y + 0.45), 0.7)
            waits = snake.counting_in or (timer.left is None and not the(Timer).left)
            number = esper.component_for_entity(entity, Orders).player + 1
            is_a_person = number - 1 not in the(Seats).computers
            if len(self._snakes) > 1 and is_a_person and waits and playing():
                self._points.put_seat(number, (x, y))
            self._points.raise_gain(entity, snake.score, (x, y), _segment(mover.lead).entered)
        self._points.scored_at.clear()
        self._points.put_combo(self._head)

    def _put_daze(self, at: Point, size: float) -> None:
        """Put three stars that circle over a head."""
        for third in range(3):
            turn = third * math.tau / 3 + 5 * self.time * self.frame.motion
            x, y = at[0] + 0.4 * size * math.cos(turn), at[1] - 0.5 * size + 0.12 * math.sin(turn)
            self.put("ui/star", (x, y), 0.42)

    def _share(self, snake: Snake, timer: Timer) -> float:
        """How much of the last move has been shown."""
        if timer.left is None or snake.grace is not None or not self.frame.motion:
            return 1
        return min(1, (timer.period - timer.left - 1 + self.frame.fraction) / timer.period)

    def _origins(self, cell: Cell, way: Direction) -> set[Point]:
        """The points that a move into a cell is drawn from: beside it, and across any link."""
        return {_behind(cell, way, 1), next_cell(self.board, cell, OPPOSITE[way])}

    def _put_tail(self, snake: Snake, share: float, player: str) -> None:
        tail = _segment(snake.tail)
        if tail.ahead is None:
            return
        lag = 0 if snake.grew else 1 - share
        angle = _swing(tail.entered, _segment(tail.ahead).entered, max(0, 1 - 2 * lag) ** 2)
        end = 0.5 if self._put_bend(snake.tail, 0.5 - lag, 1) else 1
        for origin in self._origins(cell_of(snake.tail), tail.entered):
            self._put_link(player, origin, tail.entered, 1 - lag, end)
            if 1 - lag < TIP and origin in _portals():
                continue  # The tail's tip would stick out at the far side of the portal.
            back = min(lag, self._room_behind(cell_of(snake.tail), tail.entered) - TIP)
            self.put(f"snake/tail{player}", _behind(origin, tail.entered, back - 1), ENDS, angle)

    def _room_behind(self, cell: Cell, way: Direction) -> int:
        """The free cells, up to two, that the tail's tip can reach back into."""
        for room in range(2):
            if not (behind := leads_to(self.board, cell, OPPOSITE[way])):
                return room
            cell = behind
        return 2

    def _put_head(self, entity: int, snake: Snake, mover: Mover, share: float) -> None:
        way, cell, player = _segment(mover.lead).entered, cell_of(mover.lead), _player(entity)
        picture, angle = self._head_picture(entity, snake, mover, share)
        start, in_pieces = 0.0, entity not in self._ribbons
        if snake.neck and next_cell(self.board, cell_of(snake.neck), way) != cell:
            start, share = 0.5, 0.8 + 0.2 * share  # The head comes out of a gate, half-way along.
        neck = snake.neck if in_pieces else None
        if neck and self._put_bend(neck, 0.5 * (neck == snake.tail), 0.5 + share):
            start = 0.5
        gulp = self._points.since_scoring(entity) / GULP_SECONDS
        swell = 1 + 0.22 * math.sin(math.pi * gulp) if gulp < 1 else 1
        for origin in self._origins(cell, way):
            self._put_link(player, origin, way, start, share if neck else 0)
            self.put(picture, _behind(origin, way, -share), ENDS, angle, swell=(1, swell))
        if snake.crashed:
            self.put("snake/crash", _behind(cell, mover.heading or way, -0.42), 0.7)
        self._head = _behind(cell, way, 1 - share)

    def _head_picture(
        self, entity: int, snake: Snake, mover: Mover, share: float
    ) -> tuple[str, float]:
        """A head's picture, and the angle that it is turned by."""
        way, player = _segment(mover.lead).entered, _player(entity)
        if snake.crashed:
            return f"snake/head_crashed{player}", DEGREES[mover.heading or way]
        rests = esper.has_component(entity, Resting)
        facing = (mover.heading or way) if rests else way
        upright = f"snake/head{player}_{FACING[STEP[facing]]}"
        if any(word in self.art.picture(upright).name for word in FACINGS):
            return upright, 0  # The pack draws the head for each way.
        angle = _swing(_segment(snake.neck or mover.lead).entered, way, ease_out(share * 1.6))
        picture = f"snake/head{player}{expression(cell_of(mover.lead), way)}"
        return picture, DEGREES[facing] if rests else angle

    def _put_link(
        self, player: str, origin: Point, way: Direction, start: float, end: float
    ) -> None:
        """Put part of the body between the middle of a cell and the middle of the next."""
        size = self.camera.cell
        first, last = round(start * size), round(end * size)
        if last <= first:
            return
        # On odd cells the middle is half a pixel in; the link must still cover whole pixels.
        along = (first + last) / 2 - size % 2 / 2
        texture = self.art.link(f"snake/body{player}", size, band_width(size, BODY), first, last)
        x, y = ((origin[n] + 0.5) * size + STEP[way][n] * along for n in (0, 1))
        self.actors.put(texture, x - texture.width / 2, y - texture.height / 2, angle=DEGREES[way])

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
