"""Minesweeper's render system."""

import math
from collections.abc import Iterator
from functools import partial

import esper
from arcade import Texture

from components.common import Clock, Event, Result, Status
from components.events import EventKind
from components.grid import Cell, Point
from components.grids import HEX
from components.mines import Cover, Cursor, Minefield, Mouse
from systems.mines.covers import mined, tile_at
from systems.render.art import Art, Colour
from systems.render.camera import Camera
from systems.render.effects import overshoot
from systems.render.hexagons import SIGN
from systems.render.painted import PaintedLayer
from systems.render.rim import paint_rim
from systems.render.view import BoardView
from systems.world import cell_of, playing, the

LIFT_SECONDS = 0.24
RIPPLE_SECONDS_PER_CELL, LONGEST_RIPPLE = 0.022, 0.3
MOST_LIFTING = 500
POP_SECONDS = 0.2
FUSE_SECONDS, ALL_FUSES = 0.09, 1.3
"""From one mine's going off to the next one's, and at most from the first to the last."""
MOST_FUSED = 50 * 50
"""On a board of more cells than this, the mines all show at once."""
NUDGE_SECONDS = 0.7


class MinesView(BoardView):
    name = "mines"
    readable = 16

    def __init__(self, art: Art, camera: Camera | None = None) -> None:
        super().__init__(art, camera)
        if not self.board.grid.is_plain:
            rim = partial(paint_rim, art, self.camera, self.frame_picture(), self.frame_colour())
            self.underlay.append(PaintedLayer(self.board.grid, rim))
        self._cursor_entity, self._cursor = esper.get_component(Cursor)[0]
        self._lifting: dict[Cell, float] = {}
        """The cells whose covers are lifting off, and when each begins to lift."""
        self._popping: dict[Cell, float] = {}
        self._fuses: dict[Cell, float] = {}
        """The mines that a finished game has yet to show, and when each will be."""
        self._cover = "mines/cover"
        self._ripple_from: Cell = (0, 0)
        self._nudged = -math.inf

    def tile(self, cell: Cell) -> Texture:
        make = self.art.hexagon_at if self.board.grid.name == HEX else self.art.tile_at
        return make(cell, self.camera.cell, *self._layers(cell))

    def usual_textures(self) -> Iterator[Texture]:
        size = self.camera.cell
        yield from super().usual_textures()
        tile = self.art.hexagon if self.has_hexagonal_tiles else self.art.tile
        yield tile(size, "mines/open")
        yield tile(size, "mines/cover", "mines/flag")
        yield from (tile(size, "mines/open", f"mines/{clue}") for clue in range(1, 6))
        yield from (
            self.art.sprite(f"mines/{name}", size, size) for name in ("cover", "cursor", "flag")
        )

    def _layers(self, cell: Cell) -> tuple[str, ...]:
        tile, result = tile_at(self.board, cell), the(Status).result
        mine = result is not Result.PLAYING and mined(self.board, cell) and cell not in self._fuses
        cover = self._cover
        if tile.cover is Cover.OPEN:
            if mine:
                return "mines/open", "mines/exploded"
            return ("mines/open", f"mines/{tile.clue}") if tile.clue else ("mines/open",)
        if tile.cover is Cover.FLAGGED:
            if result is Result.LOST and not mine:
                return "mines/open", "mines/wrong_flag"
            return (cover,) if cell in self._popping else (cover, "mines/flag")
        if mine:
            won = result is Result.WON
            flagged = (cover,) if cell in self._popping else (cover, "mines/flag")
            return flagged if won else ("mines/open", "mines/mine")
        if tile.cover is Cover.QUESTIONED:
            return cover, "mines/question"
        return (cover,)

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.kind in (EventKind.WIN, EventKind.LOSE, EventKind.REVIVE):
            self._fuses = self._lit_fuses(event)
            self.refresh_all()
        elif event.kind == EventKind.NUDGE:
            self._nudged = self.time
            self.camera.look_at(*self.place(event.cells[0]))
        elif event.kind == EventKind.FLAG and self.frame.motion:
            self._popping[event.cells[0]] = self.time
        elif event.kind in (EventKind.UNFLAG, EventKind.UNDO):
            self._popping.pop(event.cells[0], None)
        elif event.kind in (EventKind.REVEAL, EventKind.SPREAD) and self.frame.motion:
            self._ripple(event)

    def _lit_fuses(self, ending: Event) -> dict[Cell, float]:
        """When each mine that has no flag is to show, the nearest to the last move first."""
        board = self.board
        if playing() or not self.frame.motion or len(board.cells) > MOST_FUSED:
            return {}
        mines = map(board.grid.cell, the(Minefield).mined)
        shut = [
            cell for cell in mines if tile_at(board, cell).cover not in (Cover.OPEN, Cover.FLAGGED)
        ]
        shut.sort(key=partial(math.dist, ending.cells[0] if ending.cells else self._ripple_from))
        gap = min(FUSE_SECONDS, ALL_FUSES / max(1, len(shut))) / (
            1 + (ending.kind == EventKind.WIN)
        )
        return {cell: self.time + gap * place for place, cell in enumerate(shut, 1)}

    def _ripple(self, event: Event) -> None:
        if event.kind == EventKind.REVEAL:
            self._ripple_from = event.cells[0]
        if len(self._lifting) + len(event.cells) <= MOST_LIFTING:
            for cell in event.cells:
                delay = math.dist(cell, self._ripple_from) * RIPPLE_SECONDS_PER_CELL
                self._lifting[cell] = self.time + min(delay, LONGEST_RIPPLE) - LIFT_SECONDS / 4

    def _burn_fuses(self) -> None:
        for cell in [cell for cell, due in self._fuses.items() if due <= self.time]:
            del self._fuses[cell]
            self.layers[0].refresh([cell])
            if the(Status).result is Result.WON:
                self._popping[cell] = self.time
            else:
                self.particles.throw(EventKind.BLAST, self.place(cell), self.time)

    def _put_lifting(self) -> None:
        """Each cover is tossed up, and tumbles away to nothing."""
        size = self.camera.cell
        cover = (self.art.hexagon if self.has_hexagonal_tiles else self.art.tile)(
            size, "mines/cover"
        )
        for cell, began in list(self._lifting.items()):
            if (share := max(0, self.time - began) / LIFT_SECONDS) >= 1:
                del self._lifting[cell]
                continue
            way, (x, y) = 1 if cell[0] >= self._ripple_from[0] else -1, self.board.grid.centre(cell)
            x, y = x + 0.3 * way * share, y - 0.5 * math.sin(math.pi * share * 0.8)
            width, height = (side * (1 - share) for side in cover.size)
            corner = x * size - width / 2, y * size - height / 2
            self.actors.put(cover, *corner, size=(width, height), angle=100 * way * share)

    def _put_planting(self) -> None:
        """Each flag springs up out of the ground."""
        for cell, began in list(self._popping.items()):
            if (share := (self.time - began) / POP_SECONDS) >= 1:
                del self._popping[cell]
                self.layers[0].refresh([cell])
                continue
            tall = 0.5 + 0.5 * overshoot(share) + 0.25 * math.sin(math.pi * share)
            (x, y), size = self.place(cell), SIGN if self.has_hexagonal_tiles else 1
            self.put("mines/flag", (x, y + 0.35 * (1 - tall)), size, swell=(1, tall))

    def put_actors(self) -> None:
        if (cover := "mines/cover" + ("_flat" if self.frame.is_flat else "")) != self._cover:
            self._cover = cover
            self.refresh_all()
        self._burn_fuses()
        self._put_lifting()
        self._put_planting()
        if self._lifting or self._popping or self._fuses:
            self.animate()
        if playing():
            self._put_pointer()
            self._put_start()
            if self._cursor.shown:
                self.put_on("mines/cursor", cell_of(self._cursor_entity))

    def _put_pointer(self) -> None:
        """Press in the cells that a release would open, or light the one under the pointer."""
        mouse, pointer = the(Mouse), self.frame.pointer
        if pointer is None or self._cursor.shown:
            return
        cells, picture = [pointer], "mines/pressed"
        if mouse.middle or (mouse.left and mouse.right):
            cells += self.board.grid.around(pointer)
        elif not mouse.left or mouse.chorded:
            picture = "mines/hover"
        for cell in cells:
            if tile_at(self.board, cell).cover is Cover.SHUT:
                self.put_on(picture, cell)

    def _put_start(self) -> None:
        field = the(Minefield)
        if field.start is None or not field.laid or the(Clock).started is not None:
            return
        share = (self.time - self._nudged) / NUDGE_SECONDS
        bounce = 0.0
        if share < 1:
            self.animate()
            self.put_on("mines/cursor", field.start)
            bounce = 0.2 * (1 - share) * abs(math.sin(share * 3 * math.pi)) * self.frame.motion
        x, y = self.place(field.start)
        self.put("mines/start", (x, y - bounce))

    def focus(self) -> Point:
        return self.place(cell_of(self._cursor_entity))

    def shade(self, cell: Cell) -> str:
        cover = tile_at(self.board, cell).cover
        return {Cover.OPEN: "background", Cover.FLAGGED: "danger"}.get(cover, "raised")

    def marks(self) -> Iterator[tuple[Cell, Colour]]:
        if self._cursor.shown:
            yield cell_of(self._cursor_entity), self.art.colour(self.name)
