"""The results of a finished game, beside or below its board and never over it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.report import Figure, Summary
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, HEADING, SMALL, STRONG
from game.ui.toolkit.widgets import GAP, Action, button, stars
from systems.render.rect import Rect

SIDE_WIDTH = 304
FOOT_HEIGHT = 176
BUTTON = 36
LINE = 26


@dataclass(frozen=True)
class Offer:
    """Something to do next."""

    label: str
    press: Action
    caps: Sequence[str] = ()


def share_out(area: Rect, width: int, height: int) -> tuple[Rect, Rect]:
    """Split an area between a board of some shape and the panel, as leaves the board larger."""

    def cell(room: Rect) -> float:
        return min((room.width - 16) / width, (room.height - 16) / height)

    beside, above = area.trim(right=SIDE_WIDTH + 16), area.trim(bottom=FOOT_HEIGHT + 8)
    if cell(above) > cell(beside):
        return above, area.foot(FOOT_HEIGHT).middle(1000, FOOT_HEIGHT)
    half = (cell(beside) * width + 16) / 2
    x = min(area.centre[0] + half + 16, area.right - SIDE_WIDTH)
    # With room to spare the board stays in the middle, where the player's eyes already are.
    board = area.inset(area.right - x + 16, 0) if x - 16 - half >= area.centre[0] else beside
    return board, Rect(x, area.y, SIDE_WIDTH, area.height)


def results(page: Page, rect: Rect, summary: Summary, won: bool, offers: Sequence[Offer]) -> None:
    paint = page.paint
    style = BODY if paint.width(summary.detail) < 2 * (SIDE_WIDTH - 64) else SMALL
    if rect.width > SIDE_WIDTH:
        paint.box(rect, "panel", 16)
        words, figures, buttons = rect.inset(20, 16).columns(3, 24)
        if len(offers) > 3:
            words = words.trim(right=24)
            figures = Rect(words.right + 24, figures.y, figures.width - 64, figures.height)
            buttons = buttons.trim(left=-88)
        across = 1 + (len(offers) > 3)
        buttons = buttons.middle(buttons.width, _buttons_height(offers, across))
    else:
        words_height = 40 + paint.height(summary.detail, SIDE_WIDTH - 40, style) + 12
        figures_height = LINE * len(summary.figures) + 16
        spare = rect.height - 40 - words_height - figures_height
        across = 1 + (_buttons_height(offers, 1) > spare)
        panel = rect.middle(SIDE_WIDTH, rect.height - spare + _buttons_height(offers, across))
        paint.box(panel, "panel", 16)
        words = panel.inset(20)
        figures = words.trim(top=words_height)
        buttons = figures.trim(top=figures_height)
    if summary.stars:
        stars(page, words.top(32).right_end(80).middle(80, 24), summary.stars)
    paint.text(summary.headline, words.top(32), HEADING, page.accent if won else "danger")
    paint.paragraph(summary.detail, words.trim(top=40), style, "muted")
    _figures(page, figures, summary.figures)
    for number, offer in enumerate(offers):
        spot = buttons.row(number // across, BUTTON, GAP).columns(across, GAP)[number % across]
        button(page, spot, offer.label, offer.press, offer.caps, primary=number == 0, align="left")


def _buttons_height(offers: Sequence[Offer], across: int) -> float:
    return -(-len(offers) // across) * (BUTTON + GAP) - GAP


def _figures(page: Page, rect: Rect, figures: Sequence[Figure]) -> None:
    line = min(LINE, rect.height / len(figures))
    for number, figure in enumerate(figures):
        page.paint.text(figure.label, rect.row(number, line), BODY, "muted")
        page.paint.text(figure.text, rect.row(number, line), STRONG, align="right")
