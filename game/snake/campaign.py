"""Snake's levels. The boards are text files in `assets/levels/snake`."""

from pathlib import Path

from game.core.campaign import Campaign, Entries, Level, LevelEntry, World, from_files, marks_for
from game.core.jobs import Job, complete
from game.core.text.board import TextBoard
from game.core.words import N_
from game.snake import text
from game.snake.choices import HUMAN, LEVELS, SnakeSetup
from game.snake.layout import SnakeLayout
from game.snake.report import moves

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "levels" / "snake"

# The most moves for three stars: a quarter more than the autopilot takes.
PARS = (160, 170, 275, 125, 290, 330, 210, 295, 265, 530, 340, 350)
NAMES = (
    N_("Four Stumps"),
    N_("Two Rails"),
    N_("The Compass"),
    N_("Through the Wall"),
    N_("The Courtyard"),
    N_("Switchback"),
    N_("Open Gates"),
    N_("Four Plots"),
    N_("The Rows"),
    N_("Snail Shell"),
    N_("Corner Sheds"),
    N_("Six Cellars"),
)
LESSONS = {
    1: N_("Eat until your score reaches the number beside it."),
    4: N_("Go into a portal, and come out of its twin."),
    7: N_("Where there is no wall, the edges join up."),
}
ENTRIES: Entries = {
    ("burrow", N_("The Burrow")): (
        LevelEntry(
            N_("Tight Fit"),
            145,
            N_("You start long. Keep your tail in reach, and there is always a way out."),
        ),
        LevelEntry(
            N_("Dead End"), 45, N_("There is no coming back from a dead end, so save it for last.")
        ),
        LevelEntry(
            N_("Little Room First"),
            55,
            N_("A long snake cannot turn round in a small room. Go in while you are short."),
        ),
        LevelEntry(N_("The Coil"), 215),
        LevelEntry(N_("The Warren"), 105, N_("Three rooms, and only one order that fits.")),
        LevelEntry(N_("Full House"), 270),
    ),
    ("larder", N_("The Larder")): (
        LevelEntry(N_("Under Lock"), 42, N_("Any key opens any door, once.")),
        LevelEntry(
            N_("Delivery Day"), 65, N_("Push a crate into something, and it spills its food.")
        ),
        LevelEntry(N_("Fairy Ring"), 70, N_("A toadstool costs three segments and three points.")),
        LevelEntry(N_("Slimming Cure"), 62, N_("Sometimes it pays to be shorter.")),
        LevelEntry(N_("Spare Key"), 95, N_("One room holds the key to the next.")),
        LevelEntry(N_("Stocktaking"), 125),
    ),
    ("arena", N_("The Arena")): (
        LevelEntry(
            N_("The Rink"), 175, N_("You cannot turn on ice. A turn waits until you are off it.")
        ),
        LevelEntry(
            N_("The Bull Pen"), 240, N_("The hunter stalks your head. Keep off its next hoofprint.")
        ),
        LevelEntry(
            N_("First Bout"),
            145,
            N_("You are the plain snake. Reach the target before your rival does."),
        ),
        LevelEntry(N_("Short Cuts"), 105),
        LevelEntry(N_("Three's a Crowd"), 145),
        LevelEntry(
            N_("The Grand Final"),
            270,
            N_("Three rivals. One that crashes is out, so cut them off."),
        ),
    ),
}
"""The later worlds' levels. Each par is about a quarter more than the best known result."""


def level_layout(number: int) -> SnakeLayout:
    """The layout of a level in the first world."""
    return complete(text.reading(TextBoard((FOLDER / f"{number:02}.txt").read_text("utf-8"))))


def _with_setup(layout: SnakeLayout) -> tuple[SnakeSetup, SnakeLayout]:
    same = {name: getattr(layout, name) for name in ("width", "height", "speed", "apples")}
    return SnakeSetup(**same, mode=LEVELS, rival=layout.rival or HUMAN), layout


def _level(number: int, par: int) -> Level:
    def make() -> Job[tuple[SnakeSetup, SnakeLayout]]:
        yield 0
        return _with_setup(level_layout(number))

    return Level(make, marks_for(par), LESSONS.get(number, ""), NAMES[number - 1])


def _read(content: str) -> Job[tuple[SnakeSetup, SnakeLayout]]:
    return _with_setup((yield from text.reading(TextBoard(content))))


_LEVELS, _WORLDS = from_files(FOLDER, ENTRIES, len(PARS) + 1, _read)
CAMPAIGN = Campaign(
    (*(_level(number, par) for number, par in enumerate(PARS, 1)), *_LEVELS),
    measure=moves,
    aim=N_("Three stars for {count} moves or fewer."),
    asked_for=lambda setup: setup.mode == LEVELS,
    worlds=(World("orchard", N_("The Orchard"), range(1, 13)), *_WORLDS),
)
