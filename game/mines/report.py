"""Minesweeper's figures and results."""

from collections.abc import Mapping
from functools import lru_cache

import esper

from components.common import Board, Result, Status
from components.mines import FLAG_MODE, Changes, Clicks, Cover, Minefield, Mouse, Tile
from game.core.report import Bar, Column, Figure, Ranking, Record, Summary
from game.core.values import replace
from game.core.words import N_, _, ngettext, precise_time
from game.mines.measure import measure
from systems.world import playing, the

BEGINNERS_CELLS = 9 * 9
MOST_COUNTED = 50 * 50
"""The most cells that a board may have for its 3BV to be counted during play."""

_measure = lru_cache(1)(measure)  # The results, the ranking and the history all ask at once.


def _work(seen: bool = False) -> tuple[int, int]:
    """The board's 3BV, and how much of it is solved."""
    board, field = the(Board), the(Minefield)
    if not field.laid:
        return 0, 0
    if the(Status).result is Result.WON:
        bv = _measure(board.grid, field.mined, ()).bv
        return bv, bv
    changed = {y * board.width + x for move in the(Changes).moves for x, y in move}
    opened = (
        i for i in changed if esper.component_for_entity(board.cells[i], Tile).cover is Cover.OPEN
    )
    work = _measure(board.grid, field.mined, tuple(opened), seen)
    return work.bv, work.solved


def figures() -> dict[str, int]:
    clicks, (bv, solved) = the(Clicks), _work()
    return {
        "3bv": bv,
        "3bv_solved": solved,
        "left": clicks.left,
        "right": clicks.right,
        "chords": clicks.chords,
    }


def clicks_in(counts: Mapping[str, int]) -> int:
    return counts["left"] + counts["right"] + counts["chords"]


def mines_left() -> int:
    field = the(Minefield)
    return 0 if the(Status).result is Result.WON else max(0, field.mines - field.flags)


def bar(ms: int) -> Bar:
    mouse, result = the(Mouse), the(Status).result
    if result is not Result.PLAYING:
        face = f"face_{result}"
    elif (mouse.left and not mouse.chorded) or mouse.middle:
        face = "face_surprised"
    else:
        face = "face"
    extra, warning = the(Minefield).flags - the(Minefield).mines, None
    if extra > 0 and result is Result.PLAYING:
        warning = (
            ngettext("{count} flag", "{count} flags", extra).format(count=extra),
            _("too many"),
        )
    return Bar(
        (
            Figure(_("Mines"), f"{mines_left():03}", warning=warning),
            Figure(_("Time"), f"{ms // 1000:03}", is_the_timer=True),
        ),
        digits="mines/digit_",
        counter="mines/counter",
        face=f"mines/{face}",
        pressed_face="mines/face_pressed",
        toggle=(FLAG_MODE.name, "mines/flag"),
        note=_("Click any cell to begin. The first is always safe.") if _needs_a_lead() else "",
    )


def _needs_a_lead() -> bool:
    """Whether it is a beginner's board, with no mines laid yet."""
    return not the(Minefield).laid and len(the(Board).cells) <= BEGINNERS_CELLS


def pace(ms: int) -> str:
    if ms < 1000 or len(the(Board).cells) > MOST_COUNTED:
        return ""
    return _("3BV/s") + f" {1000 * _work(seen=True)[1] / ms:.2f}"


def counters(ms: int) -> tuple[Figure, ...]:
    if len(the(Board).cells) > MOST_COUNTED:
        return ()
    counts = figures()
    clicks = Figure(_("Clicks"), str(clicks_in(counts)))
    return *_speed(counts, ms if ms >= 1000 or not playing() else 0), clicks


def _speed(counts: Mapping[str, int], ms: int) -> tuple[Figure, ...]:
    return (
        Figure(_("3BV"), f"{counts['3bv_solved']} / {counts['3bv']}"),
        Figure(_("3BV/s"), f"{1000 * counts['3bv_solved'] / ms:.2f}" if ms else "–"),
        Figure(_("Efficiency"), f"{counts['3bv_solved'] / max(1, clicks_in(counts)):.0%}"),
    )


def summary(ms: int) -> Summary:
    counts, field = figures(), the(Minefield)
    if the(Status).result is Result.WON:
        headline, detail = _("Field cleared"), _("Every safe cell is open.")
    else:
        headline = _("You hit a mine")
        detail = ngettext(
            "{count} safe cell was left.", "{count} safe cells were left.", field.shut
        ).format(count=field.shut)
    speed = (replace(figure, is_technical=True) for figure in _speed(counts, ms))
    return Summary(headline, detail, (Figure(_("Time"), precise_time(ms)), *speed))


def _ranked_time(ms: int) -> int | None:
    """The time of a win. A board that opens in a click or two is luck, and sets no record."""
    return ms if the(Status).result is Result.WON and figures()["3bv"] > 2 else None


RANKING = Ranking(value=_ranked_time, show=precise_time)


def _time_without_flags(counts: Mapping[str, int], ms: int) -> int:
    if counts["right"]:
        raise LookupError
    return ms


SPEED = Record(
    N_("3BV/s"),
    lambda counts, ms: 1000 * counts["3bv_solved"] / ms,
    "{:.2f}".format,
    line=N_("Speed, whatever the board: 3BV solved each second."),
)
EFFICIENCY = Record(
    N_("Efficiency"),
    lambda counts, ms: counts["3bv_solved"] / clicks_in(counts),
    "{:.0%}".format,
    line=N_("3BV solved for each click. Good chords take it past 100%."),
)
NO_FLAGS = Record(
    N_("No-flag time"),
    _time_without_flags,
    lambda ms: precise_time(round(ms)),
    is_high=False,
    line=N_("Wins without a single right click."),
)
RECORDS = (SPEED, EFFICIENCY, NO_FLAGS)
COLUMNS = (
    Column.of(N_("3BV"), "3bv"),
    SPEED,
    Column(N_("Clicks"), lambda counts, ms: clicks_in(counts)),
    EFFICIENCY,
)
