"""What the window needs of each platform, beyond what pyglet gives."""

import arcade
from pyglet.display.base import Screen

_ROWS = {
    2: "1 2 3 4 5 6 7 8 9 0 minus equal",
    16: "q w e r t y u i o p bracketleft bracketright",
    30: "a s d f g h j k l semicolon apostrophe",
    44: "z x c v b n m comma period slash",
}
PLACES = {
    code: name for first, row in _ROWS.items() for code, name in enumerate(row.split(), first)
}
"""The name of each key's place, by scan code: what an American keyboard has there."""


class BaseWindow(arcade.Window):
    place = ""
    """The place on the keyboard of the key whose event is being handled."""

    def _create(self) -> None:
        self._file_drops = True  # arcade does not pass on pyglet's argument for this.
        super()._create()

    def letters(self) -> dict[str, str]:
        """What is printed on the player's keys, by their names, where that is known."""
        return {}

    @staticmethod
    def room_on(screen: Screen) -> tuple[int, int]:
        """The size of the largest window that fits a screen, in pixels."""
        return screen.width, screen.height

    def settle(self) -> None:
        """Called to position the window after it has been opened or given a size."""

    def allow_typing(self, is_typing: bool) -> None:
        """Called after each frame, with whether a text field has the focus."""

    def finish_drop(self) -> None:
        """Called when files have been dropped on the window."""

    def meant_button(self, button: int, modifiers: int, is_press: bool) -> tuple[int, int]:
        """The mouse button and modifiers that a click stands for on this platform."""
        return button, modifiers

    def wheel_steps(self, amount: float) -> float:
        """A wheel event's amount in steps, with up positive."""
        return amount

    def before_exit(self) -> None:
        """Called when the system is about to end the process without letting `run` return."""

    def own_screen(self) -> Screen:
        """The screen that the middle of the window is on."""
        (x, y), (width, height) = self.get_location(), self.get_size()
        x, y = x + width // 2, y + height // 2
        screens = self.display.get_screens()
        on = (s for s in screens if 0 <= x - s.x < s.width and 0 <= y - s.y < s.height)
        screen: Screen = next(on, self.screen)
        return screen
