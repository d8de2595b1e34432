"""Turns an explanation into a hint: what is drawn on the board at each step."""

from collections.abc import Collection, Sequence

from components.commands import Command
from components.grid import Cell
from components.looks import Region
from game.core.aids import Hint
from game.core.values import replace
from game.core.words import _, in_a_row
from game.mines.coach.explaining import Explanation
from game.mines.coach.steps import ExplanationStep

MOST_MARKS = 200
SAFE, MINE, KNOWN = "mines/hint_safe", "mines/hint_mine", "mines/hint_known"
SUPPOSED, IF_SAFE, IF_MINE = "mines/hint_supposed", "mines/hint_if_safe", "mines/hint_if_mine"


def as_hint(
    found: Explanation, flags: Collection[Cell] = (), commands: Sequence[Command] = ()
) -> Hint:
    """The explanation as a hint in steps. A known mine that has a flag is not marked."""
    known = dict.fromkeys(sorted(found.known.difference(flags))[:MOST_MARKS], KNOWN)
    marks: dict[Cell, tuple[str, int]] = {}
    shown = []
    for step in found.steps:
        depth = len(step.supposed)
        marks = {cell: mark for cell, mark in marks.items() if mark[1] <= depth}
        for cells, pictures in ((step.safe, (SAFE, IF_SAFE)), (step.mines, (MINE, IF_MINE))):
            marks |= dict.fromkeys(sorted(cells)[:MOST_MARKS], (pictures[depth > 0], depth))
        pictures_now = {cell: mark[0] for cell, mark in marks.items()}
        pictures_now |= dict.fromkeys(step.supposed, SUPPOSED)
        shown.append(
            Hint(step.text, pictures_now | known, regions=_regions(found, step), shaded=step.shaded)
        )
    warning = _("One of your flags is wrong.") * bool(found.safe.intersection(flags))
    leaning = _("Each grey mine is proved by a number beside it.") * bool(known)
    shown[0] = replace(shown[0], text=in_a_row(warning, leaning, shown[0].text))
    text = in_a_row(*(step.text for step in shown))
    return replace(shown[-1], text=text, commands=commands, steps=tuple(shown))


def _regions(found: Explanation, step: ExplanationStep) -> tuple[Region, ...]:
    order = list(found.letters)
    return tuple(
        Region(number.at, found.letters[number.at], order.index(number.at), number.cells)
        for number in step.numbers
    )
