"""Deals drills that need one idea and nothing harder, found by playing small random boards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random

from components.grids import make_grid
from game.core.coaching import Drill
from game.core.jobs import Job
from game.core.values import replace
from game.mines.coach import hints, rules
from game.mines.coach.clicks import CHORD, fewest_clicks
from game.mines.coach.drills import (
    DrillGoal,
    drill,
    par_drill,
    to_chord,
    to_flag,
    to_flag_and_chord,
)
from game.mines.coach.explaining import by_few_numbers, safe_by_the_numbers
from game.mines.coach.rules import NONE, pairs, pattern_of, singles
from game.mines.coach.situation import Situation
from game.mines.coach.snapshot import Snapshot
from game.mines.generate.generator import lay
from game.mines.layout import MinesSetup
from game.mines.solver.logic import UNKNOWN
from systems.chance import below, take

WIDTH, HEIGHT = 8, 6
MINES = range(7, 13)
FEWEST_SHUT = 4
"""The fewest undecided cells in a drill, so that a blind click seldom passes."""
LONGEST_ANSWER, LONGEST_CHAIN = 6, 8
PAR_CELLS = range(6, 11)
"""How many safe cells a drill against a par has left to open."""
WORST_GUESS, CLEARLY_BEST = 0.3, 0.07
EXPLAINED = 0.08
"""How near the best guess's odds must be to what one number suggests, for that to explain them."""
OF_MORE_NUMBERS = (rules.CORNER, rules.CHAIN, rules.COUNTING)
SUPPOSING = (
    "oo**o*oo o*oo.ooo oo*.**.* .*...... ....*... ........",
    "..o.*... .*.ooo*. ..*oo*oo *.*o*ooo ...ooooo ..*ooooo",
    "*o..*.** o.ooo... .*ooo... ..ooo**. ..ooo... .*..*..*",
    "ooooooo* ooooooo. ooo*oo** ooooooo. ooo**oo* oo**.*.*",
    ".......* o.*..... *o**.... oo.**... o.ooo*.. o*ooo*..",
    ".*oooooo *.oooooo .*ooooo* .*oo*ooo ..ooooo* .**..*..",
    "o*...*.. ooo*.... oo*oo**. oo..*ooo .**..ooo *...*ooo",
)
"""Positions whose short answer supposes a mine. A search takes seconds to find each."""
HOLES = (
    "..*.oo ...*oo ...ooo ....oo ...*oo ...*oo ....oo ...*oo",
    "..**.... .*...... ........ *.**.o*. oooooooo oooooooo",
    "oo*... oo.**. oo*... ooo... oo.... oo*... oo**.. oo....",
    "oooooooo oooooooo *.*o.**. ........ *..**... .*......",
    ".*..oo **.*oo ...ooo ....oo ****oo ...*oo *...oo ...*oo",
    "oo.... oo**.. oo**.. oo...* ooo... oo*... oo.... oo*...",
)
"""Positions with a plain 1 in a gap, which are as slow to find."""


def _boards(rng: Random) -> Iterator[Snapshot]:
    while True:
        cells = list(product(range(WIDTH), range(HEIGHT)))
        blank = Snapshot(make_grid(WIDTH, HEIGHT), NONE)
        start = take(rng, cells)
        cells = [cell for cell in cells if cell not in blank.around(start)]
        mined = frozenset(take(rng, cells) for _ in range(MINES[below(rng, len(MINES))]))
        yield replace(blank, mined=mined).opening([start])


def _with_two_mines_on_a_wall(rng: Random) -> Iterator[Snapshot]:
    """Boards with a plain 1-2-2-1 planted, which by chance takes hundreds of boards to come up."""
    for board in _boards(rng):
        x, y = 2 + below(rng, WIDTH - 5), 1 + below(rng, HEIGHT - 3)
        clear = set(product(range(x - 2, x + 4), range(y, HEIGHT)))
        planted = Snapshot(make_grid(WIDTH, HEIGHT), board.mined - clear | {(x, y), (x + 1, y)})
        if not (planted := planted.opening([(x, HEIGHT - 1)])).is_cleared:
            yield Snapshot.read(planted.text(), rng)


def _stored(positions: Sequence[str], rng: Random) -> Iterator[Snapshot]:
    while True:
        yield Snapshot.read(take(rng, list(positions)).replace(" ", "\n"), rng)


def _search(
    rng: Random,
    goal: DrillGoal,
    pick: Callable[[Snapshot, Situation], Job[Snapshot | None]],
    source: Callable[[Random], Iterator[Snapshot]] = _boards,
) -> Job[Drill]:
    """Play boards until `pick` accepts a position. Each is offered with known mines flagged."""
    boards = source(rng)
    while True:
        board = next(boards)
        while not board.is_cleared:
            position = yield from Situation.of(board.sight())
            if sum(1 for _cell in position.undecided()) < FEWEST_SHUT:
                break
            if found := (yield from pick(replace(board, flags=position.mines), position)):
                return (yield from drill(found, goal))
            safe = NONE.union(*(each.safe for each in singles(position)))
            board = board.opening(safe or sorted(position.touching.keys() - board.mined)[:1])
            if not (safe or position.touching.keys() - board.mined):
                break
        yield 0


def _dealer(
    goal: DrillGoal, pick: Callable[[Snapshot, Situation], Snapshot | None]
) -> Callable[[Random], Job[Drill]]:
    def picking(board: Snapshot, position: Situation) -> Job[Snapshot | None]:
        yield 0
        return pick(board, position)

    return lambda rng: _search(rng, goal, picking)


