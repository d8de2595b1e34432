"""Finding the simplest way to a safe cell near where the player is looking, and showing it."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec import Struct

from components.commands import Command
from components.grid import Cell
from components.grids import Grid
from components.looks import Region
from game.core.aids import Hint
from game.core.jobs import Job
from game.core.values import replace
from game.core.words import N_, _, in_a_row, ngettext
from game.mines.coach import rules, supposing, totals
from game.mines.coach.rules import NONE, Deduction, pairs, singles, triples
from game.mines.coach.situation import Cells, Situation
from game.mines.coach.steps import ExplanationStep, Narrator, are_safe
from game.mines.solver.counting import groups, tally

CHAINS_TRIED = 6
REACHES = (2, 4, 8)
"""The distances from a cell within which a chain is looked for, tried in turn."""
DEEPEST = 2
NAMED = {
    rules.ONE_ONE: N_("This is the 1-1 pattern."),
    rules.ONE_TWO: N_("This is the 1-2 pattern."),
    rules.ONE_TWO_ONE: N_("It is part of a 1-2-1, whose mines are opposite the 1s."),
    rules.ONE_TWO_TWO_ONE: N_("It is part of a 1-2-2-1, whose mines are opposite the 2s."),
    rules.HOLE: N_("This is the hole pattern."),
    rules.PAIR: N_("This is the pair rule."),
    rules.CORNER: N_("This is the corner pattern."),
}


class Explanation(Struct, frozen=True):
    pattern: str
    steps: tuple[ExplanationStep, ...]
    letters: Mapping[Cell, str]
    """The letter given to each number that the explanation uses."""
    known: Cells
    """The mines that the explanation takes as known, each proved by a single number."""
    reduced: bool = False
    provers: Mapping[Cell, Cell] = {}
    """For some of the known mines, the number that proves it."""

    @property
    def safe(self) -> Cells:
        return NONE.union(*(step.safe for step in self.steps if not step.supposed))

    @property
    def mines(self) -> Cells:
        return NONE.union(*(step.mines for step in self.steps if not step.supposed))


def distance(cells: Iterable[Cell], near: Cell) -> tuple[int, Cell]:
    """The squared distance from `near` to the nearest of the cells, and that cell."""
    return min(((x - near[0]) ** 2 + (y - near[1]) ** 2, (x, y)) for x, y in cells)


def by_few_numbers(
    position: Situation, near: Cell, wanted: Cells | None = None
) -> Explanation | None:
    """Explain a safe cell by one number or two, first deducing other cells if that is needed."""
    lemmas: list[tuple[Situation, Deduction]] = []
    while True:
        mining: list[Deduction] = []
        for rule in (singles, pairs):
            found = list(rule(position))
            if opening := [d for d in found if (d.safe & wanted if wanted else d.safe)]:
                best = min(opening, key=lambda d: distance(d.safe & (wanted or d.safe), near))
                return _told([*_leading_to(position.sight.grid, lemmas, best), (position, best)])
            mining += found
        if not mining:
            return None
        lemmas += ((position, each) for each in mining)
        mines, safe = (
            NONE.union(*cells) for cells in zip(*((d.mines, d.safe) for d in mining), strict=True)
        )
        position = position.knowing(mines, safe)


def _leading_to(
    grid: Grid, lemmas: list[tuple[Situation, Deduction]], last: Deduction
) -> list[tuple[Situation, Deduction]]:
    """The deductions that `last` depends on: the earliest to settle each cell that it needs."""
    first: dict[Cell, int] = {}
    for index, (_position, found) in enumerate(lemmas):
        for cell in found.mines | found.safe:
            first.setdefault(cell, index)
    needed, queue = set[int](), [last]
    for found in queue:
        undecided = NONE.union(*(number.cells for number in found.numbers))
        near = {cell for number in found.numbers for cell in grid.around(number.at)}
        for cell, index in first.items():
            if index not in needed and cell not in undecided and cell in near:
                needed.add(index)
                queue.append(lemmas[index][1])
    return [lemmas[index] for index in sorted(needed)]


def _told(deductions: list[tuple[Situation, Deduction]]) -> Explanation:
    """Put deductions into words, named after the one hard deduction. Several make a chain."""
    narrator, first = Narrator(), deductions[0][0]
    steps = [step for _position, found in deductions for step in narrator.tell(found)]
    hard = [each for each in deductions if each[1].others] or deductions
    names = {rules.pattern_of(*each) for each in hard}
    is_one = len(names) == 1 and (
        len(hard) == 1 or names <= {rules.ONE_TWO_ONE, rules.ONE_TWO_TWO_ONE}
    )
    pattern = names.pop() if is_one else rules.CHAIN
    reduced = rules.is_reduced(*hard[0])
    if pattern in NAMED:
        reduction = _("The known mines reduce the numbers.") if reduced else ""
        steps[-1] = replace(steps[-1], text=in_a_row(steps[-1].text, _(NAMED[pattern]), reduction))
    known = first.mines_beside(narrator.letters) - NONE.union(*(step.mines for step in steps))
    return Explanation(
        pattern, tuple(steps), narrator.letters, known, reduced, first.provers(known)
    )


def explain(
    position: Situation, near: Cell, safe: Cells, wanted: Cells | None = None
) -> Job[Explanation]:
    """Explain a safe cell. `safe` is all the certain ones, and not empty; `wanted` narrows it."""
    if simple := by_few_numbers(position, near, wanted):
        return simple
    yield 0
    wanted = wanted or safe
    if threes := [found for found in triples(position) if found.safe & wanted]:
        return _told([(position, min(threes, key=lambda d: distance(d.safe & wanted, near)))])
    targets = sorted(wanted & safe_by_the_numbers(position), key=lambda c: distance([c], near))
    for depth in range(DEEPEST + 1):
        proofs = []
        for target in targets[:CHAINS_TRIED]:
            proofs.append(_refuted(position, target, depth))
            yield 0
        if found := [proof for proof in proofs if proof]:
            narrator = Narrator()
            best = min(found, key=lambda proof: (len(proof.places), proof.length))
            steps = tuple(supposing.tell(narrator, best))
            return Explanation(
                rules.CHAIN, steps, narrator.letters, position.mines_beside(best.places)
            )
    if targets:
        return _by_trying_all(position, targets[0])
    narrator = Narrator()
    steps = tuple(totals.tell(narrator, position, distance(wanted, near)[1], safe))
    return Explanation(rules.COUNTING, steps, narrator.letters, position.mines)


def _refuted(position: Situation, target: Cell, depth: int) -> supposing.Refutation | None:
    x, y = target
    for reach in REACHES[: len(REACHES) - depth]:
        places = [at for at in position.numbers if max(abs(at[0] - x), abs(at[1] - y)) <= reach]
        if proof := supposing.refute(position.only(places), target, depth):
            return proof
    return supposing.refute(position, target) if depth == 0 else None


def _by_trying_all(position: Situation, target: Cell) -> Explanation:
    """A one-step explanation, for the rare chain that is too tangled to follow."""
    region = next(part.cells for part in totals.regions(position) if target in part.cells)
    numbers = tuple(number for number in position.numbers.values() if number.cells & region)
    narrator = Narrator()
    text = _("However the mines fit these {count} numbers, the ticked cell is safe.")
    for number in numbers:
        narrator.name(number)
    step = ExplanationStep(
        text.format(count=len(numbers)), numbers, (are_safe(frozenset([target])),)
    )
    return Explanation(
        rules.CHAIN, (step,), narrator.letters, position.mines_beside(narrator.letters)
    )


def safe_by_the_numbers(position: Situation) -> Cells:
    """The cells that the numbers prove safe, whatever the total of mines."""
    grid, safe = position.sight.grid, set[Cell]()
    for group in groups(position.clues()):
        for cells, mined in counted.boxes if (counted := tally(group)) else ():
            safe.update(() if any(mined) else map(grid.cell, cells))
    return frozenset(safe)


MOST_MARKS = 200
SAFE, MINE, KNOWN = "mines/hint_safe", "mines/hint_mine", "mines/hint_known"
CLUE = "mines/hint_clue"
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
    warning = _("One of your flags is wrong.") if found.safe.intersection(flags) else ""
    leaning = _("Each grey mine is proved by a number beside it.") if known else ""
    if rings := {found.provers[mine]: CLUE for mine in known if mine in found.provers}:
        text = ngettext(
            "The ringed number needs all its shut cells, so the grey one must be a mine.",
            "A ringed number needs all its shut cells, so the grey ones must be mines.",
            len(known),
        )
        shown, leaning = [Hint(text, known | rings), *shown], ""
    shown[0] = replace(shown[0], text=in_a_row(warning, leaning, shown[0].text))
    text = in_a_row(*(step.text for step in shown))
    return replace(shown[-1], text=text, commands=commands, steps=tuple(shown))


def _regions(found: Explanation, step: ExplanationStep) -> tuple[Region, ...]:
    order = list(found.letters)
    return tuple(
        Region(number.at, found.letters[number.at], order.index(number.at), number.cells)
        for number in step.numbers
    )
