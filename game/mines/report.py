"""Minesweeper's figures and results."""

import esper

from components.common import Board, Result, Status
from components.mines import Clicks, Cover, Minefield, Mouse, Tile
from game.core.report import Bar, Figure, Ranking, Summary
from game.core.words import _, ngettext, precise_time
from game.mines.measure import measure
from systems.mines.tiles import mine_indexes
from systems.world import the


def figures() -> dict[str, int]:
    board, clicks = the(Board), the(Clicks)
    bv = solved = 0
    if the(Minefield).laid:
        tiles = (esper.component_for_entity(entity, Tile) for entity in board.cells)
        opened = [index for index, tile in enumerate(tiles) if tile.cover is Cover.OPEN]
        work = measure(board.width, board.height, mine_indexes(board), opened)
        bv, solved = work.bv, work.solved
    return {
        "3bv": bv,
        "3bv_solved": solved,
        "left": clicks.left,
        "right": clicks.right,
        "chords": clicks.chords,
    }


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
        toggle=("flag_mode", "mines/flag"),
    )


def summary(ms: int) -> Summary:
    counts, field = figures(), the(Minefield)
    clicks = counts["left"] + counts["right"] + counts["chords"]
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
            Figure(_("Efficiency"), f"{counts['3bv_solved'] / max(1, clicks):.0%}"),
            Figure(_("Clicks"), f"{counts['left']} + {counts['right']} + {counts['chords']}"),
        ),
    )


def _ranked_time(ms: int) -> int | None:
    """A board that opens in a click or two is luck, and sets no record."""
    return ms if the(Status).result is Result.WON and figures()["3bv"] > 2 else None


RANKING = Ranking(value=_ranked_time, show=precise_time)
