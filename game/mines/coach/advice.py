"""The one thing to work on, with which a review ends."""

from collections import Counter
from statistics import median
from typing import NamedTuple

from components.grids import Grid
from game.core.jobs import Job
from game.core.words import N_, _, in_a_row
from game.mines.coach.moves import MoveLog
from game.mines.coach.rules import PATTERNS
from game.mines.coach.savings import ADVICE, gaps_of
from game.mines.coach.snapshot import Snapshot
from game.mines.coach.speed import CHORDS, DETOURS, FLAGS, WASTE
from game.mines.coach.zini import without_flags, zini

GUESS, CLICKS, PAR = "guess", "clicks", "par"
"""The names of the skills that are not patterns."""
FLUENT_MS = 600
"""A player whose usual move is this quick takes risks on purpose, and is advised on speed."""
WORTH_SAYING_MS = 500
WASTEFUL = 0.15
TOO_MANY = 1.25
"""As a multiple of the fewest clicks."""
NO_FAULT = N_("Nothing to fault in this game. Try a larger board, or a higher grade.")
SLOW, POOR, NEEDLESS = range(3)


class Suggestion(NamedTuple):
    """Something to work on. The greatest is the one that is given."""

    kind: int
    """Lost time, a poor guess, or a needless one."""
    size: int
    """The milliseconds lost, or whether the guess was fatal."""
    text: str
    skill: str


def against_the_fewest(log: MoveLog, grid: Grid, advice: str, skill: str) -> Job[tuple[str, str]]:
    """Put a won game's clicks before its advice. Far too many are themselves the thing to mend."""
    board = Snapshot(grid, log.mined)
    fewest = yield from zini(board)
    text = _("You took {clicks} clicks, on a board that {fewest} can clear.")
    plan = _("Before you flag, look for the number whose chord opens most for the fewest flags.")
    if fewest and all(move.opens for move in log.moves):
        fewest = without_flags(board)
        text = _("You took {clicks} clicks, on a board that {fewest} can clear without flags.")
        plan = _("Open the cells that may be empty first: an opening clears its edge for free.")
    if not fewest or fewest >= log.clicks:
        return advice, skill
    if advice == _(NO_FAULT) and log.clicks > max(fewest + 3, TOO_MANY * fewest):
        advice, skill = plan, PAR
    return in_a_row(text.format(clicks=log.clicks, fewest=fewest), advice), skill


def about_a_cost(habit: str, ms: int) -> Suggestion:
    text = _(ADVICE.get(habit, N_("Spot this pattern sooner: {name}. It cost you {seconds} s.")))
    said = text.format(name=_(PATTERNS.get(habit, habit)), seconds=f"{ms / 1000:.1f}")
    return Suggestion(
        SLOW, ms, said, {FLAGS: PAR, CHORDS: PAR, WASTE: PAR, DETOURS: ""}.get(habit, habit)
    )


def closing_advice(
    about_moves: list[Suggestion], is_lost: bool, costs: Counter[str], log: MoveLog, had_help: bool
) -> tuple[str, str]:
    """The one piece of advice, and its skill.

    A bad guess comes first, unless a quick player survived it; and then the costliest habit.
    """
    found = list(about_moves)
    if not had_help:
        found += (about_a_cost(*cost) for cost in costs.items() if cost[1] >= WORTH_SAYING_MS)
    if not is_lost and median(gaps_of(log.moves).values() or [0]) <= FLUENT_MS:
        found = [advice for advice in found if advice.kind == SLOW] or found
    if found:
        return max(found).text, max(found).skill
    if not had_help and log.clicks - log.effective > max(2, WASTEFUL * log.clicks):
        return _(
            "Save clicks: flag only what you will chord on, and chord only when it opens."
        ), CLICKS
    if had_help:
        return _("This game had help. Play one alone to see what to work on."), ""
    return _(NO_FAULT), ""
