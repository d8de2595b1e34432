"""The few widgets that every scene is made of. Each paints itself and adds its spot to a page."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from game.core.campaign import MOST_STARS
from game.core.options import Several
from game.core.spec import AnySpec
from game.core.words import _
from game.ui.input.hotspot import Hotspot
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, HEADING, SMALL, SMALL_BOLD, STRONG, Align
from systems.render.art import WHITE, faded
from systems.render.rect import Rect

T = TypeVar("T")

ROW, TALL = 40, 52
GAP = 8
Action = Callable[[], object]


def ring(page: Page, rect: Rect, radius: float = 12) -> None:
    """Mark what has the focus. It goes under the widget."""
    line = page.paint.whole(3)
    page.paint.box(rect.inset(-line), "focus", radius + line)
    if not page.paint.art.has("ui/button"):  # A gap keeps the ring apart from a face of its colour.
        page.paint.box(rect.inset(-page.paint.whole(1)), "panel", radius)


def face(page: Page, spot: Hotspot, colour: str = "raised") -> None:
    """A widget's body: ringed when it has the focus, and lit under the pointer."""
    paint, is_lit = page.paint, page.hover == spot.name
    if page.add(spot):
        ring(page, spot.rect)
    if colour == "raised":
        paint.surface(
            "ui/button" + ("_hover" if is_lit else ""), spot.rect, "hover" if is_lit else colour
        )
    elif colour == page.accent:
        paint.surface("ui/button_primary", spot.rect, colour)
    else:
        paint.surface("ui/panel" if colour == "panel" else "ui/button_hover", spot.rect, colour, 12)
    is_alike = paint.art.picture("ui/button_hover").name == "ui/button"
    if is_lit and (colour != "raised" or is_alike):
        paint.box(spot.rect, "points", 12, opacity=0.2)


def button(
    page: Page,
    rect: Rect,
    label: str,
    press: Action,
    caps: Sequence[str] = (),
    name: str = "",
    align: Align = "centre",
    focusable: bool = True,
    icon: str = "",
    primary: bool = False,
) -> None:
    """Draw a button. Only the one that Enter would press is filled with the accent.

    With room for its key caps, they go on the right and the label on the left.
    """
    paint, spot = page.paint, Hotspot(name or label, rect, press, focusable=focusable)
    focused = page.named(page.focus)
    primary |= page.focus in ("", spot.name) and focusable
    primary |= bool(focused and focused.type and focused.press == press)
    face(page, spot, page.accent if primary else "raised")
    rect = rect.moved(0, 1 if page.held == spot.name else -1)  # Its label sinks when pressed.
    inside, width = rect.inset(12, 0), paint.caps_width(caps)
    styles = (HEADING, STRONG, SMALL_BOLD) if rect.height >= TALL else (STRONG, SMALL_BOLD)
    if icon:
        side = rect.height - 16
        both = inside.middle(
            inside.width if align == "left" else side + GAP + paint.width(label, STRONG), side
        )
        paint.picture(icon, both.left_end(side))
        inside, align, styles = both.trim(left=side + GAP, right=-2), "left", (STRONG, SMALL_BOLD)
    elif caps and paint.width(label, STRONG) + width + GAP <= inside.width:
        paint.caps(caps, inside.right_end(width), "panel" if primary else "raised")
        inside, align = inside.trim(right=width), "left"
    room = inside if align == "left" else rect.inset(4, 0)
    style = paint.fitting(label, room.width - 12 * (styles[0] is HEADING), *styles)
    paint.text(label, room, style, "on_primary" if primary else "text", align)


def chooser(
    page: Page,
    rect: Rect,
    name: str,
    text: str,
    nudge: Callable[[int], object],
    press: Action | None = None,
    typed: Callable[[str], object] | None = None,
) -> None:
    """A value between two arrows. With `typed`, it also takes text."""
    spot = Hotspot(name, rect, press or (lambda: nudge(1)), nudge, type=typed)
    face(page, spot)
    _value(page, spot, text, rect.inset(28, 0))
    for step, end, arrow in ((-1, rect.left_end(36), "‹"), (1, rect.right_end(36), "›")):  # noqa: RUF001
        part = f"{name} {step}"
        page.add(Hotspot(part, end, partial(nudge, step), focusable=False))
        if page.hover == part:
            page.paint.box(end.inset(4), "hover")
        page.paint.text(arrow, end.trim(bottom=4), HEADING, page.accent, "centre")


