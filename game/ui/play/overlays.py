"""What covers a board while play waits: a question's cards, the pause, and a progress bar."""

from collections.abc import Callable
from functools import partial

from components.commands import Command
from game.core.showing import Question
from game.core.words import _
from game.ui.platform import key_names
from game.ui.play import chrome
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, HEADING, LARGE, SMALL_BOLD, STRONG, TITLE
from game.ui.toolkit.widgets import Action, button, progress, tile
from systems.render.rect import Rect

CARD = (264, 268)
NARROWEST_CARD = 250
CATCH = 112
"""The height that a card gains for what else comes with it."""


def question_cards(
    page: Page, area: Rect, question: Question, send: Callable[[Command], None]
) -> None:
    paint, count = page.paint, len(question.answers)
    width = min(CARD[0], (area.width - 32) / count - 16)
    height = CARD[1] + CATCH * any(answer.catch for answer in question.answers)
    panel = area.middle(max(2, count) * (width + 16) + 32, height + 120)
    paint.dim(page.area)
    paint.plaque(panel)
    room = panel.inset(24)
    paint.text(question.title, room.top(32), LARGE, page.accent, "centre")
    paint.text(question.line, room.trim(top=36).top(24), SMALL_BOLD, "muted", "centre")
    row = room.foot(height).middle(count * (width + 16) - 16, height)
    for answer, card in zip(question.answers, row.columns(count, 16), strict=True):
        tile(page, card, answer.title, partial(send, answer.command))
        inside = card.inset(16)
        paint.picture(
            answer.picture,
            inside.top(124).middle(112, 112),
            swell=1 + 0.12 * (page.focus == answer.title),
        )
        style = paint.fitting(answer.title, inside.width, LARGE, HEADING, STRONG)
        paint.text(answer.title, inside.trim(top=126).top(32), style, align="centre")
        colour = "text" if answer.catch else "muted"
        paint.paragraph(answer.line, inside.trim(top=164), SMALL_BOLD, colour, "centre")
        if answer.catch:
            paint.panel(foot := card.inset(10).foot(CATCH - 8).moved(0, -4))
            paint.picture(answer.catch[0], foot.left_end(48).middle(36, 36))
            words = foot.trim(left=48, right=6)
            words = words.middle(
                words.width, paint.height(answer.catch[1], words.width, SMALL_BOLD)
            )
            paint.paragraph(answer.catch[1], words, SMALL_BOLD)
    key = key_names.caps("pad_a" if page.bindings.pad else "enter")[0]
    chrome.sentence(page, _("Click one, or choose it and press {key}.").format(key=key))


def paused(page: Page) -> None:
    page.paint.dim(page.area.trim(top=0 if page.paint.has_background else chrome.BAR_HEIGHT))
    page.paint.plaque(middle := page.area.middle(400, 148))
    page.paint.text(_("Paused"), middle.inset(24).top(56), TITLE, page.accent, "centre")
    hint = _("Press any key or click to go on")
    page.paint.text(hint, middle.inset(24, 30).foot(32), BODY, "muted", "centre")


def loading(page: Page, share: float, cancel: Action) -> None:
    middle = page.area.middle(360, 120)
    page.paint.plaque(middle.inset(-28))
    page.paint.text(_("Making the board…"), middle.top(32), BODY, align="centre")
    progress(page, middle.trim(top=44).top(8), share)
    button(page, middle.foot(40).middle(160, 40), _("Cancel"), cancel, page.caps("menu"))
