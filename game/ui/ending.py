"""What the results of a game say, and what they offer to do next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.common import Result
from game.core import share_code
from game.core.campaign import MOST_STARS
from game.core.report import Figure, Summary
from game.core.session import Session
from game.core.words import _
from game.storage.autosave import Autosave
from game.ui.results import Offer
from game.ui.scenes.levels import LevelsScene
from game.ui.scenes.replay import ReplayScene

if TYPE_CHECKING:
    from game.ui.app import App


def with_best(summary: Summary, autosave: Autosave) -> Summary:
    """The game's own summary, set against the player's best."""
    outcome, standing = autosave.outcome, autosave.standing
    show = autosave.session.spec.ranking.show
    if outcome is None:
        return summary
    headline, detail = summary.headline, summary.detail
    label = _("Best on this board") if standing and standing.repeated else _("Best")
    best = standing.best if standing else None
    if outcome.assisted:
        detail += " " + _("Assisted, so it sets no record.")
    elif standing and standing.record and best is not None:
        headline, label = _("A new best!"), _("Previous best")
    elif standing and standing.record:
        best = outcome.value
    campaign = autosave.session.spec.campaign
    if campaign and outcome.stars and (number := campaign.number(outcome.tag)):
        headline = _("Level {number}").format(number=number)
        if outcome.stars < MOST_STARS and not outcome.assisted:
            detail = _(campaign.aim).format(count=campaign.levels[number - 1].marks[0])
    figures = (*summary.figures, Figure(label, "–" if best is None else show(best)))
    return Summary(headline, detail, figures, outcome.stars)


def offers(app: App, session: Session) -> list[Offer]:
    def action(name: str, label: str) -> Offer:
        return Offer(label, partial(app.act, name), app.bindings.caps(name))

    found = [action("new", _("New board")), action("again", _("Same board"))]
    table, campaign = app.tables[session.spec.name], session.spec.campaign
    if campaign and (number := campaign.number(table.tag)):
        found = [action("again", _("Try again"))]
        if session.simulation.result is Result.WON and number < len(campaign.levels):
            found.insert(0, Offer(_("Next level"), partial(table.level, number + 1)))
        found.append(Offer(_("Levels"), lambda: app.open(LevelsScene(app, table))))
    found.append(
        Offer(_("Watch"), lambda: app.open(ReplayScene(app, session.spec, session.recording())))
    )
    if session.simulation.deal.setup.seed is not None:
        found.append(action("copy", _("Copy code")))
    if session.can_undo_loss:
        found.append(action("undo", _("Undo")))
    return [*found, Offer(_("All games"), app.go_to_menu)]


def lesson(session: Session) -> str:
    """What to say under a level that has not been begun."""
    campaign = session.spec.campaign
    if (
        not campaign
        or session.entries
        or not (number := campaign.number(session.simulation.deal.tag))
    ):
        return ""
    level = campaign.levels[number - 1]
    parts = (
        _("Level {number}.").format(number=number),
        level.lesson and _(level.lesson),
        _(campaign.aim).format(count=level.marks[0]),
    )
    return " ".join(filter(None, parts))


def copy_code(app: App, session: Session) -> None:
    if code := share_code.encode(session.spec, session.simulation.same_board().setup):
        app.window.set_clipboard_text(code)
        app.notices.say(_("Copied {code}").format(code=code), 8)
