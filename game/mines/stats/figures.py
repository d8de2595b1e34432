"""Works out a replay's competitive figures. docs/command-line.md defines them."""

from collections.abc import Mapping
from itertools import pairwise
from math import dist, log10, sqrt
from typing import Any

from components.mines import Press
from game.core.jobs import Job, part
from game.core.report import Measure, Record
from game.core.words import N_, precise_time
from game.mines.coach.hints import safe_cells
from game.mines.coach.moves import BoardMove, MoveLog, is_proved
from game.mines.coach.snapshot import Snapshot
from game.mines.coach.zini import zini
from game.mines.layout import MinesLayout
from game.mines.report import EFFICIENCY, SPEED, clicks_in
from game.mines.solver.logic import SAFE, UNKNOWN, Logic
from game.mines.solver.odds import compute_odds
from game.runtime.outcome import ABANDONED, Outcome
from game.runtime.playback import outcome_of_replay
from game.runtime.recording import Recording

STNB = {(8, 8, 10): 36, (16, 16, 40): 162, (30, 16, 99): 435}


def stnb(size: tuple[int, int, int], bv: int, solved: int, ms: int) -> float | None:
    if size not in STNB or not (ms and bv):
        return None
    return float(STNB[size] * solved / (ms / 1000) ** 1.7 * sqrt(solved / bv))


def of_a_replay(recording: Recording) -> Job[tuple[Outcome, dict[str, Any]]]:
    layout = recording.deal.layout
    assert isinstance(layout, MinesLayout)
    log = MoveLog()
    outcome = yield from part(outcome_of_replay(recording, log.watch), 0, 0.4)
    board = Snapshot(layout.geometry, log.mined)
    size = (layout.width, layout.height, layout.mines)
    work = outcome.figures["3bv"], outcome.figures["3bv_solved"]
    luck, guesses, needless = yield from part(_guesses(log, board), 0.4, 0.9)

    return outcome, {
        "mines": size[2],
        "zini": (yield from part(zini(board), 0.9, 1)) if log.mined else None,
        "effective": log.effective,
        "path": _path(recording, log, outcome.result != ABANDONED),
        "stnb": stnb(size, *work, outcome.time_ms) if board.grid.is_plain else None,
        "luck": None if outcome.result == "lost" else luck,
        "guesses": guesses,
        "needless_guesses": needless,
    }


def _path(recording: Recording, log: MoveLog, is_over: bool) -> float | None:
    """The pointer's travel on the board from first reveal to last, at 16 pixels to a cell."""
    track, layout = recording.track, recording.deal.layout
    reveals = [move for move in log.moves if move.opens]
    if not (track and reveals):
        return None
    first = max(0, track.before(_command_of(recording, reveals[0])) - 1)
    last = track.before(_command_of(recording, reveals[-1])) if is_over else None
    points, bounds = track.part(first, last), layout.geometry.bounds
    places = (p[2:] for p in points if bounds.holds(p.x, p.y))
    return round(16 * sum(dist(*step) for step in pairwise(places)), 2)


def _command_of(recording: Recording, move: BoardMove) -> int:
    """The index of the command that made a move. Several commands may share the move's time."""
    timed = [(n, entry.command) for n, entry in enumerate(recording.entries) if entry.ms == move.ms]
    cell = move.chorded or move.aimed[0]
    made = (n for n, c in timed if getattr(c, "cell", None) == cell and not isinstance(c, Press))
    return next(made, timed[-1][0])


def _guesses(log: MoveLog, board: Snapshot) -> Job[tuple[float | None, int | None, int | None]]:
    """The luck, guesses and needless guesses. All None after an undo, which voids them."""
    if any(move.undoes for move in log.moves):
        return None, None, None
    logic, luck, guesses, needless = Logic(board.grid, len(board.mined)), 0.0, 0, 0
    for index, move in enumerate(moves := [move for move in log.moves if move.opens]):
        if not is_proved(logic, move.aimed) and index:
            aimed = [logic.number(cell) for cell in move.aimed]
            had_a_safe_cell = bool(safe_cells((yield from compute_odds(logic))))
            if (chance := (yield from _all_safe(logic.copy(), aimed))) < 1:
                luck -= log10(chance or 1)
                guesses, needless = guesses + 1, needless + had_a_safe_cell
        for cell in move.cells.keys() - board.mined:
            logic.open(logic.number(cell), board.clue(cell))
        yield index / len(moves)
    return luck, guesses, needless


def _all_safe(logic: Logic, numbers: list[int]) -> Job[float]:
    """The chance that all the cells are safe: each one's, given that those before it are."""
    chance = 1.0
    for number in numbers:
        chance *= 1 - (yield from compute_odds(logic)).at(number)
        if not chance:
            return 0.0
        if logic.state[number] == UNKNOWN:
            logic.settle(number, SAFE)
    return chance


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
