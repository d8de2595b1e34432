"""Snake's figures and results, and the facts of a board."""

from math import ceil
from typing import Any

import esper

from components.common import TICKS_PER_SECOND, Seats, Status, Timer
from components.run import RunState
from components.snake import BODY, Arena, Snake
from components.traits import WALL
from components.twists import Arcade, Choose, Twist, Twists
from game.core.jobs import Job
from game.core.report import Bar, Column, Figure, Ranking, Summary
from game.core.showing import Answer, Question
from game.core.values import replace
from game.core.words import N_, _, clock_text, in_a_row, precise_time
from game.snake.choices import SnakeSetup
from game.snake.layout import SnakeLayout
from game.snake.legend import TWISTS
from game.snake.run import report as run_report
from systems.mechanics.locks import DOOR
from systems.snake.arcade import APPLES_A_TWIST, multiplier
from systems.snake.run.finale import TRAPPED
from systems.snake.twists.hunter import HUNTER
from systems.snake.twists.poison import POISON
from systems.world import GAME, playing, the

ENDINGS = {
    WALL: (N_("Game over"), N_("You ran into the wall.")),
    BODY: (N_("Game over"), N_("You ran into your own body.")),
    DOOR: (N_("Game over"), N_("You ran into a door with no key.")),
    HUNTER: (N_("Game over"), N_("The hunter caught you.")),
    POISON: (N_("Game over"), N_("You were too short to survive a toadstool.")),
    "rival": (N_("Beaten to it"), N_("A rival reached the target first.")),
    "full": (N_("A full board"), N_("There is nowhere left to grow.")),
    TRAPPED: (N_("You win!"), N_("The Minotaur is caught in your coils.")),
    "target": (N_("Target reached"), N_("You ate all that was asked.")),
}
PLAYERS = (N_("Player 1"), N_("Player 2"), N_("Player 3"), N_("Player 4"))
HEAD_PICTURES = ("snake/head", "snake/head_2", "snake/head_3", "snake/head_4")
WATCHING = 4
"""How many times faster a round goes when only computers are left in it."""


def _snakes() -> list[Snake]:
    """The snakes, in order of player."""
    return [snake for _entity, snake in sorted(esper.get_component(Snake))]


def figures() -> dict[str, int]:
    first, *others = _snakes()
    found = {"score": first.score, "length": first.length}
    if others and not the(Arena).race:
        found |= {"rounds_won": first.rounds, "rounds_lost": sum(s.rounds for s in others)}
    if arcade := esper.try_component(GAME, Arcade):
        found |= {
            "apples": arcade.apples,
            "twists": len(the(Twists).chosen),
            "best_combo": arcade.best_combo,
        }
    if run := esper.try_component(GAME, RunState):
        found |= run_report.figures(run)
    return found


def moves() -> int:
    return _snakes()[0].moves


def category(setup: SnakeSetup) -> SnakeSetup:
    """A slowed game competes with games at the slowest speed that it was played at."""
    return replace(setup, speed=min(setup.speed, the(Arena).slowest))


def handicap(setup: SnakeSetup) -> str:
    if (speed := category(setup).speed) == setup.speed:
        return ""
    return _("slowed from speed {usual} to {speed}").format(usual=setup.speed, speed=speed)


def is_alone() -> bool:
    """Whether all the other snakes are computers."""
    return len(the(Seats).computers) == len(_snakes()) - 1


def _names() -> list[str]:
    count, computers = len(_snakes()), the(Seats).computers
    names = [_("You") if is_alone() else _(name) for name in PLAYERS[:count]]
    for player in computers:
        many = _("Computer {number}").format(number=player + 1)
        names[player] = many if count > 2 else _("Computer")
    return names


def _standings(counts: list[str]) -> tuple[Figure, ...]:
    """Each player's figure for the bar. With over two, there is room only for head pictures."""
    pictures = HEAD_PICTURES if len(counts) > 2 else ("", "")
    return tuple(
        Figure(name, count, picture=picture)
        for name, count, picture in zip(_names(), counts, pictures, strict=False)
    )


def _verdict(player: int, yours: str, anothers: str) -> str:
    return yours if player == 0 and is_alone() else anothers.format(player=_names()[player])


def _people_are_out() -> bool:
    computers = the(Seats).computers
    return all(snake.crashed for n, snake in enumerate(_snakes()) if n not in computers)


def hurry() -> int:
    return WATCHING if the(Seats).computers and the(Timer).left is None and _people_are_out() else 1


def _is_waiting() -> bool:
    timers = (timer for _entity, (_snake, timer) in esper.get_components(Snake, Timer))
    return playing() and the(Timer).left is None and all(timer.left is None for timer in timers)


def bar(ms: int) -> Bar:
    snakes, arena, twists = _snakes(), the(Arena), esper.try_component(GAME, Twists)
    badges = tuple(TWISTS[twist].picture for twist in twists.chosen) if twists else ()
    scores = [f"{s.score} / {arena.target}" if arena.target else str(s.score) for s in snakes]
    if run := esper.try_component(GAME, RunState):
        return run_report.bar(run, _arcade_bar(the(Arcade), badges), _is_waiting())
    if arcade := esper.try_component(GAME, Arcade):
        return _arcade_bar(arcade, badges)
    if len(snakes) == 1:
        shown = (Figure(_("Score"), scores[0]), Figure(_("Time"), clock_text(ms)))
        return Bar(shown, badges=badges)
    if arena.race:
        return Bar(
            _standings([scores[0], *(str(snake.score) for snake in snakes[1:])]), badges=badges
        )
    rounds = _standings([str(snake.rounds) for snake in snakes])
    return Bar(
        rounds,
        note=_duel_note(snakes),
        headline=_round_verdict(snakes),
        is_good_news=not _people_are_out(),
        badges=badges,
    )


