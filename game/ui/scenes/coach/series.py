"""What a drill scene works through: a lesson, or a round of practice."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.core import coaching
from game.core.coaching import Attempt, Coach, Drill, Mistake
from game.core.jobs import Job
from game.core.words import _, precise_time
from game.storage.db import practice
from game.storage.store import Store
from game.ui.toolkit.widgets import Action

ROUND = 10
Closing = tuple[str, str, Sequence[tuple[str, Action]]]
"""The dialog at the end of a series: a heading, a sentence, and labelled buttons."""


class LessonSeries:
    def __init__(
        self, store: Store, game: str, coach: Coach, place: int, go_on: Callable[[int], None]
    ) -> None:
        self._store, self._game, self._lesson = store, game, coach.lessons[place]
        self._following = [(_("Next lesson"), partial(go_on, place + 1))]
        self._following *= place + 1 < len(coach.lessons)
        title = _("Lesson {number}: {title}").format(number=place + 1, title=_(self._lesson.title))
        self.title, self.idea = title, _(self._lesson.idea)
        self._done, self._rng = 0, Random()

    @property
    def standing(self) -> str:
        return _("{done} of {count} right").format(done=self._done, count=self._lesson.rounds)

    def deal(self) -> Job[Drill] | None:
        return self._lesson.deal(self._rng) if self._done < self._lesson.rounds else None

    def note(self, right: bool, ms: int) -> bool:
        self._done += (counts := right or self._lesson.rounds == 1)
        if self._done == self._lesson.rounds:
            self._store.keep_practice(practice.lesson_done(self._game, self._lesson.name))
        return counts

    def ending(self) -> Closing:
        return _("Lesson done"), self.idea, self._following


class PracticeSeries:
    """A round of practice: fresh positions for one skill, or some of the player's own mistakes."""

    idea = ""

    def __init__(
        self,
        store: Store,
        game: str,
        coach: Coach,
        wanted: str | Sequence[Mistake],
        once_more: Action,
    ) -> None:
        self._store, self._game, self._coach = store, game, coach
        is_fresh = isinstance(wanted, str)
        self._waiting = (
            [Mistake(wanted, "")] * ROUND if isinstance(wanted, str) else [*wanted[:ROUND]]
        )
        self.title = (
            _(coach.skills[self._waiting[0].skill].title) if is_fresh else _("Your mistakes")
        )
        self._offers = [(_("Another round"), once_more)]
        self._count, self._current, self._rng = len(self._waiting), self._waiting[0], Random()
        self._attempts: list[Attempt] = []

    @property
    def standing(self) -> str:
        return f"{self._count - len(self._waiting)} / {self._count}"

    def deal(self) -> Job[Drill] | None:
        if not self._waiting:
            return None
        self._current = self._waiting.pop(0)
        if self._current.position:
            return self._coach.again(self._current, self._rng)
        return self._coach.skills[self._current.skill].deal(self._rng)

    def note(self, right: bool, ms: int) -> bool:
        self._attempts.append(made := Attempt(time.time(), right, ms))
        skill, position = self._current.skill, self._current.position
        self._store.keep_practice(practice.attempt(self._game, skill, position, made))
        return right

    def ending(self) -> Closing:
        right, usual = sum(made.right for made in self._attempts), coaching.usual_ms(self._attempts)
        text = _("{done} of {count} right").format(done=right, count=len(self._attempts))
        line = _("Only a first try with no help counts as right.")
        if usual is not None:
            line = _("Usual time: {time}").format(time=precise_time(usual))
        return text, line, self._offers
