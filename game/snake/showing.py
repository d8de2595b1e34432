"""How Snake offers and explains itself."""

from components.common import TICKS_PER_SECOND
from game.core.controls import moves
from game.core.showing import Demo, Way
from game.core.words import N_, _, ngettext
from game.snake.layout import DUEL, EASY, HARD, HUMAN, WRAP, SnakeSetup

_SMALL = {"width": 9, "height": 7, "seed": 8, "speed": TICKS_PER_SECOND}
CARD = Demo(_SMALL, moves("RRRRRULLLLLLUURRRRDDDDRUUUULLLDDDDRUUURDDDDLLLLLLUUURR"))
WAYS = (
    Way(N_("Classic"), N_("Eat and grow inside four walls."), CARD),
    Way(
        N_("Wrap"),
        N_("No walls: leave by one edge, and come in by the other."),
        Demo(_SMALL | {"mode": WRAP}, moves("RRRRRRR")),
        {"mode": WRAP},
    ),
    Way(
        N_("Duel"),
        N_("Against the computer or a friend. First to three rounds."),
        Demo(_SMALL | {"mode": DUEL}, moves("RRUU")),
        {"mode": DUEL, "rival": EASY},
        choices=("rival",),
    ),
)


def _level(rows: str, letters: str, seed: int = 1) -> Demo:
    return Demo(
        {}, moves(letters), f"game: snake\nspeed: 60\nseed: {seed}\n" + rows.replace(" ", "\n")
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
    N_("In a duel the last snake whole takes the round, and heads that meet draw it."): _level(
        "....... ...<... ....... ...>...", "R"
    ),
}
_RIVALS = {
    HUMAN: N_("Duel of two players"),
    EASY: N_("Duel with the computer (easy)"),
    HARD: N_("Duel with the computer (hard)"),
}


def describe(setup: SnakeSetup, board: str) -> list[str]:
    """A preset's name could be taken for the rival's, so a duel gives its size and speed."""
    speed = _("Speed {count}").format(count=setup.speed)
    if setup.mode == DUEL:
        words = [_(_RIVALS[setup.rival]), f"{setup.width}×{setup.height}", speed]
    else:
        words = [board, speed] if "×" in board else [board]
    if setup.mode == WRAP:
        words.append(_("Wrap"))
    if setup.apples > 1:
        words.append(
            ngettext("{count} apple", "{count} apples", setup.apples).format(count=setup.apples)
        )
    switches = (
        (setup.speed_up, _("Speeding up")),
        (not setup.grace, _("No grace")),
        (setup.benchmark_rules, _("Benchmark rules")),
    )
    return words + [label for is_on, label in switches if is_on]
