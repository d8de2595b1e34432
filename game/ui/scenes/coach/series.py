"""A lesson, or a round of practice: what is dealt next, and how it is going."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, Protocol

from game.core.coaching import Coach, Drill, Mistake
from game.core.jobs import Job
from game.core.words import _, precise_time
from game.storage.attempts import Attempt, usual_ms
from game.storage.db import practice
from game.storage.store import Store
from game.ui.toolkit.widgets import Action

ROUND = 10
Closing = tuple[str, str, Sequence[tuple[str, Action]]]
"""The dialog at the end of a series: a heading, a sentence, and labelled buttons."""


class Series(Protocol):
    """A lesson, or a round of practice."""

    title: str
    idea: str
    """What to learn, or to aim at."""
    has_an_example: bool
    """Whether the first position is only shown, and not asked."""

    @property
    def progress_text(self) -> str: ...
    def deal(self) -> Job[Drill] | None:
        """A job that makes the next drill, or None once the series is finished."""

    def note(self, right: bool, ms: int) -> bool:
        """Record an attempt at the current drill. Returns whether it counts as right."""

    def ending(self) -> Closing: ...


class LessonSeries:
    has_an_example = True

    def __init__(
        self,
        store: Store,
        game: str,
        coach: Coach,
        place: int,
        go_on: Callable[[int], None],
        play: Callable[[Mapping[str, Any]], None],
    ) -> None:
        self._store, self._game, self._lesson = store, game, coach.lessons[place]
        is_last = place + 1 == len(coach.lessons)
        self._following = [] if is_last else [(_("Next lesson"), partial(go_on, place + 1))]
        if board := self._lesson.leads_to:
            self._following.insert(0, (_("Play for real"), partial(play, board)))
        title = _("Lesson {number}: {title}").format(number=place + 1, title=_(self._lesson.title))
        self.title, self.idea = title, _(self._lesson.idea)
        self._done, self._rng = 0, Random()

    @property
    def progress_text(self) -> str:
        return _("{done} of {count} right").format(done=self._done, count=self._lesson.rounds)

    def deal(self) -> Job[Drill] | None:
        return self._lesson.deal(self._rng) if self._done < self._lesson.rounds else None

    def note(self, right: bool, ms: int) -> bool:
        self._done += (counts := right or self._lesson.rounds == 1)
        if self._done == self._lesson.rounds:
            self._store.keep_practice(practice.lesson_done(self._game, self._lesson.name))
        return counts

    def ending(self) -> Closing:
        if self._lesson.leads_to:
            line = _("You now know enough to win a real one, against the clock.")
            return _("You cleared a whole board!"), line, self._following
        return _("Lesson done"), self.idea, self._following


class PracticeSeries:
    """A round of practice: fresh positions for one skill, or some of the player's own mistakes."""

    has_an_example = False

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
        self.idea = _("Positions from your own games, turned and mirrored.")
        if is_fresh:
            seconds = coach.skills[self._waiting[0].skill].quick_ms // 1000
            self.idea = _("Aim to be right first time, within {seconds} s.").format(seconds=seconds)
        self._offers = [(_("Another round"), once_more)]
        self._count, self._current, self._rng = len(self._waiting), self._waiting[0], Random()
        self._attempts: list[Attempt] = []

    @property
    def progress_text(self) -> str:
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
        right, usual = sum(made.right for made in self._attempts), usual_ms(self._attempts)
        text = _("{done} of {count} right").format(done=right, count=len(self._attempts))
        line = _("Only a first try with no help counts as right.")
        if usual is not None:
            line = _("Usual time: {time}").format(time=precise_time(usual))
        return text, line, self._offers
