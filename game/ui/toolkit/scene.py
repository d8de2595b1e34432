"""`Scene`, the base class of every screen and dialog."""

from collections.abc import Sequence
from typing import Protocol

from game.core.controls import Control, Gesture
from game.core.spec import AnySpec
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.page import Page


class Host(Protocol):
    """What a scene may ask of the stage that shows it."""

    notices: Notices

    def back(self) -> None: ...
    def redraw(self) -> None: ...
    def lay_out(self) -> Page: ...
    def sound(self, name: str, rise: int = 0) -> None: ...


class Scene:
    """A screen or dialog. By default a menu: arrows move the focus, and Esc closes it."""

    overlay = False
    """Whether the scene below shows through."""
    clicks_focus = True
    title = ""
    """The window's title while this scene shows, in place of its game's."""

    def __init__(self, host: Host, spec: AnySpec | None = None) -> None:
        self.host = host
        self.spec = spec
        """The game that the scene belongs to, which gives it a title and an accent."""
        self.focus = ""

    def compose(self, page: Page) -> None:
        """Paint the scene and add its spots."""
        raise NotImplementedError

    @property
    def subject(self) -> AnySpec | None:
        """The game that help should open at."""
        return self.spec

    @property
    def place(self) -> str:
        """Whose background it has: `menu`, a game's name, or a world's such as `maze_glacier`."""
        return self.spec.name if self.spec else "menu"

    @property
    def focus_follows_pointer(self) -> bool:
        return False

    @property
    def is_still(self) -> bool:
        """Whether nothing is to drift over its background."""
        return False

    @property
    def music(self) -> str:
        """Whose music it has."""
        return self.place

    @property
    def is_menu(self) -> bool:
        """Whether arrows, Tab and Enter drive the scene's spots just now."""
        return True

    @property
    def is_binding(self) -> bool:
        """Whether the next key is to be bound to an action."""
        return False

    @property
    def controls(self) -> Sequence[Control]:
        """The scene's controls, beyond those that work everywhere."""
        return ()

    def update(self, seconds: float) -> None:
        """Called each frame. Calls `host.redraw` if there is something new to draw."""

    def enter(self) -> None:
        """Called when this becomes the top scene."""

    def leave(self) -> None:
        """Called when this stops being the top scene."""

    def close(self) -> None:
        """Called when the scene is taken off the stack, or the program ends."""

    def interrupt(self) -> None:
        """Called before the window is remade or resized, when the player will need a moment."""

    def lose_focus(self) -> None:
        """Called when the window loses the keyboard, or is minimised."""

    def take_key(self, key: str, action: str | None) -> bool:
        """Handle a key before anything else does. Returning True stops it going further."""
        return False

    def act(self, action: str) -> None:
        if action == "menu":
            self.host.back()
        elif self.is_menu:
            self._navigate(action)

    def repeats(self, action: str) -> bool:
        return True

    def point(self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool) -> None:
        """Handle a mouse button, or a drag, that no spot has taken."""

    def hover(self, x: float, y: float) -> None:
        """Called when the pointer moves to this pixel."""

    def scroll(self, x: float, y: float, steps: int, ctrl: bool) -> None:
        """Handle the mouse wheel. Positive `steps` are up."""
        self.turn_page(-1 if steps > 0 else 1)

    def turn_page(self, step: int) -> None:
        """Go forward or back in a list that has pages."""

    def _navigate(self, action: str) -> None:
        page = self.host.lay_out()
        spot = page.named(self.focus)
        if action == "select":
            if spot and spot.press:
                self.host.sound("select")
                spot.press()
        elif spot and spot.nudge and action in ("left", "right"):
            spot.nudge(-1 if action == "left" else 1)
            self.host.sound("focus")
        elif action in MOVING and (target := page.towards(action)):
            self.focus = target.name
            self.host.sound("focus")


MOVING = ("up", "down", "left", "right", "next", "previous")
