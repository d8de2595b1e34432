"""The render system that each game's view builds on."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

import arcade
import esper
from arcade import Texture

from components.common import Board, Event
from components.events import EventKind
from components.grid import Cell, Point
from components.grids import HEX
from components.looks import Floor, Layer, Region
from systems.grid import entity_at
from systems.render import effects
from systems.render.art import WHITE, Art, Colour
from systems.render.batch import Batch, aim, upload
from systems.render.camera import Camera
from systems.render.canvas import Canvas
from systems.render.chances import ChanceAt, ChancesLayer
from systems.render.effects import Afterimage, Afterimages, Motion
from systems.render.looks import Looks
from systems.render.minimap import Minimap
from systems.render.poses import SPRING_SECONDS, Poses, Shape
from systems.render.rect import Rect
from systems.render.regions import put_letters, put_regions
from systems.render.scenery import put_scenery
from systems.render.tiles import SpriteLayer, TileLayer
from systems.world import cell_of, the


@dataclass(frozen=True)
class Frame:
    seconds: float = 0
    """The time since the last frame."""
    fraction: float = 0
    """How far real time has got toward the next tick."""
    pointer: Cell | None = None
    motion: bool = True
    """False for reduced motion: everything is drawn where it ends up."""
    ghost: Point | None = None
    """Where an earlier run on this board had got to by now."""
    marks: Mapping[Cell, str] = field(default_factory=dict)
    """The pictures that a hint puts on cells."""
    chances: ChanceAt | None = None
    facing: Mapping[Cell, int] = field(default_factory=dict)
    """The way that each mark points, in degrees."""
    regions: Sequence[Region] = ()
    shaded: Collection[Cell] = ()
    written: Callable[[Cell], bool] = lambda cell: True
    """Which cells have their chance in figures, besides the one under the pointer."""
    is_flat: bool = False
    """Whether the player wants the plainest tiles that the pack has."""
    scenery: bool = False
    """Whether to put the pack's scenery round the board."""
    shows_keys: bool = False
    """Whether someone is steering by keys, who may need to be shown which to press."""


