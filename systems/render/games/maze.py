"""Maze's render system."""

import math
from collections.abc import Iterator
from itertools import product
from typing import ClassVar

import esper
from arcade import Texture

from components.common import Board, Event, Mover, Wall
from components.events import EventKind
from components.grid import ALL_SIDES, Cell, Point
from components.grids import SQUARE
from components.maze import Fog, Goal, Par, Puzzle, Trail, Walker
from components.traits import Collectible, Deadly, OneWay, Warp
from systems.grid import entity_at, inside, walls_at
from systems.maze.player import player
from systems.maze.sight import is_seen
from systems.mechanics.locks import keys_of
from systems.render.art import Art, Colour
from systems.render.bands import ONE_OR_TWO_SIDES, ROUND, Band, band_width
from systems.render.camera import Camera
from systems.render.effects import rise, swing
from systems.render.games.maze_keys import put_keys
from systems.render.games.maze_shapes import SHORTEST, TRAIL, ShapePainter, backing
from systems.render.painted import PaintedLayer
from systems.render.picture import FACINGS
from systems.render.poses import Shape
from systems.render.tiles import OVERHANG, SpriteLayer, TileLayer, post
from systems.render.view import BoardView
from systems.things import trait_at
from systems.world import GAME, cell_of, playing, the

ROUTE_FRAMES = 30
MOST_MARKS = 16
MOST_KEYS = 4
"""The most keys that are drawn on the player."""
SMALLEST_ACTOR = 24
"""The least size of the player and the goal, in interface units, so that any zoom shows them."""


