"""The review's moments about wasted clicks and travel, and their cost in milliseconds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from components.looks import Region
from game.core.aids import Hint
from game.core.coaching import Moment
from game.core.values import replace
from game.core.words import N_, _, ngettext
from game.mines.coach.clicks import marks_for
from game.mines.coach.moves import BoardMove
from game.mines.coach.rules import SINGLE
from game.mines.coach.speed import CHORDS, DETOURS, FLAGS, WASTE, Saving, place_of

CROSS = "mines/hint_slip"
MOST_SHOWN = 2
"""The most moments of each kind. The advice counts them all."""
ADVICE = {
    FLAGS: N_(
        "Flag only what you will chord on. Flags that never paid cost you about {seconds} s."
    ),
    CHORDS: N_("Chord more. Cells opened one by one cost you about {seconds} s."),
    SINGLE: N_("Read the next number while you click. Pauses cost you about {seconds} s."),
    WASTE: N_("Click only when it will do something. Idle clicks cost you about {seconds} s."),
    DETOURS: N_("Finish an area before you leave it. Coming back cost you about {seconds} s."),
}


def gaps_of(moves: Sequence[BoardMove]) -> dict[int, int]:
    """The milliseconds before each move, once the first cell is open."""
    first = next((index for index, move in enumerate(moves) if move.opens), len(moves))
    return {n: b.ms - a.ms for n, (a, b) in enumerate(pairwise(moves[first:]), first + 1)}


def costs_of(savings: Sequence[Saving], moves: Sequence[BoardMove]) -> Counter[str]:
    """A click costs the player's usual time for one, and a way back what it took beyond that.

    An idle click needs no reading, so it costs no more than the player's quickest moves do.
    """
    gaps, costs = gaps_of(moves), Counter[str]()
    usual = median(gaps.values() or [0])
    for saving in savings:
        back = max(0, min(gaps.get(min(saving.dropped), 0), 4 * usual) - usual)
        costs[saving.habit] += round(back if saving.habit == DETOURS else saving.clicks * usual)
    quick = median(sorted(gaps.values())[: len(gaps) // 5] or [usual])
    for index, gap in gaps.items():  # Idle clicks between two moves may even cost nothing.
        costs[WASTE] += round(min(max(0, gap - usual), moves[index].idle_before * quick))
    return +costs


def moments_of(
    savings: Sequence[Saving], moves: Sequence[BoardMove], began: int
) -> Iterator[Moment]:
    def moment(index: int, title: str, hint: Hint) -> Moment:
        return Moment(moves[index].begun_at, max(0, moves[index].ms - began), title, hint)

    best_first = sorted(savings, key=lambda saving: (-saving.clicks, -saving.cells))
    unused = [saving.at for saving in savings if saving.habit == FLAGS and not saving.better]
    if unused:
        text = ngettext(
            "No chord used the crossed flag. Leaving it out saves a click.",
            "No chord used the {count} crossed flags. Leaving them out saves {count} clicks.",
            len(unused),
        )
        crossed = {place_of(moves[index]): CROSS for index in unused}
        after = min(max(unused) + 1, len(moves) - 1)
        yield moment(after, _("Unused flags"), Hint(text.format(count=len(unused)), crossed))
    for habit in (FLAGS, CHORDS, DETOURS):
        at_once = (s for s in best_first if {at for at, _click in s.better} == {s.at})
        for saving in [s for s in at_once if s.habit == habit][:MOST_SHOWN]:
            title, text = _words(saving)
            better = Hint(text, marks_for(click for _at, click in saving.better))
            made = Hint(_("These were your clicks, in order."), regions=_numbered(saving, moves))
            yield moment(saving.at, title, replace(better, steps=(better, made)))


def _numbered(saving: Saving, moves: Sequence[BoardMove]) -> list[Region]:
    """The player's own clicks, in the order in which they were made."""
    places = (place_of(moves[index]) for index in sorted(saving.dropped))
    return [Region(at, str(number), 3, frozenset()) for number, at in enumerate(places, 1)]


def _words(saving: Saving) -> tuple[str, str]:
    counts = {
        "better": len(saving.better),
        "made": len(saving.dropped),
        "cells": round(saving.cells),
    }
    title, text = (
        _("A chord missed"),
        _("You used {made} clicks here. A chord on the ring, with its flags, takes {better}."),
    )
    if saving.habit == FLAGS:
        title, text = (
            _("A poor flag"),
            _("You used {made} clicks to flag and chord. Opening what is ticked takes {better}."),
        )
    elif saving.habit == DETOURS:
        title, text = (
            _("A long way round"),
            _("You came back for the marked cells. Doing them now saves {cells} cells of travel."),
        )
    return title, text.format(**counts)
