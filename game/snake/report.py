"""Snake's figures and results."""

import esper
from msgspec.structs import replace

from components.common import Status
from components.snake import Snake
from game.core.report import Bar, Figure, Ranking, Summary
from game.core.words import N_, _, clock_text, precise_time
from game.snake.layout import SnakeSetup
from systems.world import the

ENDINGS = {
    "wall": (N_("Game over"), N_("You ran into the wall.")),
    "body": (N_("Game over"), N_("You ran into your own body.")),
    "full": (N_("A full board"), N_("There is nowhere left to grow.")),
}


def _snake() -> Snake:
    return esper.get_component(Snake)[0][1]


def figures() -> dict[str, int]:
    return {"score": _snake().score, "length": _snake().length}


def category(setup: SnakeSetup) -> SnakeSetup:
    """A slowed game competes with games at the slowest speed that it was played at."""
    return replace(setup, speed=min(setup.speed, _snake().slowest))


def bar(ms: int) -> Bar:
    return Bar((Figure(_("Score"), str(_snake().score)), Figure(_("Time"), clock_text(ms))))


def summary(ms: int) -> Summary:
    headline, detail = ENDINGS[the(Status).cause]
    return Summary(
        _(headline),
        _(detail),
        (
            Figure(_("Score"), str(_snake().score)),
            Figure(_("Length"), str(_snake().length)),
            Figure(_("Time"), precise_time(ms)),
        ),
    )


RANKING = Ranking(value=lambda ms: _snake().score or None, show=str, higher_is_better=True)
