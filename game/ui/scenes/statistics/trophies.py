"""How far the player has come in each game: stars, worlds, lessons and wins."""

from functools import partial

from game.core.campaign import MOST_STARS, Campaign
from game.core.words import _
from game.runtime.deal import choose
from game.ui.play.open_game import OpenGame
from game.ui.play.worlds import accent_of
from game.ui.scenes.statistics.scene import open_statistics
from game.ui.shell import Screen
from game.ui.toolkit.frames import back_button, unframed_screen
from game.ui.toolkit.labels import value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, LARGE, SMALL_BOLD, STRONG, TITLE, picture_of
from game.ui.toolkit.widgets import ROW, button, mascot, progress
from systems.render.art import WHITE, faded
from systems.render.rect import Rect

SHELF = 52


class TrophiesScene(Screen):
    def enter(self) -> None:
        for open_game in self.shell.open_games.values():
            open_game.look_up()

    def compose(self, page: Page) -> None:
        top, body = unframed_screen(page, _("Trophies"))
        games = self.shell.open_games.values()
        places = body.middle(356 * len(games), 580).columns(len(games), 16)
        for open_game, rect in zip(games, places, strict=True):
            page.accent = open_game.spec.name
            self._compose_game(page, rect, open_game)
        page.accent = "accent"
        spot = top.trim(right=140).right_end(168)
        button(page, spot, _("Statistics"), partial(open_statistics, self.shell), icon="ui/lens")
        back_button(page, top, self.shell.back)

    def _compose_game(self, page: Page, rect: Rect, open_game: OpenGame) -> None:
        paint, spec, so_far, room = page.paint, open_game.spec, open_game.progress, rect.inset(20)
        paint.plaque(rect)
        mascot(page, room.top(72), spec)
        style = paint.fitting(_(spec.title), room.width, LARGE, HEADING)
        paint.text(_(spec.title), room.trim(top=72).top(ROW), style, page.accent, "centre")
        figures = {_("Played"): so_far.played, _("Wins"): so_far.wins}
        if levels := spec.campaign:
            figures = {_("Played"): so_far.played, _("Stars"): levels.earned(so_far.stars)}
        places = room.trim(top=118).top(76).columns(len(figures), 8)
        for (label, count), place in zip(figures.items(), places, strict=True):
            paint.panel(place)
            style = paint.fitting(str(count), place.width - 8, TITLE, HEADING)
            paint.text(str(count), place.trim(top=4).top(44), style, align="centre")
            paint.text(label, place.trim(top=46).top(22), SMALL_BOLD, "muted", "centre")
        room = room.trim(top=206)
        for way in (way for way in spec.ways if len(way.boards) == 1):
            best = so_far.best(choose(spec, **way.options, **next(iter(way.boards.values()))))
            _shelf(
                page, room.top(SHELF), "ui/trophy", _(way.title), best or "–", None if best else 0
            )
            room = room.trim(top=SHELF)
        if spec.feats:
            done, count = len(list(spec.feats.among(so_far.feats))), len(spec.feats.every)
            _shelf(page, room.top(SHELF), "ui/star", _("Feats"), f"{done} / {count}", done / count)
            room = room.trim(top=SHELF)
        if levels:
            self._compose_worlds(page, room, open_game, levels)
            return
        if spec.coach:
            done, count = len(so_far.lessons), len(spec.coach.lessons)
            _shelf(
                page, room.top(SHELF), "ui/book", _("Lessons"), f"{done} / {count}", done / count
            )
            room = room.trim(top=SHELF)
        for number, (name, best) in enumerate(so_far.bests().items()):
            _shelf(
                page,
                room.row(number, SHELF),
                "ui/trophy",
                value_label(name),
                best or "–",
                None if best else 0,
            )

    def _compose_worlds(
        self, page: Page, room: Rect, open_game: OpenGame, levels: Campaign
    ) -> None:
        stars = open_game.progress.stars
        for number, world in enumerate(levels.worlds):
            row = room.row(number, min(SHELF, room.height / len(levels.worlds)))
            emblem = picture_of(accent_of(open_game.spec, world), "emblem")
            picture = emblem if page.paint.art.has(emblem) else "ui/star"
            earned, most = world.earned(stars), MOST_STARS * len(world.all_numbers)
            _shelf(page, row, picture, _(world.title), f"{earned} / {most}", earned / most)
            if not world.unwon(stars):
                page.paint.picture("ui/trophy", row.left_end(row.height).foot(28).right_end(28))


def _shelf(
    page: Page, rect: Rect, picture: str, title: str, text: str, share: float | None
) -> None:
    """One thing to be won. Its picture is faint until a start has been made."""
    paint, words = page.paint, rect.trim(left=rect.height + 4, top=4).top(24)
    paint.picture(
        picture, rect.left_end(rect.height).inset(2), faded(WHITE, 0.55 if share == 0 else 1)
    )
    paint.text(
        title,
        words,
        paint.fitting(title, words.width - paint.width(text, SMALL_BOLD) - 8, STRONG, SMALL_BOLD),
    )
    paint.text(text, words, SMALL_BOLD, "muted", "right")
    if share is not None and "/" in text:
        progress(page, words.moved(0, 26).top(10), share)
