"""The daily challenge: one board of each game, from the date alone."""

import hashlib
from datetime import date

from game.core.deal import choose
from game.core.options import Setup
from game.core.spec import AnySpec

PREFIX = "daily "


def setup_for(spec: AnySpec, day: date) -> Setup:
    digest = hashlib.sha256(f"gridcade {spec.name} {day.isoformat()}".encode()).digest()
    return choose(spec, **spec.daily, seed=int.from_bytes(digest[:4]))


def tag_for(day: date) -> str:
    return PREFIX + day.isoformat()
