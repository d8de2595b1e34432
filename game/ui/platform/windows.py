"""The window on Windows: keys by their place, the input method, and room for the taskbar."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import byref, wintypes
from typing import Any

from pyglet.display.base import Screen

from game.ui.platform.base import PLACES, BaseWindow

assert sys.platform == "win32"

KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)
SCAN_CODE_TO_KEY, KEEP_DEAD_KEYS = 1, 4
GET_WORK_AREA, USUAL_INPUT_METHOD = 0x30, 0x10
BORDER, TITLE_BAR = 8, 32
"""The sizes in pixels of a window's border and title bar, at a scale of 100%."""

_user32 = ctypes.WinDLL("user32")


def _work_area() -> wintypes.RECT:
    _user32.SystemParametersInfoW(GET_WORK_AREA, 0, byref(area := wintypes.RECT()), 0)
    return area


class PlatformWindow(BaseWindow):
    _hwnd: int
    _view_hwnd: int
    _is_typing: bool | None = None

    def _get_window_proc(self, handlers: Any) -> Callable[[int, int, int, int], Any]:
        procedure = super()._get_window_proc(handlers)

        def noting_places(window: int, message: int, key: int, details: int) -> Any:
            if message in KEY_MESSAGES:  # With the bit that marks the keypad's slash and the like.
                self.place = PLACES.get(details >> 16 & 0x1FF, "")
            return procedure(window, message, key, details)

        return noting_places

    def letters(self) -> dict[str, str]:
        state, text, found = bytes(256), ctypes.create_unicode_buffer(8), {}
        for code, place in PLACES.items():
            key = _user32.MapVirtualKeyW(code, SCAN_CODE_TO_KEY)
            size = _user32.ToUnicode(key, code, state, text, len(text), KEEP_DEAD_KEYS)
            found[place] = text.value[: abs(size)]
        return found

    def allow_typing(self, is_typing: bool) -> None:
        """Allow the input method only in text fields: a Chinese one swallows the letter keys."""
        if is_typing != self._is_typing:
            self._is_typing = is_typing
            for window in map(wintypes.HWND, (self._hwnd, self._view_hwnd)):
                ctypes.windll.imm32.ImmAssociateContextEx(
                    window, None, USUAL_INPUT_METHOD * is_typing
                )

    @staticmethod
    def room_on(screen: Screen) -> tuple[int, int]:
        area, scale = _work_area(), screen.get_scale()
        across, down = 2 * BORDER * scale, (BORDER + TITLE_BAR) * scale
        return int(area.right - area.left - across), int(area.bottom - area.top - down)

    def settle(self) -> None:
        area, (width, height) = _work_area(), self.get_size()
        title = round((TITLE_BAR - BORDER) * self.screen.get_scale())
        self.set_location(
            (area.left + area.right - width) // 2, (area.top + area.bottom - height + title) // 2
        )
