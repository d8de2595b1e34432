"""The few widgets that every scene is made of. Each paints itself and adds its spot to a page."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from game.core.campaign import MOST_STARS
from game.core.options import Several
from game.core.words import _
from game.ui.input.hotspot import Hotspot
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, CAP, HEADING, SMALL, STRONG, Align
from systems.render.art import WHITE, faded
from systems.render.rect import Rect

T = TypeVar("T")

ROW = 40
GAP = 8
Action = Callable[[], object]


def face(page: Page, spot: Hotspot, colour: str = "raised") -> None:
    """A widget's body: ringed when it has the focus, and lit under the pointer."""
    if page.add(spot):
        line = page.paint.whole(2)
        page.paint.box(spot.rect.inset(-2 * line), "focus", 8 + 2 * line)
        page.paint.box(spot.rect.inset(-line), "panel", 8 + line)
    lit = page.hover == spot.name
    if colour == "raised":
        page.paint.surface("ui/button" + "_hover" * lit, spot.rect, "hover" if lit else colour)
    elif colour == page.accent:
        page.paint.surface("ui/button_primary", spot.rect, colour)
    else:
        page.paint.box(spot.rect, colour)
    is_alike = page.paint.art.picture("ui/button_hover").name == "ui/button"
    if lit and (colour != "raised" or is_alike):
        page.paint.box(spot.rect, "focus", opacity=0.2)


def button(
    page: Page,
    rect: Rect,
    label: str,
    press: Action,
    caps: Sequence[str] = (),
    name: str = "",
    align: Align = "centre",
    focusable: bool = True,
) -> None:
    """Draw a button. Only the one that Enter would press is filled with the accent.

    With room for its key caps, they go on the right and the label on the left.
    """
    paint, spot = page.paint, Hotspot(name or label, rect, press, focusable=focusable)
    focused = page.named(page.focus)
    primary = page.focus in ("", spot.name) and focusable
    primary |= bool(focused and focused.type and focused.press == press)
    face(page, spot, page.accent if primary else "raised")
    inside = rect.inset(12, 0)
    width = paint.caps_width(caps)
    if caps and paint.width(label, STRONG) + width + GAP <= inside.width:
        paint.caps(caps, inside.right_end(width), "panel")
        align = "left"
    room = inside if align == "left" else rect.inset(4, 0)
    paint.text(label, room, STRONG, "on_accent" if primary else "text", align)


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
            page.paint.box(end, "hover")
        page.paint.text(arrow, end.trim(bottom=4), HEADING, page.accent, "centre")


def _value(page: Page, spot: Hotspot, text: str, rect: Rect) -> None:
    style = BODY if page.paint.width(text) <= rect.width else SMALL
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
    line = track.middle(track.width, 6)
    page.paint.box(line, "background", 3)
    page.paint.box(line.left_end(line.width * share), page.accent, 3)
    page.paint.box(Rect(line.x + line.width * share - 9, line.y - 6, 18, 18), page.accent, 9)


def switch(page: Page, rect: Rect, name: str, on: bool, change: Callable[[bool], object]) -> None:
    face(page, Hotspot(name, rect, partial(change, not on), lambda way: change(not on)))
    page.paint.text(_("On") if on else _("Off"), rect.inset(12, 0))
    track = rect.inset(12, 0).right_end(44).middle(44, 24)
    page.paint.box(track, page.accent if on else "background", 12)
    knob = track.right_end(24) if on else track.left_end(24)
    page.paint.box(knob.inset(4), "on_accent" if on else "muted", 8)


def tabs(
    page: Page, rect: Rect, choices: Mapping[str, Action], chosen: str, name: str = "tab"
) -> None:
    spots = rect.columns(len(choices), GAP)
    for number, (label, press) in enumerate(choices.items()):
        spot = Hotspot(f"{name} {number}", spots[number], press)
        face(page, spot, "raised" if label == chosen or page.hover == spot.name else "panel")
        colour = "text" if label == chosen else "muted"
        page.paint.text(label, spot.rect.inset(4, 0), STRONG, colour, "centre")
        if label == chosen:
            page.paint.box(spot.rect.inset(GAP, 0).foot(3), page.accent, 0)


