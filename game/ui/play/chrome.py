"""What surrounds a board: the bar above it, the prompts below, and the cards of a question."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from components.commands import Command, Undo
from game.catalog import GAMES
from game.core.controls import Prompt
from game.core.report import Bar, Figure
from game.core.showing import Question
from game.core.spec import AnySpec
from game.core.words import _
from game.ui.input.bindings import CONTROLS
from game.ui.input.hotspot import Hotspot
from game.ui.preferences import Preferences
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, CAP, HEADING, SMALL, STRONG
from game.ui.toolkit.widgets import Action, tile
from systems.render.rect import Rect

BAR_HEIGHT = 56
CAPTION_HEIGHT = 40
PROMPTS_HEIGHT = 44
FACE = 44
DIGIT = (19, 34)


def board_area(page: Page) -> Rect:
    """The area for the board, which stays the same from the first move to the results."""
    return page.area.trim(top=BAR_HEIGHT + CAPTION_HEIGHT, bottom=PROMPTS_HEIGHT + 8).inset(16, 0)


def caption_area(page: Page) -> Rect:
    return page.area.trim(top=BAR_HEIGHT).top(CAPTION_HEIGHT).inset(16, 0)


class BarButtons(Struct, frozen=True):
    """What the buttons among a bar's figures do. In a replay there are none."""

    new_board: Action
    preferences: Preferences
    say: Callable[[str], None]


def bar(
    page: Page, current: AnySpec, content: Bar | None, buttons: BarButtons | None = None
) -> None:
    """Draw the top bar. Nothing in it takes the focus, so keys stay with the game after a click."""
    state = (current, page.bindings.look, buttons is None)
    page.keep("tabs", state, partial(_tabs, page, current, closes=buttons is None))
    if content:
        room = page.area.top(BAR_HEIGHT).trim(left=page.spots[-2].rect.right + 12)
        compose = partial(_content, page, room, current, content, buttons)
        page.keep("figures", (state, content, buttons, page.held), compose)


def _tabs(page: Page, current: AnySpec, closes: bool) -> None:
    """Draw a tab for each game, then the menu button, or with `closes` a close button."""
    paint, rect = page.paint, page.area.top(BAR_HEIGHT)
    paint.box(rect, "panel", 0)
    x = 8.0
    for spec in GAMES.values():
        caps, title = page.caps(f"game_{spec.name}"), _(spec.title)
        width = paint.caps_width(caps) + paint.width(title, STRONG) + 28
        tab = Rect(x, 8, width, BAR_HEIGHT - 16)
        _quiet_button(
            page, tab, spec.name, partial(page.act, f"game_{spec.name}"), lit=spec is current
        )
        colours = (spec.name, "on_accent") if spec is current else ("raised", "muted")
        used = paint.caps(caps, tab.trim(left=8), *colours)
        paint.text(title, tab.trim(left=used + 16), STRONG, "text" if spec is current else "muted")
        x = tab.right + 4
    menu = rect.inset(8).right_end(40)
    _quiet_button(page, menu, "menu", partial(page.act, "menu"))
    if closes:
        paint.text("×", menu, HEADING, align="centre")
    for line in () if closes else (-6, 0, 6):
        paint.box(Rect(menu.x + 11, menu.centre[1] + line - 1, 18, paint.whole(2)), "text", 0)


def _content(
    page: Page, room: Rect, current: AnySpec, content: Bar, buttons: BarButtons | None
) -> None:
    _figures(page, room.trim(right=104), content, buttons.new_board if buttons else None)
    if content.toggle and buttons:
        _toggle(page, room.inset(8).trim(right=48).right_end(40), current, buttons, *content.toggle)


def _toggle(
    page: Page, rect: Rect, spec: AnySpec, buttons: BarButtons, setting: str, picture: str
) -> None:
    on = buttons.preferences[spec.name][setting]
    label = next(s.option.label for s in spec.settings if s.option.name == setting)

    def press() -> None:
        buttons.preferences.change(spec.name, **{setting: not on})
        buttons.say(f"{_(label)}: {_('Off') if on else _('On')}")

    if on:
        page.paint.box(rect.inset(-page.paint.whole(3)), page.accent, 11)
    _quiet_button(page, rect, setting, press, lit=True)
    page.paint.picture(picture, rect.inset(4))


def _quiet_button(
    page: Page, rect: Rect, name: str, press: Action | None, lit: bool = False
) -> None:
    page.add(Hotspot(name, rect, press, focusable=False))
    if lit or page.hover == name:
        page.paint.box(rect, "raised" if lit else "hover")


def _figures(page: Page, room: Rect, content: Bar, on_face: Action | None) -> None:
    """Draw the bar's figures, centred over the board where the tabs leave room."""
    widths = [_width(page, figure, content) for figure in content.figures]
    total = sum(widths) + 24 * (len(widths) - 1) + (FACE + 24 if content.face else 0)
    x = max(room.x, min(page.area.centre[0] - total / 2, room.right - total))
    for number, (figure, width) in enumerate(zip(content.figures, widths, strict=True)):
        _figure(page, Rect(x, room.y, width, room.height), figure, content)
        x += width + 24
        if number == 0 and content.face:
            face = Rect(x, room.centre[1] - FACE / 2, FACE, FACE)
            _quiet_button(page, face, "face", on_face)
            pressed = page.held == page.hover == "face"
            page.paint.picture(content.pressed_face if pressed else content.face, face)
            x += FACE + 24


