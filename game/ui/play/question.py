"""A choice that play has stopped for, as cards over the board."""

from collections.abc import Callable
from functools import partial

from components.commands import Command
from game.core.showing import Question
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, HEADING, SMALL
from game.ui.toolkit.widgets import tile
from systems.render.rect import Rect

CARD = (264, 216)


def compose(page: Page, area: Rect, question: Question, send: Callable[[Command], None]) -> None:
    paint, count = page.paint, len(question.answers)
    panel = area.middle(2 * CARD[0] + 64, CARD[1] + 120)
    paint.box(panel.inset(-paint.whole(1)), "hover", 17)
    paint.box(panel, "background", 16)
    room = panel.inset(24)
    paint.text(question.title, room.top(32), HEADING, page.accent, "centre")
    paint.text(question.line, room.trim(top=32).top(24), SMALL, "muted", "centre")
    row = room.foot(CARD[1]).middle(count * (CARD[0] + 16) - 16, CARD[1])
    for answer, card in zip(question.answers, row.columns(count, 16), strict=True):
        tile(page, card, answer.title, partial(send, answer.command))
        inside = card.inset(16)
        paint.picture(answer.picture, inside.top(72).middle(72, 72))
        paint.text(answer.title, inside.trim(top=80).top(32), HEADING, align="centre")
        paint.paragraph(answer.line, inside.trim(top=116), BODY, "muted", "centre")
