"""Drawing a finished game's results, fitted round the board so that the board does not move."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from game.core.report import Figure, Summary
from game.core.values import replace
from game.core.words import _
from game.ui.play import banner, chrome, plaque
from game.ui.toolkit.frames import dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, HUGE, LARGE, SMALL, SMALL_BOLD, STRONG, TITLE
from game.ui.toolkit.widgets import GAP, TALL, Action, button, figure_row
from systems.render.effects import ease_out, overshoot
from systems.render.rect import Rect

NARROWEST_LINE = 880
BUTTON, LINE, PADDING = 36, 24, 18
COUNT_SECONDS = 0.8


@dataclass(frozen=True)
class Offer:
    """A button in the results, for something to do next."""

    label: str
    press: Action
    caps: Sequence[str] = ()


class Results(Struct, frozen=True):
    summary: Summary
    won: bool
    offers: Sequence[Offer]
    """The buttons, with the one most likely to be wanted first."""
    age: float = banner.SECONDS
    """Seconds since the results began to appear."""

    def beside(self, page: Page, margin: Rect, details: Action) -> None:
        """Draw a plaque in the margin. Figures that do not fit are left to the Details dialog."""
        room, offers, figures = margin.inset(PADDING), self.offers, self._rows()
        if self._height(page, room, offers, figures) > room.height:
            offers, figures = (*offers[:2], Offer(_("Details"), details), offers[-1]), figures[-1:]
        if self._height(page, room, offers, figures) > room.height and self.summary.news:
            replace(self, summary=replace(self.summary, news=self.summary.news[:-1])).beside(
                page, margin, details
            )
            return
        room = room.top(self._height(page, room, offers, figures))
        room = room.moved(0, -10 * (1 - overshoot(self.age / 0.3)))
        page.paint.plaque(room.inset(-PADDING).trim(bottom=-4))
        with page.paint.scaled(room, 1, self.age / 0.2):
            self._buttons(page, self._words(page, room, figures), offers)

    def _height(
        self, page: Page, room: Rect, offers: Sequence[Offer], figures: Sequence[Figure]
    ) -> float:
        with page.paint.measuring():
            words = self._words(page, room, figures).y - room.y
        return words + _places(page, room, offers)[-1].bottom - room.y

    def in_the_bars(self, page: Page, board: Rect, details: Action) -> None:
        """Draw the summary in place of the caption, and the buttons in place of the prompts."""
        paint, summary, rect = page.paint, self.summary, chrome.caption_area(page)
        rect = rect.middle(max(board.width, NARROWEST_LINE), rect.height).inset(8, 0)
        paint.backing(rect.inset(-12, -1))
        paint.text(summary.headline, rect, HEADING, self._colour(page))
        rect = rect.trim(left=paint.width(summary.headline, HEADING) + 16)
        if summary.stars:
            banner.stamp_stars(page, rect.left_end(92).middle(92, 28), summary.stars, self.age)
            rect = rect.trim(left=104)
        best = summary.figures[-1]
        width = paint.width(best.label, SMALL_BOLD) + paint.width(best.text, STRONG) + GAP
        figure_row(page, rect.right_end(width), best.label, best.text)
        rect = rect.trim(right=width + 16)
        if (height := paint.height(summary.detail, rect.width, SMALL)) <= 2 * SMALL.line:
            words = Rect(rect.x, rect.centre[1] - height / 2, rect.width, height)
            paint.paragraph(summary.detail, words, SMALL)
        self._row(page, Offer(_("Details"), details))

    def in_full(self, page: Page, close: Action) -> None:
        offers, figures = (Offer(_("Back"), close, page.caps("menu")), *self.offers), self._rows()
        with page.paint.measuring():
            words = self._words(page, Rect(0, 0, 320, 0), figures).y
        room = dialog(page, _("Results"), 592, max(words, len(offers) * (BUTTON + GAP) - GAP))
        self._words(page, room.left_end(320), figures)
        for number, offer in enumerate(offers):
            spot = room.right_end(240).row(number, BUTTON, GAP)
            button(page, spot, offer.label, offer.press, offer.caps, align="left")

    def over_the_board(self, page: Page, board: Rect, keep_clear: float, stays: bool) -> None:
        summary = self.summary
        if summary.podium:
            banner.podium(page, board, summary.headline, summary.podium, self._is_good, self.age)
        elif self._is_good or self.large:  # Any other loss is there to be studied.
            rect = banner.place(page, board, keep_clear)
            banner.celebrate(page, rect, summary.headline, summary.stars, self._is_good, self.age)
            if stays:
                banner.crown(page, board, summary.headline, self._is_good, self.age)
            if self._has_a_trophy:
                banner.trophy(page, rect, summary, self.age)

    @property
    def _is_good(self) -> bool:
        return self.won or self.summary.shared or self.summary.record

    @property
    def _has_a_trophy(self) -> bool:
        return self.won and bool(self.summary.badge_counts)

    def _colour(self, page: Page) -> str:
        return page.accent if self._is_good else "danger"

    @property
    def large(self) -> Figure | None:
        """The figure that the game was played for: a score, or the time of a win."""
        summary = self.summary
        if summary.stars or summary.podium or not summary.figures:
            return None
        return summary.figures[0] if self.won or summary.figures[0].text.isdecimal() else None

    def _rows(self) -> list[Figure]:
        return [
            each for each in self.summary.figures if each is not self.large and each.text != "–"
        ]

    def _words(self, page: Page, room: Rect, figures: Sequence[Figure]) -> Rect:
        """Draw all but the buttons. Returns the room that is left."""
        summary, paint = self.summary, page.paint
        style = paint.fitting(summary.headline, room.width, LARGE, HEADING)
        room = room.trim(
            top=paint.paragraph(summary.headline, room, style, self._colour(page), "centre")
        )
        if summary.stars:
            banner.stamp_stars(
                page, room.trim(top=4).top(56).middle(176, 56), summary.stars, self.age
            )
            room = room.trim(top=66)
        elif large := self.large:
            room = self._large(page, room, large)
        room = room.trim(
            top=paint.paragraph(summary.detail, room, SMALL_BOLD, "muted", "centre") + 8
        )
        room = self._badges(page, room)
        for picture, line in summary.news:
            paint.picture(picture, room.top(32).left_end(32))
            room = room.trim(top=max(32, paint.paragraph(line, room.trim(left=40), SMALL)) + 6)
        for figure in figures:
            row = room.top(LINE).inset(4, 0)
            if (
                paint.width(figure.label, SMALL_BOLD) + paint.width(figure.text, SMALL_BOLD) + 4
                > row.width
            ):
                paint.text(figure.label, row, SMALL_BOLD, "muted")
                room = room.trim(top=LINE - 4)
                paint.text(figure.text, room.top(LINE).inset(4, 0), SMALL_BOLD, align="right")
            else:
                figure_row(page, row, figure.label, figure.text)
            room = room.trim(top=LINE)
        return room.trim(top=10)

    def _badges(self, page: Page, room: Rect) -> Rect:
        badges, counts = self.summary.badges, self.summary.badge_counts
        if not badges or self._has_a_trophy:
            return room
        side = min(44, room.width / len(badges))
        row = room.top(side).middle(side * len(badges), side)
        banner.counted_badges(page, row, self.summary, plaque.NOTE)
        return room.trim(top=side + (42 if counts else 6))

    def _large(self, page: Page, room: Rect, figure: Figure) -> Rect:
        paint, text = page.paint, figure.text
        style = HUGE if paint.figure_width(text, HUGE) <= room.width else TITLE
        if text.isdecimal():
            text = str(round(int(text) * ease_out(self.age / COUNT_SECONDS)))
        paint.text(figure.label, room.top(20), SMALL_BOLD, "muted", "centre")
        paint.figure(text, room.trim(top=18).top(60), style, "centre")
        return room.trim(top=80)

    def _buttons(self, page: Page, room: Rect, offers: Sequence[Offer]) -> None:
        for offer, spot in zip(offers, _places(page, room, offers), strict=True):
            caps = offer.caps if spot.width == room.width else ()
            button(page, spot, offer.label, offer.press, caps)

    def _row(self, page: Page, details: Offer) -> None:
        """Draw as many buttons as fit in a row. The rest are in the Details dialog."""

        def width(offer: Offer) -> float:
            caps = page.paint.caps_width(offer.caps)
            return page.paint.width(offer.label, STRONG) + 34 + caps + GAP * bool(caps)

        rect, (*others, last) = page.area.foot(chrome.PROMPTS_HEIGHT).top(BUTTON), self.offers
        while sum(map(width, (*others, details, last))) > rect.width - 16:
            others.pop()
        x = rect.centre[0] - (sum(map(width, (*others, details, last))) - GAP) / 2
        for offer in (*others, details, last):
            spot = Rect(x, rect.y, width(offer) - GAP, BUTTON)
            button(page, spot, offer.label, offer.press, offer.caps)
            x += width(offer)


def _places(page: Page, room: Rect, offers: Sequence[Offer]) -> list[Rect]:
    """The first button is large and the second is wide. The rest go in pairs, where they fit."""
    places, half = [room.top(TALL)], (room.width - GAP) / 2
    waiting, room = list(offers[1:]), room.trim(top=TALL + GAP)
    while waiting:
        are_short = all(
            page.paint.width(each.label, SMALL_BOLD) <= half - 14 for each in waiting[:2]
        )
        count = 2 if len(places) > 1 and len(waiting) > 1 and are_short else 1
        places += room.top(BUTTON).columns(count, GAP) if count > 1 else [room.top(BUTTON)]
        waiting, room = waiting[count:], room.trim(top=BUTTON + GAP)
    return places
