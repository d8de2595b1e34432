"""A game's own page: a card for each way to play it, and a row of smaller things below."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from game.core.campaign import Campaign
from game.core.showing import Way
from game.core.words import N_, _
from game.ui.play.worlds import accent_of
from game.ui.scenes.coach.course import CourseScene
from game.ui.scenes.coach.practice import PracticeScene
from game.ui.scenes.coach.review import review_last_game
from game.ui.scenes.menus.daily import DailyScene
from game.ui.scenes.menus.levels import LevelsScene
from game.ui.scenes.menus.my_levels import MyLevelsScene
from game.ui.scenes.menus.presets import open_way
from game.ui.scenes.menus.shapes import ShapesScene
from game.ui.scenes.printing.scene import PrintScene
from game.ui.shell import GameScreen
from game.ui.toolkit.frames import back_button, unframed_screen
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL_BOLD, STRONG, picture_of
from game.ui.toolkit.widgets import TALL, Action, button, card, star_count
from systems.render.rect import Rect

WIDEST, FEWEST_LINES = 300, 2


class WayCard(Struct, frozen=True):
    title: str
    line: str
    picture: Callable[[Rect], None]
    press: Action


class WaysScene(GameScreen):
    def enter(self) -> None:
        self.open_game.look_up()

    def compose(self, page: Page) -> None:
        spec, paint, cards = self.spec, page.paint, self._cards(page)
        top, body = unframed_screen(page, _(spec.title))
        across = len(cards) if len(cards) <= 4 else -(-len(cards) // 2)
        down = -(-len(cards) // across)
        width = min(WIDEST, body.columns(across, 16)[0].width)
        lines = (paint.height(content.line, width - 36, SMALL_BOLD) for content in cards.values())
        below = 56 + max(FEWEST_LINES * SMALL_BOLD.line, *lines)
        height = min(width * 0.8 + below, (body.height - TALL - 28) / down - 16)
        body = body.middle(body.width, (height + 16) * down + TALL + 28).trim(top=8)
        for row in range(down):
            shown = list(cards.items())[row * across :][:across]
            places = body.row(row, height, 16).middle((width + 16) * len(shown) - 16, height)
            for (name, content), place in zip(shown, places.columns(len(shown), 16), strict=True):
                rect = card(page, place, name, content.press)
                content.picture(rect.inset(18).trim(bottom=below - 16))
                words = rect.foot(below).inset(18, 0)
                style = paint.fitting(content.title, words.width, HEADING, STRONG)
                paint.text(content.title, words.top(36), style, page.accent, "centre")
                paint.paragraph(content.line, words.trim(top=36), SMALL_BOLD, "muted", "centre")
        extras = self._extras()
        spots = body.foot(TALL).middle(200 * len(extras), TALL).columns(len(extras), 12)
        for (name, label, icon, press), rect in zip(extras, spots, strict=True):
            button(page, rect, label, press, name=name, icon=f"ui/{icon}")
        if levels := spec.campaign:
            earned = levels.earned(self.open_game.progress.stars)
            star_count(page, top.trim(right=140), earned, len(levels.levels))
        back_button(page, top, self.shell.back)

    def _cards(self, page: Page) -> dict[str, WayCard]:
        spec, shell, cards = self.spec, self.shell, dict[str, WayCard]()

        def icon(name: str, rect: Rect) -> None:
            side = min(rect.width, rect.height, 150)
            page.paint.picture(f"ui/{name}", rect.middle(side, side))

        if levels := spec.campaign:
            stars = self.open_game.progress.stars
            won = sum(levels.number(tag) is not None for tag, count in stars.items() if count)
            line = _("Levels won: {won} of {count}.").format(won=won, count=len(levels.levels))
            picture = partial(self._compose_worlds, page, levels)
            cards["worlds"] = WayCard(_("Worlds"), line, picture, shell.link(LevelsScene, spec))
        for way in spec.ways or (Way(N_("Free play"), spec.tagline, spec.demo),):
            picture = partial(shell.thumbnails.demo, page, spec=spec, demo=way.demo)
            press = partial(open_way, shell, spec, way)
            cards[way.title] = WayCard(_(way.title), _(way.line), picture, press)
            if way.leads:
                cards = {way.title: cards[way.title], **cards}
        if spec.shapes:
            picture = partial(shell.thumbnails.demo, page, spec=spec, demo=spec.shapes.demo)
            pick = shell.link(ShapesScene, spec)
            cards["shapes"] = WayCard(_(spec.shapes.title), _(spec.shapes.line), picture, pick)
        if spec.coach:
            line = _("Short lessons, from what a number means to choosing a guess.")
            learn = shell.link(CourseScene, spec)
            cards = {"learn": WayCard(_("Learn"), line, partial(icon, "book"), learn), **cards}
            line = _("Quick positions: patterns, and your own mistakes.")
            practise = shell.link(PracticeScene, spec)
            cards["practise"] = WayCard(_("Practise"), line, partial(icon, "target"), practise)
        return cards

    def _compose_worlds(self, page: Page, levels: Campaign, rect: Rect) -> None:
        """Show three of the worlds' emblems, or in a pack that has none, the next level."""
        spec, worlds = self.spec, levels.worlds
        emblems = [picture_of(accent_of(spec, world), "emblem") for world in worlds[:3]]
        if len(emblems) < 3 or not page.paint.art.has(emblems[0]):
            number = levels.next_level(self.open_game.progress.stars)
            self.shell.thumbnails.level(page, rect, spec, number)
            return
        side = min(rect.height * 0.8, rect.width * 0.55)
        middle = rect.middle(side, side)
        for emblem, (across, down) in zip(emblems, ((-1, -1), (1, -1), (0, 1)), strict=True):
            spot = middle.moved(across * side * 0.48, down * (rect.height - side) / 2)
            page.paint.picture(emblem, spot)

    def _extras(self) -> list[tuple[str, str, str, Action]]:
        """Each small button's name, label, icon and action."""
        spec, shell = self.spec, self.shell
        done = "tick" if self.open_game.progress.today else "calendar"
        extras = [("daily", _("Daily"), done, shell.link(DailyScene, spec))]
        if spec.coach:
            extras.append(("review", _("Review"), "lens", partial(review_last_game, shell, spec)))
        if spec.files.reader:
            extras.append(("my levels", _("My levels"), "folder", shell.link(MyLevelsScene, spec)))
        if spec.printing:
            extras.append(("print", _("Print"), "printer", shell.link(PrintScene, spec)))
        return extras
