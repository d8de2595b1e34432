"""Hints, the odds overlay and the verdict on a loss, in plain words."""

from dataclasses import replace

from components.commands import Command
from components.grid import Cell
from components.mines import Flag, Reveal
from game.core.aids import Chances, Hint
from game.core.jobs import Job
from game.core.words import _
from game.mines.solver.logic import MINE, SAFE, UNKNOWN, Logic
from game.mines.solver.odds import Odds, work_out
from game.mines.solver.reasons import Kind, Reason, simplest
from game.mines.solver.sight import Sight, logic_of

MOST_MARKS = 200


def _study(sight: Sight) -> Job[tuple[Logic, Odds]]:
    """What the player has shown that they know (the flags that can be proved), and the odds."""
    known = yield from logic_of(sight)
    odds = yield from work_out(known.copy())
    for number in map(known.number, sight.flags):
        if known.state[number] == UNKNOWN and odds.at(number) == 1:
            known.settle(number, MINE)
    return known, odds


def chances(sight: Sight) -> Job[Chances]:
    odds = yield from work_out((yield from logic_of(sight)))
    return Chances(
        lambda cell: None if cell in sight.numbers else odds.at(odds.logic.number(cell)), odds.exact
    )


def hint(sight: Sight, start: Cell | None = None) -> Job[Hint]:
    """`start` is a cell that the rules promise is safe, while nothing is open."""
    if start and not sight.numbers:
        text = _("The first cell is always safe. Open this one.")
        return Hint(text, {start: "mines/hint_safe"}, (*_unflag(sight, [start]), Reveal(start)))
    known, odds = yield from _study(sight)
    safe, mines = (_certain(known, odds, chance) for chance in (0, 1))
    wrong = [number for number in safe if known.cell(number) in sight.flags]
    if not safe and not mines:
        return _best_odds(sight, known, odds)
    reason = yield from simplest(known, wrong or safe, () if wrong else mines)
    text = _sentence(sight, reason)
    if wrong:
        text = _("This flag is wrong.") + " " + text
    commands = (
        *_unflag(sight, reason.safe),
        *(Flag(cell) for cell in reason.mines[:MOST_MARKS] if cell not in sight.flags),
        *map(Reveal, reason.safe[:MOST_MARKS]),
    )
    return Hint(text, _marks(reason), commands)


def verdict(sight: Sight, fatal: Cell) -> Job[Hint]:
    """`sight` is the position just before the fatal move."""
    known, odds = yield from _study(sight)
    risk, safe = odds.at(known.number(fatal)), _certain(known, odds, 0)
    if risk == 1:
        reason = yield from simplest(known, (), [known.number(fatal)])
        clues = dict.fromkeys(reason.clues, "mines/hint_clue")
        return Hint(_why_a_mine(sight, reason), clues)
    if safe:
        reason = yield from simplest(known, safe, ())
        x, y = reason.safe[0]
        text = _("You did not have to guess: the ticked cell in column {x}, row {y} was safe.")
        return Hint(text.format(x=x + 1, y=y + 1), _marks(replace(reason, mines=[])))
    if not odds.exact:
        text = _("No safe cell was found, but the position was too large to work out fully.")
        return Hint(text)
    least = min(map(odds.at, known.cells(UNKNOWN)))
    text = _("A forced guess: the chance of a mine there was {risk}.").format(risk=_percent(risk))
    if _percent(least) != _percent(risk):
        text += " " + _("The best on offer was {risk}.").format(risk=_percent(least))
    return Hint(text)


def _certain(known: Logic, odds: Odds, chance: int) -> list[int]:
    """The cells with these odds that the player has not dealt with."""
    settled = odds.logic.cells(MINE if chance else SAFE)
    return [n for n in (*settled, *odds.certain(chance)) if known.state[n] == UNKNOWN]


def _unflag(sight: Sight, cells: list[Cell]) -> list[Command]:
    return [Flag(cell) for cell in cells[:MOST_MARKS] if cell in sight.flags]


def _marks(reason: Reason) -> dict[Cell, str]:
    kinds = (("clue", reason.clues), ("safe", reason.safe), ("mine", reason.mines))
    return {cell: f"mines/hint_{kind}" for kind, cells in kinds for cell in cells[:MOST_MARKS]}


def _percent(chance: float) -> str:
    return f"{min(max(chance, 0.01), 0.99):.0%}"


def _best_odds(sight: Sight, known: Logic, odds: Odds) -> Hint:
    best = min(known.cells(UNKNOWN), key=odds.at, default=None)
    if best is None:
        return Hint(_("Every safe cell is open."))
    text = _("Nothing is certain. The ringed cell has the best odds: {risk} to be a mine.")
    if not odds.exact:
        text = _(
            "This position is too large to work out fully. The ringed cell is about {risk} to be "
            "a mine."
        )
    return Hint(text.format(risk=_percent(odds.at(best))), {known.cell(best): "mines/hint_clue"})


def _sentence(sight: Sight, reason: Reason) -> str:
    numbers = [sight.numbers[cell] for cell in reason.clues]
    if reason.kind is Kind.SINGLE and reason.safe:
        text = _("The ringed {0} already has all its mines, so its other neighbours are safe.")
    elif reason.kind is Kind.SINGLE:
        text = _("The ringed {0} has only just enough shut neighbours, so they are all mines.")
    elif reason.kind is Kind.PAIR and not reason.mines:
        text = _(
            "The {0}'s mines must lie in cells that it shares with the {1}, and are all that the "
            "{1} needs, so the ticked cells are safe."
        )
    elif reason.kind is Kind.PAIR and not reason.safe:
        text = _(
            "The {0} needs more mines than the cells that it shares with the {1} can hold, so "
            "its other cells are mines."
        )
    elif reason.kind is Kind.PAIR:
        text = _(
            "The {0} needs so many more mines than the {1} that its own cells are all mines, and "
            "the {1}'s own cells are safe."
        )
    elif reason.kind is Kind.CHAIN and reason.safe:
        text = _("However the mines fit these {count} ringed numbers, the ticked cell is safe.")
    elif reason.kind is Kind.CHAIN:
        text = _(
            "However the mines fit these {count} ringed numbers, the marked cell is one of them."
        )
    elif reason.safe:
        text = _(
            "Count the mines: with {total} on the board, none is left over for the ticked cells."
        )
    else:
        text = _("Count the mines: there is no way to fit all {total} without the marked cells.")
    return text.format(*numbers, count=len(numbers), total=sight.mines)


def _why_a_mine(sight: Sight, reason: Reason) -> str:
    text = {
        Kind.SINGLE: _("That was provably a mine: the ringed {0} had no other room for its mines."),
        Kind.PAIR: _(
            "That was provably a mine: the {0} needed more mines than it could share with the {1}."
        ),
        Kind.CHAIN: _("That was provably a mine: nothing else fits the {count} ringed numbers."),
        Kind.TOTAL: _(
            "That was provably a mine: all {total} mines would not have fitted without it."
        ),
    }[reason.kind]
    numbers = [sight.numbers[cell] for cell in reason.clues]
    return text.format(*numbers, count=len(numbers), total=sight.mines)
