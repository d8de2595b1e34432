"""Drills: a position, a goal, and the judging of a move. A lucky move is not marked right."""

from enum import Enum
from functools import partial
from operator import attrgetter
from random import Random

from components.commands import Command
from components.common import Board, Result, Status
from components.grid import Cell
from components.looks import Region
from components.mines import Button, Clicks, Cover
from game.core.aids import Hint
from game.core.coaching import Drill, Judgement, Mark, Mistake
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.values import replace
from game.core.words import N_, _, in_a_row
from game.mines.coach import hints
from game.mines.coach.clicks import CHORD, FLAG, OPEN, Click, marks_for
from game.mines.coach.explaining import Explanation, as_hint
from game.mines.coach.moves import aimed_at, moves_made
from game.mines.coach.rules import NONE, SINGLE, Deduction
from game.mines.coach.situation import ShownNumber, Situation
from game.mines.coach.snapshot import Snapshot
from game.mines.coach.steps import Narrator
from game.mines.controls import clicks
from game.mines.layout import MinesLayout
from game.mines.solver.odds import Odds
from systems.mines.covers import tile_at
from systems.world import the

AS_GOOD = 0.015
SLIP = "mines/hint_slip"


class DrillGoal(Enum):
    FLAG = N_("Flag a cell that must be a mine: right-click it.")
    OPEN = N_("Open a cell that must be safe: click it.")
    CHORD = N_("Open several cells at once: click a number, or press both buttons on it.")
    FLAG_AND_CHORD = N_("Open three cells or more with one flag and one chord.")
    GUESS = N_("No cell is sure to be safe. Open the one that is least likely to be a mine.")
    CLEAR = N_("Clear the board without a guess.")


WITH_CHORDS = (DrillGoal.CHORD, DrillGoal.FLAG_AND_CHORD, DrillGoal.CLEAR)


def _set_up(board: Snapshot) -> tuple[MinesLayout, list[Command]]:
    """A position's layout, and the clicks that lead to it."""
    layout = MinesLayout(
        width=board.grid.width,
        height=board.grid.height,
        mines=len(board.mined),
        mined=tuple(sorted(map(board.grid.index, board.mined))),
    )
    opens, flags = sorted(board.opened), sorted(board.flags)
    return layout, [*clicks(Button.LEFT, *opens), *clicks(Button.RIGHT, *flags)]


def par_drill(board: Snapshot, best: list[Click]) -> Drill:
    def judge() -> Job[Judgement]:
        yield 0
        counted, result = the(Clicks), the(Status).result
        made = counted.total - len(board.opened)
        if result is Result.LOST:
            return Judgement(Mark.SLIP, _("That was a mine."))
        if result is Result.WON and made > len(best):
            return Judgement(Mark.SLIP, _("That took {count} clicks.").format(count=made))
        if result is Result.WON:
            return Judgement(Mark.RIGHT)
        so_far = _("Clicks so far: {count}. The par is {par}.").format(count=made, par=len(best))
        return Judgement(Mark.UNFINISHED, further=replace(made_drill, task=so_far))

    words = {
        OPEN: _("Click {number} of {count}: open the ticked cell."),
        FLAG: _("Click {number} of {count}: flag the marked mine, which a chord will need."),
        CHORD: _("Click {number} of {count}: chord on the ringed cell, to open all round it."),
    }
    buttons = {OPEN: Button.LEFT, FLAG: Button.RIGHT, CHORD: Button.MIDDLE}
    steps = [
        Hint(
            words[click.kind].format(number=number, count=len(best)),
            marks_for([click]),
            clicks(buttons[click.kind], click.cell),
        )
        for number, click in enumerate(best, 1)
    ]
    task = _("Clear it in {count} clicks. A flag is one, and so is a chord.")
    answer = replace(steps[-1], steps=steps)
    made_drill = Drill(*_set_up(board), task.format(count=len(best)), answer, judge, _why_no_chord)
    return made_drill


def _why_not_opened(cell: Cell) -> str:
    if tile_at(the(Board), cell).cover is Cover.FLAGGED:
        return _("That cell has a flag, so it will not open. Right-click to take the flag off.")
    return _("That cell is open already. Choose one that is still shut.")


