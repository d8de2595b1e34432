"""An explanation as data: each step has its sentence, and claims that can be checked."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from msgspec import Struct

from components.grid import Cell
from game.core.values import replace
from game.core.words import _, ngettext
from game.mines.coach.rules import NONE, Deduction
from game.mines.coach.situation import Cells, ShownNumber

Supposed = tuple[Cell, ...]


class Claim(Struct, frozen=True):
    """A claim that `cells` hold from `least` to `most` mines."""

    cells: Cells
    least: int
    most: int


@dataclass(frozen=True)
class ExplanationStep:
    text: str
    numbers: tuple[ShownNumber, ...] = ()
    """The numbers that the step mentions, with their needs and cells at that point."""
    claims: tuple[Claim, ...] = ()
    """Each claim follows from the numbers, the known mines, `supposed` and the earlier claims."""
    shaded: Cells = NONE
    supposed: Supposed = ()
    """The cells that are being supposed to be mines."""
    breaks: bool = False
    """Whether the step shows that the last supposition is impossible."""
    counts: bool = False
    """Whether the step also uses the total of mines, and every number on the board."""

    @property
    def safe(self) -> Cells:
        return NONE.union(*(claim.cells for claim in self.claims if claim.most == 0))

    @property
    def mines(self) -> Cells:
        return NONE.union(*(c.cells for c in self.claims if c.least == len(c.cells)))


def are_safe(cells: Cells) -> Claim:
    return Claim(cells, 0, 0)


def are_mines(cells: Cells) -> Claim:
    return Claim(cells, len(cells), len(cells))


class Narrator:
    """Puts deductions into words, and gives each number a letter when it is first spoken of."""

    def __init__(self) -> None:
        self.letters: dict[Cell, str] = {}

    def name(self, number: ShownNumber) -> str:
        rounds, place = divmod(len(self.letters), len(ascii_uppercase))
        return self.letters.setdefault(number.at, ascii_uppercase[place] * (rounds + 1))

    def needs(self, number: ShownNumber) -> str:
        """A clause that says how many mines a number needs, without a full stop."""
        known = number.value - number.need
        text = ngettext(
            "Number {name} needs {need} mine", "Number {name} needs {need} mines", number.need
        )
        if known:
            text = ngettext(
                "Number {name} already touches a mine, so it needs {need} more",
                "Number {name} already touches {known} mines, so it needs {need} more",
                known,
            )
        return text.format(name=self.name(number), need=number.need, known=known)

    def tell(self, found: Deduction, supposed: Supposed = ()) -> list[ExplanationStep]:
        if not found.others:
            steps = [self._single(found)]
        else:
            steps = [*(self._share(found, other) for other in found.others), *self._outcome(found)]
        lead = _("Still supposing: {step}") if supposed else "{step}"
        return [
            replace(step, text=lead.format(step=step.text), supposed=supposed) for step in steps
        ]

    def _single(self, found: Deduction) -> ExplanationStep:
        number = found.main
        if found.safe:
            text = ngettext(
                "Number {name} has all its mines, so the ticked cell is safe.",
                "Number {name} has all its mines, so the ticked cells are safe.",
                len(found.safe),
            )
            return ExplanationStep(
                text.format(name=self.name(number)), (number,), (are_safe(found.safe),)
            )
        text = ngettext(
            "{needs}, and only one cell round it is left: that must be a mine.",
            "{needs}, and only {count} cells round it are left: they must be mines.",
            len(found.mines),
        ).format(needs=self.needs(number), count=len(found.mines))
        return ExplanationStep(text, (number,), (are_mines(found.mines),))

    def _share(self, found: Deduction, other: ShownNumber) -> ExplanationStep:
        """What one of the other numbers says of the cells that it shares with the main one."""
        shared, own = other.cells & found.main.cells, len(other.cells - found.main.cells)
        claim = Claim(shared, 0, other.need)
        text = _("{needs}. So its shaded cells hold at most {most}.")
        if not own:
            claim = Claim(shared, other.need, other.need)
            text = _("{needs}, and has only the shaded cells. So they hold exactly {most}.")
        elif not found.at_most:
            claim = Claim(shared, other.need - own, len(shared))
            text = _(
                "{needs}, and has room for only {own} outside its shaded cells. So they hold at "
                "least {least}."
            )
        said = text.format(needs=self.needs(other), own=own, least=claim.least, most=claim.most)
        return ExplanationStep(said, (other,), (claim,), shared)

    def _outcome(self, found: Deduction) -> list[ExplanationStep]:
        main, steps = found.main, []
        shaded = NONE.union(*(other.cells & main.cells for other in found.others))
        own = main.cells - shaded
        if found.at_most:
            text = ngettext(
                "{needs}, and has only one cell outside the shading: that is a mine.",
                "{needs}, and has only {count} cells outside the shading: they are mines.",
                len(own),
            )
            text = text if own else _("{needs}, and has only the shaded cells.")
            claims = (are_mines(own),) if own else ()
        else:
            text = ngettext(
                "{needs}, and the shaded cells supply that. So the ticked cell is safe.",
                "{needs}, and the shaded cells supply that. So the ticked cells are safe.",
                len(own),
            )
            text = text if own else _("{needs}, and the shaded cells can hold no more than that.")
            claims = (are_safe(own),) if own else ()
        said = text.format(needs=self.needs(main), count=len(own))
        steps.append(ExplanationStep(said, found.numbers, claims, shaded))
        if theirs := found.safe if found.at_most else found.mines:
            steps.append(self._the_rest(found, theirs, shaded))
        return steps

    def _the_rest(self, found: Deduction, theirs: Cells, shaded: Cells) -> ExplanationStep:
        text = ngettext(
            "The rest of {main}'s mines lie in the shading. That is "
            "all that {others} can take, so the ticked cell is safe.",
            "The rest of {main}'s mines lie in the shading. That is "
            "all that {others} can take, so the ticked cells are safe.",
            len(theirs),
        )
        if not found.at_most:
            text = _(
                "Then the shading holds no more than that, so the other cells of {others} are "
                "mines."
            )
        said = text.format(main=self.name(found.main), others=self.names(found.others))
        claim = are_safe(theirs) if found.at_most else are_mines(theirs)
        return ExplanationStep(said, found.numbers, (claim,), shaded)

    def names(self, numbers: Sequence[ShownNumber]) -> str:
        return _(" and ").join(map(self.name, numbers))
