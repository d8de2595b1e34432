"""Drawing a finished game's results, fitted round the board so that the board does not move."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from game.core.report import Summary
from game.core.words import _
from game.ui.play import chrome
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL, STRONG
from game.ui.toolkit.widgets import GAP, Action, button, dialog, figure_row, stars
from systems.render.rect import Rect

NARROWEST, WIDEST = 232, 304
NARROWEST_LINE = 880
BUTTON = 36
LINE = 26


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

    def place_beside(self, page: Page, board: Rect) -> Rect | None:
        """The rectangle for a panel beside the board, or None if there is no room."""
        room = chrome.board_area(page)
        width = min(WIDEST, room.right - board.right - GAP)
        if width < NARROWEST:
            return None
        height = 32 + self._words_height(page, width - 32) + len(self.offers) * (BUTTON + GAP) - GAP
        x = min(board.right + 16, room.right - width)
        panel = Rect(x, room.y, width, room.height).middle(width, height)
        return panel if height <= room.height else None

    def beside(self, page: Page, panel: Rect) -> None:
        page.paint.panel(panel)
        room = panel.inset(16)
        self._words(page, room)
        self._buttons(page, room.trim(top=self._words_height(page, room.width)), self.offers)

    def in_the_bars(self, page: Page, board: Rect, details: Action) -> None:
        """Draw the summary in place of the caption, and the buttons in place of the prompts."""
        paint, summary, rect = page.paint, self.summary, chrome.caption_area(page)
        rect = rect.middle(max(board.width, NARROWEST_LINE), rect.height)
        paint.text(summary.headline, rect, HEADING, self._colour(page))
        rect = rect.trim(left=paint.width(summary.headline, HEADING) + 16)
        if summary.stars:
            stars(page, rect.left_end(74).middle(74, 22), summary.stars)
            rect = rect.trim(left=90)
        best = summary.figures[-1]
        width = paint.width(best.label, SMALL) + paint.width(best.text, STRONG) + GAP
        figure_row(page, rect.right_end(width), best.label, best.text)
        rect = rect.trim(right=width + 16)
        if (height := paint.height(summary.detail, rect.width, SMALL)) <= 2 * SMALL.line:
            words = Rect(rect.x, rect.centre[1] - height / 2, rect.width, height)
            paint.paragraph(summary.detail, words, SMALL)
        self._row(page, Offer(_("Details"), details))

    def in_full(self, page: Page, close: Action) -> None:
        offers = (Offer(_("Back"), close, page.caps("menu")), *self.offers)
        height = max(self._words_height(page, 320), len(offers) * (BUTTON + GAP) - GAP)
        room = dialog(page, _("Results"), 592, height)
        self._words(page, room.left_end(320))
        self._buttons(page, room.right_end(240), offers)

    def _colour(self, page: Page) -> str:
        is_good = self.won or self.summary.shared or self.summary.record
        return page.accent if is_good else "danger"

    def _words_height(self, page: Page, width: float) -> float:
        summary, paint = self.summary, page.paint
        above = paint.height(summary.headline, width, HEADING) + 32 * bool(summary.stars)
        return above + paint.height(summary.detail, width, SMALL) + LINE * len(summary.figures) + 32

    def _words(self, page: Page, room: Rect) -> None:
        summary, paint = self.summary, page.paint
        room = room.trim(top=paint.paragraph(summary.headline, room, HEADING, self._colour(page)))
        if summary.stars:
            stars(page, room.trim(top=4).top(24).left_end(80), summary.stars)
            room = room.trim(top=32)
        room = room.trim(top=4)
        room = room.trim(top=paint.paragraph(summary.detail, room, SMALL, "muted") + 12)
        for number, figure in enumerate(summary.figures):
            figure_row(page, room.row(number, LINE), figure.label, figure.text)

    def _buttons(self, page: Page, room: Rect, offers: Sequence[Offer]) -> None:
        for number, offer in enumerate(offers):
            spot = room.row(number, BUTTON, GAP)
            button(page, spot, offer.label, offer.press, offer.caps, align="left")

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
