"""Proof by a chain: suppose that a cell is a mine, and deduce until a number cannot be met."""

from dataclasses import dataclass, field
from itertools import chain

from msgspec import Struct

from components.grid import Cell
from components.grids import Grid
from game.core.words import _, ngettext
from game.mines.coach.rules import NONE, Deduction, pairs, singles
from game.mines.coach.situation import Cells, ShownNumber, Situation
from game.mines.coach.steps import ExplanationStep, Narrator, Supposed, are_mines, are_safe

MOST_LINKS = 60


class Contradiction(Struct, frozen=True):
    """A number that cannot be satisfied; or with another, two that cannot both be."""

    number: ShownNumber
    other: ShownNumber | None = None


@dataclass
class Refutation:
    cell: Cell
    links: "list[Deduction | Refutation]" = field(default_factory=list)
    end: Contradiction | None = None

    @property
    def places(self) -> list[Cell]:
        """The cells of the numbers that the proof uses."""
        assert self.end
        last = [number.at for number in (self.end.other, self.end.number) if number]
        earlier = (at for link in self.links for at in _places(link))
        return list(dict.fromkeys([*earlier, *last]))

    @property
    def length(self) -> int:
        return 1 + sum(link.length if isinstance(link, Refutation) else 1 for link in self.links)


def _places(link: Deduction | Refutation) -> list[Cell]:
    return link.places if isinstance(link, Refutation) else [n.at for n in link.numbers]


def _settled(link: Deduction | Refutation) -> tuple[Cells, Cells]:
    """The mines and the safe cells that a link proves."""
    return (
        (NONE, frozenset([link.cell])) if isinstance(link, Refutation) else (link.mines, link.safe)
    )


def refute(position: Situation, cell: Cell, depth: int = 0) -> Refutation | None:
    """Prove that a cell is not a mine. `depth` is how deeply further suppositions may nest."""
    proof, position = Refutation(cell), position.knowing([cell])
    while not (end := _broken(position)):
        link: Deduction | Refutation | None = next(chain(singles(position), pairs(position)), None)
        if link is None and depth:
            tries = (refute(position, other, depth - 1) for other in sorted(position.touching))
            link = next(filter(None, tries), None)
        if link is None or len(proof.links) > MOST_LINKS:
            return None
        proof.links.append(link)
        position = position.knowing(*_settled(link))
    proof.end = end
    proof.links = _needed(
        position.sight.grid, proof.links, [n.at for n in (end.number, end.other) if n]
    )
    return proof


def _broken(position: Situation) -> Contradiction | None:
    numbers = position.numbers.values()
    for number in numbers:
        if not 0 <= number.need <= len(number.cells):
            return Contradiction(number)
    for number in numbers:
        for other in position.overlapping(number):
            if number.need - other.need > len(number.cells - other.cells):
                return Contradiction(number, other)
    return None


def _needed(
    grid: Grid, links: list[Deduction | Refutation], places: list[Cell]
) -> list[Deduction | Refutation]:
    """The links that the proof needs: those that settle a cell beside a number used later."""
    kept: list[Deduction | Refutation] = []
    for link in reversed(links):
        if any(near in places for cell in chain(*_settled(link)) for near in grid.around(cell)):
            kept.insert(0, link)
            places = [*places, *_places(link)]
    return kept


def tell(narrator: Narrator, proof: Refutation, outer: Supposed = ()) -> list[ExplanationStep]:
    assert proof.end
    supposed = (*outer, proof.cell)
    opening = _("Suppose that the cell with the question mark were a mine.")
    if outer:
        opening = _("Suppose that a further cell, with the new question mark, were one too.")
    steps = [
        ExplanationStep(opening, claims=(are_mines(frozenset([proof.cell])),), supposed=supposed)
    ]
    for link in proof.links:
        if isinstance(link, Refutation):
            steps += tell(narrator, link, supposed)
        else:
            steps += narrator.tell(link, supposed)
    closing = _("So that cell cannot be a mine: it is safe.")
    safe = ExplanationStep(closing, claims=(are_safe(frozenset([proof.cell])),), supposed=outer)
    return [*steps, _tell_break(narrator, proof.end, supposed), safe]


def _tell_break(narrator: Narrator, end: Contradiction, supposed: Supposed) -> ExplanationStep:
    number, other = end.number, end.other
    if other:
        own = len(number.cells - other.cells)
        text = _(
            "But number {name} would need {need} more, with room for {own} outside the shading, "
            "and {other} allows only {most} inside it."
        )
        if not own:
            text = _(
                "But number {name} would need {need} in the shading, and {other} allows {most}."
            )
        if not other.need:
            text = _("But number {name} would need a mine in the shading, and {other} allows none.")
        text = text.format(
            name=narrator.name(number),
            other=narrator.name(other),
            need=number.need,
            own=own,
            most=other.need,
        )
        return ExplanationStep(
            text, (number, other), (), number.cells & other.cells, supposed, breaks=True
        )
    text = _("But then number {name} would touch too many mines.")
    if number.need > 0:
        text = ngettext(
            "But then number {name} would be a mine short.",
            "But then number {name} would be {count} mines short.",
            number.need - len(number.cells),
        )
    said = text.format(name=narrator.name(number), count=number.need - len(number.cells))
    return ExplanationStep(said, (number,), supposed=supposed, breaks=True)
