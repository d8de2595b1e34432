"""Maze's render system."""

import math
from collections import deque
from collections.abc import Iterator

import esper
from arcade import Texture

from components.common import Event, Position
from components.grid import DOWN, LEFT, RIGHT, UP, Cell
from components.maze import Goal, Trail, Walker
from systems.grid import entity_at, inside, walls_at
from systems.render.art import Art, Band, Colour, band_width
from systems.render.camera import Camera
from systems.render.tiles import TileLayer
from systems.render.view import BoardView, Point
from systems.world import cell_of

TRAIL = 0.18
SMALLEST_ACTOR = 18
"""In interface units: however far out the zoom, the player and the goal can be found."""
SLOWEST_GLIDE = 13
"""Cells a second."""
LONGEST_LAG = 0.05
"""The glide speeds up so as to be at most about this many seconds behind the player."""


class MazeView(BoardView):
    name = "maze"
    readable = 8

    def __init__(self, art: Art, camera: Camera | None = None) -> None:
        super().__init__(art, camera)
        self.layers.append(TileLayer(self.board.width, self.board.height, self._post, True))
        self._player = esper.get_component(Walker)[0][0]
        self._at: Point = cell_of(self._player)
        self._steps: deque[Event] = deque()
        """Steps that the player has taken and the sprite has not."""

    def tile(self, cell: Cell) -> Texture:
        size = self.camera.cell
        trail = esper.try_component(entity_at(self.board, cell), Trail)
        if trail is None:
            return self.art.tile(size, "maze/floor")
        width = band_width(size, TRAIL)
        dim = Band("maze/trail_dim", trail.walked & ~trail.kept, width)
        start = ("maze/start",) if trail.start else ()
        return self.art.tile(size, "maze/floor", dim, Band("maze/trail", trail.kept, width), *start)

    def _post(self, corner: Cell) -> Texture:
        """The walls that meet at a cell's top-left corner."""
        x, y = corner
        arms = (
            UP * bool(self._walls(x, y - 1) & LEFT or self._walls(x - 1, y - 1) & RIGHT)
            | DOWN * bool(self._walls(x, y) & LEFT or self._walls(x - 1, y) & RIGHT)
            | LEFT * bool(self._walls(x - 1, y) & UP or self._walls(x - 1, y - 1) & DOWN)
            | RIGHT * bool(self._walls(x, y) & UP or self._walls(x, y - 1) & DOWN)
        )
        size = self.camera.cell
        thickness = min(
            band_width(size, self.art.look.wall_thickness), 2 * self.camera.frame - size % 2
        )
        return self.art.tile(size, Band("maze/wall", arms, thickness))

    def _walls(self, x: int, y: int) -> int:
        return walls_at(self.board, (x, y)) if inside(self.board, (x, y)) else 0

    def notice(self, event: Event) -> None:
        if event.kind == "step":
            self._steps.append(event)
        else:
            super().notice(event)

    def put_actors(self) -> None:
        self._glide()
        size = max(1, SMALLEST_ACTOR * self.camera.scale / self.camera.cell)
        for _, (_, position) in esper.get_components(Goal, Position):
            self.put("maze/goal", (position.x, position.y), size)
        if self.frame.ghost:
            self.put("maze/ghost", self.frame.ghost, size)
        self.put("maze/player", self._at, size)

    def _glide(self) -> None:
        """Follow the player's own steps, and lay the trail only as the sprite gets there."""
        speed = max(SLOWEST_GLIDE, (len(self._steps) - 0.5) / LONGEST_LAG)
        reach = speed * self.frame.seconds if self.frame.motion else math.inf
        while self._steps:
            (x, y), target = self._at, self._steps[0].cells[1]
            distance = math.dist(self._at, target)
            if distance > reach:
                share = reach / distance
                self._at = (x + (target[0] - x) * share, y + (target[1] - y) * share)
                self.layers[0].refresh(self._steps[0].cells[:1] if distance < 0.7 else ())
                self.animate()
                return
            self._at, reach = target, reach - distance
            super().notice(self._steps.popleft())

    def focus(self) -> Point:
        return self._at

    def shade(self, cell: Cell) -> str:
        walked = esper.has_component(entity_at(self.board, cell), Trail)
        return "muted" if walked else "background"

    def marks(self) -> Iterator[tuple[Cell, Colour]]:
        for goal, _ in esper.get_component(Goal):
            yield cell_of(goal), self.art.colour("text")
        yield cell_of(self._player), self.art.colour(self.name)
