"""Putting a simulation on the screen."""

from importlib import import_module

from components.common import Event
from game.core.simulation import Simulation
from game.ui.page import Page
from systems.render.art import Art
from systems.render.camera import Camera
from systems.render.rect import Rect
from systems.render.view import BoardView, Frame

PAN = {"pan_up": (0, -1), "pan_down": (0, 1), "pan_left": (-1, 0), "pan_right": (1, 0)}
PAN_STEP = 64


class Screen:
    """A simulation with its render system, which is made again whenever the art changes."""

    def __init__(self, simulation: Simulation, art: Art, camera: Camera | None = None) -> None:
        self.simulation = simulation
        self.view = self._make_view(art, camera)
        self._seconds = 0.0
        self._grabbed: tuple[float, float] | None = None
        self._on_minimap = False

    def _make_view(self, art: Art, camera: Camera | None) -> BoardView:
        module, _, name = self.simulation.deal.spec.view.partition(":")
        self.simulation.enter()
        view: BoardView = getattr(import_module(module), name)(art, camera)
        return view

    def update(self, seconds: float, events: list[Event]) -> bool:
        """Pass on what has happened. True if there is something new to draw."""
        self.simulation.enter()
        self._seconds = seconds
        for event in events:
            self.view.notice(event)
        return bool(events) or self.view.animating

    def compose(
        self,
        page: Page,
        rect: Rect,
        pointer: tuple[float, float] | None = None,
        motion: bool = True,
    ) -> None:
        paint, camera = page.paint, self.view.camera
        camera.show_in(rect.pixels(paint.scale), paint.scale)
        if not paint.live:
            return
        if self.view.art is not paint.art:
            self.view = self._make_view(paint.art, camera)
        paint.flush()
        self.simulation.enter()
        cell = camera.cell_at(*pointer) if pointer else None
        self.view.process(Frame(self._seconds, self.simulation.fraction, cell, motion))
        self._seconds = 0

    def act(self, action: str) -> bool:
        """Zoom or pan, if that is what the action is."""
        camera = self.view.camera
        self.simulation.enter()
        if action in ("zoom_in", "zoom_out"):
            x, y = self.view.focus()
            at = (
                camera.origin[0] + (x + 0.5) * camera.cell,
                camera.origin[1] + (y + 0.5) * camera.cell,
            )
            at = at if camera.area.holds(*at) else camera.area.centre
            camera.zoom(1 if action == "zoom_in" else -1, *at)
        elif action in PAN:
            camera.pan(*(PAN_STEP * camera.scale * way for way in PAN[action]))
        elif action == "home":
            self.view.go_home()
        else:
            return False
        return True

    def grab(self, x: float, y: float, ctrl: bool) -> bool:
        """Begin to pan, if a press is on the minimap or has Ctrl held."""
        self._on_minimap = self.view.camera.scrolls and self.view.minimap.rect.holds(x, y)
        self._grabbed = (x, y) if ctrl or self._on_minimap else None
        return self.drag(x, y)

    def drag(self, x: float, y: float) -> bool:
        if self._grabbed is None:
            return False
        if self._on_minimap:
            self.view.camera.look_at(*self.view.minimap.point_at(x, y))
        else:
            self.view.camera.pan(self._grabbed[0] - x, self._grabbed[1] - y)
        self._grabbed = (x, y)
        return True

    def release(self) -> bool:
        grabbed, self._grabbed = self._grabbed, None
        return grabbed is not None
