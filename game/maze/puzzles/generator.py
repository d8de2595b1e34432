"""Making a puzzle: change a random board a little at a time, and keep what makes it better.

Budgets count positions and never seconds, so that a seed is the same board on any machine. For the
same reason, no number here or in `draft` and `measure` can change without a new generator version.
"""

from itertools import pairwise
from random import Random

from msgspec import Struct

from game.core.jobs import Job, T, part
from game.core.values import replace
from game.core.words import _
from game.maze.choices import EASY, HARD, MEDIUM, TRICKY, TURNS, MazeSetup, usual_size
from game.maze.layout import MazeLayout
from game.maze.legend import MECHANIC_OF, MECHANICS
from game.maze.puzzles.draft import PuzzleDraft
from game.maze.puzzles.measure import Difficulty, Survey
from game.maze.puzzles.solver import Search, rulebook_of
from game.maze.puzzles.tricky import TrickyGenerator
from game.runtime.deal import GaveUpError
from systems.chance import below

WORK = {EASY: 36_000, MEDIUM: 48_000, HARD: 130_000}
"""A round's budget in positions, for one mechanic. A mix has three times as much."""
WORK_A_DRAFT = 40
"""The cost of setting up a draft, counted in positions."""
MOST_POSITIONS = 4000
ROUNDS = 12
"""A search that has found nothing when its work is done goes on, up to this many times."""
ROUNDS_A_START = 3
SLACK = 5
"""How much worse a change may score and still be kept. This falls to 0 during a round."""
IDLE_MECHANIC = 40


class RatedDraft(Struct, frozen=True):
    draft: PuzzleDraft
    measure: Difficulty
    worth: int
    """The draft's score before the penalties for clutter and unneeded mechanics."""
    score: int
    fits: bool
    """Whether the solution's length suits the difficulty, and every mechanic affects it."""


class PuzzleGenerator:
    def __init__(self, setup: MazeSetup, rng: Random) -> None:
        self._setup, self._rng = setup, rng
        self.budget = WORK[setup.difficulty] * (1 if len(setup.puzzle) == 1 else 3)
        self.work = 0
        self._tidied = 0.0
        self._band = band = TURNS[setup.difficulty]
        self.aim = band[len(band) // 4 + below(rng, len(band) // 2)]
        """The solution length to aim for. Further turns score nothing in themselves."""

    def find(self) -> Job[RatedDraft | None]:
        current = None
        for number in range(ROUNDS):
            if number % ROUNDS_A_START == 0:
                current = None
            if (current := (yield from self._climb(current))) and current.fits:
                return (yield from self._tidy(current))
        return None

    def _climb(self, current: RatedDraft | None) -> Job[RatedDraft | None]:
        """Search for one round. Returns the best draft that fits, or else the current one."""
        best, end = None, self.work + self.budget
        while self.work < end:
            yield self._share
            if current is None:
                draft, floor = PuzzleDraft.scattered(self._setup, self._rng), None
            else:
                route = [state[0] for state in current.measure.route]
                draft = current.draft.changed(self._rng, self._setup.puzzle, route)
                floor = current.score - SLACK * (end - self.work) // self.budget
            current = (yield from self.rate(draft, floor)) or current
            if current and current.fits and (best is None or current.score > best.score):
                best = current
        return best or current

    def _tidy(self, best: RatedDraft) -> Job[RatedDraft]:
        """Take away each wall and mark that neither shapes the solution nor tempts the player."""
        places, begun = best.draft.simplifications(), self._share
        for number, place in enumerate(places):
            self._tidied = begun + (1 - begun) * number / len(places)
            for draft in best.draft.simpler(*place):
                yield self._share
                rated = yield from self.rate(draft, best.score, best.worth - 1)
                if rated and rated.fits:
                    best = rated
                    break
        return best

    @property
    def _share(self) -> float:
        """The progress so far. Most searches end in one round, so later rounds count for less."""
        return self._tidied or 0.9 * self.work / (self.work + self.budget / 2)

    def rate(
        self, draft: PuzzleDraft, floor: int | None = None, least_worth: int = 0
    ) -> Job[RatedDraft | None]:
        """Rate a draft; `None` if unsolvable, too long, or below `floor` or `least_worth`."""
        survey = Survey(draft.puzzle())
        measure = yield from self._at_this_share(survey.measure(MOST_POSITIONS))
        self.work += WORK_A_DRAFT + len(survey.reached)
        if measure is None or measure.turns > self._band[-1]:
            return None
        worth = 8 * min(measure.turns, self.aim) + 2 * measure.interest + self._uses(draft, measure)
        if worth < least_worth:
            return None
        score, fits = worth - draft.clutter(), measure.turns in self._band
        if not fits:
            score -= IDLE_MECHANIC * len(self._setup.puzzle)
        for mechanic in self._setup.puzzle if fits else ():
            if floor is not None and score < floor:
                break
            if (yield from self._turns(draft.without(MECHANICS[mechanic].marks))) == measure.turns:
                score, fits = score - IDLE_MECHANIC, False
        return (
            RatedDraft(draft, measure, worth, score, fits)
            if floor is None or score >= floor
            else None
        )

    def _uses(self, draft: PuzzleDraft, measure: Difficulty) -> int:
        """The points for the long slides, portals and doors in the solution."""
        points = 0
        for (here, _beast, gone), (there, _next, now_gone) in pairwise(measure.route):
            mark, (down, across) = draft.marks.get(there, ""), divmod(there, draft.width)
            distance = abs(down - here // draft.width) + abs(across - here % draft.width)
            placing = MECHANIC_OF[mark].placing if mark in MECHANIC_OF else None
            own = placing.points(mark, here != there, gone != now_gone) if placing else None
            points += 2 * max(0, distance - 1) if own is None else own
        return points

    def _turns(self, draft: PuzzleDraft) -> Job[int | None]:
        search = Search(rules := rulebook_of(draft.puzzle()))
        ways = (yield from self._at_this_share(search.solve(rules.start))).ways
        self.work += (WORK_A_DRAFT + search.positions) // 2
        return None if ways is None else len(ways)

    def _at_this_share(self, job: Job[T]) -> Job[T]:
        return part(job, self._share, self._share)


def make_puzzle(setup: MazeSetup) -> Job[MazeLayout]:
    if setup.difficulty == TRICKY:
        draft = yield from TrickyGenerator(setup, Random(setup.seed)).find()
    else:
        found = yield from PuzzleGenerator(setup, Random(setup.seed)).find()
        draft = found.draft if found else None
    if draft:
        return draft.layout(setup.fog)
    width, height = usual_size(setup)
    message = _("No {difficulty} puzzle with these mechanics was found on {width}×{height}.")
    raise GaveUpError(
        message.format(difficulty=_(setup.difficulty), width=setup.width, height=setup.height),
        _("Try {width}×{height}").format(width=width, height=height),
        replace(setup, width=width, height=height, seed=None),
    )
