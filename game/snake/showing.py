"""Snake's ways to play, illustrated rules and descriptions of a setup."""

from collections.abc import Mapping, Sequence
from typing import Any

from components.common import TICKS_PER_SECOND
from components.twists import Twist
from game.core.controls import moves
from game.core.showing import Demo, Party, Way
from game.core.values import replace
from game.core.words import N_, _, ngettext
from game.snake import controls
from game.snake.choices import (
    ARCADE,
    ARCADE_BOARD,
    CLASSIC,
    DUEL,
    EASY,
    HARD,
    HUMAN,
    NO_ARENA,
    RUN,
    SEATS,
    WRAP,
    SnakeSetup,
)
from game.snake.legend import TWISTS
from game.snake.report import HEAD_PICTURES
from game.snake.run.arenas import HEIGHT, WIDTH, WORLD_OF
from game.snake.run.plan import NO_RULE, PATTERNS, RANKS

_SMALL = {"width": 9, "height": 7, "seed": 8, "speed": TICKS_PER_SECOND}
CARD = Demo(_SMALL, moves("RRRRRULLLLLLUURRRRDDDDRUUUULLLDDDDRUUURDDDDLLLLLLUUURR"))


_WINDING = moves(
    "RRRRDDLLLUUUURRRULLLLDDRRURDDDDLLLLLLUUUURRRRDDD"
    "LLDRRRRRUUUULLLLDDRRURDDLLLLUUUURRRRRDDDDDLLLLLL"
)
SHOWPIECE = Demo(
    {"width": 8, "height": 6, "seed": 20, "speed": 5}, _WINDING[:20], ticks=12, then=_WINDING[20:]
)


def _level(rows: str, letters: str, seed: int = 1, twists: str = "") -> Demo:
    fields = f"game: snake\nspeed: 60\nseed: {seed}\n" + (f"twists: {twists}\n" if twists else "")
    return Demo({}, moves(letters), fields + rows.replace(" ", "\n"))


def _party(people: Sequence[bool], chosen: Mapping[str, Any]) -> dict[str, Any]:
    count = len(people)
    board = {"width": 14 + 3 * count, "height": 12 + 2 * count, "speed": 8, "apples": count - 1}
    seats = tuple(seat for seat, is_taken in zip(SEATS, people[1:], strict=False) if is_taken)
    if chosen["arena"] != NO_ARENA:
        board |= {"width": WIDTH, "height": HEIGHT}
    return board | {"mode": DUEL, "snakes": count, "people": seats}


