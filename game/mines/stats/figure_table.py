"""Each of a replay's figures as the window shows and explains it."""

from collections.abc import Mapping
from typing import Any

from game.core.report import Measure, Record
from game.core.words import N_, precise_time
from game.mines.report import EFFICIENCY, SPEED, clicks_in


def _of_record(record: Record) -> Measure:
    return Measure(record.label, record.line, lambda f: record.show(record.value(f, f["time_ms"])))


def _estimated_time(facts: Mapping[str, Any]) -> str:
    ms = facts["time_ms"] * facts["3bv"] // facts["3bv_solved"]
    return "–" if facts["result"] == "won" or not ms else precise_time(ms)


MEASURES = (
    Measure(
        N_("Time"), N_("From the first reveal to the last."), lambda f: precise_time(f["time_ms"])
    ),
    Measure(
        N_("3BV"),
        N_("The fewest clicks that clear the board without flags: those done, and all."),
        "{0[3bv_solved]} / {0[3bv]}".format,
    ),
    _of_record(SPEED),
    Measure(
        N_("Clicks"),
        N_("Left clicks, right clicks and chords."),
        "{0[left]} + {0[right]} + {0[chords]}".format,
    ),
    _of_record(EFFICIENCY),
    Measure(
        N_("ZiNi"),
        N_("About the fewest clicks that clear the board with flags and chords."),
        "{0[zini]:d}".format,
        is_listed=True,
    ),
    Measure(
        N_("Wasted"),
        N_("Clicks that opened no safe cell and flagged no new mine."),
        lambda facts: str(clicks_in(facts) - facts["effective"]),
        is_listed=True,
    ),
    Measure(
        N_("STNB"),
        N_("Speed on one scale for the ranked, intermediate and expert boards."),
        "{0[stnb]:.1f}".format,
        is_listed=True,
    ),
    Measure(
        N_("Path"),
        N_("How far the pointer went, in pixels, if a cell is 16 wide."),
        "{0[path]:,.0f}".format,
        is_listed=True,
    ),
    Measure(
        N_("Luck"),
        N_("Risk survived: 0 with no guess, and 0.30 more for each 50/50."),
        "{0[luck]:.2f}".format,
        is_listed=True,
    ),
    Measure(
        N_("Est. time"),
        N_("After a loss: the time for the whole board at that speed."),
        _estimated_time,
        is_listed=True,
    ),
)
