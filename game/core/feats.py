"""Feats: things to do within one game, each of which unlocks something for later ones.

A finished game's `figures` has `feats`, with a bit for each that it did. So the history keeps them.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from game.core.options import Setup
from game.core.values import replace
from game.core.words import N_, _

S = TypeVar("S", bound=Setup)
FIGURE = "feats"
MEDALS = ("", N_("Bronze medal"), N_("Silver medal"), N_("Gold medal"))
"""By the figure `medal`, which a daily may have."""


class Feat(Struct, frozen=True):
    title: str
    line: str
    """What to do, with `{count}` for the goal."""
    goal: int
    progress: Callable[[], int]
    """How far the game in the current world has got toward the goal."""
    option: str
    value: str
    """The value of that option which the feat unlocks."""
    prize: str
    """The name of what it unlocks."""
    picture: str
    prize_line: str = ""
    """What the prize does, if its name does not say."""

    @property
    def task(self) -> str:
        return _(self.line).format(count=self.goal)


class Feats(Struct, frozen=True):
    every: Sequence[Feat]
    """All the feats. Add only at the end: the history stores each by its index."""
    applies: Callable[[Any], bool]
    """Whether a setup is of the mode that has them."""
    pool: str
    """The `Several` option that is filled with whatever has been unlocked for it."""
    rules: str
    """The title of the help tab about that mode."""

    def done_now(self) -> int:
        return sum(1 << n for n, feat in enumerate(self.every) if feat.progress() >= feat.goal)

    def among(self, bits: int) -> list[Feat]:
        return [feat for number, feat in enumerate(self.every) if bits >> number & 1]

    def nearest(self, earned: int) -> Feat | None:
        """Of those still to be won, the one that the game in the current world came nearest to."""
        left = self.among(~earned)
        return max(left, key=lambda feat: feat.progress() / feat.goal, default=None)

    def lock_on(self, option: str, value: str, earned: int) -> Feat | None:
        return next(
            (f for f in self.among(~earned) if (f.option, f.value) == (option, value)), None
        )

    def equipped(self, setup: S, earned: int) -> S:
        """A setup with all that has been unlocked. One with a seed stays the game that it was."""
        if setup.seed is not None or not self.applies(setup):
            return setup
        values = tuple(feat.value for feat in self.among(earned) if feat.option == self.pool)
        return replace(setup, **{self.pool: values})
