"""Snake's figures and results."""

import esper
from msgspec.structs import replace

from components.common import Result, Status, Timer
from components.snake import BODY, Arena, Snake
from components.traits import WALL
from game.core.report import Bar, Figure, Ranking, Summary
from game.core.words import N_, _, clock_text, precise_time
from game.snake.layout import SnakeSetup
from systems.world import playing, the

ENDINGS = {
    WALL: (N_("Game over"), N_("You ran into the wall.")),
    BODY: (N_("Game over"), N_("You ran into your own body.")),
    "full": (N_("A full board"), N_("There is nowhere left to grow.")),
    "target": (N_("Target reached"), N_("You ate all that was asked.")),
}
PLAYERS = (N_("Plain"), N_("Spotted"))


def _snakes() -> list[Snake]:
    """The first player's first."""
    return [snake for _entity, snake in sorted(esper.get_component(Snake))]


def figures() -> dict[str, int]:
    first, *others = _snakes()
    duel = {"rounds_won": first.rounds, "rounds_lost": others[0].rounds} if others else {}
    return {"score": first.score, "length": first.length} | duel


def moves() -> int:
    return _snakes()[0].moves


def category(setup: SnakeSetup) -> SnakeSetup:
    """A slowed game competes with games at the slowest speed that it was played at."""
    return replace(setup, speed=min(setup.speed, the(Arena).slowest))


def _rounds() -> tuple[Figure, ...]:
    return tuple(Figure(_(name), str(s.rounds)) for name, s in zip(PLAYERS, _snakes(), strict=True))


def bar(ms: int) -> Bar:
    snakes, target = _snakes(), the(Arena).target
    if len(snakes) == 1:
        score = f"{snakes[0].score}/{target}" if target else str(snakes[0].score)
        return Bar((Figure(_("Score"), score), Figure(_("Time"), clock_text(ms))))
    note = ""
    if the(Timer).left is not None:
        whole = [_(name) for name, snake in zip(PLAYERS, snakes, strict=True) if not snake.crashed]
        note = (
            _("{player} takes the round").format(player=whole[0])
            if len(whole) == 1
            else _("A draw")
        )
    elif playing() and all(timer.left is None for _entity, timer in esper.get_component(Timer)):
        note = _(
            "Steer to start. You are Plain; if two play, Plain has WASD and Spotted the arrows."
        )
    return Bar(_rounds(), note=note)


def summary(ms: int) -> Summary:
    status, snake, time = the(Status), _snakes()[0], Figure(_("Time"), precise_time(ms))
    score = Figure(_("Score"), str(snake.score))
    if status.cause == "duel":
        winner = _(PLAYERS[status.result is Result.LOST])
        headline = _("{player} wins").format(player=winner)
        return Summary(headline, _("First to three rounds."), (*_rounds(), score, time))
    headline, detail = ENDINGS.get(status.cause, ENDINGS[WALL])
    return Summary(_(headline), _(detail), (score, Figure(_("Length"), str(snake.length)), time))


RANKING = Ranking(value=lambda ms: _snakes()[0].score or None, show=str, higher_is_better=True)
