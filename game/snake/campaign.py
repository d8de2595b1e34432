"""Snake's levels. The boards are text files in `assets/levels/snake`."""

from pathlib import Path

from game.core.campaign import Campaign, Entries, LevelEntry, from_files
from game.core.jobs import Job, complete
from game.core.text.board import TextBoard
from game.core.words import N_
from game.snake import text
from game.snake.choices import HUMAN, LEVELS, SnakeSetup
from game.snake.layout import SnakeLayout
from game.snake.report import moves

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "levels" / "snake"

ENTRIES: Entries = {
    ("orchard", N_("The Orchard")): (
        LevelEntry(
            N_("Four Stumps"), 160, N_("Eat until your score reaches the number beside it.")
        ),
        LevelEntry(N_("Two Rails"), 170),
        LevelEntry(N_("The Compass"), 275),
        LevelEntry(N_("Through the Wall"), 125, N_("Go into a portal, and come out of its twin.")),
        LevelEntry(N_("The Courtyard"), 290),
        LevelEntry(N_("Switchback"), 330),
        LevelEntry(N_("Open Gates"), 210, N_("Where there is no wall, the edges join up.")),
        LevelEntry(N_("Four Plots"), 295),
        LevelEntry(N_("The Rows"), 265),
        LevelEntry(N_("Snail Shell"), 530),
        LevelEntry(N_("Corner Sheds"), 340),
        LevelEntry(N_("Six Cellars"), 350),
    ),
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
"""Each par is about a quarter more than the best known result."""


def first_level() -> SnakeLayout:
    return complete(_read((FOLDER / "orchard" / "01.txt").read_text("utf-8")))[1]


def _read(content: str) -> Job[tuple[SnakeSetup, SnakeLayout]]:
    layout = yield from text.reading(TextBoard(content))
    same = {name: getattr(layout, name) for name in ("width", "height", "speed", "apples")}
    return SnakeSetup(**same, mode=LEVELS, rival=layout.rival or HUMAN), layout


_LEVELS, _WORLDS = from_files(FOLDER, ENTRIES, 1, _read)
CAMPAIGN = Campaign(
    tuple(_LEVELS),
    measure=moves,
    aim=N_("Three stars for {count} moves or fewer."),
    asked_for=lambda setup: setup.mode == LEVELS,
    worlds=tuple(_WORLDS),
)
