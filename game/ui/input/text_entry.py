"""A line of text that is being typed, with its cursor and its selection."""

import re
from collections.abc import Callable

from game.core.words import one_line

MOVING = ("left", "right", "home", "end")
DELETING = {"backspace": "left", "delete": "right"}


class TextEntry:
    def __init__(
        self,
        text: str = "",
        longest: int = 60,
        tidy: Callable[[str], str] = str,
        on_change: Callable[[str], object] = lambda text: None,
    ) -> None:
        """`tidy` is given whatever is typed or pasted. The text starts selected, to type over."""
        self.text, self.cursor = text, len(text)
        self.anchor = 0
        """The end of the selection that the cursor is not at."""
        self.first_shown = 0
        """The first character in view, if the field is too narrow for all of them."""
        self._longest, self._tidy, self._on_change = longest, tidy, on_change

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.cursor)))

    @property
    def selected(self) -> str:
        return self.text[self.selection]

    def move_to(self, place: int, selects: bool = False) -> None:
        self.cursor = min(max(place, 0), len(self.text))
        self.anchor = self.anchor if selects else self.cursor

    def select_all(self) -> None:
        self.anchor, self.cursor = 0, len(self.text)

    def insert(self, typed: str) -> None:
        """Replace the selection with typed text, as far as there is room."""
        if typed := self._tidy(typed if typed.isprintable() else one_line(typed)):
            self._replace_selection(typed)

    def _replace_selection(self, typed: str) -> None:
        before, after = self.text[: self.selection.start], self.text[self.selection.stop :]
        before += typed[: max(0, self._longest - len(before) - len(after))]
        self.text = before + after
        self.move_to(len(before))
        self._on_change(self.text)

    def press(self, key: str) -> bool:
        """Move or delete, by words with Ctrl or Alt. False for a key that does neither."""
        *held, name = key.split("+")
        by_words, selects = "ctrl" in held or "alt" in held, "shift" in held
        if name in DELETING:
            if not self.selected:
                self.move_to(self._place(DELETING[name], by_words), selects=True)
            self._replace_selection("")
        elif name in ("left", "right") and self.selected and not held:
            self.move_to(self.selection.start if name == "left" else self.selection.stop)
        elif name in MOVING:
            self.move_to(self._place(name, by_words), selects)
        return name in DELETING or name in MOVING

    def _place(self, way: str, by_words: bool) -> int:
        if way in ("home", "end"):
            return 0 if way == "home" else len(self.text)
        ahead = self.text[self.cursor :] if way == "right" else self.text[: self.cursor][::-1]
        word = re.match(r"\W*\w*", ahead)
        count = word.end() if word and by_words else 1
        return self.cursor + (count if way == "right" else -count)
