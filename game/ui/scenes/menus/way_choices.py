"""The options that a way to play asks about, as rows of pictures or words."""

from functools import partial

from game.core.options import Choice, Option, Several
from game.core.showing import Way
from game.core.words import _
from game.ui.play.open_game import OpenGame
from game.ui.shell import Shell
from game.ui.toolkit.labels import value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, STRONG
from game.ui.toolkit.widgets import (
    GAP,
    ROW,
    chips,
    choice,
    chooser,
    cycled,
    tabs,
)
from systems.render.rect import Rect

PICTURES, CHIPS, BETWEEN = 96, 88, 12
MOST_TABS = 5


class WayChoices:
    def __init__(self, shell: Shell, open_game: OpenGame, way: Way) -> None:
        self.options = dict(way.options)
        self.shell, self._spec, self._way = shell, open_game.spec, way
        self._asked = [option for option in open_game.spec.options if option.name in way.choices]
        self.height = sum(self._height(option) + BETWEEN for option in self._asked)
        for option in self._asked:  # The mix that was played last.
            if isinstance(option, Several) and (last := getattr(open_game.setup, option.name)):
                self.options[option.name] = last

    def _height(self, option: Option) -> float:
        return CHIPS if isinstance(option, Several) else PICTURES if self._way.pictured else ROW

    def compose(self, page: Page, room: Rect) -> None:
        for option in self._asked:
            row, value = room.top(self._height(option)), self.options[option.name]
            if isinstance(option, Several):
                chips(page, row, option, value, partial(self._mix, option))
            elif self._way.pictured:
                self._compose_pictures(page, row, option.name)
            elif isinstance(option, Choice) and len(option.values) > MOST_TABS:
                page.paint.text(_(option.label), row, STRONG)
                nudge = partial(self._next_value, option)
                if picture := self._way.pictures.get(value):
                    page.paint.picture(picture, row.right_end(ROW + 20).middle(ROW + 20, ROW + 20))
                row = row.trim(right=(ROW + 28) * bool(picture))
                chooser(page, row.trim(left=112), option.name, value_label(value), nudge)
            elif isinstance(option, Choice):
                page.paint.text(_(option.label), row, STRONG)
                values = (each for each in option.values if each not in self._way.without)
                pick = partial(self.options.__setitem__, option.name)
                choices = {value_label(each): partial(pick, each) for each in values}
                tabs(page, row.trim(left=112), choices, value_label(value), option.name)
            room = room.trim(top=row.height + BETWEEN)

    def _compose_pictures(self, page: Page, row: Rect, name: str) -> None:
        places = row.columns(len(self._way.pictured), GAP)
        for (value, (title, demo)), rect in zip(self._way.pictured.items(), places, strict=True):
            pick = partial(self.options.__setitem__, name, value)
            choice(page, rect, f"{name} {value}", pick, self.options[name] == value)
            self.shell.thumbnails.demo(page, rect.inset(10).left_end(150), self._spec, demo)
            page.paint.text(_(title), rect.trim(left=176), HEADING)

    def _next_value(self, option: Choice, step: int) -> None:
        self.options[option.name] = cycled(option.values, self.options[option.name], step)

    def _mix(self, option: Several, chosen: tuple[str, ...]) -> None:
        if chosen or not self._way.options[option.name]:
            self.options[option.name] = chosen
        else:
            self.shell.notices.say(_("Keep at least one: switch another on first."))
