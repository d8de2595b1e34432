"""The plaque beside a board: what is being played, its one large figure, and a tip."""

import re
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from components.common import Status
from game.core.campaign import MOST_STARS
from game.core.report import Bar, Figure
from game.core.values import replace
from game.core.words import _
from game.runtime.outcome import aim_of
from game.runtime.session import Session
from game.ui.play import chrome
from game.ui.play.caption import allowance
from game.ui.toolkit.labels import deal_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import CAP, HEADING, HUGE, SMALL, STRONG, TITLE, Style
from game.ui.toolkit.widgets import progress, stars
from systems.render.camera import Camera
from systems.render.rect import Rect

WIDTH, WIDEST, MARGIN, PADDING = 228, 296, 12, 22
LINE, BADGE = 30, 32
NOTE, HOT = CAP._replace(size=13), HEADING._replace(size=30, stands_out=True)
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


class Plaque(Struct, frozen=True):
    """What a plaque says. It is drawn again only when some of this changes."""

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
        lines, name, aim, best = deal_label(deal).split(" · "), "", aim_of(deal), pace
        if aim:
            name, judged = lines.pop(), Figure(_(aim.label), str(aim.measure()))
            figures = [judged if each.label == judged.label else each for each in bar.figures]
            bar = replace(bar, figures=(*figures, *[judged] * (judged not in figures)))
            most, limit = allowance(aim, assisted), _("{label}: {count} or fewer")
            best = limit.format(label=judged.label, count=most) if most else ""
        elif to_beat is not None and not pace:
            best = _("Best {result}").format(result=session.spec.ranking.show(to_beat))
        lines += [_("by {author}").format(author=deal.author)] * bool(deal.author)
        lines += [_("Assisted")] * assisted
        in_reach = aim.stars(assisted) if aim else None
        return cls(tuple(lines), name, bar, in_reach, best, is_a_record, tip)

    @staticmethod
    def column(margin: Rect) -> Rect:
        return margin.middle(WIDTH + (margin.width - WIDTH) / 4, margin.height)

    def compose(self, page: Page, margin: Rect) -> float:
        """Draw it at the top of the margin. Returns where it ends."""
        rect = self.column(margin)
        rect = rect.top(self._words(page, rect.inset(PADDING, 18), measuring=True) + 42)
        page.keep("plaque", (self, rect), partial(self._compose, page, rect))
        return rect.bottom + self._tip_height(page, rect)

    def _compose(self, page: Page, rect: Rect) -> None:
        page.paint.plaque(rect)
        self._words(page, rect.inset(PADDING, 18))
        if self.tip:
            note = Rect(rect.x, rect.bottom, rect.width, self._tip_height(page, rect)).trim(top=8)
            page.paint.panel(note)
            page.paint.paragraph(
                self.tip, note.inset(14, 12), self._tip_style(page, rect), align="centre"
            )

    def _tip_style(self, page: Page, plaque: Rect) -> Style:
        room = page.area.bottom - chrome.PROMPTS_HEIGHT - plaque.bottom - 88
        return CAP if page.paint.height(self.tip, plaque.width - 28, CAP) <= room else SMALL

    def _tip_height(self, page: Page, plaque: Rect) -> float:
        lines = page.paint.height(self.tip, plaque.width - 28, self._tip_style(page, plaque))
        return (lines + 34) * bool(self.tip)

    def _words(self, page: Page, room: Rect, measuring: bool = False) -> float:
        """Lay out all that is on the plaque. Returns its height."""
        with page.paint.unseen(measuring):
            rest = self._heading(page, room)
            figures = list(self.bar.figures)
            if figures and not figures[0].picture:
                rest = self._large(page, rest, figures.pop(0))
            if self.stars is not None:
                stars(page, rest.top(34).middle(34 * MOST_STARS + 8, 34), self.stars)
                rest = rest.trim(top=42)
            if self.best:
                self._best(page, rest.top(22))
                rest = rest.trim(top=LINE)
            for figure in figures:
                rest = self._small(page, rest, figure)
            return self._badges(page, rest).y - room.y

    def _heading(self, page: Page, room: Rect) -> Rect:
        paint = page.paint
        for number, line in enumerate(self.lines):
            style, colour = (CAP, "muted") if number else (STRONG, page.accent)
            room = room.trim(top=paint.paragraph(line, room, style, colour, "centre"))
        if self.name:
            style = paint.fitting(self.name, room.width, HEADING, STRONG)
            room = room.trim(top=paint.paragraph(self.name, room, style, align="centre"))
        page.paint.box(room.trim(top=6).top(paint.whole(2)), "raised", 0)
        return room.trim(top=14)

    def _best(self, page: Page, rect: Rect) -> None:
        text, colour = (_("A new best!"), page.accent) if self.is_a_record else (self.best, "muted")
        style = page.paint.fitting(text, rect.width, STRONG, CAP)
        page.paint.text(text, rect, style, colour, "centre")

    def _large(self, page: Page, room: Rect, figure: Figure) -> Rect:
        paint, rect = page.paint, room.trim(top=20).top(58)
        label, colour = (
            (" ".join(figure.warning), "danger") if figure.warning else (figure.label, "muted")
        )
        paint.text(label, room.top(20), CAP, colour, "centre")
        if self.bar.digits:
            height = min(rect.height, rect.width / len(figure.text) * 1.7)
            chrome.counter(page, rect.middle(rect.width, height), figure.text, self.bar, "centre")
        else:
            widest = re.sub(r"\d", "0", figure.text)
            style = paint.fitting(widest, rect.width, HUGE, TITLE, HEADING)
            paint.figure(figure.text, rect, style, "centre")
        return room.trim(top=82)

    def _small(self, page: Page, room: Rect, figure: Figure) -> Rect:
        paint, row = page.paint, room.top(LINE + 8 * bool(figure.picture))
        if figure.picture:
            paint.picture(f"{figure.picture}_portrait", row.left_end(row.height))
        paint.text(
            figure.label, row.trim(left=(row.height + 6) * bool(figure.picture)), CAP, "muted"
        )
        if self.bar.digits:
            chrome.counter(page, row, figure.text, self.bar, "right")
        else:
            is_short = (
                paint.figure_width(figure.text) < row.width - paint.width(figure.label, CAP) - 8
            )
            style = HOT if figure.is_hot else HEADING if is_short else STRONG
            paint.figure(figure.text, row, style, "right")
        if figure.share is not None:
            line = room.trim(top=row.height - 4).top(18)
            paint.text(figure.share_label, line, NOTE, "muted")
            line = line.trim(
                left=(paint.width(figure.share_label, NOTE) + 8) * bool(figure.share_label)
            )
            progress(page, line.middle(line.width, 10), figure.share, "danger" * figure.is_hot)
        return room.trim(top=row.height + 20 * (figure.share is not None))

    def _badges(self, page: Page, room: Rect) -> Rect:
        for first in range(0, len(self.bar.badges), 4):
            badges = self.bar.badges[first : first + 4]
            row = room.trim(top=6).top(BADGE).middle((BADGE + 8) * len(badges) - 8, BADGE)
            for badge, rect in zip(badges, row.columns(len(badges), 8), strict=True):
                page.paint.picture(badge, rect)
            room = room.trim(top=BADGE + 6)
        return room
