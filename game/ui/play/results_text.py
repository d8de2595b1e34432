"""The text shown under a level before it begins, and in a game's results."""

from datetime import date

from components.common import Status
from game.core.campaign import MOST_STARS
from game.core.options import Setup
from game.core.report import Figure, Summary
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _, in_a_row
from game.formats import share_code
from game.runtime import daily
from game.runtime.outcome import Outcome, StarGoal, star_goal_of
from game.runtime.session import Session
from game.storage.autosave import Autosave

LESSON_MOVES = MOST_NAMED = 3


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
        detail = in_a_row(detail, _("Assisted, so it sets no record."))
    elif standing and standing.record and best is not None:
        headline, label = _("A new best!"), _("Previous best")
    elif standing and standing.record:
        best = outcome.value
    if daily.day_of(outcome.tag) and standing:
        state = _("The daily is done.") if standing.daily_done else _("The daily is still to do.")
        detail = in_a_row(detail, state)
    figures = (*summary.figures, Figure(label, "–" if best is None else show(best)))
    summary = replace(summary, record=headline != summary.headline, stars=outcome.stars)
    summary = replace(summary, headline=headline, detail=detail, figures=figures)
    aim = star_goal_of(autosave.session.simulation.deal)
    return _of_a_level(summary, outcome, aim) if aim else summary


def with_feats(summary: Summary, session: Session, earned: int) -> Summary:
    """Adds what a game has unlocked, and the nearest feat that is still to be won."""
    feats, simulation = session.spec.feats, session.simulation
    if not (feats and feats.applies(simulation.deal.setup)) or simulation.get(Status).assisted:
        return summary
    done, lines = feats.done_now(), []
    if new := feats.among(done & ~earned):
        names = _(", ").join(_(feat.prize) for feat in new[:MOST_NAMED])
        if more := len(new[MOST_NAMED:]):
            names = _("{names}, and {count} more").format(names=names, count=more)
        lines.append((new[0].picture, _("Unlocked: {prizes}").format(prizes=names)))
    if nearest := feats.nearest(earned | done):
        far = f"{nearest.progress()}\u00a0/\u00a0{nearest.goal}" * (nearest.goal > 1)
        lines.append((nearest.picture, _("Next: {task}").format(task=in_a_row(nearest.task, far))))
    return replace(summary, news=tuple(lines))


def _of_a_level(summary: Summary, outcome: Outcome, aim: StarGoal) -> Summary:
    """A level's summary. The figure that stars are judged on is last, so is never left out."""
    others = (each for each in summary.figures if each.label not in (_(aim.label), _("Shortest")))
    judged = Figure(_(aim.label), str(outcome.figures[aim.figure]))
    summary = replace(summary, figures=(*others, judged))
    if outcome.stars:
        summary = replace(summary, headline=_("Level won"))
    if outcome.stars and outcome.assisted:
        summary = replace(summary, detail=_("With help, a level earns one star."))
    elif 0 < outcome.stars < MOST_STARS:
        summary = replace(summary, detail=aim.sentence)
    return summary


def lesson(session: Session, with_the_aim: bool) -> str:
    """The text under a level that has not been begun. A lesson stays for the first few moves."""
    if not (aim := star_goal_of(session.simulation.deal)):
        return ""
    if session.simulation.get(Status).assisted:  # Its stars are out of reach.
        return ""
    if session.entries and not (aim.lesson and aim.measure() <= LESSON_MOVES):
        return ""
    return in_a_row(aim.lesson and _(aim.lesson), aim.sentence if with_the_aim else "")


def daily_line(spec: AnySpec, day: date, result: str, setup: Setup) -> str:
    """A daily's result to send to friends. It ends with the code, so can be entered as a code."""
    return _("Gridcade {game} daily, {date}: {result}. Play it: {code}").format(
        game=_(spec.title), date=day.isoformat(), result=result, code=share_code.encode(spec, setup)
    )
