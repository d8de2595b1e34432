"""What surrounds a board: the bar above it, and the prompts below."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from components.commands import Undo
from game.catalog import GAMES
from game.core.controls import Prompt
from game.core.report import Bar, Figure
from game.core.spec import AnySpec
from game.core.words import N_, _
from game.ui.input.bindings import CONTROLS
from game.ui.input.hotspot import Hotspot
from game.ui.preferences import Preferences
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL, SMALL_BOLD, STRONG, Align
from game.ui.toolkit.widgets import Action, face, progress
from systems.render.rect import Rect

BAR_HEIGHT = 56
CAPTION_HEIGHT = 40
PROMPTS_HEIGHT = 44
FACE, APART = 44, 20
DIGIT = (19, 34)
HELP, HELP_WIDTH = Prompt(("help",), N_("Help")), 112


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
    state = (current, page.bindings.look, buttons is None, page.paint.has_background)
    page.keep("tabs", state, partial(_tabs, page, current, closes=buttons is None))
    if content:
        room = page.area.top(BAR_HEIGHT).trim(left=page.spots[-2].rect.right + 20)
        compose = partial(_content, page, room, current, content, buttons)
        page.keep("figures", (state, content, buttons, page.held), compose)


def _tabs(page: Page, current: AnySpec, closes: bool) -> None:
    """Draw a tab for each game, then the menu button, or with `closes` a close button."""
    paint, rect = page.paint, page.area.top(BAR_HEIGHT)
    if not paint.has_background:
        paint.box(rect, "panel", 0)
    x = 10.0
    for spec in GAMES.values():
        caps, title, is_current = page.caps(f"game_{spec.name}"), _(spec.title), spec is current
        width = paint.caps_width(caps) + paint.width(title, STRONG) + 26
        tab = Rect(x, 9, width, BAR_HEIGHT - 18)
        _bar_button(page, tab, spec.name, partial(page.act, f"game_{spec.name}"), is_current)
        colours = (spec.name, "on_accent") if is_current else ("raised", "muted")
        used = paint.caps(caps, tab.trim(left=8, bottom=2), *colours)
        paint.text(
            title, tab.trim(left=used + 14, bottom=2), STRONG, "text" if is_current else "muted"
        )
        x = tab.right + 4
    menu = rect.inset(10, 9).right_end(40)
    _bar_button(page, menu, "menu", partial(page.act, "menu"))
    if closes:
        paint.text("×", menu.trim(bottom=4), HEADING, align="centre")
    for line in () if closes else (-7, -1, 5):
        paint.box(Rect(menu.x + 11, menu.centre[1] + line - 1, 18, paint.whole(3)), "text", 1)


def _bar_button(page: Page, rect: Rect, name: str, press: Action, is_lit: bool = False) -> None:
    if page.paint.has_background:
        face(page, Hotspot(name, rect, press, focusable=False), "hover" if is_lit else "raised")
    else:
        _quiet_button(page, rect, name, press, is_lit)


def _content(
    page: Page, room: Rect, current: AnySpec, content: Bar, buttons: BarButtons | None
) -> None:
    _figures(
        page,
        room.trim(right=112 if content.toggle else 68),
        content,
        buttons.new_board if buttons else None,
    )
    if content.toggle and buttons:
        _toggle(
            page, room.inset(10, 9).trim(right=46).right_end(40), current, buttons, *content.toggle
        )


def _toggle(
    page: Page, rect: Rect, spec: AnySpec, buttons: BarButtons, setting: str, picture: str
) -> None:
    on = buttons.preferences[spec.name][setting]
    label = next(s.option.label for s in spec.settings if s.option.name == setting)

    def press() -> None:
        buttons.preferences.change(spec.name, **{setting: not on})
        buttons.say(f"{_(label)}: {_('Off') if on else _('On')}")

    if on:
        page.paint.box(rect.inset(-page.paint.whole(3)), page.accent, 15)
    face(page, Hotspot(setting, rect, press, focusable=False))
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
    total = sum(widths) + APART * (len(widths) - 1) + (FACE + APART if content.face else 0)
    x = max(room.x, min(page.area.centre[0] - total / 2, room.right - total))
    if content.figures:
        page.paint.backing(Rect(x, room.y, total, room.height).inset(-12, 4).moved(0, 1))
    elif content.face:
        _face(page, Rect(x, room.y, FACE, room.height), content, on_face)
    for number, (figure, width) in enumerate(zip(content.figures, widths, strict=True)):
        _figure(page, Rect(x, room.y, width, room.height), figure, content)
        x += width + APART
        if number == 0 and content.face:
            _face(page, Rect(x, room.y, FACE, room.height), content, on_face)
            x += FACE + APART


def _face(page: Page, rect: Rect, content: Bar, press: Action | None) -> None:
    _quiet_button(page, rect := rect.middle(FACE, FACE), "face", press)
    is_pressed = page.held == page.hover == "face"
    page.paint.picture(content.pressed_face if is_pressed else content.face, rect)


def _width(page: Page, figure: Figure, content: Bar) -> float:
    digits = len(figure.text) * DIGIT[0]
    if not content.digits:  # Room for a few digits, so that nothing shifts as a count grows.
        room = 1 if figure.picture or figure.share is not None else 3
        digits = int(page.paint.figure_width(figure.text.ljust(room, "0")))
    return _label_width(page, figure) + digits


def _label_width(page: Page, figure: Figure) -> float:
    return FACE if figure.picture else page.paint.width(figure.label, SMALL_BOLD) + 8


def _figure(page: Page, rect: Rect, figure: Figure, content: Bar) -> None:
    paint = page.paint
    if figure.picture:
        paint.picture(figure.picture, rect.left_end(FACE).middle(FACE, FACE))
    elif figure.warning:
        room = rect.left_end(_label_width(page, figure) - 8).trim(left=-32).middle(200, 36)
        paint.backing(room.inset(-6, -4))
        for number, words in enumerate(figure.warning):
            paint.text(words, room.row(number, 18), SMALL_BOLD, "danger", "right")
    else:
        paint.text(figure.label, rect, SMALL_BOLD, "muted")
    if figure.share is not None:
        progress(page, rect.trim(bottom=8).foot(5), figure.share)
    rect = rect.trim(left=_label_width(page, figure))
    if content.digits:
        counter(page, rect.middle(rect.width, DIGIT[1]), figure.text, content)
    else:
        paint.figure(figure.text, rect)


def counter(page: Page, rect: Rect, text: str, content: Bar, align: Align = "left") -> None:
    """Draw a number from the pack's digits. Only those on a display have noughts in front."""
    paint, width = page.paint, page.paint.whole(rect.height * DIGIT[0] / DIGIT[1])
    is_bare = paint.art.picture(f"{content.digits}0").image.getchannel("A").getpixel((0, 0)) == 0
    text = text.lstrip("0") or "0" if is_bare else text
    spare = rect.width - width * len(text)
    first = rect.left_end(width).moved({"left": 0, "centre": spare / 2, "right": spare}[align], 0)
    paint.prepare((content.digits + digit for digit in "0123456789"), first)
    if content.counter:
        paint.picture(content.counter, first.left_end(width * len(text)).inset(-paint.whole(1.5)))
    for place, digit in enumerate(text):
        paint.picture(content.digits + digit, first.moved(place * width, 0))