def chips(
    page: Page, rect: Rect, option: Several, chosen: Sequence[str], change: Callable[[Any], object]
) -> None:
    """A picture to switch on or off for each of an option's values; and with room, its name."""
    paint, places = page.paint, rect.columns(len(option.values), GAP if rect.height > ROW else 4)
    for name, picture, place in zip(option.values, option.pictures, places, strict=True):
        press = partial(change, option.toggled(chosen, name))
        face(page, Hotspot(f"{option.name} {name}", place, press))
        if name in chosen:
            paint.box(place, page.accent)
            paint.box(place.inset(paint.whole(3)), "raised", 6)
        room = place.inset(6 if rect.height > ROW else 4)
        if room.height > ROW:
            colour = "text" if name in chosen else "muted"
            paint.text(_(name).capitalize(), room.foot(20).inset(-4, 0), SMALL, colour, "centre")
            room = room.trim(top=4, bottom=24)
        side = min(room.width, room.height)
        paint.picture(picture, room.middle(side, side), faded(WHITE, 1 if name in chosen else 0.45))
        if name in chosen and rect.height > ROW:
            paint.picture("ui/tick", place.top(18).right_end(18).moved(-4, 4))


def tile(page: Page, rect: Rect, name: str, press: Action) -> None:
    """A large button, for the caller to fill."""
    if not page.paint.art.has("ui/panel"):
        face(page, Hotspot(name, rect, press), "raised" if page.hover == name else "panel")
        return
    face(page, Hotspot(name, rect, press), "panel")
    page.paint.panel(rect)
    if page.hover == name:
        page.paint.box(rect, "focus", opacity=0.12)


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
            SMALL,
            colour,
            "left" if number < words else "right",
        )
        x = cell.right


def stars(page: Page, rect: Rect, earned: int) -> None:
    for number, spot in enumerate(rect.columns(MOST_STARS, 4)):
        page.paint.picture("ui/star" if number < earned else "ui/star_empty", spot)


def progress(page: Page, rect: Rect, share: float) -> None:
    page.paint.box(rect, "raised", 4)
    page.paint.box(rect.left_end(rect.width * share), page.accent, 4)


def dialog(page: Page, title: str, width: float, height: float) -> Rect:
    """A titled panel over the dimmed scene behind. Returns the room inside, of this size."""
    page.paint.box(page.area, "background", 0, opacity=0.8)
    panel = page.area.inset(GAP).middle(width + 48, height + 96)
    page.paint.box(panel.inset(-page.paint.whole(1)), "hover", 17)
    page.paint.panel(panel)
    page.paint.text(title, panel.inset(24).top(32), HEADING)
    return panel.inset(24).trim(top=48)


def screen(page: Page, title: str, height: float = 720) -> tuple[Rect, Rect]:
    """A whole page with a title. Returns the row of the title, and the room below it."""
    room = page.area.inset(16).middle(1136, height)
    page.paint.shade(room.inset(-12), 16)
    page.paint.text(title, room.top(ROW), HEADING)
    return room.top(ROW), room.trim(top=ROW + 16)


def back_button(page: Page, top: Rect, back: Action) -> None:
    """Draw the Back button. Add it last, so that it is not the first to have the focus."""
    button(page, top.right_end(128), _("Back"), back, page.caps("menu"), name="back")


def figure_row(page: Page, rect: Rect, label: str, text: str) -> None:
    page.paint.text(label, rect.trim(right=page.paint.width(text, CAP) + 4), SMALL, "muted")
    page.paint.text(text, rect, CAP, align="right")


def star_count(page: Page, rect: Rect, earned: int, levels: int) -> None:
    """Draw the stars earned out of those possible, at the right of a rectangle."""
    page.paint.picture("ui/star", rect.right_end(20).middle(20, 20))
    page.paint.text(f"{earned} / {MOST_STARS * levels}", rect.trim(right=26), CAP, align="right")


def grid(room: Rect, count: int, gap: float = 12) -> list[Rect]:
    """Places for at least this many tiles that fill a room, about four across for three down."""
    across = math.ceil(math.sqrt(count * 4 / 3))
    across += count % across > 0 and count % (across + 1) == 0  # Rather than leave a gap.
    down = -(-count // across)
    height = (room.height - gap * (down - 1)) / down
    return [rect for row in range(down) for rect in room.row(row, height, gap).columns(across, gap)]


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
