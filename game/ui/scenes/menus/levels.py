"""The screen for choosing one of a game's levels, with a tab for each world."""

from functools import partial

from game.core.campaign import MOST_SKIPPED, World, tag_for
from game.core.jobs import complete
from game.core.spec import AnySpec
from game.core.words import _
from game.runtime.deal import deal_level
from game.ui.play.worlds import accent_of
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.labels import joined
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import CAP, SMALL
from game.ui.toolkit.widgets import (
    GAP,
    ROW,
    back_button,
    grid,
    screen,
    star_count,
    stars,
    tabs,
    tile,
)
from systems.render.rect import Rect


class LevelsScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec) -> None:
        super().__init__(shell, spec)
        assert spec.campaign
        self._levels = spec.campaign
        self.open_game.look_up()
        self._go_to_next_level()

    def _go_to_next_level(self) -> None:
        self._stars, open_game = self.open_game.progress.stars, self.open_game
        number = (open_game.unfinished and open_game.level_number) or self._levels.next_level(
            self._stars
        )
        self._world, self.focus = self._levels.world_of(number), tag_for(number)

    def update(self, seconds: float) -> None:
        if self._stars != self.open_game.progress.stars:
            self._go_to_next_level()

    @property
    def place(self) -> str:
        return accent_of(self.spec, self._world)

    def compose(self, page: Page) -> None:
        spec, world = self.spec, self._world
        page.accent = accent_of(spec, world)
        top, body = screen(page, joined((_(spec.title), _(world.title))))
        star_count(page, top.trim(right=152), world.earned(self._stars), len(world.numbers))
        if len(self._levels.worlds) > 1:
            worlds = {_(each.title): partial(self._turn_to, each) for each in self._levels.worlds}
            tabs(page, body.top(ROW), worlds, _(world.title), "world")
            body = body.trim(top=ROW + 16)
        for number, rect in zip(world.numbers, grid(body, len(world.numbers)), strict=False):
            self._compose_level(page, rect, number)
        back_button(page, top, self.shell.back)

    def _compose_level(self, page: Page, rect: Rect, number: int) -> None:
        spec, paint, tag = self.spec, page.paint, tag_for(number)
        is_open = self._levels.is_open(number, self._stars)
        name = self._levels.levels[number - 1].name
        tile(page, rect, tag, partial(self._play, number))
        room = rect.inset(GAP, 6)
        picture = room.trim(top=2, bottom=46)
        self.shell.thumbnails.board(
            page,
            picture,
            (spec.name, number),
            lambda: complete(deal_level(spec, number)),
            not is_open,
        )
        place = str(self._world.place_of(number))
        paint.text(place, room.foot(20), CAP, page.accent if is_open else "muted")
        colour = "text" if is_open else "muted"
        paint.text(
            name and _(name), room.trim(bottom=20).foot(22).inset(-6, 0), SMALL, colour, "centre"
        )
        if is_open:
            stars(page, room.foot(20).middle(62, 18), self._stars.get(tag, 0))
        else:
            paint.picture("ui/padlock", picture.middle(36, 36), paint.art.colour("text"))

    def _turn_to(self, world: World) -> None:
        self._world = world

    def _play(self, number: int) -> None:
        open_game, tag = self.open_game, tag_for(number)
        if not self._levels.is_open(number, self._stars):
            message = _("Win an earlier level to open this one. You may skip only {count}.")
            self.shell.notices.say(message.format(count=MOST_SKIPPED))
        elif open_game.unfinished and open_game.tag == tag:
            self.shell.play(open_game.spec)
        elif open_game.confirm_replacing(tag):
            open_game.level(number)
            self.shell.play(open_game.spec)