def sentence(page: Page, text: str, press: Action | None = None) -> None:
    """Draw a sentence in place of the prompts. Help stays beside it, if there is room."""
    if page.has_notice:
        return
    paint, rect = page.paint, page.area.foot(PROMPTS_HEIGHT).inset(16, 0).moved(0, -3)
    if paint.height(text, rect.width - HELP_WIDTH - 24, SMALL) <= 2 * SMALL.line:
        _prompts(page, (HELP,), "", page.area.right_end(HELP_WIDTH + 16))
        is_short = paint.width(text) <= rect.width - 2 * HELP_WIDTH
        rect = rect.trim(left=HELP_WIDTH * is_short, right=HELP_WIDTH + 24 * (not is_short))
    words(page, rect, text, press=press)


def words(
    page: Page,
    rect: Rect,
    text: str,
    colour: str = "",
    on_a_plate: bool = True,
    press: Action | None = None,
) -> None:
    """Draw an explanation, centred in a rectangle that is two lines high."""
    paint = page.paint
    fits = (
        each for each in (STRONG, SMALL_BOLD) if paint.height(text, rect.width, each) <= rect.height
    )
    style = next(fits, SMALL)
    room = rect.middle(rect.width, paint.height(text, rect.width, style))
    taken = room.middle(paint.width(text, style), room.height)
    if on_a_plate and text:
        paint.backing(taken.inset(-14, -6 if room.height < 2 * style.line else -1))
    if press:
        _quiet_button(page, taken.inset(-8, -1), "sentence", press)
    paint.paragraph(text, room, style, colour or page.accent, "centre")


def prompts(page: Page, items: Sequence[Prompt], lead: str = "") -> None:
    """Draw as many key prompts as fit, after the `lead` text in the accent colour, if any."""
    if not page.has_notice:
        page.keep(
            "prompts",
            (items, lead, page.bindings.look, page.paint.has_background),
            partial(_prompts, page, items, lead, page.area),
        )


def _prompts(page: Page, items: Sequence[Prompt], lead: str, area: Rect) -> None:
    paint, rect = page.paint, area.foot(PROMPTS_HEIGHT)
    total = paint.width(lead, STRONG) + 24 if lead else 0
    shown = []
    for prompt in (*items[-2:], *items[:-2]):  # The last two lead to all the others.
        caps, label = page.caps(*prompt.actions), _(prompt.label)
        width = paint.caps_width(caps) + paint.width(label, SMALL_BOLD) + 28
        if caps and total + width <= rect.width:
            shown.append((items.index(prompt), caps, label, width))
            total += width
    rect = rect.trim(left=(rect.width - total + 22) / 2, bottom=4)
    paint.backing(rect.left_end(total - 22).inset(-12, 1))
    if lead:
        paint.text(lead, rect, STRONG, page.accent)
        rect = rect.trim(left=paint.width(lead, STRONG) + 24)
    for place, caps, label, width in sorted(shown):
        first, *others = items[place].actions
        is_safe = CONTROLS[first].command in (None, Undo()) or items[place].clickable
        if is_safe and not others:  # For the mouse alone.
            spot = rect.left_end(width - 22).inset(-6, 3)
            _quiet_button(page, spot, f"prompt {first}", partial(page.act, first))
        used = paint.caps(caps, rect, "raised", "muted")
        paint.text(label, rect.trim(left=used + 6), SMALL_BOLD, "muted")
        rect = rect.trim(left=width)
