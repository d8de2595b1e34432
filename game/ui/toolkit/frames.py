"""What a scene's widgets are set in: a dialog, a whole page, or a grid of tiles."""

import math

from game.core.words import _
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BANNER, HEADING, LARGE
from game.ui.toolkit.widgets import GAP, ROW, Action, button
from systems.render.rect import Rect


def dialog(page: Page, title: str, width: float, height: float) -> Rect:
    """A titled panel over the dimmed scene behind. Returns the room inside, of this size."""
    page.paint.dim(page.area)
    panel = page.area.inset(GAP).middle(width + 48, height + 96)
    if not page.paint.art.has("ui/plaque"):
        page.paint.box(panel.inset(-page.paint.whole(1)), "hover", 17)
    page.paint.plaque(panel.inset(-4 * page.paint.art.has("ui/plaque")))
    row = panel.inset(24).top(32)
    page.paint.text(title, row, page.paint.fitting(title, row.width, LARGE, HEADING), page.accent)
    return panel.inset(24).trim(top=48)


def screen(page: Page, title: str, height: float = 680, width: float = 1064) -> tuple[Rect, Rect]:
    """A whole page with a title. Returns the row of the title, and the room below it."""
    room = page.area.inset(22, 20).middle(width, height)
    if page.paint.has_background:
        page.paint.plaque(room.inset(-20, -18).trim(bottom=-4))
    page.paint.text(title, room.top(ROW), LARGE if room.width > 1000 else HEADING, page.accent)
    return room.top(ROW), room.trim(top=ROW + 16)


def unframed_screen(page: Page, title: str) -> tuple[Rect, Rect]:
    """As `screen`, for a page whose things stand straight on the background."""
    room = page.area.inset(20, 14).middle(1160, 740)
    page.paint.text(title, room.top(ROW + 8), BANNER, page.accent)
    return room.top(ROW + 8).middle(room.width, ROW), room.trim(top=ROW + 16)


def back_button(page: Page, top: Rect, back: Action) -> None:
    """Draw the Back button. Add it last, so that it is not the first to have the focus."""
    button(page, top.right_end(128), _("Back"), back, page.caps("menu"), name="back")


def grid(room: Rect, count: int, gap: float = 12) -> list[Rect]:
    """Places for at least this many tiles that fill a room, about four across for three down."""
    across = math.ceil(math.sqrt(count * 4 / 3))
    across += count % across > 0 and count % (across + 1) == 0  # Rather than leave a gap.
    down = -(-count // across)
    height = (room.height - gap * (down - 1)) / down
    return [rect for row in range(down) for rect in room.row(row, height, gap).columns(across, gap)]
