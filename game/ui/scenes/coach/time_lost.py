"""The panel at the end of a review: where one game's time went, costliest first."""

from collections import Counter

from game.core.coaching import Coach, Review
from game.core.words import _
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import progress
from systems.render.rect import Rect

WIDTH, LINE, PADDING = 520, 30, 18
MOST_SHOWN, LEAST_MS = 4, 100


def compose_time_lost(page: Page, over: Rect, review: Review, coach: Coach) -> None:
    """Draw it in the middle of `over`, unless the game was lost or no habit cost anything."""
    costs = Counter(review.costs.ms if review.costs and not review.fatal else {})
    shown = [(name, ms) for name, ms in costs.most_common(MOST_SHOWN) if ms >= LEAST_MS]
    if not shown:
        return
    faults = Counter(moment.title for moment in review.moments if moment.is_fault)
    risks = "   ".join(f"{title} × {count}" for title, count in faults.most_common(2))
    lines = 1 + len(shown) + bool(risks)
    panel = over.middle(WIDTH, lines * LINE + 2 * PADDING + 8)
    page.paint.plaque(panel)
    room = panel.inset(PADDING + 8, PADDING)
    page.paint.text(_("Where the time went"), room.top(LINE), HEADING, align="centre")
    for number, (name, ms) in enumerate(shown, 1):
        row = room.trim(top=6).row(number, LINE)
        page.paint.text(_(coach.habits[name].title), row.left_end(220), STRONG)
        bar = row.trim(left=220, right=72)
        progress(page, bar.middle(bar.width, 14), ms / shown[0][1])
        page.paint.text(f"{ms / 1000:.1f} s", row, STRONG, align="right")
    page.paint.text(risks, room.foot(LINE - 4), SMALL_BOLD, "danger", "centre")
