"""What the results of a game say, and what they offer to do next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.core import share_code
from game.core.report import Figure, Summary
from game.core.session import Session
from game.core.words import _
from game.storage.autosave import Autosave
from game.ui.results import Offer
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
    return Summary(
        headline, detail, (*summary.figures, Figure(label, "–" if best is None else show(best)))
    )


def offers(app: App, session: Session) -> list[Offer]:
    def action(name: str, label: str) -> Offer:
        return Offer(label, partial(app.act, name), app.bindings.caps(name))

    found = [action("new", _("New board")), action("again", _("Same board"))]
    found.append(Offer(_("Watch"), lambda: app.open(ReplayScene(app, session.recording()))))
    if session.simulation.deal.setup.seed is not None:
        found.append(action("copy", _("Copy code")))
    if session.can_undo_loss:
        found.append(action("undo", _("Undo")))
    return [*found, Offer(_("All games"), app.go_to_menu)]


def copy_code(app: App, session: Session) -> None:
    if code := share_code.encode(session.spec, session.simulation.same_board().setup):
        app.window.set_clipboard_text(code)
        app.notices.say(_("Copied {code}").format(code=code), 8)
