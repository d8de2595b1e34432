"""Minesweeper's figures and results."""

from collections.abc import Mapping
from functools import lru_cache

import esper

from components.common import Board, Result, Status
from components.mines import FLAG_MODE, Changes, Clicks, Cover, Minefield, Mouse, Tile
from game.core.report import Bar, Column, Figure, Ranking, Summary
from game.core.words import N_, _, ngettext, precise_time
from game.mines import aids
from game.mines.measure import measure
from systems.world import the

_measure = lru_cache(1)(measure)  # The results, the ranking and the history all ask at once.


def _work() -> tuple[int, int]:
    """The board's 3BV, and how much of it is solved."""
    board, field = the(Board), the(Minefield)
    if not field.laid:
        return 0, 0
    if the(Status).result is Result.WON:
        bv = _measure(board.width, board.height, field.mined, ()).bv
        return bv, bv
    changed = {y * board.width + x for move in the(Changes).moves for x, y in move}
    opened = (
        i for i in changed if esper.component_for_entity(board.cells[i], Tile).cover is Cover.OPEN
    )
    work = _measure(board.width, board.height, field.mined, tuple(opened))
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
    return Bar(
        (Figure(_("Mines"), f"{mines_left():03}"), Figure(_("Time"), f"{ms // 1000:03}")),
        digits="mines/digit_",
        face=f"mines/{face}",
        pressed_face="mines/face_pressed",
        toggle=(FLAG_MODE.name, "mines/flag"),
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
    return Summary(
        headline,
        detail,
        (
            Figure(_("Time"), precise_time(ms)),
            Figure(_("3BV"), f"{counts['3bv_solved']} / {counts['3bv']}"),
            Figure(_("3BV/s"), f"{1000 * counts['3bv_solved'] / ms:.2f}" if ms else "–"),
            Figure(_("Efficiency"), f"{counts['3bv_solved'] / max(1, aids.clicks()):.0%}"),
            Figure(_("Left clicks"), str(counts["left"])),
            Figure(_("Right clicks"), str(counts["right"])),
            Figure(_("Chords"), str(counts["chords"])),
        ),
    )


def _ranked_time(ms: int) -> int | None:
    """A board that opens in a click or two is luck, and sets no record."""
    return ms if the(Status).result is Result.WON and figures()["3bv"] > 2 else None


RANKING = Ranking(value=_ranked_time, show=precise_time)
COLUMNS = (
    Column.of(N_("3BV"), "3bv"),
    Column(N_("3BV/s"), lambda counts, ms: 1000 * counts["3bv_solved"] / ms, "{:.2f}".format),
    Column(N_("Clicks"), lambda counts, ms: clicks_in(counts)),
    Column(
        N_("Efficiency"),
        lambda counts, ms: counts["3bv_solved"] / clicks_in(counts),
        "{:.0%}".format,
    ),
)
