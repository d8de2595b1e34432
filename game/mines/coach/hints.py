"""Hints, the odds overlay and the verdict on a loss, in plain words."""

from components.commands import Command
from components.grid import Cell
from components.mines import Flag, Reveal
from game.core.aids import Chances, Hint
from game.core.jobs import Job
from game.core.values import replace
from game.core.words import _, in_a_row
from game.mines.coach.explaining import MOST_MARKS, Explanation, as_hint, distance, explain
from game.mines.coach.rules import COUNTING, NONE, PATTERNS, SINGLE
from game.mines.coach.situation import Cells, Situation
from game.mines.solver.logic import MINE, SAFE, UNKNOWN, Sight, logic_of
from game.mines.solver.odds import Odds, compute_odds
from game.mines.solver.reasons import Reason, ReasonKind, simplest


def safe_cells(odds: Odds) -> Cells:
    """Every shut cell that is certain to be safe."""
    return frozenset(map(odds.logic.cell, (*odds.logic.cells(SAFE), *odds.certain(0))))


def odds_of(sight: Sight) -> Job[Odds]:
    return (yield from compute_odds((yield from logic_of(sight))))


def chances(sight: Sight) -> Job[Chances]:
    logic = yield from logic_of(sight)
    frontier = {cell for number in logic.clues() for cell in logic.unknown_around(number)}
    odds = yield from compute_odds(logic)
    inside = next((n for n in logic.cells(UNKNOWN) if n not in frontier), None)

    def at(cell: Cell) -> float | None:
        is_shut = sight.grid.holds(cell) and cell not in sight.numbers
        return odds.at(logic.number(cell)) if is_shut else None

    return Chances(
        at,
        odds.exact,
        None if inside is None else odds.at(inside),
        lambda cell: logic.number(cell) in frontier and cell not in sight.flags,
    )


def explain_safe_cell(
    sight: Sight, odds: Odds, near: Cell | None = None
) -> Job[Explanation | None]:
    """The explanation of a safe cell, if there is one. A wrongly flagged cell comes first."""
    if not (safe := safe_cells(odds)):
        return None
    position = yield from Situation.of(sight)
    return (yield from explain(position, near or (0, 0), safe, safe & sight.flags or None))


def hint(sight: Sight, start: Cell | None = None, near: Cell | None = None) -> Job[Hint]:
    """The next hint. `start` is a cell that the rules promise is safe, while nothing is open."""
    if start and not sight.numbers:
        text = _("The first cell is always safe. Open this one.")
        return Hint(text, {start: "mines/hint_safe"}, (*_unflag(sight, [start]), Reveal(start)))
    odds = yield from odds_of(sight)
    if not (found := (yield from explain_safe_cell(sight, odds, near))):
        return _best_odds(odds, near or (0, 0))
    safe, mines = (sorted(cells)[:MOST_MARKS] for cells in (found.safe, found.mines - sight.flags))
    opens = map(Reveal, _without_a_bad_chord(sight, odds, safe))
    return as_hint(found, sight.flags, (*_unflag(sight, safe), *map(Flag, mines), *opens))


def _without_a_bad_chord(sight: Sight, odds: Odds, safe: list[Cell]) -> list[Cell]:
    """Keep only one cell beside doubtful flags: it may open another, whose click then chords."""
    doubtful = {flag for flag in sight.flags if odds.at(odds.logic.number(flag)) < 1} - set(safe)
    beside = [cell for cell in safe if doubtful.intersection(sight.grid.around(cell))]
    return [*beside[:1], *(cell for cell in safe if cell not in beside)]


def verdict(sight: Sight, fatal: Cell, wrong_flags: Cells = NONE) -> Job[Hint]:
    """Explain a loss. `sight` is from before the fatal move; `wrong_flags` means it was a chord."""
    odds = yield from odds_of(sight)
    risk, safe = odds.at(odds.logic.number(fatal)), safe_cells(odds)
    if wrong_flags:
        return (yield from _bad_chord(sight, odds, wrong_flags))
    if risk == 1:
        return (yield from why_a_mine(sight, fatal))
    if safe:
        found = yield from explain((yield from Situation.of(sight)), fatal, safe)
        x, y = distance(found.safe, fatal)[1]
        text = _("You did not have to guess: the ticked cell in column {x}, row {y} was safe.")
        return replace(_after_a_loss(text.format(x=x + 1, y=y + 1), found), regions=())
    if not odds.exact:
        text = _("No safe cell was found, but the position was too large to work out fully.")
        return Hint(text)
    least = min(map(odds.at, odds.logic.cells(UNKNOWN)))
    text = _("A forced guess: the chance of a mine there was {risk}.").format(risk=percent(risk))
    if percent(least) != percent(risk):
        text = in_a_row(text, _("The best on offer was {risk}.").format(risk=percent(least)))
    return Hint(text)


