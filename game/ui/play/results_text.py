"""What is said of a game: under a level before it begins, and in the results."""

from dataclasses import replace

from game.core import daily
from game.core.campaign import MOST_STARS, Campaign
from game.core.outcome import Outcome
from game.core.report import Figure, Summary
from game.core.session import Session
from game.core.words import _
from game.storage.autosave import Autosave

LESSON_MOVES = 3


def with_best(summary: Summary, autosave: Autosave) -> Summary:
    """The game's own summary, set against the player's best."""
    outcome, standing = autosave.outcome, autosave.standing
    show = autosave.session.spec.ranking.show
    if outcome is None or summary.shared:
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
    if daily.day_of(outcome.tag):
        is_done = outcome.value is not None
        detail += " " + (_("The daily is done.") if is_done else _("The daily is still to do."))
    figures = (*summary.figures, Figure(label, "–" if best is None else show(best)))
    summary = Summary(headline, detail, figures, outcome.stars, record=headline != summary.headline)
    campaign = autosave.session.spec.campaign
    if campaign and (number := campaign.number(outcome.tag)):
        return _of_a_level(summary, outcome, campaign, number)
    return summary


def _of_a_level(summary: Summary, outcome: Outcome, campaign: Campaign, number: int) -> Summary:
    """The figure that stars are judged on comes last, where it is never left out."""
    name, label = campaign.figure[0], campaign.label_at(number)
    others = (figure for figure in summary.figures if figure.label != _(label))
    summary = replace(summary, figures=(*others, Figure(_(label), str(outcome.figures[name]))))
    if outcome.stars:
        summary = replace(summary, headline=_("Level won"))
    if outcome.stars and outcome.assisted:
        summary = replace(summary, detail=_("With help, a level earns one star."))
    elif 0 < outcome.stars < MOST_STARS:
        summary = replace(summary, detail=campaign.aim_at(number))
    return summary


def lesson(session: Session) -> str:
    """What to say under a level that has not been begun. A lesson stays while it is first tried."""
    campaign = session.spec.campaign
    if not (campaign and (number := campaign.number(session.simulation.deal.tag))):
        return ""
    level = campaign.levels[number - 1]
    if session.entries and not (level.lesson and campaign.measure() <= LESSON_MOVES):
        return ""
    parts = (level.lesson and _(level.lesson), campaign.aim_at(number))
    return " ".join(filter(None, parts))