def _has_a_single(position: Situation) -> bool:
    return any(found.safe for found in singles(position))


def _ones(board: Snapshot, position: Situation) -> Snapshot | None:
    bare = replace(board, flags=NONE)
    numbers = to_flag(bare)
    is_inland = any(len(board.around(number.at)) == 8 for number in numbers)
    return bare if is_inland and {number.value for number in numbers} == {1} else None


def _bigger(board: Snapshot, position: Situation) -> Snapshot | None:
    ones = (number.cells for number in to_flag(replace(board, flags=NONE)) if number.value == 1)
    board = replace(board, flags=NONE.union(*ones))
    return board if any(number.need > 1 for number in to_flag(board)) else None


def _one_flag_short(board: Snapshot, position: Situation) -> Snapshot | None:
    bare = replace(board, flags=NONE)
    return bare if to_flag_and_chord(bare) else None


flag_a_one = _dealer(DrillGoal.FLAG, _ones)
a_bigger_number = _dealer(DrillGoal.FLAG, _bigger)
a_full_number = _dealer(DrillGoal.OPEN, lambda board, at: board if _has_a_single(at) else None)
no_flags = _dealer(
    DrillGoal.OPEN, lambda b, at: replace(b, flags=NONE) if _has_a_single(at) else None
)
a_chord = _dealer(DrillGoal.CHORD, lambda board, at: board if to_chord(board) else None)
flag_and_chord = _dealer(DrillGoal.FLAG_AND_CHORD, _one_flag_short)


def a_pattern(name: str, reduced: bool | None, rng: Random) -> Job[Drill]:
    """A drill on the named pattern. If `reduced` is None, it may or may not use known mines."""

    def pick(board: Snapshot, position: Situation) -> Job[Snapshot | None]:
        names = {pattern_of(position, each) for each in pairs(position) if each.safe}
        is_of_two = name not in OF_MORE_NUMBERS
        if _has_a_single(position) or names != ({name} if is_of_two else set()):
            return None
        found = by_few_numbers(position, (0, 0))
        if not (found or is_of_two):
            found = yield from hints.explain_safe_cell(
                position.sight, (yield from hints.odds_of(position.sight))
            )
        fits = found and found.pattern == name and len(found.steps) <= LONGEST_ANSWER
        if found and name == rules.COUNTING:  # Its lesson is about the plain count.
            fits = fits and not any(step.supposed for step in found.steps)
        if found and name == rules.CHAIN:  # Its lesson is about supposing a mine.
            fits = found.pattern == name and len(found.steps) <= LONGEST_CHAIN
            fits &= any(step.supposed for step in found.steps)
        return board if found and fits and reduced in (None, found.reduced) else None

    source: Callable[[Random], Iterator[Snapshot]] = _boards
    if name == rules.CHAIN or (name == rules.HOLE and reduced is False):
        source = partial(_stored, SUPPOSING if name == rules.CHAIN else HOLES)
    elif name == rules.ONE_TWO_TWO_ONE and reduced is False:
        source = _with_two_mines_on_a_wall
    return _search(rng, DrillGoal.OPEN, pick, source)


def a_guess(rng: Random) -> Job[Drill]:
    """A guessing drill whose best cell touches a number, so that it can be reasoned out."""

    def pick(board: Snapshot, position: Situation) -> Job[Snapshot | None]:
        if by_few_numbers(position, (0, 0)):
            return None
        odds = yield from hints.odds_of(position.sight)
        risks = sorted(map(odds.at, odds.logic.cells(UNKNOWN)))
        if hints.safe_cells(odds) or risks[0] > WORST_GUESS or risks[0] == odds.interior:
            return None
        safest, _risk = hints.safest_cell(odds, (0, 0)) or ((0, 0), 0)
        shares = (number.need / len(number.cells) for number in position.touching.get(safest, ()))
        if abs(min(shares, default=1) - risks[0]) > EXPLAINED:
            return None
        worse = [risk for risk in risks if risk > risks[0] + 0.005]
        return (
            board if 2 * len(worse) >= len(risks) and worse[0] >= risks[0] + CLEARLY_BEST else None
        )

    return _search(rng, DrillGoal.GUESS, pick)


def a_board(grade: str, rng: Random) -> Job[Drill]:
    """A drill to clear a beginner board of this grade, already opened in the middle."""
    setup = MinesSetup(
        width=9, height=9, mines=10, grade=grade, hard_early=True, seed=below(rng, 2**32)
    )
    mined = frozenset(divmod(index, 9)[::-1] for index in (yield from lay(setup, (4, 4))))
    board = Snapshot(make_grid(9, 9), mined).opening([(4, 4)])
    return (yield from a_board(grade, rng) if board.is_cleared else drill(board, DrillGoal.CLEAR))


def against_a_par(rng: Random) -> Job[Drill]:
    """A position whose numbers prove every safe cell at once, and chords beat single clicks."""
    while True:
        board = next(_boards(rng))
        mined = sorted(board.mined)
        shut = {cell for mine in mined[:3] for cell in board.around(mine)} - board.mined
        board = replace(board, opened=NONE).opening(set(board.grid.cells()) - board.mined - shut)
        left = board.grid.count - len(board.mined) - len(board.opened)
        by_numbers = safe_by_the_numbers((yield from Situation.of(board.sight())))
        if left in PAR_CELLS and len(by_numbers) == left:
            best = yield from fewest_clicks(board)
            if len(best) <= left - 2 and any(click.kind == CHORD for click in best):
                return par_drill(board, best)