def _why_no_chord(cell: Cell) -> str:
    board = the(Board)
    covers = [tile_at(board, near).cover for near in board.grid.around(cell)]
    if (tile := tile_at(board, cell)).cover is not Cover.OPEN:
        return _why_not_opened(cell)
    if Cover.SHUT not in covers or not tile.clue:
        return _("There is nothing left to open round that cell.")
    if covers.count(Cover.FLAGGED) != tile.clue:
        return _("A chord needs as many flags round the number as the number says.")
    return _("To chord, press both buttons on it, or the middle one.")


def drill(board: Snapshot, goal: DrillGoal, near: Cell = (0, 0)) -> Job[Drill]:
    odds = yield from hints.odds_of(board.sight())
    layout, opening = _set_up(board)
    answer, judge = (
        (yield from _answer(board, goal, odds, near)),
        partial(_judge, board, goal, odds),
    )
    why = _why_no_chord if goal in WITH_CHORDS else _why_not_opened
    return Drill(layout, opening, _(goal.value), answer, judge, why, goal is DrillGoal.GUESS)


def again(mistake: Mistake, rng: Random) -> Job[Drill]:
    board = Snapshot.read(mistake.position, rng)
    if not hints.safe_cells((yield from hints.odds_of(board.sight()))):
        raise GridcadeError(_("A practice position is damaged, and was left out."))
    known = (yield from Situation.of(board.sight())).mines
    flags = known if board.mined - known else NONE  # With all flagged, any click would be right.
    return (yield from drill(replace(board, flags=flags), DrillGoal.OPEN))


def to_flag(board: Snapshot) -> list[ShownNumber]:
    """The numbers that have just room for their mines, not all of which are flagged."""
    return [n for n in _by_flags(board) if n.need == len(n.cells)]


def to_chord(board: Snapshot) -> list[ShownNumber]:
    return [n for n in _by_flags(board) if n.need == 0 and len(n.cells) > 1]


def to_flag_and_chord(board: Snapshot) -> list[tuple[ShownNumber, Cell]]:
    """Each number that is one known mine short of a chord on three cells, with that mine."""
    known = NONE.union(*(number.cells for number in to_flag(board)))
    short = (n for n in _by_flags(board) if n.need == 1 and len(n.cells) > 3)
    return [(number, mine) for number in short for mine in number.cells & known]


def _by_flags(board: Snapshot) -> list[ShownNumber]:
    """The numbers with unflagged shut cells. A drill's flags are all correct, so are trusted."""
    found = []
    for at, value in board.sight().numbers.items():
        shut = frozenset(board.around(at)) - board.opened
        if cells := shut - board.flags:
            found.append(ShownNumber(at, value, value - len(shut & board.flags), cells))
    return found


def _answer(board: Snapshot, goal: DrillGoal, odds: Odds, near: Cell) -> Job[Hint]:
    if goal is DrillGoal.FLAG:
        number = max(to_flag(board), key=lambda each: (each.need, len(board.around(each.at))))
        told = _told([Deduction(number, (), NONE, number.cells)])
        ring = frozenset(board.around(number.at))
        text = _("Mines hide in shut cells. Number A counts those in the {count} outlined cells.")
        first = Hint(text.format(count=len(ring)), regions=[Region(number.at, "A", 0, ring)])
        return replace(told, steps=(first, *told.steps))
    if goal is DrillGoal.CHORD:
        number = to_chord(board)[0]
        return _told(
            [Deduction(number, (), number.cells, NONE)], _("Chord on {name} to open them.")
        )
    if goal is DrillGoal.FLAG_AND_CHORD:
        number, mine = to_flag_and_chord(board)[0]
        provers = (other for other in to_flag(board) if mine in other.cells)
        prover = min(provers, key=attrgetter("need"))
        full = replace(number, need=0, cells=number.cells - {mine})
        both = [Deduction(prover, (), NONE, prover.cells), Deduction(full, (), full.cells, NONE)]
        return _told(both, _("Flag its mine and chord on {name}: two clicks for them all."))
    if goal is DrillGoal.GUESS and (best := hints.safest_cell(odds, near)):
        return _why_this_guess((yield from Situation.of(board.sight())), *best)
    return (yield from hints.hint(board.sight(), near=near))