def _value(page: Page, spot: Hotspot, text: str, rect: Rect) -> None:
    style = page.paint.fitting(text, rect.width, STRONG, BODY, SMALL)
    page.paint.text(text, rect, style, "text", "centre")
    if spot.type and page.focus == spot.name:
        x = rect.centre[0] + min(rect.width, page.paint.width(text, style)) / 2 + 2
        page.paint.box(Rect(x, rect.centre[1] - 10, 2, 20), page.accent, 0)


def cycled(values: Sequence[T], value: object, step: int) -> T:
    """The value before or after this one, wrapping round at the ends."""
    index = next((n for n, other in enumerate(values) if other == value), -1 if step > 0 else 0)
    return values[(index + step) % len(values)]


def slider(
    page: Page,
    rect: Rect,
    name: str,
    share: float,
    slide: Callable[[float], object],
    nudge: Callable[[int], object],
    press: Action | None = None,
) -> None:
    track = rect.inset(16, 0)
    stretch = rect.width / track.width

    def slid(across: float) -> None:
        slide(min(max(0.5 + (across - 0.5) * stretch, 0), 1))

    face(page, Hotspot(name, rect, press, nudge, slid))
    line = track.middle(track.width, 10).moved(0, -1)
    page.paint.box(line, "background", 5)
    page.paint.box(line.left_end(line.width * share), page.accent, 5)
    page.paint.dot(line.x + line.width * share, line.centre[1], 11, page.accent)
    page.paint.dot(line.x + line.width * share, line.centre[1], 7, "on_accent")


def switch(page: Page, rect: Rect, name: str, on: bool, change: Callable[[bool], object]) -> None:
    face(page, Hotspot(name, rect, partial(change, not on), lambda way: change(not on)))
    page.paint.text(_("On") if on else _("Off"), rect.inset(12, 0), STRONG)
    track = rect.inset(12, 0).right_end(44).middle(44, 24)
    page.paint.box(track, page.accent if on else "background", 12)
    knob = track.right_end(24) if on else track.left_end(24)
    page.paint.box(knob.inset(4), "on_accent" if on else "muted", 8)


def tabs(
    page: Page, rect: Rect, choices: Mapping[str, Action], chosen: str, name: str = "tab"
) -> None:
    """A row of choices in a groove. The chosen one is filled."""
    paint, radius = page.paint, rect.height / 2
    paint.box(rect, "raised", radius)
    places = rect.columns(len(choices), 0)
    for number, ((label, press), place) in enumerate(zip(choices.items(), places, strict=True)):
        spot, is_chosen = Hotspot(f"{name} {number}", place, press), label == chosen
        if has_focus := page.add(spot):
            paint.box(place, "focus", radius)
            paint.box(place.inset(paint.whole(2.5)), "raised", radius)
        if is_chosen or page.hover == spot.name:
            paint.box(place.inset(3 + has_focus), page.accent if is_chosen else "hover", radius)
        room, colour = place.inset(5, 0), "on_accent" if is_chosen else "text"
        paint.text(
            label, room, paint.fitting(label, room.width, STRONG, SMALL_BOLD), colour, "centre"
        )


def chips(
    page: Page, rect: Rect, option: Several, chosen: Sequence[str], change: Callable[[Any], object]
) -> None:
    """A picture to switch on or off for each of an option's values; and with room, its name."""
    paint, places = page.paint, rect.columns(len(option.values), GAP if rect.height > ROW else 4)
    for name, picture, place in zip(option.values, option.pictures, places, strict=True):
        press = partial(change, option.toggled(chosen, name))
        choice(page, place, f"{option.name} {name}", press, name in chosen)
        room = place.inset(6 if rect.height > ROW else 4)
        if room.height > ROW:
            colour = "text" if name in chosen else "muted"
            paint.text(
                _(name).capitalize(), room.foot(20).inset(-4, 0), SMALL_BOLD, colour, "centre"
            )
            room = room.trim(top=4, bottom=24)
        side = min(room.width, room.height)
        paint.picture(picture, room.middle(side, side), faded(WHITE, 1 if name in chosen else 0.6))


def choice(page: Page, rect: Rect, name: str, press: Action, is_chosen: bool) -> None:
    """A button that stays on, for the caller to fill. One that is on has a border and a tick."""
    face(page, Hotspot(name, rect, press))
    if is_chosen:
        page.paint.box(rect, page.accent, 12)
        page.paint.box(rect.inset(page.paint.whole(3)), "panel", 9)
    if is_chosen and rect.height > ROW:
        page.paint.picture("ui/tick", rect.top(22).right_end(22).moved(-5, 5))


def tile(page: Page, rect: Rect, name: str, press: Action) -> None:
    """A large button, for the caller to fill."""
    is_pictured = page.paint.art.has("ui/button")
    face(
        page, Hotspot(name, rect, press), "raised" if is_pictured or page.hover == name else "panel"
    )


