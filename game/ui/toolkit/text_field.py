"""The widget for a line of text to type."""

from game.ui.input.hotspot import Hotspot
from game.ui.input.text_entry import TextEntry
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY
from game.ui.toolkit.widgets import Action, face
from systems.render.rect import Rect

MOST_SHOWN = 200
"""More characters than any field has room for."""


def field(
    page: Page, rect: Rect, name: str, entry: TextEntry, hint: str, press: Action | None = None
) -> None:
    """Draw a text field. `hint` shows while it is empty, and `press` is what Enter does."""
    paint, room = page.paint, rect.inset(12, 0)
    first = entry.first_shown = _first_shown(page, entry, room.width)
    shown = entry.text[first : first + MOST_SHOWN]
    shown = shown[: paint.most(shown, room.width)]

    def x_of(place: int) -> float:
        return room.x + paint.width(shown[: max(0, place - first)])

    def point_at(share: float) -> None:
        x = rect.x + share * rect.width
        past_an_end = (x > room.right) - (x < room.x)
        nearest = min(range(first, first + len(shown) + 1), key=lambda place: abs(x_of(place) - x))
        entry.move_to(nearest + past_an_end, selects=True)

    face(page, Hotspot(name, rect, press, slide=point_at, type=entry.insert, entry=entry))
    if page.focus == name:
        left, right = x_of(entry.selection.start), x_of(entry.selection.stop)
        if right > left:
            paint.box(Rect(left, rect.centre[1] - 12, right - left, 24), page.accent, 2, 0.4)
        paint.box(Rect(x_of(entry.cursor) - 1, rect.centre[1] - 11, 2, 22), page.accent, 0)
    paint.text(shown or hint, room, BODY, "text" if shown else "muted")


def _first_shown(page: Page, entry: TextEntry, width: float) -> int:
    """The first character to show: scroll only to keep the cursor in view and the field full."""

    def earliest_for(end: int) -> int:
        return end - page.paint.most(entry.text[max(0, end - MOST_SHOWN) : end][::-1], width - 4)

    first = min(entry.first_shown, entry.cursor, earliest_for(len(entry.text)))
    return max(first, earliest_for(entry.cursor))