def _why_this_guess(position: Situation, cell: Cell, risk: float) -> Hint:
    number = min(position.touching[cell], key=lambda each: each.need / len(each.cells))
    text = _(
        "Of the {count} cells round number A, mines fill only {need}. Weighing all the numbers, "
        "none is safer than the ringed cell: its chance of a mine is {risk}."
    ).format(need=number.need, count=len(number.cells), risk=hints.percent(risk))
    return Hint(text, {cell: "mines/hint_clue"}, regions=[Region(number.at, "A", 0, number.cells)])


def _told(deductions: list[Deduction], closing: str = "") -> Hint:
    narrator = Narrator()
    *steps, last = (step for found in deductions for step in narrator.tell(found))
    text = in_a_row(last.text, closing.format(name=narrator.name(deductions[-1].main)))
    return as_hint(Explanation(SINGLE, (*steps, replace(last, text=text)), narrator.letters, NONE))


def _judge(board: Snapshot, goal: DrillGoal, odds: Odds) -> Job[Judgement]:
    def risk(cell: Cell) -> float:
        return odds.at(odds.logic.number(cell))

    cells, chorded = next(((list(m), at) for m, at in reversed(moves_made())), ([], None))
    covers = {
        (x, y): tile_at(the(Board), (x, y)).cover
        for x in range(board.grid.width)
        for y in range(board.grid.height)
    }
    flags = frozenset(cell for cell, cover in covers.items() if cover is Cover.FLAGGED)
    opened = frozenset(cell for cell, cover in covers.items() if cover is Cover.OPEN)
    new_flags = flags - board.flags
    if goal is DrillGoal.FLAG and opened == board.opened and new_flags:
        if all(risk(cell) == 1 for cell in new_flags):
            return Judgement(Mark.RIGHT)
        marks = {cell: SLIP for cell in new_flags if risk(cell) < 1}
        return Judgement(
            Mark.SLIP, _("The numbers do not prove the crossed cell a mine."), marks=marks
        )
    if opened == board.opened:
        return Judgement(Mark.UNFINISHED)
    aimed = (
        aimed_at(board.grid, cells, chorded)
        if cells[0] in opened
        else sorted(opened - board.opened)
    )
    worst = max(aimed, key=risk)
    if why := _fault(goal, risk(worst), odds, len(aimed) * bool(chorded), len(new_flags)):
        marks = {worst: SLIP} if risk(worst) else {}
        if risk(worst) == 1 and goal is not DrillGoal.FLAG:
            proof = yield from hints.why_a_mine(board.sight(), worst)
            why, marks = proof.text, {**proof.marks, **marks}
        return Judgement(Mark.SLIP, why, marks=marks)
    further = replace(board, opened=opened, flags=frozenset(f for f in flags if risk(f) == 1))
    if goal is DrillGoal.CLEAR and not further.is_cleared:
        return Judgement(Mark.UNFINISHED, further=(yield from drill(further, goal, aimed[0])))
    return Judgement(Mark.RIGHT)


def _fault(goal: DrillGoal, risk: float, odds: Odds, by_chord: int, flags: int) -> str:
    """What was wrong with opening cells, the riskiest of which had this chance of a mine."""
    best = hints.safest_cell(odds, (0, 0))
    if goal is DrillGoal.FLAG:
        return _("A left click opens a cell, and a mine must stay shut. Right-click, or press F.")
    if risk > (best[1] + AS_GOOD if best and goal is DrillGoal.GUESS else 0):
        return _("The chance of a mine in the crossed cell was {risk}.").format(
            risk=hints.percent(risk)
        )
    if goal is DrillGoal.CHORD and not by_chord:
        return _("Safe, but a chord opens more with one click.")
    if goal is DrillGoal.FLAG_AND_CHORD and (by_chord < 3 or flags > 1):
        return _("Safe, but one flag and one chord could open more.")
    return ""