def card(page: Page, rect: Rect, name: str, press: Action) -> Rect:
    """A large button that stands on the background. Returns its place, as it lifts when chosen."""
    has_focus = page.add(Hotspot(name, rect, press))
    rect = rect.moved(0, -8 * (has_focus or page.hover == name))
    if has_focus and page.paint.has_background:
        page.paint.box(rect.inset(-8, -9).trim(bottom=4), "outline", 34)
        page.paint.box(rect.inset(-5, -6).trim(bottom=4), "points", 31)
    elif has_focus:
        ring(page, rect, 16)
    page.paint.plaque(rect)
    return rect


def list_row(
    page: Page,
    rect: Rect,
    cells: Sequence[str],
    shares: Sequence[float],
    name: str = "",
    press: Action | None = None,
    chosen: bool = False,
    words: int = 1,
) -> None:
    """A row of a table: words on the left, then numbers. With no `press`, a heading row."""
    if press and (chosen or name in (page.hover, page.focus)):
        face(page, Hotspot(name, rect, press))
    elif press:  # With no face, which would cover the ring of the row above.
        page.add(Hotspot(name, rect, press))
    room = rect.inset(GAP, 0)
    x = room.x
    for number, (text, share) in enumerate(zip(cells, shares, strict=True)):
        colour = (page.accent if chosen and not number else "text") if press else "muted"
        cell = Rect(x, room.y, room.width * share, room.height)
        page.paint.text(
            text,
            cell.trim(right=4 * (number < words)),
            page.paint.fitting(text, cell.width - 4, SMALL_BOLD, SMALL)
            if number >= words
            else SMALL,
            colour,
            "left" if number < words else "right",
        )
        x = cell.right


def stars(page: Page, rect: Rect, earned: int) -> None:
    for number, spot in enumerate(rect.columns(MOST_STARS, 4)):
        page.paint.picture("ui/star" if number < earned else "ui/star_empty", spot)


def portrait_of(spec: AnySpec) -> str:
    """The picture of the character, or else the thing, that stands for a game."""
    return f"{spec.mascot or 'ui/icon'}_portrait"


def mascot(page: Page, rect: Rect, spec: AnySpec) -> None:
    side = min(rect.width, rect.height)
    page.paint.picture(portrait_of(spec), rect.middle(side, side))


def nothing_yet(page: Page, rect: Rect, spec: AnySpec, line: str) -> None:
    """Fill a place that has nothing to show so far."""
    middle = rect.middle(rect.width, 150)
    mascot(page, middle.top(112), spec)
    page.paint.text(line, middle.foot(28), STRONG, "muted", "centre")


def progress(page: Page, rect: Rect, share: float, colour: str = "") -> None:
    page.paint.box(rect, "hover", rect.height / 2)
    page.paint.box(rect.left_end(rect.width * share), colour or page.accent, rect.height / 2)


def figure_row(page: Page, rect: Rect, label: str, text: str) -> None:
    room = rect.trim(right=page.paint.width(text, SMALL_BOLD) + 4)
    page.paint.text(label, room, page.paint.fitting(label, room.width, SMALL_BOLD, SMALL), "muted")
    page.paint.text(text, rect, SMALL_BOLD, align="right")


def star_count(page: Page, rect: Rect, earned: int, levels: int) -> None:
    """Draw the stars earned out of those possible, at the right of a rectangle."""
    text = f"{earned} / {MOST_STARS * levels}"
    rect = rect.right_end(page.paint.width(text, STRONG) + 58)
    page.paint.backing(rect)
    page.paint.picture("ui/star", rect.left_end(44).middle(26, 26))
    page.paint.text(text, rect.trim(left=42), STRONG)


class Pager(Generic[T]):
    def __init__(
        self,
        items: Sequence[T],
        size: int,
        number: int = 0,
        on_turn: Callable[[], object] = lambda: None,
    ) -> None:
        """Open at the page with this `number`, from 0, or at the last if there are too few."""
        self._items, self._size, self._on_turn = items, size, on_turn
        self._count = max(1, -(-len(items) // size))
        self.number = min(number, self._count - 1)

    @property
    def shown(self) -> Sequence[T]:
        return self._items[self.number * self._size :][: self._size]

    def turn(self, step: int) -> None:
        self.number = (self.number + step) % self._count
        self._on_turn()

    def compose(self, page: Page, rect: Rect) -> None:
        """Draw the page number between arrows, if there is more than one page."""
        if self._count > 1:
            chooser(page, rect, "page", f"{self.number + 1} / {self._count}", self.turn)
