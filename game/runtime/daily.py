"""The daily challenge: one board of each game, from the date alone."""

import hashlib
from contextlib import suppress
from datetime import date

from game.core.options import Setup
from game.core.spec import AnySpec
from game.runtime.deal import choose

PREFIX = "daily "
_LATE = " late"


def setup_for(spec: AnySpec, day: date) -> Setup:
    digest = hashlib.sha256(f"gridcade {spec.name} {day.isoformat()}".encode()).digest()
    since = max((first for first in spec.weeks if first <= day), default=None)
    options = spec.daily if since is None else spec.weeks[since][day.weekday()]
    return choose(spec, **options, seed=int.from_bytes(digest[:4]))


def tag_for(day: date, late: bool = False) -> str:
    """The tag of a day's challenge. One played `late` counts as done, but not toward a streak."""
    return PREFIX + day.isoformat() + (_LATE if late else "")


def day_of(tag: str) -> date | None:
    with suppress(ValueError):
        if tag.startswith(PREFIX):
            return date.fromisoformat(tag.removeprefix(PREFIX).removesuffix(_LATE))
    return None


def today() -> date:
    return date.today()


def tag_now(day: date) -> str:
    """The tag for a game that begins now on that day's board."""
    return tag_for(day, late=day < today())
