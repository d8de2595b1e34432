"""Where to guess when nothing is safe. The safest cell is not always the one that wins most."""

from collections import defaultdict

from game.core.jobs import Job
from game.mines.solver import endgame
from game.mines.solver.logic import MINE, OUTSIDE, SAFE, UNKNOWN, ImpossibleError
from game.mines.solver.odds import MOST_COUNTED, Odds, compute_odds

NEAR_BEST = 0.9
"""A cell is a candidate if its chance of being safe is at least this share of the best."""
MOST_CANDIDATES = 14
PROGRESS_BONUS = 0.03
SECOND_CHOICE = 0.2
"""The weight of the second-safest next guess: it is better to have two good ones than one."""


def best_guess(odds: Odds) -> Job[int]:
    logic = odds.logic
    if not odds.exact or logic.unknown > MOST_COUNTED:
        return min(logic.cells(UNKNOWN), key=odds.at)
    if (cell := endgame.best_guess(odds) or _coin_toss(odds) or _chained_toss(odds)) is not None:
        return cell
    candidates = _candidates(odds)
    best, most = candidates[0], 0.0
    for cell in candidates:
        if (worth := (yield from _worth(odds, cell, most))) > most:
            best, most = cell, worth
    return best


def _coin_toss(odds: Odds) -> int | None:
    """One of two cells that hold at most one mine, and that no other cell can ever tell apart.

    Waiting cannot improve the odds, and tossing now may show something useful.
    """
    logic = odds.logic
    for clue in logic.clues():
        cells = logic.unknown_around(clue) if logic.need[clue] == 1 else []
        for first in cells:
            for second in {first + 1, first + logic.stride}.intersection(cells):
                near = [{cell + step for step in logic.ring} for cell in (first, second)]
                apart = (near[0] ^ near[1]) - {first, second}
                if all(logic.state[n] == OUTSIDE or odds.at(n) == 1 for n in apart):
                    return first
    return None


def _chained_toss(odds: Odds) -> int | None:
    """Like `_coin_toss`, for a run or a box of pairs in which one cell decides all the others."""
    logic, partners = odds.logic, defaultdict(list)
    for clue in logic.clues():
        if logic.need[clue] == 1 and len(cells := logic.unknown_around(clue)) == 2:
            partners[cells[0]].append(cells[1])
            partners[cells[1]].append(cells[0])
    while partners:
        signs = {(first := next(iter(partners))): 1}
        for cell in (queue := [first]):
            new = {other: -signs[cell] for other in partners.pop(cell) if other not in signs}
            signs |= new
            queue += new
        around = {cell + step for cell in signs for step in logic.ring} - signs.keys()
        telling = (n for n in around if logic.state[n] != OUTSIDE and odds.at(n) != 1)
        sums = (sum(signs.get(n + step, 0) for step in logic.ring) for n in telling)
        if not (sum(signs.values()) or any(sums)):
            return first
    return None


def _candidates(odds: Odds) -> list[int]:
    """The guesses to weigh, safest first. Interior ones are corners or next to the frontier."""
    logic = odds.logic

    def promise(cell: int) -> tuple[int, int]:
        near = logic.unknown_around(cell)
        return sum(other not in odds.frontier for other in near), len(near)

    interior = sorted((c for c in logic.cells(UNKNOWN) if c not in odds.frontier), key=promise)
    corners = [cell for cell in interior if promise(cell)[1] <= 3][:1]
    cells = sorted(dict.fromkeys([*odds.frontier, *corners, *interior[:5]]), key=odds.at)
    floor = (1 - odds.at(cells[0])) * NEAR_BEST
    return [cell for cell in cells if 1 - odds.at(cell) >= floor][:MOST_CANDIDATES]


def _worth(odds: Odds, cell: int, to_beat: float) -> Job[float]:
    """The chance of surviving this guess and the next, with a little more for making progress."""
    logic = odds.logic
    left, survival, progress, outcomes = 1 - odds.at(cell), 0.0, 0.0, 0
    mines = sum(logic.state[cell + step] == MINE for step in logic.ring)
    for more in range(len(logic.unknown_around(cell)) + 1):
        if left < 1e-9:
            break
        if (survival + left) * (1 + PROGRESS_BONUS * (progress + left)) <= to_beat:
            return 0
        after = logic.copy()
        after.open(cell, mines + more)
        try:
            then = yield from compute_odds(after)
        except ImpossibleError:
            continue
        chance, safety = then.layouts / odds.layouts, _next_safety(then)
        left, survival, outcomes = left - chance, survival + chance * safety, outcomes + 1
        progress += chance * (safety == 1)
    # A cell that can show only one number is a risk taken for nothing.
    return survival * (1 + PROGRESS_BONUS * progress) * (1 if outcomes > 1 else 0.5)


def _next_safety(odds: Odds) -> float:
    logic = odds.logic
    inside = min(2, logic.unknown - len(odds.frontier))
    risks = sorted([*odds.frontier.values(), *[odds.interior] * inside])
    if SAFE in logic.state or not risks or risks[0] in (0, 1):
        return 1
    return 1 - risks[0] * (1 - SECOND_CHOICE) - risks[:2][-1] * SECOND_CHOICE
