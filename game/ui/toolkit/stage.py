"""`Stage` holds the stack of scenes, draws the top one, and sends it the keys and the mouse."""

import math
from collections.abc import Callable
from typing import Protocol

from game.core.controls import Control
from game.core.words import _
from game.storage.settings import Settings
from game.ui.input.bindings import Bindings
from game.ui.input.keyboard import Clipboard, KeyRouter
from game.ui.input.mouse import MouseRouter
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import scale_for
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.theme import Theme
from systems.render.rect import Rect

REST_AFTER = 26.0
"""Seconds with no sign of the player, after which whatever moves by itself comes to rest."""


class Surface(Clipboard, Protocol):
    """What the stage needs of the window."""

    @property
    def caption(self) -> str: ...
    def set_caption(self, caption: str) -> None: ...
    def get_framebuffer_size(self) -> tuple[int, int]: ...


class Stage:
    def __init__(
        self,
        surface: Surface,
        settings: Settings,
        theme: Theme,
        notices: Notices,
        act: Callable[[str], None],
    ) -> None:
        """`act` is given every action, and passes on to the scene those that are not its own."""
        self.notices = notices
        self.scenes: list[Scene] = []
        self.dirty = True
        """Whether the screen is out of date. A still screen is not drawn again."""
        self.bindings = Bindings(settings["keys"])
        self.keyboard = KeyRouter(self, self.bindings, surface)
        self.mouse = MouseRouter(self, self.bindings)
        self._surface, self._settings, self.theme, self._act = surface, settings, theme, act
        self._hover = ""
        self.is_typing = False
        self.is_in_front = True
        """Whether the window has the keyboard. Behind another, it is silent and at rest."""
        self.has_drawn = False
        """Whether the first frame is drawn. Music and animation wait for it."""
        self._left_alone = 0.0
        self._signs: object = None

    # Scenes.

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def _behind(self) -> Scene:
        """The topmost scene that fills the window."""
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    def show(self, *scenes: Scene) -> None:
        """Replace the stack with these scenes, bottom first."""
        if self.scenes:
            self.let_go()
            self.scene.leave()
        for scene in self.scenes:
            if scene not in scenes:
                scene.close()
        self.scenes = list(scenes)
        self.notices.clear_brief()
        self.scene.enter()
        self.set_title()

    def open(self, scene: Scene) -> None:
        self.show(*self.scenes, scene)

    def back(self) -> None:
        if len(self.scenes) > 1:
            self.show(*self.scenes[:-1])

    def set_title(self) -> None:
        name = self._behind.title or (self.scene.spec.title if self.scene.spec else "")
        title = f"{_(name)} — Gridcade" if name else "Gridcade"
        if title != self._surface.caption:
            self._surface.set_caption(title)

    # Frames.

    def redraw(self) -> None:
        self.dirty = True

    def note_activity(self) -> None:
        """Put off coming to rest."""
        self._left_alone = 0

    @property
    def is_awake(self) -> bool:
        return self.is_in_front and self._left_alone < REST_AFTER

    def update(self, seconds: float) -> None:
        signs = (self.mouse.at, self.mouse.held, self.scene)
        self._left_alone = self._left_alone + seconds if signs == self._signs else 0
        self._signs = signs
        self.keyboard.update(seconds)
        self.scene.update(seconds)
        self.dirty |= self.theme.update(seconds, self.is_awake)
        if self.has_drawn:
            self.theme.audio.loop(
                self.theme.pack.music(self._behind.music if self.is_in_front else "")
            )
        self.dirty |= self.notices.update(seconds)

    def draw(self) -> None:
        self.dirty, self.theme.art.clock.due = False, math.inf
        page = self.lay_out(live=True)
        hover = spot.name if (spot := page.at(*self.mouse.at)) else ""
        if hover != self._hover:
            self._hover, self.dirty = hover, True
            if spot and spot.focusable and self.scene.focus_follows_pointer:
                self.scene.focus = hover
        self.is_typing = bool((focused := page.named(page.focus)) and focused.type)
        self.notices.compose(page)
        page.paint.flush()
        if not self.has_drawn:
            self.has_drawn = self.dirty = True

    def lay_out(self, live: bool = False) -> Page:
        """Compose the top scene: to draw it, or only to learn where its spots are."""
        width, height = self._surface.get_framebuffer_size()
        painter, scene = self.theme.painter, self.scene
        painter.begin(scale_for(width, height, self._settings["display"]["scale"] / 100), live)
        area = Rect(0, 0, width / painter.scale, height / painter.scale)
        is_calm = scene.overlay or scene.is_still or not (painter.motion and self.has_drawn)
        painter.background(self._behind.place, drifts=not is_calm)
        if live and scene.overlay:
            self._behind.compose(self._page(self._behind, area, focus="none"))
        page = self._page(scene, area, scene.focus)
        page.hover, page.held, page.pointer = self._hover, self.mouse.held, self.mouse.at
        scene.compose(page)
        if page.named(page.focus):
            scene.focus = page.focus
        elif scene.focus:  # What had the focus has gone.
            scene.focus, self.dirty = "", True
        return page

    def _page(self, scene: Scene, area: Rect, focus: str) -> Page:
        accent = scene.spec.name if scene.spec else "accent"
        page = Page(self.theme.painter, area, self.bindings, self.act, accent, focus)
        page.has_notice = self.notices.showing
        return page

    # Input.

    def act(self, action: str) -> None:
        self.redraw()
        self.note_activity()
        self._act(action)

    def let_go(self) -> None:
        """Forget which keys and mouse buttons are held down."""
        self.keyboard.let_go()
        self.mouse.let_go()
        self.redraw()

    def is_held(self, spot: str) -> bool:
        return self.mouse.held == spot

    def player_of(self, control: Control) -> int:
        return self.keyboard.player(control)

    def seat_the_controller(self, player: int) -> None:
        self.keyboard.seat_the_controller(player)

    def dismiss_notice_at(self, x: float, y: float) -> bool:
        return self.notices.dismiss_at(x, y)

    def sound(self, name: str, rise: int = 0) -> None:
        self.theme.audio.play(name, rise)
