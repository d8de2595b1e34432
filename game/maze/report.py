"""Maze's figures and results."""

import esper

from components.common import Result, Status
from components.grid import Cell
from components.journal import Journal
from components.maze import Par, Puzzle
from components.traits import Collectible
from game.core.report import Bar, Column, Figure, Ranking, Summary
from game.core.words import N_, _, clock_text, in_a_row, ngettext, precise_time
from game.maze.aids import is_puzzle
from game.maze.legend import mechanics_with
from game.maze.mechanic import Mechanic
from systems.maze.player import player, steps_taken
from systems.world import GAME, cell_of, the

TURN_WEIGHT = 10**12
"""A puzzle's score is its time, plus this once, and once more for each turn over the shortest."""


def _has_marks() -> bool:
    return esper.has_component(GAME, Journal)


def figures() -> dict[str, int]:
    is_unknown = _has_marks() and not the(Par).steps
    return (
        {"steps": steps_taken()}
        if is_unknown
        else {"steps": steps_taken(), "shortest": the(Par).steps}
    )


def bar(ms: int) -> Bar:
    gems = the(Par).gems
    found = f"{gems - len(esper.get_component(Collectible))} / {gems}"
    held = [Figure(_("Gems"), found)] if gems else []
    if not is_puzzle():
        time = Figure(_("Time"), clock_text(ms))
        return Bar((Figure(_("Steps"), str(steps_taken())), time, *held))
    mechanics = mechanics_with(mark for _cell, mark in the(Puzzle).marks)
    held += (mechanic.figure() for mechanic in mechanics if mechanic.figure)
    shown = (Figure(_("Turns"), str(steps_taken())), *held)
    return Bar(shown, note="" if steps_taken() else _introduction(mechanics))


def _introduction(mechanics: list[Mechanic]) -> str:
    """A puzzle's opening note: its rule, if it has only one mechanic, and the turns to aim for."""
    lines = [_(mechanic.help) for mechanic in mechanics if len(mechanics) == 1]
    return in_a_row(*lines, _shortest()) if the(Par).steps else ""


def _shortest() -> str:
    count = the(Par).steps
    text = ngettext("It can be done in {count} turn.", "It can be done in {count} turns.", count)
    return text.format(count=count)


def _puzzle_summary() -> Summary:
    par = the(Par).steps
    shown: tuple[Figure, ...] = (Figure(_("Turns"), str(steps_taken())),)
    if the(Status).result is Result.LOST:
        present = mechanics_with(mark for _cell, mark in the(Puzzle).marks)
        causes = (_(each.if_lost) for each in present if each.if_lost)
        return Summary(_("Caught"), next(causes, ""), shown)
    if not par:
        return Summary(_("Solved"), _("Its shortest solution is not known."), shown)
    shown += (Figure(_("Shortest"), str(par)),)
    if steps_taken() == par:
        return Summary(_("A perfect solution"), _("It cannot be done in fewer turns."), shown)
    return Summary(_("Solved"), _shortest(), shown)


def summary(ms: int) -> Summary:
    if is_puzzle() or (_has_marks() and not the(Par).steps):
        return _puzzle_summary()
    par = the(Par).steps
    extra = steps_taken() - par
    detail = ngettext(
        "{count} step more than the shortest route.",
        "{count} steps more than the shortest route.",
        extra,
    )
    if extra:
        detail = in_a_row(detail, _("It is the wide band under your trail."))
    return Summary(
        _("You found the way") if extra else _("A perfect run"),
        detail.format(count=extra) if extra else _("You took the shortest route."),
        (
            Figure(_("Time"), precise_time(ms)),
            Figure(_("Steps"), str(steps_taken())),
            Figure(_("Shortest"), str(par)),
        ),
    )


def player_cell() -> Cell:
    return cell_of(player())


def _mark(ms: int) -> int | None:
    """A win's score. Puzzles rank by turns over the shortest, then time, so they compare fairly."""
    if the(Status).result is not Result.WON or not steps_taken():
        return None
    return ms + is_puzzle() * TURN_WEIGHT * (1 + steps_taken() - the(Par).steps)


def _show(mark: int) -> str:
    if mark < TURN_WEIGHT:
        return precise_time(mark)
    extra, ms = divmod(mark - TURN_WEIGHT, TURN_WEIGHT)
    text = ngettext("+{count} turn, {time}", "+{count} turns, {time}", extra)
    return (text if extra else _("Perfect, {time}")).format(count=extra, time=clock_text(ms))


RANKING = Ranking(_mark, _show, charted=lambda mark: mark % TURN_WEIGHT)
COLUMNS = (Column.of(N_("Steps"), "steps"), Column.of(N_("Shortest"), "shortest"))