def _bad_chord(sight: Sight, odds: Odds, wrong_flags: Cells) -> Job[Hint]:
    opening, safe = _("You chorded on a wrong flag, the crossed one."), safe_cells(odds)
    if not (provable := wrong_flags & safe):
        risk = percent(odds.at(odds.logic.number(min(wrong_flags))))
        why = _("It was a guess: the chance of a mine there was {risk}.").format(risk=risk)
        return Hint(in_a_row(opening, why))
    found = yield from explain((yield from Situation.of(sight)), min(provable), safe, provable)
    why = _("Numbers {names} prove that cell safe ({pattern}).").format(
        names=_(", ").join(found.letters.values()), pattern=_(PATTERNS[found.pattern])
    )
    if found.pattern == SINGLE:
        why = _("Number A had all its mines without it.")
    elif found.pattern == COUNTING:
        why = _("The count of mines left none for that cell.")
    return _after_a_loss(in_a_row(opening, why), found, wrong_flags)


def _after_a_loss(text: str, found: Explanation, crossed: Cells = NONE) -> Hint:
    """A hint with all its steps at once. After a loss the mines are on show, so need no marks."""
    regions = {region.at: region for step in as_hint(found).steps for region in step.regions}
    marks = dict.fromkeys(sorted(found.safe - crossed)[:MOST_MARKS], "mines/hint_safe")
    return Hint(text, marks, regions=tuple(regions.values()))


def why_a_mine(sight: Sight, mine: Cell) -> Job[Hint]:
    """Explain a cell that is certain to be a mine."""
    known = yield from logic_of(sight)
    for cell in (yield from Situation.of(sight)).mines - {mine}:
        known.settle(known.number(cell), MINE)
    reason = yield from simplest(known, known.number(mine))
    return Hint(_why_a_mine(sight, reason), dict.fromkeys(reason.clues, "mines/hint_clue"))


def _unflag(sight: Sight, cells: list[Cell]) -> list[Command]:
    return [Flag(cell) for cell in cells if cell in sight.flags]


def percent(chance: float) -> str:
    return f"{min(max(chance, 0.01), 0.99):.0%}"


def safest_cell(odds: Odds, near: Cell) -> tuple[Cell, float] | None:
    """The nearest of the cells that are least likely to be mines, and its risk."""
    chances = {odds.logic.cell(number): odds.at(number) for number in odds.logic.cells(UNKNOWN)}
    least = min(chances.values(), default=1)
    if least == 1:
        return None
    return distance((cell for cell, risk in chances.items() if risk == least), near)[1], least


def _best_odds(odds: Odds, near: Cell) -> Hint:
    if not (best := safest_cell(odds, near)):
        return Hint(_("Every safe cell is open."))
    text = _("Nothing is certain. The ringed cell has the best odds: {risk} to be a mine.")
    if not odds.exact:
        text = _(
            "This position is too large to work out fully. The ringed cell is about {risk} to be "
            "a mine."
        )
    return Hint(text.format(risk=percent(best[1])), {best[0]: "mines/hint_clue"})


def _why_a_mine(sight: Sight, reason: Reason) -> str:
    text = {
        ReasonKind.SINGLE: _(
            "It had to be a mine: the ringed {0} needed every cell that was left round it."
        ),
        ReasonKind.PAIR: _(
            "It had to be a mine: the {0} needed more mines than it could share with the {1}."
        ),
        ReasonKind.CHAIN: _("It had to be a mine: nothing else fits the {count} ringed numbers."),
        ReasonKind.TOTAL: _(
            "It had to be a mine: all {total} mines would not have fitted without it."
        ),
    }[reason.kind]
    numbers = [sight.numbers[cell] for cell in reason.clues]
    return text.format(*numbers, count=len(numbers), total=sight.mines)
