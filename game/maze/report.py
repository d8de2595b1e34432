"""Maze's figures and results."""

import esper

from components.grid import Cell
from components.maze import Par, Walker
from components.traits import Collectible
from game.core.report import Bar, Column, Figure, Ranking, Summary
from game.core.words import N_, _, clock_text, ngettext, precise_time
from game.maze.aids import steps
from systems.world import cell_of, the


def figures() -> dict[str, int]:
    return {"steps": steps(), "shortest": the(Par).steps}


def bar(ms: int) -> Bar:
    gems = the(Par).gems
    found = f"{gems - len(esper.get_component(Collectible))} / {gems}"
    left = (Figure(_("Gems"), found),) if gems else ()
    return Bar((Figure(_("Steps"), str(steps())), Figure(_("Time"), clock_text(ms)), *left))


def summary(ms: int) -> Summary:
    par = the(Par).steps
    extra = steps() - par
    detail = ngettext(
        "{count} step more than the shortest route.",
        "{count} steps more than the shortest route.",
        extra,
    )
    if extra:
        detail += " " + _("It is the wide band under your trail.")
    return Summary(
        _("You found the way") if extra else _("A perfect run"),
        detail.format(count=extra) if extra else _("You took the shortest route."),
        (
            Figure(_("Time"), precise_time(ms)),
            Figure(_("Steps"), str(steps())),
            Figure(_("Shortest"), str(par)),
        ),
    )


def whereabouts() -> Cell:
    return cell_of(esper.get_component(Walker)[0][0])


RANKING = Ranking(value=lambda ms: ms if the(Par).steps else None, show=precise_time)
COLUMNS = (Column.of(N_("Steps"), "steps"), Column.of(N_("Shortest"), "shortest"))
