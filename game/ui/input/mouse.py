"""Sends the mouse to the spot under it, or else to the scene."""

from game.core.controls import Gesture
from game.ui.input.bindings import Bindings
from game.ui.input.hotspot import Receiver

NOWHERE = (-1.0, -1.0)


class MouseRouter:
    def __init__(self, receiver: Receiver, bindings: Bindings) -> None:
        self.at = NOWHERE
        self.held = ""
        """The name of the spot that the left button went down on."""
        self._receiver, self._bindings = receiver, bindings
        self._on_scene: dict[str, bool] = {}
        """Buttons that went down on the scene itself, and whether Ctrl was held."""
        self._wheel = 0.0

    def move(self, x: float, y: float) -> None:
        self.at = (x, y)
        self._receiver.redraw()
        self._receiver.scene.hover(x, y)
        if self.held:
            self._slide()
        for button, ctrl in list(self._on_scene.items()):
            self._receiver.scene.point(Gesture.DRAG, button, x, y, ctrl)

    def leave(self) -> None:
        if not self._on_scene and not self.held:
            self.move(*NOWHERE)

    def button(self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool) -> None:
        self.move(x, y)
        scene, self._bindings.pad = self._receiver.scene, False
        if gesture is Gesture.PRESS and self._receiver.dismiss_notice_at(x, y):
            return
        spot = None if self._on_scene else self._receiver.lay_out().at(x, y)
        if gesture is Gesture.RELEASE:
            if button in self._on_scene:
                scene.point(gesture, button, x, y, self._on_scene.pop(button))
            elif button == "left":
                held, self.held = self.held, ""
                if spot and spot.name == held and spot.press and not (spot.slide or spot.type):
                    self._receiver.sound("select")
                    spot.press()
        elif spot is None:
            self._on_scene[button] = ctrl
            scene.point(gesture, button, x, y, ctrl)
        elif button == "left":
            self.held = spot.name
            if spot.focusable and scene.clicks_focus:
                scene.focus = spot.name
            self._slide()
            if spot.entry:  # A drag selects from here.
                spot.entry.move_to(spot.entry.cursor)

    def scroll(self, x: float, y: float, amount: float, ctrl: bool = False) -> None:
        """Send whole wheel steps to the scene. A touchpad sends fractions, which are added up."""
        self._wheel += amount
        if steps := int(self._wheel):
            self._wheel -= steps
            self._receiver.scene.scroll(x, y, steps, ctrl)
            self._receiver.redraw()

    def let_go(self) -> None:
        """Release every button off the board, where it does nothing."""
        self.held = ""
        while self._on_scene:
            button, ctrl = self._on_scene.popitem()
            self._receiver.scene.point(Gesture.RELEASE, button, *NOWHERE, ctrl)

    def _slide(self) -> None:
        page = self._receiver.lay_out()
        if (spot := page.named(self.held)) and spot.slide:
            share = (self.at[0] / page.scale - spot.rect.x) / spot.rect.width
            spot.slide(min(max(share, 0), 1))
