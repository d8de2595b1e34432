"""Proof by counting: the fewest or most mines that each region can hold, against those left."""

from collections.abc import Sequence
from itertools import combinations

from components.grid import Cell
from game.core.words import _, in_a_row, ngettext
from game.mines.coach.rules import NONE
from game.mines.coach.situation import Cells, ShownNumber, Situation
from game.mines.coach.steps import Claim, ExplanationStep, Narrator, are_mines, are_safe
from game.mines.solver.counting import groups, tally

MOST_NAMED, MOST_TRIED = 3, 16
MOST_REGIONS = 4
"""The most regions that an explanation lists. The last one takes in any others."""


def regions(position: Situation) -> list[Claim]:
    """Each set of cells that numbers join together, with its bounds on mines, largest first."""
    grid, found = position.sight.grid, []
    for group in groups(position.clues()):
        cells = frozenset(grid.cell(i) for indexes, _need in group for i in indexes)
        counted = tally(group)
        most = counted.fewest + len(counted.layouts) - 1 if counted else len(cells)
        found.append(Claim(cells, counted.fewest if counted else 0, most))
    return sorted(found, key=lambda region: (-len(region.cells), min(region.cells)))


def _together(parts: Sequence[Claim]) -> Claim:
    cells = NONE.union(*(part.cells for part in parts))
    return Claim(cells, sum(part.least for part in parts), sum(part.most for part in parts))


def tell(
    narrator: Narrator, position: Situation, target: Cell, safe: Cells
) -> list[ExplanationStep]:
    """Explain by counting why `target` is safe, with any cells in `safe` that share the reason."""
    left, undecided = position.sight.mines - len(position.mines), frozenset(position.undecided())
    if left == 0:
        text = _("Count the mines: all {total} are known, so every other shut cell is safe.")
        claims = (are_safe(undecided),)
        return [
            ExplanationStep(text.format(total=position.sight.mines), claims=claims, counts=True)
        ]
    text = ngettext(
        "Count the mines: besides the proved ones, {count} is left.",
        "Count the mines: besides the proved ones, {count} are left.",
        left,
    ).format(count=left)
    if position.sight.flags - position.mines:
        text = in_a_row(text, _("A flag that no one number proves is not counted."))
    steps = [ExplanationStep(text, claims=(Claim(undecided, left, left),), counts=True)]
    parts = regions(position)
    inside = undecided - _together(parts).cells
    if target in inside and _together(parts).least == left:
        text = _("That is every mine that is left, so there is none for the ticked cells.")
        last = ExplanationStep(text, claims=(are_safe(inside & safe),), counts=True)
        return [*steps, *_bounds(narrator, position, (), at_least=True), last]
    return [*steps, *_supposing(narrator, position, target, left, inside - {target})]


def _supposing(
    narrator: Narrator, position: Situation, target: Cell, left: int, inside: Cells
) -> list[ExplanationStep]:
    after, supposed, cell = position.knowing([target]), (target,), frozenset([target])
    whole, others = _together(regions(after)), left - 1
    text = _("Suppose that the cell with the question mark were a mine. That would leave {count}.")
    steps = [
        ExplanationStep(text.format(count=others), claims=(are_mines(cell),), supposed=supposed)
    ]
    if whole.least > others:
        steps += _bounds(narrator, after, supposed, at_least=True)
        text = _("The numbers would need at least {least}, but only {count} would be left.")
    elif whole.most + len(inside) < others:
        steps += _bounds(narrator, after, supposed, at_least=False)
        text = _(
            "With {inside} in the cells that touch no number, that is {most} at most, and not "
            "{count}."
        )
    else:
        text = _("Then no way of filling the regions comes to exactly {count}.")
    said = text.format(
        least=whole.least, most=whole.most + len(inside), inside=len(inside), count=others
    )
    steps.append(
        ExplanationStep(said, shaded=whole.cells, supposed=supposed, breaks=True, counts=True)
    )
    return [
        *steps,
        ExplanationStep(_("So that cell cannot be a mine: it is safe."), claims=(are_safe(cell),)),
    ]


def _bounds(
    narrator: Narrator, position: Situation, supposed: tuple[Cell, ...], at_least: bool
) -> list[ExplanationStep]:
    parts = [part for part in regions(position) if part.least or not at_least]
    if len(parts) > MOST_REGIONS:
        parts = [*parts[: MOST_REGIONS - 1], _together(parts[MOST_REGIONS - 1 :])]
    text = _("The numbers round the shaded cells allow at most {count} there.")
    if at_least:
        text = _("The numbers round the shaded cells need at least {count} there.")
    steps, so_far = list[ExplanationStep](), 0
    for part in parts:
        so_far += (count := part.least if at_least else part.most)
        total = _("That makes {sum}.").format(sum=so_far) if steps else ""
        numbers = _apart(position, part) if at_least else ()
        needs = (narrator.needs(number) + _(".") for number in numbers)
        said = in_a_row(*needs, text.format(count=count), total)
        steps.append(ExplanationStep(said, numbers, (part,), part.cells, supposed, counts=True))
    return steps


def _apart(position: Situation, region: Claim) -> tuple[ShownNumber, ...]:
    """A few numbers that share no cell, and whose needs add up to the region's least; or none."""
    inside = [n for n in position.numbers.values() if n.cells and n.cells <= region.cells]
    for count in range(1, MOST_NAMED + 1):
        for some in combinations(inside[:MOST_TRIED], count):
            cells = [cell for number in some for cell in number.cells]
            if sum(number.need for number in some) == region.least and len({*cells}) == len(cells):
                return some
    return ()