class BoardView:
    """The render system. Reads `Position`, `Look`, `Floor` and each event; changes only sprites.

    It draws tiles that change only on events, and then actors that may glide. It runs once a
    frame, and not once a tick, so it is none of the world's processors.
    """

    name: ClassVar[str]
    """The game's folder in a pack, and the name of its accent colour."""
    readable: ClassVar[int]
    """The smallest cell, in interface units, at which a board is shown whole, not scrolled."""

    clips_actors: ClassVar[bool] = False
    """Whether what moves is cut off at the board's edge, to be drawn again on the other side."""
    smallest: ClassVar[int] = 0
    """The least size at which a `Look` is drawn, in interface units, however far out the zoom."""
    bobbing: ClassVar[Collection[str]] = ()
    """The pictures of the things that bob up and down, asking to be taken."""
    lingering: ClassVar[Mapping[str, tuple[str, Motion]]] = {}
    """By kind of event, a picture that is left at its cell for a moment, and how that moves."""

    def __init__(self, art: Art, camera: Camera | None = None) -> None:
        self.art = art
        self.board = board = the(Board)
        self.camera = camera or Camera(board.grid, self.readable)
        self.minimap = Minimap(art, board.grid, self.shade)
        self.place = board.grid.place
        self.layers: list[SpriteLayer] = [self.ground()]
        self.actors = Batch(art, is_smooth=True)
        self.looks = Looks(board.grid, self.refresh)
        self.afterimages = Afterimages()
        self._poses, self.particles = Poses(), effects.Particles(art)
        self.frame = Frame()
        self.time = 0.0
        self._chances = ChancesLayer(art, self.camera)
        self._canvas = Canvas(art, self.camera, self.layers)
        self.underlay = self._canvas.underlay
        self._canvas.fit_frame(self.frame_picture(), self.overhang())
        self._under, self._over = Batch(art), Batch(art, is_smooth=True)
        self._busy_until = 0.0
        self._ending: tuple[Event, float] | None = None
        self._followed: Point | None = None
        self._following = False

    # What each game fills in.

    def tile(self, cell: Cell) -> Texture:
        raise NotImplementedError

    def ground(self) -> SpriteLayer:
        """The lowest layer. Usually it is each cell's `tile`."""

        def tile(cell: Cell) -> Texture:
            return (
                self.tile(cell) if self.board.grid.holds(cell) else self.art.tile(self.camera.cell)
            )

        return TileLayer(self.board.grid, self.tile if self.board.grid.is_plain else tile)

    def put_actors(self) -> None:
        """Put whatever a `Look` cannot show, with `put`. It lies over items and under actors."""

    def put_above(self) -> None:
        """Put whatever a `Look` cannot show and that must lie over the actors, with `put`."""

    def size_of(self, entity: int) -> float:
        """How many times the usual size a thing is drawn at."""
        return 1

    def shows(self, cell: Cell) -> bool:
        """Whether the player can see what is in a cell."""
        return True

    def focus(self) -> Point:
        """The point that the camera follows."""
        return 0, 0

    def shade(self, cell: Cell) -> str:
        """The name of a cell's colour on the minimap."""
        return "background"

    def usual_textures(self) -> Iterable[Texture]:
        """The textures to make on the first frame, so that play does not wait as each appears."""
        return effects.sparks(self.art, self.camera.scale)

    def likely_textures(self) -> Iterator[Texture]:
        """More textures that play may need, to make a few at a time while it waits to begin."""
        yield from ()

    def frame_colour(self) -> str:
        return f"{self.name}_frame"

    def frame_picture(self) -> str:
        return f"{self.name}/frame"

    def overhang(self) -> float:
        """How far the outer walls stand out beyond the board, in cells, if they are its frame."""
        return 0

    def marks(self) -> Iterable[tuple[Cell, Colour]]:
        """Dots for the minimap."""
        return ()

    def notice(self, event: Event) -> None:
        """Bring the sprites up to date with something that happened."""
        self.looks.notice(event)
        self._poses.notice(event, self.time)
        if self.frame.motion and event.cells:
            slides = event.entity and self._poses.doing(event.entity, self.time) == "slide"
            self.particles.throw(
                EventKind.SLIDE if slides else event.kind, self.place(event.cells[0]), self.time
            )
        if lingers := self.lingering.get(event.kind):
            picture, motion = lingers
            self.afterimages.showing.append(
                Afterimage(
                    lambda size: self.art.sprite(picture, size, size),
                    self.place(event.cells[0]),
                    motion,
                )
            )
        if event.kind in (EventKind.BUMP, EventKind.SNORT) and self.frame.motion:
            self.animate(SPRING_SECONDS)
        if event.kind in (EventKind.WIN, EventKind.LOSE):
            self._ending = (event, self.time)

    # What every game's view shares.

    @property
    def animating(self) -> bool:
        return self.time < self._busy_until

    @property
    def thing_size(self) -> float:
        """The size at which a thing with a `Look` is drawn, in cells."""
        return max(1, self.smallest * self.camera.scale / self.camera.cell)

    def animate(self, seconds: float = 0.001) -> None:
        """Ask for frames to go on being drawn for this long."""
        self._busy_until = max(self._busy_until, self.time + seconds)

    def floor(self, cell: Cell) -> tuple[str, ...]:
        """The picture of a cell's floor, unless it is plain: a layer for its tile."""
        floor = esper.try_component(entity_at(self.board, cell), Floor)
        return (floor.picture,) if floor else ()

    def refresh(self, cells: Iterable[Cell]) -> None:
        self.layers[0].refresh(cells)
        self.minimap.refresh(cells)

    def refresh_all(self) -> None:
        self.layers[0].refresh_all()
        self.minimap.refresh_all()

    def go_home(self) -> None:
        x, y = self.focus()
        self.camera.look_at(x + 0.5, y + 0.5)

    def sprite(self, name: str, size: float = 1) -> Texture:
        """A picture at least one cell across, that can be centred in a cell exactly."""
        side = self.camera.cell + 2 * round(self.camera.cell * (max(size, 1) - 1) / 2)
        return self.art.actor(name, side, side)

    def put(
        self,
        name: str,
        at: Point,
        size: float = 1,
        angle: float = 0,
        colour: Colour = WHITE,
        swell: tuple[float, float] = (1, 1),
    ) -> None:
        """Put a picture, `size` cells across, centred on a point.

        `swell` stretches it across and down for a moment, with no new texture.
        """
        cell = self.camera.cell
        texture = self.sprite(name, size)
        side = texture.width if size >= 1 else cell - 2 * round(cell * (1 - size) / 2)
        width, height = side * swell[0], side * swell[1]
        left, top = (round(along * cell) + (cell - side) // 2 for along in at)
        x, y = left + (side - width) / 2, top + (side - height) / 2
        self.actors.put(texture, x, y, colour, (width, height), angle)

    def put_on(self, name: str, cell: Cell, angle: float = 0) -> None:
        """Put a picture that marks a cell. One that fills a square is made to fill a hexagon."""
        if angle or not self.has_hexagonal_tiles:
            self.put(name, self.place(cell), angle=angle)
            return
        size, texture = self.camera.cell, self.art.hexagon(self.camera.cell, name)
        x, y = (round(along * size) + size / 2 for along in self.place(cell))
        self.actors.put(texture, x - texture.width / 2, y - texture.height / 2)

    @property
    def has_hexagonal_tiles(self) -> bool:
        return self.board.grid.name == HEX and isinstance(self.layers[0], TileLayer)

    def draw(self, frame: Frame) -> None:
        if frame.regions and frame.regions is not self.frame.regions:
            self.camera.bring_into_view(frame.regions[-1].at)
        elif frame.marks and frame.marks is not self.frame.marks:
            self.camera.bring_into_view(next(iter(frame.marks)))
        if frame.motion and self._followed is None:
            upload(self.usual_textures())
        self.frame = frame
        self.time += frame.seconds
        self.looks.advance(frame.seconds if frame.motion else math.inf)
        if self.looks.moving or self.afterimages.showing or self.particles.flying:
            self.animate()
        self.particles.put(self.actors, self.camera.cell, self.time, underfoot=True)
        self._put_looks(Layer.ITEM)
        self.put_actors()
        self._put_looks(Layer.ACTOR)
        self.put_above()
        self.afterimages.put(
            self.actors, self.camera.cell, frame.seconds if frame.motion else math.inf
        )
        self.particles.put(self.actors, self.camera.cell, self.time, underfoot=False)
        put_regions(self.actors, self.art, self.camera, frame.regions, frame.shaded)
        for cell, picture in frame.marks.items():
            self.put_on(picture, cell, frame.facing.get(cell, 0))
        put_letters(self.actors, self.art, self.camera, frame.regions)
        self._follow()
        camera, (left, top) = self.camera, self.camera.origin
        shake = self._put_ending()
        board = camera.board
        if frame.scenery and self.art.has(name := f"{self.name}/scenery"):
            framed = board.inset(-2 * camera.frame)
            window = Rect(0, 0, *arcade.get_window().ctx.active_framebuffer.size)
            put_scenery(self._under, self.art, name, window, framed, camera.scale)
            aim()
            self._under.draw()
        self._canvas.draw(self.art.colour(self.frame_colour()), shake)
        left, board = left + shake, board.moved(shake, 0)
        aim(left, top, board.within(camera.area) if self.clips_actors else camera.area)
        self.actors.draw()
        if frame.chances:
            self._chances.draw(frame.chances, frame.written, frame.pointer, frame.marks)
        aim()
        if camera.scrolls:
            self.minimap.put(self._over, camera, self.marks())
            if self.minimap.painting:
                self.animate()
        self._over.draw()

    def _put_looks(self, layer: Layer) -> None:
        size = self.thing_size
        in_view = self.camera.visible().inset(-size)
        for entity, look, grown in self.looks.of_layer(layer):
            at = self.looks.at(entity)
            if in_view.holds(*at) and self.shows(cell_of(entity)):
                across, down, stretch = self.shape(entity, look.picture, at)
                swell = (grown / stretch, grown * stretch)
                name = self._posed(entity, look.picture)
                self.put(
                    name, (at[0] + across, at[1] + down), size * self.size_of(entity), swell=swell
                )

    def shape(self, entity: int, picture: str, at: Point) -> Shape:
        """How a thing's sprite is moved and squashed just now."""
        if not self.frame.motion:
            return Shape()
        if picture in self.bobbing and self.art.picture(picture).is_format_2:
            clock = self.art.clock
            clock.keep_moving()
            wave = math.sin(clock.now / 190 + at[0] + 2 * at[1]) * clock.liveliness
            return Shape(0, -0.025 * wave, 1 + 0.04 * wave)
        if (shape := self._poses.shape(entity, self.time)) != Shape():
            self.animate()
        return shape

    def _posed(self, entity: int, picture: str) -> str:
        """The name of the pack's picture for what an entity is doing, if it has any such."""
        ending, lasts = self._poses.of(entity, self.time)
        if self.art.picture(picture + ending).name in ("", self.art.picture(picture).name):
            return picture
        self.animate(lasts)
        return picture + ending

    def _follow(self) -> None:
        """Follow the focus when it moves, but leave a view that the player has panned away."""
        focus = self.focus()
        if self._followed is None:
            self.go_home()
        self._following |= self._followed not in (None, focus)
        self._followed = focus
        if self._following:
            share = 1 - math.exp(-14 * max(self.frame.seconds, 0.004)) if self.frame.motion else 1
            self._following = self.camera.follow(focus[0] + 0.5, focus[1] + 0.5, share)
            self.animate()

    def _put_ending(self) -> int:
        """Put the burst of a win, or return the shake of a loss."""
        if not self._ending or not self.frame.motion:
            return 0
        (event, began), camera = self._ending, self.camera
        age, won = self.time - began, event.kind == EventKind.WIN
        if age >= (effects.BURST_SECONDS if won else effects.SHAKE_SECONDS):
            self._ending = None
            return 0
        self.animate()
        if not won:
            return effects.shake(age, camera.scale)
        x, y = camera.area.centre
        if event.cells:
            x, y = camera.pixel_at(*self.board.grid.centre(event.cells[0]))
        effects.put_burst(self._over, self.art, x, y, age, camera.scale)
        return 0
