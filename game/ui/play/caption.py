"""The line above a board: what is being played, and the best to beat or the level's target."""

from collections.abc import Sequence
from functools import partial

from components.common import Status
from game.core.campaign import MOST_STARS
from game.core.words import _, joined
from game.runtime.outcome import StarGoal, star_goal_of
from game.runtime.session import Session
from game.ui.play import chrome
from game.ui.toolkit.labels import deal_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL, STRONG
from game.ui.toolkit.widgets import GAP, Action, button, stars
from systems.render.rect import Rect

AIM_WIDTH = 216
BADGE = 28
OFFER_LINE = 600


def compose(
    page: Page,
    board: Rect,
    session: Session,
    to_beat: int | None,
    passed: bool = False,
    badges: Sequence[str] = (),
    pace: str = "",
) -> None:
    assisted, aim = session.simulation.get(Status).assisted, star_goal_of(session.simulation.deal)
    state = (assisted, session.ended, aim and aim.measure())
    shown = (board, session, to_beat, passed, badges, pace)
    page.keep("caption", (shown, state), partial(_compose, page, *shown))


def _compose(
    page: Page,
    board: Rect,
    session: Session,
    to_beat: int | None,
    passed: bool,
    badges: Sequence[str],
    pace: str,
) -> None:
    """Draw the caption with its ends over the board's corners, or wider if it needs the room."""
    simulation, paint, spec = session.simulation, page.paint, session.spec
    simulation.enter()
    title = joined(
        (deal_label(simulation.deal), _("Assisted") if simulation.get(Status).assisted else "")
    )
    aim = star_goal_of(simulation.deal)
    best = ""
    if to_beat is not None and not (aim or session.ended):
        best = _("Best to beat: {result}").format(result=spec.ranking.show(to_beat))
    best = joined((pace, _("A new best!") if best and passed else best))
    beside = (AIM_WIDTH if aim else paint.width(best, SMALL)) + 32
    rect = chrome.caption_area(page)
    beside += len(badges) * BADGE + 8 * bool(badges)
    rect = rect.middle(max(board.width, paint.width(title, STRONG) + beside + 26), rect.height)
    rect = rect.inset(12 * paint.has_background, 0)
    wide = paint.width(title, STRONG) + len(badges) * BADGE + 8 * bool(badges)
    paint.backing(rect.left_end(min(wide, rect.width)).inset(-12, 3))
    if aim or best:
        paint.backing(rect.right_end(AIM_WIDTH if aim else paint.width(best, SMALL)).inset(-12, 3))
    if aim:
        _aim(page, rect, aim, simulation.get(Status).assisted)
    paint.text(best, rect, SMALL, page.accent if passed else "muted", "right")
    style = STRONG if paint.width(title, STRONG) < rect.width - beside else SMALL
    paint.text(title, rect.trim(right=beside), style, page.accent)
    badges_after(page, rect.trim(right=beside), paint.width(title, style), badges)


def badges_after(page: Page, rect: Rect, title_width: float, badges: Sequence[str]) -> None:
    """Draw badges after a title that is written in this rectangle."""
    first = Rect(rect.x + min(title_width, rect.width) + 12, rect.y, BADGE, rect.height)
    for place, badge in enumerate(badges):
        page.paint.picture(badge, first.moved(place * BADGE, 0).middle(BADGE - 4, BADGE - 4))


def _aim(page: Page, rect: Rect, aim: StarGoal, assisted: bool) -> None:
    """Draw the stars that are still in reach, and what keeps them."""
    stars(page, rect.right_end(62).middle(62, 18), aim.stars(assisted))
    words = f"{_(aim.label)} {aim.measure()}"
    if most := allowance(aim, assisted):
        words = joined((words, _("par {count}").format(count=most)))
    page.paint.text(words, rect.trim(right=62 + GAP), SMALL, "muted", "right")


def allowance(aim: StarGoal, assisted: bool) -> int | None:
    """The most that keeps the stars that are still in reach. None if only one is."""
    in_reach = aim.stars(assisted)
    return aim.marks[MOST_STARS - in_reach] if in_reach > 1 else None


def offer(page: Page, board: Rect, text: str, press: Action) -> None:
    """Draw a button at the caption's right end, where the best result goes once there is one."""
    rect = chrome.caption_area(page)
    rect = rect.middle(max(board.width, OFFER_LINE), rect.height - GAP)
    spot = rect.right_end(page.paint.width(text, STRONG) + 24)
    button(page, spot, text, press, name="offer", focusable=False)