class MazeView(BoardView):
    name = "maze"
    readable = 8
    smallest = SMALLEST_ACTOR
    bobbing = ("maze/gem", "maze/key")
    lingering: ClassVar = {
        EventKind.EAT: ("maze/gem", rise),
        EventKind.KEY: ("maze/key", rise),
        EventKind.UNLOCK: ("maze/door", swing),
        EventKind.WAIT: ("maze/wait", rise),
    }

    def __init__(self, art: Art, camera: Camera | None = None) -> None:
        self._painter = ShapePainter(art, the(Board), self.shows)
        super().__init__(art, camera)
        self._has_tiles = self.board.grid.name == SQUARE
        if self._has_tiles:
            self.layers.append(TileLayer(self.board.grid, self._post, on_corners=True))
        if not self.board.grid.is_plain:
            self.underlay.append(PaintedLayer(self.board.grid, self._painter.paint_backing))
        self._foggy = esper.has_component(GAME, Fog)
        self._puzzle = esper.has_component(GAME, Puzzle)
        self._player = player()
        self._undrawn: list[Cell] = []

    def ground(self) -> SpriteLayer:
        if self.board.grid.name == SQUARE:
            return super().ground()
        return PaintedLayer(self.board.grid, self._painter.paint)

    def shows(self, cell: Cell) -> bool:
        """Whether a cell is clear of fog. The fog lifts when the maze is won or lost."""
        return not self._foggy or not playing() or is_seen(self.board, cell)

    def tile(self, cell: Cell) -> Texture:
        size, entity = self.camera.cell, entity_at(self.board, cell)
        if not self.shows(cell):
            return self.art.tile_at(cell, size, "maze/fog")
        trail = esper.try_component(entity, Trail)
        is_sealed = esper.component_for_entity(entity, Wall).sides == ALL_SIDES
        if is_sealed and not (trail or self.floor(cell)):
            return self.art.tile_at(cell, size, "maze/rock")
        layers: list[str | Band] = ["maze/floor", *self.floor(cell)]
        if self.board.grid.is_bridge(cell):
            layers.append("maze/bridge")
        if self._puzzle:  # Cells must be counted, and a route crosses itself too often to draw.
            return self.art.tile_at(cell, size, *layers, "maze/lines")
        if not playing() and (sides := the(Par).sides.get(cell)):
            layers.append(Band("maze/shortest", sides, band_width(size, SHORTEST)))
        if trail:
            layers += self._trail(trail.walked, trail.kept)
        if trail and trail.start:
            layers.append("maze/start")
        return self.art.tile_at(cell, size, *layers)

    def _trail(self, walked: int, kept: int) -> tuple[Band, Band]:
        width = band_width(self.camera.cell, TRAIL)
        return Band("maze/trail_dim", walked & ~kept, width), Band("maze/trail", kept, width)

    def usual_textures(self) -> Iterator[Texture]:
        yield from super().usual_textures()
        count = self.art.picture("maze/floor").variants
        floors = ["maze/floor", *(f"maze/floor_v{number}" for number in range(2, count + 1))]
        for floor, sides in product(
            floors[:4], () if self._puzzle or not self._has_tiles else ONE_OR_TWO_SIDES
        ):
            yield self.art.tile(self.camera.cell, floor, *self._trail(sides, sides))
        for doing, facing in product(("", "_walk"), FACINGS):
            yield self.sprite(f"maze/player{doing}_{facing}", self.thing_size)

    def overhang(self) -> float:
        if not self.board.grid.is_plain:
            return backing(self.board.grid)
        return OVERHANG if self.art.joins("maze/wall") else 0

    def _post(self, corner: Cell) -> Texture:
        return post(self.art, self.camera, "maze/wall", self._walls, corner)

    def _walls(self, cell: Cell) -> int:
        return walls_at(self.board, cell) if inside(self.board, cell) and self.shows(cell) else 0

    def notice(self, event: Event) -> None:
        super().notice(event)
        if self._has_tiles and not event.entity:  # Anything but a step may have changed the walls.
            self.layers[1].refresh(
                (x + i, y + j) for x, y in event.cells for i in (0, 1) for j in (0, 1)
            )
        if event.kind in (EventKind.WIN, EventKind.LOSE, EventKind.REVIVE) and self._foggy:
            self.refresh_all()
            self.layers[-1].refresh_all()
        elif event.kind in (EventKind.WIN, EventKind.LOSE, EventKind.REVIVE):
            self._undrawn = list(the(Par).sides)

    def _draw_the_route_on(self) -> None:
        """Extend the shortest route from the start, so that no one frame draws all of it."""
        count = len(the(Par).sides) // (ROUTE_FRAMES if self.frame.motion else 1) + 1
        self.refresh(self._undrawn[:count])
        del self._undrawn[:count]
        self.animate()

    def _in_sight(self, kind: type) -> list[Cell]:
        return [
            cell for entity, _ in esper.get_component(kind) if self.shows(cell := cell_of(entity))
        ]

    def put_actors(self) -> None:
        if self._undrawn:
            self._draw_the_route_on()
        if ghost := self.frame.ghost:
            cell = self.board.grid.cell_at((ghost[0] + 0.5, ghost[1] + 0.5))
            if cell and self.shows(cell):
                self.put("maze/ghost", ghost, self.thing_size)

    def shape(self, entity: int, picture: str, at: Point) -> Shape:
        """The flag stands aside for the player, who would hide it."""
        if esper.has_component(entity, Goal) and (near := 1 - math.dist(at, self.focus())) > 0:
            return Shape(0.46 * near, -0.16 * near)
        return super().shape(entity, picture, at)

    def put_above(self) -> None:
        """Put the player's keys, and a corner badge of any arrow or portal that is stood on."""
        size = self.camera.cell
        for entity, _mover in esper.get_component(Mover):
            cell, small = cell_of(entity), max(1, size * 2 // 5)
            is_on_a_mark = any(trait_at(self.board, cell, kind) for kind in (OneWay, Warp))
            if is_on_a_mark and self.looks.at(entity) == cell and self.shows(cell):
                badge = self.art.tile(small, Band("maze/floor", ROUND, small), *self.floor(cell))
                self.actors.put(
                    badge, round((cell[0] + 0.95) * size) - small, round((cell[1] + 0.05) * size)
                )
        x, y = self.focus()
        is_at_rest = (x, y) == self.place(cell_of(self._player))
        if self.frame.shows_keys and not self._has_tiles and is_at_rest and playing():
            put_keys(self.actors, self.art, self.camera, self._player)
        for number in range(min(keys_of(self._player), MOST_KEYS)):
            self.put("maze/key", (x + 0.33 - 0.17 * number, y + 0.25), 0.5, 90)

    def focus(self) -> Point:
        return self.looks.at(self._player)

    def shade(self, cell: Cell) -> str:
        if esper.has_component(entity_at(self.board, cell), Trail):
            return "muted"
        return "hover" if self._foggy and self.shows(cell) else "background"

    def marks(self) -> Iterator[tuple[Cell, Colour]]:
        colours = {Goal: "text", Collectible: "safe", Deadly: "danger", Walker: self.name}
        for kind, colour in colours.items():
            yield from (
                (cell, self.art.colour(colour)) for cell in self._in_sight(kind)[:MOST_MARKS]
            )
