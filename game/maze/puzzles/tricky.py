"""Making a tricky puzzle: one that passes every test in `quality`.

As in `generator`, budgets count positions, and changing one needs a new generator version.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from msgspec import Struct

from game.core.jobs import Job, part
from game.maze.choices import TRICKY, TURNS, MazeSetup
from game.maze.legend import GEM, MECHANIC_OF, MECHANICS, why_incomplete
from game.maze.puzzles.draft import PuzzleDraft
from game.maze.puzzles.measure import Difficulty, Survey
from game.maze.puzzles.quality import is_idle, luck, things_of
from systems.chance import below
from systems.maze.rulebook import State

WORK_A_START, STARTS = 300_000, 30
"""A search that has found nothing in this many positions begins again, up to this many times."""
WORK_A_DRAFT, MOST_POSITIONS = 60, 1200
QUICK_TEST, FULL_TEST = (200, 8), (3000, 18)
"""The wanderer's tries, and the wins that end them. A proof leaves room for chance, below 1%."""
DEAD_ENDS = 8
"""How many positions with no way out are worth having. Without any, patience alone wins."""
UNNEEDED, IDLE, SLACK = 30, 6, 4
"""Penalties for an unneeded mechanic and thing; and how much worse a kept change may score."""


class _Rated(Struct, frozen=True):
    draft: PuzzleDraft
    survey: Survey
    measure: Difficulty
    idle: list[list[int]]
    score: int
    is_promising: bool


def _eventful(route: Sequence[State], draft: PuzzleDraft) -> int:
    """How many of a solution's turns do more than take one step over plain floor."""
    return sum(
        here[1:] != there[1:]
        or abs(here[0] - there[0]) not in (1, draft.width)
        or draft.marks.get(there[0]) in MECHANIC_OF
        for here, there in pairwise(route)
    )


class TrickyGenerator:
    def __init__(self, setup: MazeSetup, rng: Random) -> None:
        self._setup, self._rng = setup, rng
        self._work = 0
        self._strictness = 1
        """The weight of the tests against liveliness. It rises with each start that fails."""

    def find(self) -> Job[PuzzleDraft | None]:
        """Of the drafts that pass in one start's work, the best."""
        best: _Rated | None = None
        for start in range(STARTS):
            current, end, self._strictness = None, self._work + WORK_A_START, min(2 + start, 5)
            while self._work < end:
                yield (share := self._work / (self._work + WORK_A_START / 3))
                rated = yield from part(self._changed(current), share, share)
                is_better = rated and rated.is_promising and (not best or rated.score > best.score)
                if rated and is_better and (yield from part(self._is_proved(rated), share, share)):
                    best = rated
                current = rated or current
            if best:
                return best.draft
        return None

    def _changed(self, current: _Rated | None) -> Job[_Rated | None]:
        rng = self._rng
        if current is None:
            return self._rate(PuzzleDraft.scattered(self._setup, rng))
        draft, route = current.draft, [state[0] for state in current.measure.route]
        if current.idle and rng.random() < 0.1:
            for cell in current.idle[below(rng, len(current.idle))]:
                draft = draft.marked(cell, "")
        if draft is current.draft or not self._has_all(draft):
            draft = current.draft.changed(rng, self._setup.puzzle, route)
        return self._rate(draft, current.score - SLACK)

    def _has_all(self, draft: PuzzleDraft) -> bool:
        marks = Counter(draft.marks.values())
        has_each = all(marks.keys() & {*MECHANICS[name].marks} for name in self._setup.puzzle)
        return has_each and marks[GEM] == self._setup.gems and not why_incomplete(marks)

    def _rate(self, draft: PuzzleDraft, floor: float = -math.inf) -> Job[_Rated | None]:
        """None if it cannot be solved, is too long, or scores less than `floor`."""
        puzzle, band = draft.puzzle(), TURNS[TRICKY]
        measure = yield from (survey := Survey(puzzle)).measure(MOST_POSITIONS)
        self._work += WORK_A_DRAFT + len(survey.reached)
        if measure is None or measure.turns > band[-1] or not self._has_all(draft):
            return None
        turns, eventful = measure.turns, _eventful(measure.route, draft)
        score = 12 * min(turns, band[0] + 1) + 6 * min(eventful, 12) - 3 * turns
        score += measure.interest + 3 * min(measure.hopeless, DEAD_ENDS) - draft.clutter()
        if score < floor:
            return None
        chance = yield from luck(survey, measure.route[0], *QUICK_TEST)
        score -= self._strictness * math.isqrt(int(3000 * min(chance, 0.5)))
        self._work += QUICK_TEST[0] // 2
        wholes = [
            [cell for cell, mark in draft.marks.items() if mark in MECHANICS[name].marks]
            for name in self._setup.puzzle
        ]
        idle, things = [], things_of(puzzle)
        for cells in (*wholes, *(thing for thing in things if thing not in wholes)):
            if score < floor:
                return None
            self._work += (WORK_A_DRAFT + len(survey.reached)) // 2
            if (yield from is_idle(puzzle, cells, turns)):
                idle.append(cells)
                score -= self._strictness * (UNNEEDED if cells in wholes else IDLE)
        is_promising = turns in band and not idle and chance * QUICK_TEST[0] <= 1
        return _Rated(draft, survey, measure, idle, score, is_promising) if score >= floor else None

    def _is_proved(self, rated: _Rated) -> Job[bool]:
        self._work += FULL_TEST[0]
        chance = yield from luck(rated.survey, rated.measure.route[0], *FULL_TEST)
        return chance < FULL_TEST[1] / FULL_TEST[0]
