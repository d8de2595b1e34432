"""What crosses the board when a game or a round ends: a headline, stars, a trophy or a podium."""

from collections.abc import Sequence

from game.core.campaign import MOST_STARS
from game.core.report import Figure, Summary
from game.core.words import _
from game.ui.play.plaque import NOTE
from game.ui.toolkit.fonts import DISPLAY
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import LARGE, SMALL_BOLD, STRONG, Style
from game.ui.toolkit.widgets import stars
from systems.render.art import WHITE, faded
from systems.render.effects import overshoot
from systems.render.rect import Rect

SECONDS, POP_SECONDS, FADE_SECONDS = 2.4, 0.28, 0.3
STAR_SECONDS = (0.3, 0.55, 0.8)
"""When each star is stamped in."""
HEIGHT, STAR, HIGHEST = 110, 96, 34
BURSTS = ((0.25, -190), (0.5, 190), (0.8, 0))
"""When each burst of confetti goes off, and how far across from the middle."""


def place(page: Page, board: Rect, keep_clear: float) -> Rect:
    """A banner's place: over the half of a board that a point, given by its height, is not in."""
    share = 0.72 if keep_clear < board.centre[1] else 0.3
    return Rect(board.centre[0], board.y + share * board.height, 0, 0).inset(-270, -HEIGHT / 2)


def headline(page: Page, rect: Rect, text: str, is_good: bool, size: float = 1) -> None:
    paint, picture = page.paint, "ui/banner" if is_good else "ui/banner_lost"
    styles = (Style(round(points * size), DISPLAY, stands_out=True) for points in (48, 36, 26))
    style, colour = paint.fitting(text, 390 * size, *styles), page.accent if is_good else "danger"
    rect = rect.middle(max(340 * size, (paint.width(text, style) + 36) / 0.8), HEIGHT * size)
    if paint.art.has(picture) and paint.has_background:
        paint.picture(picture, rect)
        rect = rect.moved(0, -12 * size)
    else:
        paint.box(rect.inset(0, 12 * size), colour, 19)
        paint.panel(rect.inset(3, 12 * size + 3))
    paint.text(text, rect, style, colour, "centre")


def celebrate(page: Page, rect: Rect, text: str, earned: int, is_good: bool, age: float) -> None:
    """Pop a headline up, stamp any stars in above it, and then get out of the way."""
    paint = page.paint
    if (left := SECONDS - FADE_SECONDS - age) <= 0:
        return
    for due, across in BURSTS if is_good else ():
        paint.burst(*rect.moved(across, -30).centre, age - due)
    with paint.scaled(rect, overshoot(age / POP_SECONDS), left / FADE_SECONDS):
        headline(page, rect, text, is_good)
        if earned:
            row = rect.top(STAR).moved(0, 14 - STAR).middle(MOST_STARS * (STAR + 4) - 4, STAR)
            stamp_stars(page, row, earned, age)


def crown(page: Page, board: Rect, text: str, is_good: bool, age: float) -> None:
    """Once a celebration has gone, its headline stays above the board, smaller."""
    rect = Rect(board.centre[0], max(board.y - 26, HIGHEST), 0, 0).inset(-270, -HEIGHT / 2)
    if (opacity := 1 - (SECONDS - age) / FADE_SECONDS) > 0:
        with page.paint.scaled(rect, 1, opacity):
            headline(page, rect, text, is_good, size=0.62)


def trophy(page: Page, rect: Rect, summary: Summary, age: float) -> None:
    """Once a celebration has gone, a trophy stays, with the things that won it."""
    paint, badges = page.paint, summary.badges
    rect = rect.inset(0, -70).middle(max(380, 68 * len(badges) + 48), HEIGHT + 140)
    if (opacity := 1 - (SECONDS - age) / FADE_SECONDS) <= 0:
        return
    with paint.scaled(rect, 1, opacity):
        paint.plaque(rect.trim(top=40))
        paint.picture("ui/trophy", rect.top(124).moved(0, -8).middle(124, 124))
        row = rect.trim(top=122).top(64).middle(68 * len(badges), 64)
        counted_badges(page, row, summary, STRONG)


def counted_badges(page: Page, row: Rect, summary: Summary, style: Style) -> None:
    """Draw a game's badges in a row, and under each how often it acted."""
    for number, spot in enumerate(row.columns(len(summary.badges), 0)):
        page.paint.picture(summary.badges[number], spot)
        if summary.badge_counts:
            count = spot.moved(0, row.height).top(style.size + 6)
            page.paint.text(str(summary.badge_counts[number]), count, style, "muted", "centre")
    if summary.badge_counts:
        words = row.moved(0, row.height + style.size + 4).top(18).inset(-24, 0)
        page.paint.text(_("Times that each card acted"), words, NOTE, "muted", "centre")


def stamp_stars(page: Page, rect: Rect, earned: int, age: float) -> None:
    stars(page, rect, 0)
    for spot, due in zip(rect.columns(MOST_STARS, 4)[:earned], STAR_SECONDS, strict=False):
        if (share := (age - due) / 0.15 + 1) > 0:
            swell = 1 + 0.5 * (1 - min(share, 1)) ** 2
            page.paint.picture("ui/star", spot, faded(WHITE, 2 * share), swell)


def podium(
    page: Page, board: Rect, text: str, players: Sequence[Figure], is_good: bool, age: float
) -> None:
    """Each player on a block that rises to their count, with the winner's second from the left."""
    paint, most = page.paint, max(1, int(players[0].text))
    order = (players[1], players[0], *players[2:])
    rect = board.middle(max(380, 124 * len(order) + 48), 350)
    with paint.scaled(rect, overshoot(age / POP_SECONDS)):
        paint.plaque(rect)
        headline(page, rect.top(HEIGHT).moved(0, -44).inset(-80, 0), text, is_good)
        row = rect.inset(24).middle(124 * len(order), rect.height).trim(bottom=22)
        for player, column in zip(order, row.columns(len(order), 6), strict=True):
            is_first = player is players[0]
            block = column.foot(44 + 86 * int(player.text) / most * overshoot(age / 0.7))
            paint.box(block, "points" if is_first else "hover", 12)
            ink, side = "outline" if is_first else "text", min(104, block.width)
            paint.text(player.text, block.top(44), LARGE, ink, "centre")
            paint.picture(
                f"{player.picture}_portrait", block.top(side).moved(0, 8 - side).middle(side, side)
            )
            name = column.foot(24).moved(0, 26).inset(-3, 0)
            paint.text(
                player.label,
                name,
                paint.fitting(player.label, name.width, STRONG, SMALL_BOLD),
                align="centre",
            )
            if is_first:
                paint.picture("ui/trophy", block.foot(88).middle(76, 76), faded(WHITE, 4 * age - 2))
