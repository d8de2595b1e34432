"""Sends keys, and a controller's buttons, to a text field or turns them into actions."""

from collections.abc import Mapping
from typing import Protocol

from game.core.controls import Control
from game.core.words import one_line
from game.ui.input.actions import EVERYWHERE, IN_MENUS, REPEATING
from game.ui.input.bindings import KEYPAD, Bindings
from game.ui.input.hotspot import Hotspot, Receiver
from game.ui.platform import key_names

DELAY = 0.28
"""Seconds before a held key repeats: longer than a slow tap, so that a tap is always one step."""
INTERVAL = 0.075


class Repeater:
    """Repeats the action of a held key."""

    def __init__(self) -> None:
        self._held: dict[str, str] = {}
        """Each held key's action. The newest one repeats."""
        self._wait = 0.0
        self._fresh = False

    def hold(self, key: str, action: str) -> None:
        self._held.pop(key, None)
        self._held[key] = action
        self._wait, self._fresh = DELAY, True

    def release(self, key: str) -> None:
        self._held.pop(key, None)

    def clear(self) -> None:
        self._held.clear()

    def due(self, seconds: float) -> str | None:
        """The action to repeat now, if any. A stall does not count as holding."""
        if not self._fresh:
            self._wait -= min(seconds, INTERVAL / 2)
        self._fresh = False
        if not self._held or self._wait > 0:
            return None
        self._wait = max(self._wait, -INTERVAL / 2) + INTERVAL
        return next(reversed(self._held.values()))


LONGEST_TYPED = 12_000


EDITING = "editing "
"""The prefix for a key's name when it repeats in a text field and stands for no action."""


class Clipboard(Protocol):
    def paste(self) -> str: ...
    def set_clipboard_text(self, text: str) -> None: ...


class KeyRouter:
    """Sends each key to the scene, a text field or an action."""

    def __init__(self, receiver: Receiver, bindings: Bindings, clipboard: Clipboard) -> None:
        self.repeater = Repeater()
        self._receiver, self._bindings, self._clipboard = receiver, bindings, clipboard
        self._last: tuple[str, int | None] = ("", None)
        self._on_release = ("", "")
        self._held: dict[str, str] = {}
        """The name that each held key was looked up by when it went down."""
        self._actions: dict[str, str] = {}
        self.stick: int | None = None
        """The angle of a stick or a controller's pad, while it is pushed."""

    @property
    def held_actions(self) -> list[str]:
        """The action of each key that is down, oldest first."""
        return list(self._actions.values())

    def down(self, key: str, pad: int | None = None, place: str = "") -> None:
        scene = self._receiver.scene
        controls, typed = (*scene.controls, *EVERYWHERE), key
        is_typed = key_names.is_text(key) and self._field()
        if not (is_typed or (scene.is_binding and key_names.base(key) in KEYPAD)):
            key = self._bindings.meant(key, place, controls)
        self._held[place or key_names.base(typed)] = key_names.base(key)
        self._bindings.pad, self._last = pad is not None, (key, pad)
        self._receiver.redraw()
        action = IN_MENUS.get(key) if scene.is_menu else None
        action = action or self._bindings.action(key, controls)
        if action is None and key == "escape":
            action = "menu"
        if scene.take_key(key, action) or self._types(key) or action is None:
            return
        if action == "fullscreen":
            # Switching on the press would lose the key's release.
            self._on_release = (key_names.base(key), action)
            return
        self._actions[key_names.base(key)] = action
        if action in REPEATING and scene.repeats(action):
            self.repeater.hold(key_names.base(key), action)
        self._receiver.act(action)

    def player(self, control: Control) -> int:
        """Which of several people pressed the last key: by controller, or by whose key it is.

        Where two share an action, player 0 sits on the left and has its second key: W, A, S or D.
        """
        key, pad = self._last
        if pad is not None:
            return self._bindings.seats.index(pad) if pad in self._bindings.seats else pad
        if control.player is not None:
            return control.player
        return int(key in self._bindings.bound[control.action][:1])

    def seat_the_controller(self, player: int) -> None:
        """Give this player the controller that was pressed last, swapping it with their own."""
        seats, pad = self._bindings.seats, self._last[1]
        if pad in seats:
            seats[seats.index(pad)], seats[player] = seats[player], pad

    def use_letters(self, letters: Mapping[str, str]) -> None:
        if letters != self._bindings.letters:
            self._bindings.letters = letters
            self._receiver.redraw()

    def up(self, key: str, place: str = "") -> None:
        key = self._held.pop(place or key, key)
        self.repeater.release(key)
        self._actions.pop(key, None)
        waiting, action = self._on_release
        if key == waiting:
            self._on_release = ("", "")
            self._receiver.act(action)

    def let_go(self) -> None:
        self.repeater.clear()
        self._actions.clear()

    def update(self, seconds: float) -> None:
        """Repeat the key that is being held."""
        if not (action := self.repeater.due(seconds)):
            return
        if not action.startswith(EDITING):
            self._receiver.act(action)
        elif (field := self._field()) and field.entry:
            field.entry.press(action.removeprefix(EDITING))
            self._receiver.redraw()

    def type(self, text: str) -> None:
        if (field := self._field()) and field.type and text.isprintable():
            field.type(text)
            self._receiver.redraw()

    def _field(self) -> Hotspot | None:
        """The spot with the focus, if it takes text."""
        scene = self._receiver.scene
        spot = self._receiver.lay_out().named(scene.focus) if scene.is_menu else None
        return spot if spot and spot.type else None

    def _types(self, key: str) -> bool:
        """Offer a key to the focused text field before any hotkey. Text arrives by `type`."""
        if not ((field := self._field()) and field.type):
            return False
        entry = field.entry
        if key in ("ctrl+v", "shift+insert"):
            field.type(one_line(self._clipboard.paste()[:LONGEST_TYPED]))
        elif entry and key == "ctrl+a":
            entry.select_all()
        elif entry and key in ("ctrl+c", "ctrl+x"):
            if entry.selected:
                self._clipboard.set_clipboard_text(entry.selected)
            if entry.selected and key == "ctrl+x":
                entry.press("delete")
        elif entry and entry.press(key):
            self.repeater.hold(key_names.base(key), EDITING + key)
        elif key == "backspace":
            field.type("\b")
        else:
            return key_names.is_text(key)
        return True
