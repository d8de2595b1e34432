"""The map: a road of worlds, and a winding path through the levels of one of them."""

import math
from functools import partial
from itertools import pairwise

from game.core.campaign import MOST_SKIPPED, World, tag_for
from game.core.spec import AnySpec
from game.core.words import _
from game.ui.input.hotspot import Hotspot
from game.ui.play.worlds import accent_of
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, unframed_screen
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL_BOLD, STRONG, picture_of
from game.ui.toolkit.widgets import TALL, button, mascot, star_count, stars
from systems.render.rect import Rect

Point = tuple[float, float]
ROAD, PREVIEW, STONE = 112, 240, 72
"""The height of the road of worlds, and the widths of the preview and of a level's stone."""
SIDE = 78
"""The height of the row of side levels."""
APART = 19
HOP_SECONDS = 0.22


def winding(room: Rect, count: int) -> list[Point]:
    """Places for stones along a path that runs to and fro down a room, with a gentle wave."""
    across = min(count, round(math.sqrt(count * 1.6)) + (count > 24))
    down = -(-count // across)
    places = []
    for number in range(count):
        row, column = divmod(number, across)
        column = across - 1 - column if row % 2 else column
        wave = min(16, room.height / down / 9) * math.sin(1.9 * column + 2.4 * row)
        x, y = (column + 0.5) / across, (row + 0.5) / down
        places.append((room.x + x * room.width, room.y + y * room.height + wave))
    return places


def points_between(start: Point, end: Point, bulge: float) -> list[Point]:
    """Evenly spaced points on a curve between two places. It leaves and arrives sideways."""
    pull = (end[0] - start[0]) / 2 or bulge
    pulls = start[0] + pull, end[0] - pull if start[0] != end[0] else end[0] + pull
    found, last = [], start
    for step in range(1, 200):
        done, left = step / 200, 1 - step / 200
        weights = (left**3, 3 * left**2 * done, 3 * left * done**2, done**3)
        x = sum(a * b for a, b in zip(weights, (start[0], *pulls, end[0]), strict=True))
        y = sum(weights[:2]) * start[1] + sum(weights[2:]) * end[1]
        if math.dist(last, (x, y)) >= APART:
            found.append(last := (x, y))
    return found


class LevelsScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec) -> None:
        super().__init__(shell, spec)
        assert spec.campaign
        self._levels = spec.campaign
        self._pointed = ("", "")
        self.open_game.look_up()
        self._go_to_next_level()

    def _go_to_next_level(self) -> None:
        self._stars, open_game = self.open_game.progress.stars, self.open_game
        left_on = open_game.following or open_game.level_number
        self._stand_on(left_on or self._levels.next_level(self._stars))
        self.focus = tag_for(self._chosen)

    def _stand_on(self, number: int) -> None:
        self._world = self._levels.world_of(number)
        self._chosen = self._came_from = number
        self._hop = 1.0
        """How much of the way the hero has come from the last stone."""

    def _turn_to(self, world: World) -> None:
        self._stand_on(next(iter(world.unwon(self._stars)), world.numbers[0]))

    def update(self, seconds: float) -> None:
        if self._stars != self.open_game.progress.stars:
            self._go_to_next_level()
        if self._hop < 1:
            self._hop = min(1, self._hop + seconds / HOP_SECONDS)
            self.shell.redraw()

    @property
    def place(self) -> str:
        return self._accent(self._world)

    def compose(self, page: Page) -> None:
        world, page.accent = self._world, self.place
        self._follow(page)
        top, body = unframed_screen(page, _(world.title))
        star_count(page, top.trim(right=140), world.earned(self._stars), len(world.all_numbers))
        if len(self._levels.worlds) > 1:
            self._compose_road(page, body.top(ROAD))
            body = body.trim(top=ROAD + 8)
        land = body.trim(left=PREVIEW + 8, top=4, bottom=-8)
        aside, land = land.foot(SIDE), land.trim(bottom=SIDE * bool(world.side))
        page.paint.large_picture(picture_of(self.place, "map"), land)
        room = land.inset(0.095 * land.width, 0.09 * land.height).moved(0, 4)
        onward = dict(pairwise(self._levels.worlds)).get(world)
        stops = winding(room, len(world.numbers) + bool(onward))
        places = dict(zip(world.numbers, stops, strict=False))
        half = min([STONE, *(math.dist(*pair) - 6 for pair in pairwise(stops))]) / 2
        self._compose_path(page, room, stops)
        for number, place in places.items():
            self._compose_stone(page, Rect(*place, 0, 0).inset(-half), number)
        if world.side:
            places |= self._compose_side(page, aside)
        if onward:
            self._compose_onward(page, Rect(*stops[-1], 0, 0).inset(-half), onward)
        self._compose_hero(page, places[self._came_from], places[self._chosen])
        self._compose_preview(page, body.left_end(PREVIEW).middle(PREVIEW, 400))
        back_button(page, top, self.shell.back)

    def _follow(self, page: Page) -> None:
        """Send the hero to whichever stone the pointer or the focus has last come to."""
        before, self._pointed = self._pointed, (page.hover, page.focus)
        for was, name in zip(before, self._pointed, strict=True):
            number = self._levels.number(name) or 0
            if name != was and number in self._world.all_numbers and number != self._chosen:
                self._came_from, self._chosen = self._chosen, number
                self._hop, page.focus = float(not page.paint.motion), name
                self.shell.redraw()

    def _compose_road(self, page: Page, room: Rect) -> None:
        paint, worlds = page.paint, self._levels.worlds
        room = room.middle(min(136 * len(worlds) + 24, room.width), room.height)
        paint.plaque(room)
        places = room.inset(12, 8).columns(len(worlds), 0)
        for here, there in pairwise(places):
            for x, y in points_between(here.centre, there.centre, 0)[1:-1]:
                paint.dot(x, y, 3, "muted")
        widest = max(paint.width(_(world.title), SMALL_BOLD) for world in worlds) + 4
        is_roomy = widest <= places[0].width
        for number, (world, rect) in enumerate(zip(worlds, places, strict=True)):
            name, is_here = f"world {number}", world is self._world
            picture = rect.trim(bottom=22).middle(76, 76)
            label = rect.foot(28).inset(2).moved(0, -2)
            label = label.inset(min(0, label.width - widest - 12) / 2, 0) if is_here else label
            if page.add(Hotspot(name, rect, partial(self._turn_to, world))):
                paint.box(label.inset(-3), "focus", 15)
            if is_here or name in (page.hover, page.focus):
                paint.box(label, page.accent if is_here else "hover", 12)
            self._compose_emblem(page, picture.moved(0, -8 * is_here).inset(-8 * is_here), world)
            if is_here or is_roomy:
                paint.text(
                    _(world.title), label, SMALL_BOLD, "on_accent" if is_here else "text", "centre"
                )
            if not world.unwon(self._stars):
                paint.picture("ui/trophy", picture.foot(32).right_end(32).moved(14, -2))

    def _compose_path(self, page: Page, room: Rect, stops: list[Point]) -> None:
        """Lay cobbles from stop to stop. They are golden as far as the path has been walked."""

        def compose() -> None:
            bulge, plain = room.width / 9, "panel" if page.paint.has_background else "hover"
            for number, (start, end) in zip(self._world.numbers, pairwise(stops), strict=False):
                colour = "points" if self._stars.get(tag_for(number)) else plain
                for x, y in points_between(
                    start, end, bulge if start[0] > room.centre[0] else -bulge
                ):
                    page.paint.dot(x, y, 7.5, "outline")
                    page.paint.dot(x, y, 5.5, colour)

        page.keep("path", (self._world, self._stars, room, page.paint.has_background), compose)

    def _compose_side(self, page: Page, room: Rect) -> dict[int, Point]:
        """Draw the side levels in a row. Returns the place of each."""
        side, title = self._world.side, _("Side levels")
        words = page.paint.width(title, STRONG) + 20
        page.paint.plaque(room := room.middle(words + 80 * len(side) + 36, room.height))
        page.paint.text(title, room.inset(22, 0).trim(bottom=6), STRONG, "muted")
        spots = room.inset(18, 0).trim(left=words, bottom=18).columns(len(side), 0)
        for number, spot in zip(side, spots, strict=True):
            self._compose_stone(page, spot.middle(46, 46), number)
        return {number: spot.centre for number, spot in zip(side, spots, strict=True)}

    def _compose_onward(self, page: Page, rect: Rect, world: World) -> None:
        """Draw the next world at the end of the path."""
        paint, title = page.paint, _(world.title)
        label = (
            rect.foot(26)
            .moved(0, 12)
            .inset((rect.width - paint.width(title, SMALL_BOLD) - 20) / 2, 0)
        )
        if page.add(Hotspot("onward", rect, partial(self._turn_to, world))):
            paint.box(label.inset(-3), "focus", 16)
        self._compose_emblem(
            page, rect.inset(-12 - 4 * (page.hover == "onward")).moved(0, -20), world
        )
        paint.box(label, self._accent(world), 13)
        paint.text(title, label, SMALL_BOLD, "on_accent", "centre")

    def _accent(self, world: World) -> str:
        return accent_of(self.spec, world)

    def _compose_emblem(self, page: Page, rect: Rect, world: World) -> None:
        if page.paint.art.has(emblem := picture_of(self._accent(world), "emblem")):
            page.paint.picture(emblem, rect)
        else:
            self.shell.thumbnails.level(page, rect.inset(0, 10), self.spec, world.numbers[0])

    def _compose_stone(self, page: Page, rect: Rect, number: int) -> None:
        paint, tag = page.paint, tag_for(number)
        earned, is_open = self._stars.get(tag, 0), self._levels.is_open(number, self._stars)
        has_focus = page.add(Hotspot(tag, rect, partial(self._play, number)))
        rect = rect.inset(-6 if has_focus else 0 if is_open else rect.width / 8)
        stone = "ui/stone" + ("_won" if earned else "" if is_open else "_shut")
        if paint.art.has(stone):
            paint.picture(stone, rect)
            rect, ink = rect.moved(0, -0.06 * rect.height), "text"
        else:
            paint.dot(*rect.centre, rect.width / 2, "focus" if has_focus else "hover")
            fill = page.accent if earned else "raised" if is_open else "panel"
            paint.dot(*rect.centre, rect.width / 2 - 3, fill)
            ink = "on_accent" if earned else "text" if is_open else "muted"
        paint.text(
            self._world.place_of(number), rect, HEADING if is_open else SMALL_BOLD, ink, "centre"
        )
        if earned:
            stars(page, rect.foot(22).moved(0, 14).middle(74, 22), earned)

    def _compose_hero(self, page: Page, start: Point, end: Point) -> None:
        x, y = (a + (b - a) * self._hop for a, b in zip(start, end, strict=True))
        y -= 58 + 26 * math.sin(math.pi * self._hop)
        mascot(page, Rect(round(x), round(y), 0, 0).inset(-36), self.spec)

    def _compose_preview(self, page: Page, rect: Rect) -> None:
        paint, number, room = page.paint, self._chosen, rect.inset(20)
        level, is_open = self._levels.levels[number - 1], self._levels.is_open(number, self._stars)
        name = _(level.name) if level.name else self._world.place_of(number)
        style = paint.fitting(name, room.width, HEADING, STRONG)
        picture, below = room.trim(top=38).top(168), room.trim(top=214)
        paint.plaque(rect)
        paint.text(name, room.top(32), style, page.accent, "centre")
        self.shell.thumbnails.level(page, picture, self.spec, number, dim=not is_open)
        if not is_open:
            line = _(
                "Win an earlier level to open this one. You can leave at most {count} levels unwon."
            )
            paint.picture("ui/padlock", picture.middle(64, 64))
            paint.paragraph(line.format(count=MOST_SKIPPED), below, SMALL_BOLD, "muted", "centre")
            return
        stars(page, below.top(32).middle(104, 32), self._stars.get(tag_for(number), 0))
        paint.paragraph(
            self._levels.aim_at(number), below.trim(top=38), SMALL_BOLD, "muted", "centre"
        )
        spot = room.foot(TALL).moved(0, -4)
        button(
            page,
            spot,
            _("Play"),
            partial(self._play, number),
            name="play",
            focusable=False,
            primary=True,
        )

    def _play(self, number: int) -> None:
        if self._levels.is_open(number, self._stars):
            self.shell.play_level(self.spec, number)
        else:
            self._stand_on(number)
            self.shell.sound("locked")
