"""A form for editing some options, with a row for each."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.core.options import Choice, Number, Option, Several, Switch, Text
from game.core.words import _
from game.ui.input.text_entry import TextEntry
from game.ui.toolkit.labels import explained, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL, STRONG
from game.ui.toolkit.text_field import field
from game.ui.toolkit.widgets import GAP, Action, chips, chooser, cycled, switch
from systems.render.rect import Rect

CONTROL_WIDTH = 280


class Form:
    def __init__(
        self, options: Sequence[Option], values: dict[str, Any], enter: Action, longest: int = 60
    ) -> None:
        """`enter` is what Enter does in a field, and `longest` is the most text that one takes."""
        self.options, self.values = options, values
        self.on_mix: Callable[[], None] = lambda: None
        self._enter = enter
        self._entries = {
            o.name: TextEntry(
                values[o.name], o.longest or longest, on_change=partial(values.__setitem__, o.name)
            )
            for o in options
            if isinstance(o, Text)
        }
        self._typing = ""
        """The name of the number being typed. The first digit replaces what was there."""

    def compose(self, page: Page, room: Rect, step: float, width: float = CONTROL_WIDTH) -> None:
        self._typing = self._typing if self._typing == page.focus else ""
        for number, option in enumerate(self.shown):
            row = room.row(number, step - GAP, GAP)
            label = _label(page, option, self.values[option.name])
            words = row.trim(right=width)
            page.paint.text(label, words, page.paint.fitting(label, words.width, STRONG, SMALL))
            self._option(page, row.right_end(width), option)

    @property
    def shown(self) -> list[Option]:
        """The options that apply, given the others' values."""
        return [option for option in self.options if option.applies(self.values)]

    def _option(self, page: Page, rect: Rect, option: Option) -> None:
        name, value, nudge = option.name, self.values[option.name], partial(self._nudge, option)
        if isinstance(option, Number):
            chooser(
                page, rect, name, str(value), nudge, self._enter, partial(self._type_number, name)
            )
        elif isinstance(option, Several):
            chips(page, rect, option, value, partial(self._mix, name))
        elif isinstance(option, Switch):
            switch(page, rect, name, value, partial(self.values.__setitem__, name))
        elif isinstance(option, Choice):
            chooser(page, rect, name, value_label(value), nudge)
        else:
            field(page, rect, name, self._entries[name], _(option.help), self._enter)

    def _mix(self, name: str, chosen: tuple[str, ...]) -> None:
        self.values[name] = chosen
        self.on_mix()

    def _nudge(self, option: Option, step: int) -> None:
        value, self._typing = self.values[option.name], ""
        if isinstance(option, Number):
            self.values[option.name] = min(max(value + step, option.low), option.high)
        elif isinstance(option, Choice):
            self.values[option.name] = cycled(option.values, value, step)

    def _type_number(self, name: str, typed: str) -> None:
        if typed == "\b" or typed.isdecimal():
            keep = self._typing == name or typed == "\b"
            text = str(self.values[name]).lstrip("0") if keep else ""
            text = text[:-1] if typed == "\b" else (text + typed)[:6]
            self.values[name], self._typing = int(text or 0), name

    def check(self) -> None:
        """Raises `OptionError` for a number that has been typed out of range."""
        for option in self.shown:
            option.check(self.values[option.name])


def _label(page: Page, option: Option, value: Any) -> str:
    """A row's label. A row of pictures names the one pointed at, and says whether it is on."""
    for spot in (page.hover, page.focus) if isinstance(option, Several) else ():
        if (name := spot.removeprefix(f"{option.name} ")) != spot:
            return explained(value_label(name), _("On") if name in value else _("Off"))
    return _(option.label)