def _arcade_bar(arcade: Arcade, badges: tuple[str, ...]) -> Bar:
    """The arcade bar. Lines under its figures show combo time left and progress to a twist."""
    to_a_twist = (
        arcade.apples % APPLES_A_TWIST / APPLES_A_TWIST if len(badges) < len(Twist) else None
    )
    shown = (
        Figure(_("Score"), str(_snakes()[0].score)),
        Figure(
            _("Combo"),
            f"×{max(1, arcade.combo)}",
            arcade.combo_moves / arcade.most_moves,
            share_label=_("Time left"),
            is_hot=arcade.combo > 1,
        ),
        Figure(_("Multiplier"), f"×{multiplier()}", to_a_twist, share_label=_("Next twist")),
    )
    note = ""
    if _is_waiting() and not arcade.apples:
        note = _("Steer to start. Quick apples build a combo, and every eighth brings a twist.")
    elif _is_waiting() and not arcade.offer and the(Twists).chosen:
        note = in_a_row(_(TWISTS[the(Twists).chosen[-1]].help), _("Steer to go on."))
    return Bar(shown, note=note, badges=badges, combo=arcade.combo)


def _round_verdict(snakes: list[Snake]) -> str:
    if the(Timer).left is None:
        return ""
    survivors = [player for player, snake in enumerate(snakes) if not snake.crashed]
    if len(survivors) != 1:
        return _("A draw")
    return _verdict(survivors[0], _("You take the round"), _("{player} takes the round"))


def _duel_note(snakes: list[Snake]) -> str:
    if the(Timer).left is not None:
        return ""
    if snakes[0].counting_in:
        left = min(timer.left or 1 for _entity, (_s, timer) in esper.get_components(Snake, Timer))
        return _("Find your number. Starting in {count}…").format(
            count=ceil(left / TICKS_PER_SECOND)
        )
    if not _is_waiting() and playing() and _people_are_out():
        return _("The computers play the round out…")
    if not _is_waiting():
        out = [name for name, snake in zip(_names(), snakes, strict=True) if snake.crashed]
        return _("Out: {players}").format(players=_(", ").join(out)) if out else ""
    if is_alone():
        return _("Steer to start. Your snake is number 1.")
    if len(snakes) > 2:
        return _("Steer to start the countdown. The last snake left takes the round.")
    return _("Steer to start. Player 1 has WASD, and Player 2 has the arrows.")


def question() -> Question | None:
    if (run := esper.try_component(GAME, RunState)) and run.offer:
        return run_report.question(run)
    arcade = esper.try_component(GAME, Arcade)
    if not (arcade and arcade.offer):
        return None
    answers = tuple(
        Answer(_(told.name).capitalize(), _(told.help), told.picture, Choose(place))
        for place, told in enumerate(map(TWISTS.__getitem__, arcade.offer))
    )
    line = _("It stays for the rest of the run, and raises your multiplier to ×{count}.")
    title = _("Choose a twist") if len(answers) > 1 else _("The last twist")
    return Question(title, line.format(count=multiplier() + 1), answers)


def summary(ms: int) -> Summary:
    status, snakes, time = the(Status), _snakes(), Figure(_("Time"), precise_time(ms))
    score = Figure(_("Score"), str(snakes[0].score))
    if status.cause == "duel":
        winner = max(range(len(snakes)), key=lambda player: snakes[player].rounds)
        headline = _verdict(winner, _("You win"), _("{player} wins"))
        rounds = Figure(_("Rounds"), " – ".join(str(snake.rounds) for snake in snakes))
        players = zip(_names(), snakes, HEAD_PICTURES, strict=False)
        places = [Figure(name, str(snake.rounds), picture=head) for name, snake, head in players]
        podium = tuple(sorted(places, key=lambda figure: -int(figure.text)))
        figures = (rounds, score, time) if is_alone() else (rounds, time)
        detail = _("First to three rounds.")
        return Summary(headline, detail, figures, shared=not is_alone(), podium=podium)
    headline, detail = ENDINGS.get(status.cause, ENDINGS[WALL])
    if status.cause == BODY and len(snakes) > 1:
        detail = N_("You ran into a snake.")
    shown = [Figure(_("Length"), str(snakes[0].length))]
    if arcade := esper.try_component(GAME, Arcade):
        counts = {_("Apples"): arcade.apples, _("Twists"): multiplier() - 1}
        shown = [Figure(label, str(count)) for label, count in counts.items()]
        shown.append(Figure(_("Best combo"), f"×{max(1, arcade.best_combo)}"))
    usual, run = (
        Summary(_(headline), _(detail), (score, *shown, time)),
        esper.try_component(GAME, RunState),
    )
    return run_report.summary(run, usual) if run else usual


COLUMNS = (Column.of(N_("Score"), "score"), Column.of(N_("Length"), "length"))
RANKING = Ranking(value=lambda ms: _snakes()[0].score or None, show=str, higher_is_better=True)


def analyze(layout: SnakeLayout) -> Job[dict[str, Any]]:
    yield 0
    return {
        "heads": [head for head, _facing in layout.heads],
        "walls": len(layout.walls),
        "portals": layout.portals,
        "wrap": layout.wrap,
        "target": layout.target or None,
        "speed": layout.speed,
        "apples": layout.apples,
        "length": len(layout.starting_bodies()[0]),
        "rival": layout.rival,
        "twists": layout.twists,
    }
