"""What every screen and dialog has in common."""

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
    def sound(self, name: str) -> None: ...


class Scene:
    """By default a menu: arrows move the focus between its spots, and Esc closes it."""

    overlay = False
    """Whether the scene below shows through."""
    clicks_focus = True
    title = ""
    """For the window, in place of its game's."""

    def __init__(self, host: Host, spec: AnySpec | None = None) -> None:
        self.host = host
        self.spec = spec
        """The game that it belongs to, which gives it a title and an accent."""
        self.focus = ""

    def compose(self, page: Page) -> None:
        """Paint the scene and add its spots."""
        raise NotImplementedError

    @property
    def subject(self) -> AnySpec | None:
        """The game that help should open at."""
        return self.spec

    @property
    def is_menu(self) -> bool:
        """Whether arrows, Tab and Enter drive its spots just now."""
        return True

    @property
    def is_binding(self) -> bool:
        """Whether the next key is to be bound to an action."""
        return False

    @property
    def controls(self) -> Sequence[Control]:
        """Its actions, beyond those that work everywhere."""
        return ()

    def update(self, seconds: float) -> None:
        """Called each frame. Calls `host.redraw` if there is something new to draw."""

    def enter(self) -> None:
        """It has become the top scene."""

    def leave(self) -> None:
        """It is no longer the top scene."""

    def close(self) -> None:
        """It is gone for good."""

    def interrupt(self) -> None:
        """The window is about to be remade, and the player will need a moment."""

    def lose_focus(self) -> None:
        """The window has lost the keyboard, or has been minimised."""

    def take_key(self, key: str, action: str | None) -> bool:
        """See a key before anything else does. True keeps it from the rest."""
        return False

    def act(self, action: str) -> None:
        if action == "menu":
            self.host.back()
        elif self.is_menu:
            self._navigate(action)

    def repeats(self, action: str) -> bool:
        return True

    def point(self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool) -> None:
        """A mouse button, or a drag, that no spot has taken."""

    def hover(self, x: float, y: float) -> None:
        """The pointer has moved to this pixel."""

    def scroll(self, x: float, y: float, steps: int, ctrl: bool) -> None:
        """The wheel; up is positive."""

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