WAYS = (
    Way(
        N_("The run"),
        N_("Four stages, a hand of cards, and the Minotaur at the end."),
        _level("......... .#....@.. ...~~.... ...~~..!. ......... ....>..C. .M.......", "RU"),
        {"mode": RUN, "rank": "1", "pattern": PATTERNS[0]},
        choices=("rank", "pattern"),
        lines={name: rank.line for name, rank in RANKS.items()},
        pictures={
            name: f"{head}_portrait" for name, head in zip(PATTERNS, HEAD_PICTURES, strict=True)
        },
        boards={RUN: {}},
        leads=True,
        has_feats=True,
    ),
    Way(
        N_("Free play"),
        N_("Eat and grow, by the rules that you pick."),
        CARD,
        {"mode": CLASSIC, "twists": ()},
        choices=("mode", "twists"),
        usual="easy",
        pictured={
            CLASSIC: (N_("Four walls"), Demo(_SMALL | {"height": 5}, moves("RR"))),
            WRAP: (N_("No edges"), Demo(_SMALL | {"height": 5, "mode": WRAP}, moves("RRRRRR"))),
        },
    ),
    Way(
        N_("Party"),
        N_("Two to four snakes, people or computers. First to three rounds."),
        Demo(_SMALL | {"width": 11, "height": 8, "snakes": 4}, moves("R")),
        {"rival": EASY, "twists": (), "arena": NO_ARENA},
        choices=("rival", "twists", "arena"),
        pictures={arena: f"snake/plan_{arena}" for arena in WORLD_OF},
        without=(HUMAN,),
        party=Party(controls.PARTY_SEATS, _party),
    ),
)
RULES = {
    N_("Steer to the food. Each piece scores one and makes the snake one cell longer."): _level(
        "....... ....... ...>... .......", "R"
    ),
    N_("A wall or your own body ends the game. Fill the whole board to win."): _level(
        "....... ......# ...>..# .......", "R" * 9
    ),
    N_(
        "Two quick turns are both taken, so a U-turn is safe. You cannot reverse by mistake."
    ): _level("....... ....... ....>.. .......", "RUL"),
    N_("You may follow your tail closely: its cell is free as it leaves."): _level(
        "....... ....... ...>... .......", "RULD"
    ),
    N_("Go into a portal, and come out of its twin."): _level(
        "....... .1..... ....>1. .......", "RR"
    ),
    N_("In a duel the last snake left takes the round. If heads meet, it is a draw."): _level(
        "....... ...<... ....... ...>...", "R"
    ),
}
_TWISTED = {
    Twist.WALLS: _level("....... .#...@. ...>... ....#..", "R"),
    Twist.PORTALS: _level("......... ......... ......... ...>..... .........", "", 2, "portals"),
    Twist.REVERSE: _level("....... ....... ....>@. .......", "R", 1, "reverse"),
    Twist.POISON: _level("....... ....!@. ...>... .......", ""),
    Twist.MICE: _level("....... ....... ...>... .......", "R", 1, "mice"),
    Twist.CRATES: _level("....... ....... ...>C.. .......", ""),
    Twist.ICE: _level("......@ ...~~~. ..>~~~. .......", "RR"),
    Twist.HUNTER: _level("......@ ....... ....>.. ..M....", ""),
}
RUN_RULES = {
    N_("Eat enough, and a burrow opens to the next stage. There are four."): replace(
        _level("....... ....... ...>... .......", ""), marks={(5, 2): "snake/hole"}
    ),
    N_("A crash costs a spare skin, and half your length. Points earn more skins."): replace(
        _level("....... ......# .....># .......", ""), marks={(5, 1): "snake/skin"}
    ),
    N_(
        "Eat again within 20 moves to build a combo, up to ×5. The line under it is the time left."
    ): _level("....... ....... ...>.@. .......", "R"),
    N_(
        "Seven times, take a card: a boon, and mostly a twist with it. Each twist adds one to the "
        "multiplier, and an apple scores combo × multiplier."
    ): _level("....... .!...@. ...>... ..~~.#.", "R"),
    N_(
        "A golden apple stays for 40 moves. It scores 10 × multiplier, and adds no length."
    ): replace(_level("....... ....... ...>... ......@", ""), marks={(5, 2): "snake/golden"}),
    N_("To win, loop your body all the way round the Minotaur, three times."): replace(
        Demo(
            {},
            moves("RRUULLD"),
            "game: snake\nspeed: 60\nlength: 8\n......@\n.......\n.......\n..>....\n.......",
        ),
        marks={(3, 2): "snake/hunter"},
    ),
}
TWIST_RULES = {TWISTS[twist].help: demo for twist, demo in _TWISTED.items()}
_RIVALS = {
    HUMAN: N_("Duel of two players"),
    EASY: N_("Duel with the computer (easy)"),
    HARD: N_("Duel with the computer (hard)"),
}


def describe(setup: SnakeSetup, board: str) -> list[str]:
    """Words for a setup. A duel gives size and speed, as a preset's name could be the rival's."""
    speed = _("Speed {count}").format(count=setup.speed)
    if setup.mode == RUN:
        rank = _("Rank {number}").format(number=setup.rank)
        words = [_("The run"), rank if setup.rule == NO_RULE else _(setup.rule).capitalize()]
        words += [speed] * (setup.speed != ARCADE_BOARD["speed"])
    elif setup.mode == ARCADE:
        is_usual = all(getattr(setup, name) == value for name, value in ARCADE_BOARD.items())
        words = [_("Arcade")] if is_usual else [_("Arcade"), f"{setup.width}×{setup.height}", speed]
    elif setup.snakes > 2:
        level = "" if setup.rival == HUMAN else _(setup.rival).capitalize()
        words = [_("Party of {count}").format(count=setup.snakes), level]
    elif setup.mode == DUEL:
        words = [_(_RIVALS[setup.rival]), f"{setup.width}×{setup.height}", speed]
    else:
        words = [board, speed] if "×" in board else [board]
    if setup.arena != NO_ARENA:
        words.append(_(setup.arena).capitalize())
    if setup.mode == WRAP:
        words.append(_("Wrap"))
    if len(setup.twists) > 2:
        words.append(_("{count} twists").format(count=len(setup.twists)))
    else:
        words += (_(twist).capitalize() for twist in setup.twists)
    if setup.apples > 1 and setup.snakes == 2:
        words.append(
            ngettext("{count} apple", "{count} apples", setup.apples).format(count=setup.apples)
        )
    switches = (
        (setup.speed_up, _("Speeding up")),
        (not setup.grace, _("No grace")),
        (setup.benchmark_rules, _("Benchmark rules")),
    )
    return words + [label for is_on, label in switches if is_on]
