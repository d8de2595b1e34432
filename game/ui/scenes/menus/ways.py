"""A game's own page, with a tile for each way to play it."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from game.core.jobs import complete
from game.core.showing import Way
from game.core.words import N_, _
from game.runtime.deal import deal_level
from game.ui.scenes.coach.course import CourseScene
from game.ui.scenes.coach.practice import PracticeScene
from game.ui.scenes.coach.review import review_last_game
from game.ui.scenes.menus.board_options import BoardOptionsScene
from game.ui.scenes.menus.daily import DailyScene
from game.ui.scenes.menus.levels import LevelsScene
from game.ui.scenes.menus.my_levels import MyLevelsScene
from game.ui.scenes.menus.presets import open_way
from game.ui.scenes.printing import PrintScene
from game.ui.shell import GameScreen
from game.ui.toolkit.labels import day_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL
from game.ui.toolkit.widgets import Action, back_button, screen, star_count, tile
from systems.render.rect import Rect

FEWEST_LINES = 3


class WayTile(Struct, frozen=True):
    title: str
    line: str
    picture: Callable[[Rect], None]
    press: Action


class WaysScene(GameScreen):
    def enter(self) -> None:
        self.open_game.look_up()

    def compose(self, page: Page) -> None:
        spec, tiles = self.spec, self._tiles(page)
        top, body = screen(page, _(spec.title))
        across = max(2, -(-len(tiles) // 2))
        width = body.columns(across, 16)[0].width - 32
        lines = (page.paint.height(content.line, width, SMALL) for content in tiles.values())
        below = 40 + max(FEWEST_LINES * SMALL.line, *lines)
        for number, (name, content) in enumerate(tiles.items()):
            row = body.row(number // across, (body.height - 16) / 2, 16)
            rect = row.columns(across, 16)[number % across]
            tile(page, rect, name, content.press)
            content.picture(rect.inset(16).trim(bottom=below - 8))
            words = rect.foot(below).inset(16, 0)
            page.paint.text(content.title, words.top(32), HEADING)
            page.paint.paragraph(content.line, words.trim(top=32), SMALL, "muted")
        if levels := spec.campaign:
            earned = levels.earned(self.open_game.progress.stars)
            star_count(page, top.trim(right=152), earned, len(levels.levels))
        back_button(page, top, self.shell.back)

    def _tiles(self, page: Page) -> dict[str, WayTile]:
        spec, shell, thumbnails = self.spec, self.shell, self.shell.thumbnails

        def add(name: str, title: str, line: str, icon: str, press: Action) -> None:
            def picture(rect: Rect) -> None:
                side = min(rect.height, 112)
                page.paint.picture(f"ui/{icon}", rect.middle(side, side))

            tiles[name] = WayTile(title, line, picture, press)

        tiles: dict[str, WayTile] = {}
        if levels := spec.campaign:
            stars = self.open_game.progress.stars
            number = levels.next_level(stars)
            won = len(levels.levels) - sum(len(world.unwon(stars)) for world in levels.worlds)
            tiles["worlds"] = WayTile(
                _("Worlds"),
                _("Levels won: {won} of {count}.").format(won=won, count=len(levels.levels)),
                lambda rect: thumbnails.board(
                    page, rect, (spec.name, number), lambda: complete(deal_level(spec, number))
                ),
                shell.link(LevelsScene, spec),
            )
        if spec.coach:
            line = _("Short lessons, from what a number means to choosing a guess.")
            add("learn", _("Learn"), line, "book", shell.link(CourseScene, spec))
            line = _("Quick positions: patterns, and your own mistakes.")
            add("practise", _("Practise"), line, "target", shell.link(PracticeScene, spec))
        for way in spec.ways or (Way(N_("Classic"), spec.tagline, spec.demo),):
            picture = partial(thumbnails.demo, page, spec=spec, demo=way.demo)
            press = partial(open_way, shell, spec, way)
            tiles[way.title] = WayTile(_(way.title), _(way.line), picture, press)
            if way.leads:
                tiles = {way.title: tiles[way.title], **tiles}
        if spec.coach:
            line = _("The key moments of your last game.")
            add("review", _("Review"), line, "lens", partial(review_last_game, shell, spec))
        if spec.printing:
            line = _("A booklet of mazes, with answers.")
            add("print", _("Print"), line, "printer", shell.link(PrintScene, spec))
        today = day_label(spec, self.open_game.progress.today)
        line = _("The same board for everyone. Today: {result}").format(result=today)
        add("daily", _("Daily"), line, "calendar", shell.link(DailyScene, spec))
        if spec.files.reader:
            line = _("Draw your own, and play those that you are sent.")
            add("my levels", _("My levels"), line, "folder", shell.link(MyLevelsScene, spec))
        line = _("Your own size and rules.")
        add("custom", _("Custom"), line, "sliders", shell.link(BoardOptionsScene, spec))
        return tiles
