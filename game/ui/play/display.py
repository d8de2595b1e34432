"""Putting a simulation on the screen."""

import pkgutil
from collections.abc import Iterator

from components.commands import Command
from components.common import Event
from components.grid import Cell, Point
from game.core.controls import Gesture, Pointer
from game.runtime.simulation import Simulation
from game.ui.play.aid_worker import AidWorker
from game.ui.play.worlds import art_for, world_now
from game.ui.toolkit.page import Page
from systems.render.art import Art
from systems.render.batch import upload
from systems.render.camera import Camera
from systems.render.rect import Rect
from systems.render.view import BoardView, Frame

PAN = {"pan_up": (0, -1), "pan_down": (0, 1), "pan_left": (-1, 0), "pan_right": (1, 0)}


def view_of(
    simulation: Simulation, art: Art, camera: Camera | None = None, world: str = ""
) -> BoardView:
    """A board's view, with the look of its level's world, or else of the one named."""
    simulation.enter()
    view: type[BoardView] = pkgutil.resolve_name(simulation.deal.spec.view)
    return view(art_for(art, simulation, world), camera)


class BoardDisplay:
    """A simulation with its view, which is made again whenever the art changes."""

    def __init__(self, simulation: Simulation, art: Art, camera: Camera | None = None) -> None:
        self.simulation = simulation
        self.view = self._make_view(art, camera)
        self.aids = AidWorker(simulation)
        self._seconds = 0.0
        self._grabbed: tuple[float, float] | None = None
        self._on_minimap = False
        self._dragged: Cell | None = None

    def _make_view(self, art: Art, camera: Camera | None) -> BoardView:
        self._art, self._world = art, world_now(self.simulation)
        return view_of(self.simulation, art, camera)

    def update(self, seconds: float, events: list[Event]) -> bool:
        """Pass events to the view and the aids. True if there is something new to draw."""
        self.simulation.enter()
        self._seconds = seconds
        for event in events:
            self.view.notice(event)
        return self.aids.update(seconds, events) or bool(events) or self.view.animating

    def preparing(self) -> Iterator[None]:
        """Make the view's likely textures, one at each step."""
        for texture in self.view.likely_textures():
            upload([texture])
            yield

    def compose(
        self,
        page: Page,
        rect: Rect,
        pointer: Cell | None = None,
        ghost: Point | None = None,
        scenery: bool = False,
        is_flat: bool = False,
        shows_keys: bool = False,
    ) -> None:
        paint, camera = page.paint, self.view.camera
        camera.show_in(rect.pixels(paint.scale), paint.scale)
        self.simulation.enter()  # Callers read the world next, even when nothing is drawn.
        if not paint.live:
            return
        if self._art is not paint.art or self._world is not world_now(self.simulation):
            self.view, self._grabbed = self._make_view(paint.art, camera), None
        paint.flush()
        hint, chances = self.aids.step, self.aids.chances
        frame = Frame(
            seconds=self._seconds,
            fraction=self.simulation.fraction,
            pointer=pointer,
            motion=paint.motion and not is_flat,
            is_flat=is_flat,
            shows_keys=shows_keys,
            ghost=ghost,
            scenery=scenery,
            marks=hint.marks if hint else {},
            facing=hint.facing if hint else {},
            regions=hint.regions if hint else (),
            shaded=hint.shaded if hint else (),
            chances=chances.at if chances else None,
            written=chances.written if chances else Frame.written,
        )
        self.view.draw(frame)
        self._seconds = 0

    def pointed_at(self, page: Page) -> Cell | None:
        return self.view.camera.cell_at(*page.pointer) if page.pointer else None

    def outline(self, page: Page, rect: Rect) -> Rect:
        """The part of a rectangle that the board and its frame take up in it."""
        camera, scale = self.view.camera, page.scale
        camera.show_in(rect.pixels(scale), scale)
        return Rect(*(length / scale for length in camera.board.inset(-camera.rim))).within(rect)

    def act(self, action: str) -> bool:
        """Carry out a zoom or pan action. False for any other action."""
        camera = self.view.camera
        self.simulation.enter()
        if action in ("zoom_in", "zoom_out"):
            x, y = self.view.focus()
            at = camera.pixel_at(x + 0.5, y + 0.5)
            at = at if camera.area.holds(*at) else camera.area.centre
            camera.zoom(1 if action == "zoom_in" else -1, *at)
        elif action in PAN:
            camera.nudge(*PAN[action])
        elif action == "home":
            self.view.go_home()
        else:
            return False
        return True

    def command_for(
        self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool
    ) -> Command | None:
        """The game's command for a mouse gesture, if any. A gesture that pans gives none."""
        pans, cell = self.pans(gesture, x, y, ctrl), self.view.camera.cell_at(x, y)
        if pans or (gesture is Gesture.DRAG and cell == self._dragged):
            return None
        self._dragged = cell
        return self.simulation.deal.spec.pointer(Pointer(gesture, button, cell))

    def pans(self, gesture: Gesture, x: float, y: float, ctrl: bool) -> bool:
        """Pan, if this is part of a drag that began on the minimap or with Ctrl held."""
        camera, minimap = self.view.camera, self.view.minimap
        if gesture is Gesture.PRESS:
            self._on_minimap = camera.scrolls and minimap.rect.holds(x, y)
            self._grabbed = (x, y) if ctrl or self._on_minimap else None
        if self._grabbed is None:
            return False
        if gesture is Gesture.RELEASE:
            self._grabbed = None
        elif self._on_minimap:
            camera.look_at(*minimap.point_at(x, y))
        else:
            camera.pan(self._grabbed[0] - x, self._grabbed[1] - y)
            self._grabbed = (x, y)
        return True
