"""Snake's figures and results."""

import esper
from msgspec.structs import replace

from components.common import Result, Seats, Status, Timer
from components.snake import BODY, Arena, Snake
from components.traits import WALL
from game.core.report import Bar, Column, Figure, Ranking, Summary
from game.core.words import N_, _, clock_text, precise_time
from game.snake.layout import SnakeSetup
from systems.world import playing, the

ENDINGS = {
    WALL: (N_("Game over"), N_("You ran into the wall.")),
    BODY: (N_("Game over"), N_("You ran into your own body.")),
    "full": (N_("A full board"), N_("There is nowhere left to grow.")),
    "target": (N_("Target reached"), N_("You ate all that was asked.")),
}
PLAYERS = (N_("Player 1"), N_("Player 2"))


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


def _names() -> tuple[str, str]:
    return (_("You"), _("Computer")) if the(Seats).computer else (_(PLAYERS[0]), _(PLAYERS[1]))


def _rounds() -> tuple[Figure, ...]:
    return tuple(Figure(name, str(s.rounds)) for name, s in zip(_names(), _snakes(), strict=True))


def _verdict(player: int, yours: str, anothers: str) -> str:
    is_you = player == 0 and the(Seats).computer
    return yours if is_you else anothers.format(player=_names()[player])


def bar(ms: int) -> Bar:
    snakes, target = _snakes(), the(Arena).target
    if len(snakes) == 1:
        score = f"{snakes[0].score} / {target}" if target else str(snakes[0].score)
        return Bar((Figure(_("Score"), score), Figure(_("Time"), clock_text(ms))))
    return Bar(_rounds(), note=_duel_note(snakes))


def _duel_note(snakes: list[Snake]) -> str:
    if the(Timer).left is not None:
        whole = [player for player, snake in enumerate(snakes) if not snake.crashed]
        if len(whole) != 1:
            return _("A draw")
        return _verdict(whole[0], _("You take the round"), _("{player} takes the round"))
    if not playing() or any(
        timer.left is not None for _entity, timer in esper.get_component(Timer)
    ):
        return ""
    if the(Seats).computer:
        return _("Steer to start. Yours is the plain snake, and the computer's is spotted.")
    return _(
        "Steer to start. Player 1 is plain and has WASD; Player 2 is spotted and has the arrows."
    )


def summary(ms: int) -> Summary:
    status, snake, time = the(Status), _snakes()[0], Figure(_("Time"), precise_time(ms))
    score = Figure(_("Score"), str(snake.score))
    if status.cause == "duel":
        winner = 1 if status.result is Result.LOST else 0
        headline = _verdict(winner, _("You win"), _("{player} wins"))
        rounds = Figure(_("Rounds"), " – ".join(figure.text for figure in _rounds()))
        return Summary(headline, _("First to three rounds."), (rounds, score, time))
    headline, detail = ENDINGS.get(status.cause, ENDINGS[WALL])
    return Summary(_(headline), _(detail), (score, Figure(_("Length"), str(snake.length)), time))


COLUMNS = (Column.of(N_("Score"), "score"), Column.of(N_("Length"), "length"))
RANKING = Ranking(value=lambda ms: _snakes()[0].score or None, show=str, higher_is_better=True)
