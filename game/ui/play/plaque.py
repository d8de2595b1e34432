"""The plaque beside a board: what is being played, its one large figure, and a tip."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from components.common import Status
from game.core.campaign import MOST_STARS
from game.core.report import Bar, Figure
from game.core.values import replace
from game.core.words import _
from game.runtime.outcome import star_goal_of
from game.runtime.session import Session
from game.ui.play import chrome
from game.ui.play.caption import allowance
from game.ui.toolkit.labels import deal_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, HUGE, SMALL, SMALL_BOLD, STRONG, TITLE, Style
from game.ui.toolkit.widgets import progress, stars
from systems.render.camera import Camera
from systems.render.rect import Rect

WIDTH, WIDEST, MARGIN, PADDING = 228, 296, 12, 22
LINE, BADGE = 30, 32
NOTE, HOT = SMALL_BOLD._replace(size=13), HEADING._replace(size=30, stands_out=True)
ROOMY_CELL, LEAST_SHARE = 36, 0.88
"""A board gives up a margin if its cells stay this large, or else this much of their size."""


class Arrangement(NamedTuple):
    """Where things go. It is the same from the first move to the results."""

    board: Rect
    margin: Rect | None = None
    """The column for the plaque and then the results. A wide board leaves none."""


def arrange(page: Page, camera: Camera) -> Arrangement:
    whole = chrome.board_area(page)
    tall = page.area.trim(top=chrome.BAR_HEIGHT, bottom=chrome.PROMPTS_HEIGHT + 2).inset(MARGIN, 0)
    room = tall.inset(WIDTH + MARGIN, 0)
    cell, width = camera.tried_in(room, page.scale)
    if cell < ROOMY_CELL or room.width < room.height:
        room = tall.trim(left=WIDTH + MARGIN)
        cell, width = camera.tried_in(room, page.scale)
    if not cell or cell < min(ROOMY_CELL, LEAST_SHARE * camera.tried_in(whole, page.scale)[0]):
        return Arrangement(whole)
    off_centre = room.centre[0] - tall.centre[0]
    room = room.trim(right=min(2 * off_centre, max(0, room.width - width - 4)))
    free = tall.left_end(room.centre[0] - width / 2 - tall.x - MARGIN)
    apart = min(16, max(0, free.width - WIDEST))
    margin = free.trim(right=apart).right_end(min(free.width, WIDEST))
    return Arrangement(room, margin.trim(top=8))


class _Row(NamedTuple):
    height: float
    shows: object
    """The cache key: the row is drawn again when this changes."""
    draw: Callable[[Page, Rect], None]


class Plaque(Struct, frozen=True):
    """What a plaque says. Each row is laid out again only when it changes."""

    lines: tuple[str, ...]
    name: str
    bar: Bar
    stars: int | None
    best: str
    is_a_record: bool
    tip: str

    @classmethod
    def of(
        cls, session: Session, bar: Bar, to_beat: int | None, is_a_record: bool, pace: str, tip: str
    ) -> "Plaque":
        deal, assisted = session.simulation.deal, session.simulation.get(Status).assisted
        lines, name, aim, best = deal_label(deal).split(" · "), "", star_goal_of(deal), pace
        if aim:
            name, judged = lines.pop(), Figure(_(aim.label), str(aim.measure()))
            figures = [judged if each.label == judged.label else each for each in bar.figures]
            bar = replace(bar, figures=(*figures, *[judged] * (judged not in figures)))
            most, limit = allowance(aim, assisted), _("{label}: {count} or fewer")
            best = limit.format(label=judged.label, count=most) if most else ""
        elif to_beat is not None and not pace:
            best = _("Best {result}").format(result=session.spec.ranking.show(to_beat))
        lines += [_("by {author}").format(author=deal.author)] if deal.author else []
        lines += [_("Assisted")] if assisted else []
        in_reach = aim.stars(assisted) if aim else None
        return cls(tuple(lines), name, bar, in_reach, best, is_a_record, tip)

    @staticmethod
    def column(margin: Rect) -> Rect:
        return margin.middle(WIDTH + (margin.width - WIDTH) / 4, margin.height)

    def compose(self, page: Page, margin: Rect) -> float:
        """Draw it at the top of the margin. Returns where it ends."""
        rect = self.column(margin)
        rows = list(self._rows(page, rect.width - 2 * PADDING))
        rect = rect.top(sum(row.height for row in rows) + 42)
        page.keep("plaque", (self.tip, rect), partial(self._ground, page, rect))
        room = rect.inset(PADDING, 18)
        for number, row in enumerate(rows):
            page.keep(f"plaque {number}", (row.shows, room), partial(row.draw, page, room))
            room = room.trim(top=row.height)
        return rect.bottom + self._tip_height(page, rect)

    def _ground(self, page: Page, rect: Rect) -> None:
        page.paint.plaque(rect)
        if self.tip:
            note = Rect(rect.x, rect.bottom, rect.width, self._tip_height(page, rect)).trim(top=8)
            page.paint.panel(note)
            page.paint.paragraph(
                self.tip, note.inset(14, 12), self._tip_style(page, rect), align="centre"
            )

    def _tip_style(self, page: Page, plaque: Rect) -> Style:
        room = page.area.bottom - chrome.PROMPTS_HEIGHT - plaque.bottom - 88
        return (
            SMALL_BOLD
            if page.paint.height(self.tip, plaque.width - 28, SMALL_BOLD) <= room
            else SMALL
        )

    def _tip_height(self, page: Page, plaque: Rect) -> float:
        lines = page.paint.height(self.tip, plaque.width - 28, self._tip_style(page, plaque))
        return (lines + 34) * bool(self.tip)

    def _rows(self, page: Page, width: float) -> Iterator[_Row]:
        titles = self._titles(page, width)
        height = sum(page.paint.height(text, width, style) for text, style, _colour in titles)
        yield _Row(height + 14, titles, self._heading)
        figures, badges = list(self.bar.figures), self.bar.badges
        if figures and not figures[0].picture:
            yield _Row(82, figures[0], partial(self._large, figures.pop(0)))
        if self.stars is not None:
            yield _Row(42, self.stars, self._stars)
        if self.best:
            yield _Row(LINE, (self.best, self.is_a_record), self._best)
        for figure in figures:
            plain = replace(figure, share=None)
            yield _Row(LINE + 8 * bool(figure.picture), plain, partial(self._small, figure))
            if figure.share is not None:
                yield _Row(20, figure, partial(_progress_line, figure))
        for first in range(0, len(badges), 4):
            yield _Row(BADGE + 6, four := badges[first : first + 4], partial(_badges, four))

    def _titles(self, page: Page, width: float) -> list[tuple[str, Style, str]]:
        """Each line of the heading, with its style and colour."""
        titles = [(line, STRONG, page.accent) for line in self.lines[:1]]
        titles += [(line, SMALL_BOLD, "muted") for line in self.lines[1:]]
        if self.name:
            titles.append(
                (self.name, page.paint.fitting(self.name, width, HEADING, STRONG), "text")
            )
        return titles

    def _heading(self, page: Page, room: Rect) -> None:
        for text, style, colour in self._titles(page, room.width):
            room = room.trim(top=page.paint.paragraph(text, room, style, colour, "centre"))
        page.paint.box(room.trim(top=6).top(page.paint.whole(2)), "raised", 0)

    def _stars(self, page: Page, room: Rect) -> None:
        stars(page, room.top(34).middle(34 * MOST_STARS + 8, 34), self.stars or 0)

    def _best(self, page: Page, room: Rect) -> None:
        rect = room.top(22)
        text, colour = (_("A new best!"), page.accent) if self.is_a_record else (self.best, "muted")
        style = page.paint.fitting(text, rect.width, STRONG, SMALL_BOLD)
        page.paint.text(text, rect, style, colour, "centre")

    def _large(self, figure: Figure, page: Page, room: Rect) -> None:
        paint, rect = page.paint, room.trim(top=20).top(58)
        label, colour = (
            (" ".join(figure.warning), "danger") if figure.warning else (figure.label, "muted")
        )
        paint.text(label, room.top(20), SMALL_BOLD, colour, "centre")
        if self.bar.digits:
            height = min(rect.height, rect.width / len(figure.text) * 1.7)
            chrome.counter(page, rect.middle(rect.width, height), figure.text, self.bar, "centre")
        else:
            widest = re.sub(r"\d", "0", figure.text)
            style = paint.fitting(widest, rect.width, HUGE, TITLE, HEADING)
            paint.figure(figure.text, rect, style, "centre")

    def _small(self, figure: Figure, page: Page, room: Rect) -> None:
        paint, row = page.paint, room.top(LINE + 8 * bool(figure.picture))
        if figure.picture:
            paint.picture(f"{figure.picture}_portrait", row.left_end(row.height))
        paint.text(
            figure.label,
            row.trim(left=(row.height + 6) * bool(figure.picture)),
            SMALL_BOLD,
            "muted",
        )
        if self.bar.digits:
            chrome.counter(page, row, figure.text, self.bar, "right")
        else:
            is_short = (
                paint.figure_width(figure.text)
                < row.width - paint.width(figure.label, SMALL_BOLD) - 8
            )
            style = HOT if figure.is_hot else HEADING if is_short else STRONG
            paint.figure(figure.text, row, style, "right")


def _progress_line(figure: Figure, page: Page, room: Rect) -> None:
    line, label = room.top(18).moved(0, -4), figure.share_label
    page.paint.text(label, line, NOTE, "muted")
    line = line.trim(left=(page.paint.width(label, NOTE) + 8) * bool(label))
    progress(
        page, line.middle(line.width, 10), figure.share or 0, "danger" if figure.is_hot else ""
    )


def _badges(badges: Sequence[str], page: Page, room: Rect) -> None:
    row = room.trim(top=6).top(BADGE).middle((BADGE + 8) * len(badges) - 8, BADGE)
    for badge, rect in zip(badges, row.columns(len(badges), 8), strict=True):
        page.paint.picture(badge, rect)
