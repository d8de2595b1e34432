"""Sends keys, and a controller's buttons, to a text field or turns them into actions."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui import keys
from game.ui.actions import EVERYWHERE, IN_MENUS, REPEATING
from game.ui.repeat import Repeater

if TYPE_CHECKING:
    from game.ui.app import App


class Keyboard:
    def __init__(self, app: App) -> None:
        self.repeater = Repeater()
        self._last: tuple[str, int | None] = ("", None)
        self._app = app
        self._on_release = ("", "")

    def down(self, key: str, pad: int | None = None) -> None:
        app, scene = self._app, self._app.scene
        app.dirty, app.bindings.pad, self._last = True, pad is not None, (key, pad)
        app.window.wake()
        action = IN_MENUS.get(key) if scene.is_menu else None
        action = action or app.bindings.action(key, (*scene.controls, *EVERYWHERE))
        if action is None and key == "escape":
            action = "menu"
        if self._types(key) or scene.take_key(key, action) or action is None:
            return
        if action == "fullscreen":
            self._on_release = (keys.base(key), action)  # On the press, it would lose the release.
            return
        if action in REPEATING and scene.repeats(action):
            self.repeater.hold(keys.base(key), action)
        app.act(action)

    def player(self, action: str) -> int:
        """Which of two people pressed the last key: by controller, or by which of its keys it was.

        The first player sits on the left, with an action's second key: W, A, S or D.
        """
        key, pad = self._last
        return pad % 2 if pad is not None else int(key == self._app.bindings.bound[action][0])

    def up(self, key: str) -> None:
        self.repeater.release(key)
        waiting, action = self._on_release
        if key == waiting:
            self._on_release = ("", "")
            self._app.act(action)

    def type(self, text: str) -> None:
        if (field := self._field()) and (text.isprintable() or text == "\b"):
            field(text)
            self._app.dirty = True

    def _field(self) -> Callable[[str], object] | None:
        scene = self._app.scene
        spot = self._app.lay_out().named(scene.focus) if scene.is_menu else None
        return spot.type if spot else None

    def _types(self, key: str) -> bool:
        """A text field takes keys before any hotkey does. Their text arrives by `type`."""
        if not self._field():
            return False
        if key == "backspace":
            self.type("\b")
        elif key == "ctrl+v":
            self.type(self._app.window.paste())
        return key in ("backspace", "ctrl+v") or keys.is_text(key)