def _width(page: Page, figure: Figure, content: Bar) -> float:
    digits = len(figure.text) * DIGIT[0]
    if not content.digits:  # Room for a few digits, so that nothing shifts as a count grows.
        room = 1 if figure.picture or figure.share is not None else 3
        digits = int(page.paint.width(re.sub(r"\d", "0", figure.text).ljust(room, "0"), HEADING))
    return _label_width(page, figure) + digits


def _label_width(page: Page, figure: Figure) -> float:
    return FACE if figure.picture else page.paint.width(figure.label, SMALL) + 8


def _figure(page: Page, rect: Rect, figure: Figure, content: Bar) -> None:
    paint = page.paint
    if figure.picture:
        paint.picture(figure.picture, rect.left_end(FACE).middle(FACE, FACE))
    elif figure.warning:
        room = rect.left_end(_label_width(page, figure) - 8).trim(left=-32).middle(200, 36)
        for number, words in enumerate(figure.warning):
            paint.text(words, room.row(number, 18), CAP, "danger", "right")
    else:
        paint.text(figure.label, rect, SMALL, "muted")
    if figure.share is not None:
        line = rect.trim(bottom=6).foot(5)
        paint.box(line, "raised", 2)
        paint.box(line.left_end(line.width * figure.share), page.accent, 2)
    rect = rect.trim(left=_label_width(page, figure))
    if not content.digits:
        paint.figure(figure.text, rect)
        return
    width = paint.whole(DIGIT[0])
    first = Rect(rect.x, rect.centre[1] - DIGIT[1] / 2, width, DIGIT[1])
    paint.prepare((content.digits + digit for digit in "0123456789"), first)
    if content.counter:
        box = first.left_end(width * len(figure.text)).inset(-paint.whole(1.5))
        paint.picture(content.counter, box)
    for place, digit in enumerate(figure.text):
        paint.picture(content.digits + digit, first.moved(place * width, 0))


def sentence(page: Page, text: str, press: Action | None = None) -> None:
    """Draw a sentence in place of the prompts, on two lines if it needs them."""
    if not page.has_notice:
        rect = page.area.foot(PROMPTS_HEIGHT).inset(16, 0)
        style = BODY if page.paint.width(text, BODY) <= rect.width else SMALL
        rect = rect.middle(rect.width, page.paint.height(text, rect.width, style))
        page.paint.shade(rect.middle(page.paint.width(text, style), rect.height).inset(-12, -4))
        if press:
            wide = page.paint.width(text, style)
            _quiet_button(page, rect.middle(wide, rect.height).inset(-8, -2), "sentence", press)
        page.paint.paragraph(text, rect, style, page.accent, "centre")


def words(page: Page, rect: Rect, text: str, colour: str = "") -> None:
    """Draw an explanation, centred in a rectangle that is two lines high."""
    style = BODY if page.paint.height(text, rect.width, BODY) <= rect.height else SMALL
    room = rect.middle(rect.width, page.paint.height(text, rect.width, style))
    page.paint.shade(room.inset(-8, -2))
    page.paint.paragraph(text, room, style, colour or page.accent, "centre")


def prompts(page: Page, items: Sequence[Prompt], lead: str = "") -> None:
    """Draw as many key prompts as fit, after the `lead` text in the accent colour, if any."""
    if not page.has_notice:
        page.keep(
            "prompts",
            (items, lead, page.bindings.look, page.paint.has_background),
            partial(_prompts, page, items, lead),
        )


def _prompts(page: Page, items: Sequence[Prompt], lead: str) -> None:
    paint, rect = page.paint, page.area.foot(PROMPTS_HEIGHT)
    total = paint.width(lead, BODY) + 24 if lead else 0
    shown = []
    for prompt in (*items[-2:], *items[:-2]):  # The last two lead to all the others.
        caps, label = page.caps(*prompt.actions), _(prompt.label)
        width = paint.caps_width(caps) + paint.width(label, SMALL) + 32
        if caps and total + width <= rect.width:
            shown.append((items.index(prompt), caps, label, width))
            total += width
    rect = rect.trim(left=(rect.width - total + 24) / 2, bottom=4)
    paint.shade(rect.left_end(total - 24).inset(-12, 2))
    if lead:
        paint.text(lead, rect, BODY, page.accent)
        rect = rect.trim(left=paint.width(lead, BODY) + 24)
    for place, caps, label, width in sorted(shown):
        first, *others = items[place].actions
        is_safe = CONTROLS[first].command in (None, Undo()) or items[place].clickable
        if is_safe and not others:  # For the mouse alone.
            spot = rect.left_end(width - 24).inset(-6, 3)
            _quiet_button(page, spot, f"prompt {first}", partial(page.act, first))
        used = paint.caps(caps, rect, "raised", "muted")
        paint.text(label, rect.trim(left=used + 8), SMALL, "muted")
        rect = rect.trim(left=width)


CARD = (264, 216)


def question_cards(
    page: Page, area: Rect, question: Question, send: Callable[[Command], None]
) -> None:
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
