"""The worlds of puzzles. The boards are text files in `assets/levels/maze`.

The first three of a world each teach one idea. The rest were picked from generated boards, and rise
in `Measure.difficulty`. The tests hold that order, and each level's count of turns.
"""

from pathlib import Path

from game.core.campaign import Entries, LevelEntry, from_files
from game.core.jobs import Job
from game.core.text.board import TextBoard
from game.core.values import replace
from game.core.words import N_
from game.maze.choices import MazeSetup
from game.maze.formats import text
from game.maze.layout import MazeLayout

FOLDER = Path(__file__).resolve().parents[3] / "assets" / "levels" / "maze"


FIRST = 25
ENTRIES: Entries = {
    ("glacier", N_("The Glacier")): (
        LevelEntry(N_("First Slide"), 3, N_("On ice you slide until a wall stops you.")),
        LevelEntry(N_("Stepping Stones"), 4, N_("Bare ground stops you too, and lets you turn.")),
        LevelEntry(N_("So Near"), 5, N_("Work backward: where could the last slide begin?")),
        LevelEntry(N_("Thin Ice"), 9),
        LevelEntry(N_("Hairpins"), 16),
        LevelEntry(N_("Crevasse"), 19),
        LevelEntry(N_("The Ice Shelf"), 27),
        LevelEntry(
            N_("Frozen Gem"),
            23,
            N_("Collect the gem, and the flag opens. Some slides cannot be reversed."),
        ),
        LevelEntry(N_("Two in the Drift"), 34),
        LevelEntry(N_("Whiteout"), 49),
    ),
    ("junction", N_("The Junction")): (
        LevelEntry(
            N_("One Way"),
            7,
            N_("You can leave an arrow only the way it points, and cannot enter it head-on."),
        ),
        LevelEntry(N_("Four Rooms"), 5, N_("A portal puts you on the other one with its number.")),
        LevelEntry(
            N_("There and Back"), 6, N_("To get past a portal, step off its twin and on again.")
        ),
        LevelEntry(N_("Crossed Wires"), 13),
        LevelEntry(N_("Signposts"), 15),
        LevelEntry(N_("No Entry"), 16),
        LevelEntry(N_("Ring Road"), 22),
        LevelEntry(
            N_("Round Trip"), 32, N_("The order matters: one gem may cut you off from the other.")
        ),
        LevelEntry(N_("All Change"), 38),
        LevelEntry(N_("Rush Hour"), 49),
    ),
    ("keep", N_("The Keep")): (
        LevelEntry(N_("Under the Mat"), 8, N_("Any key opens any door, once.")),
        LevelEntry(N_("False Economy"), 9, N_("Not every door is worth its key.")),
        LevelEntry(N_("Spend to Gain"), 12, N_("A key is well spent if it brings back two.")),
        LevelEntry(N_("The Gatehouse"), 19),
        LevelEntry(N_("Small Change"), 25),
        LevelEntry(N_("The Treasury"), 29),
        LevelEntry(
            N_("Cold Store"), 33, N_("On ice, a door stops you only while you have no key.")
        ),
        LevelEntry(N_("Secret Passage"), 33),
        LevelEntry(N_("Turnstiles"), 29),
        LevelEntry(N_("The Deep Vault"), 45),
    ),
    ("labyrinth", N_("The Labyrinth")): (
        LevelEntry(
            N_("Behind the Wall"),
            7,
            N_("The Minotaur takes two steps toward you a turn, and never goes round a wall."),
        ),
        LevelEntry(
            N_("The Lure"),
            5,
            N_("It goes across first, and only then up or down. Lead it into the alcove."),
        ),
        LevelEntry(N_("Patience"), 6, N_("Sometimes the best move is none: Space waits a turn.")),
        LevelEntry(N_("Two Alcoves"), 13),
        LevelEntry(N_("Cat and Mouse"), 17),
        LevelEntry(N_("The Long Thread"), 29),
        LevelEntry(N_("Bull Run"), 32),
        LevelEntry(N_("Stolen Jewel"), 34),
        LevelEntry(N_("Doubling Back"), 52),
        LevelEntry(N_("The Inmost Room"), 65),
    ),
    ("citadel", N_("The Citadel")): (
        LevelEntry(
            N_("Fly Past"),
            3,
            N_("You cannot slide through the Minotaur, but you can slide past it."),
        ),
        LevelEntry(
            N_("Decoy"), 5, N_("The Minotaur cannot use a portal. Draw it away from the far end.")
        ),
        LevelEntry(N_("Leave It Shut"), 6, N_("A door stops the Minotaur too, until you open it.")),
        LevelEntry(N_("Skating Bull"), 17),
        LevelEntry(N_("Vanishing Act"), 19),
        LevelEntry(N_("The Warder"), 23),
        LevelEntry(N_("Quiet Wing"), 31),
        LevelEntry(N_("Frozen Hinges"), 33),
        LevelEntry(N_("The Five Trials"), 44),
        LevelEntry(N_("The Last Tower"), 52),
    ),
}
"""The puzzle levels by world. Each level's par is the length of its shortest solution."""


def read_level(content: str) -> Job[tuple[MazeSetup, MazeLayout]]:
    layout = yield from text.reading(TextBoard(content))
    width, height, gems = layout.width, layout.height, len(layout.gems)
    return MazeSetup(width=width, height=height, gems=gems, grid=layout.grid), layout


LEVELS, _worlds = from_files(FOLDER, ENTRIES, FIRST, read_level)
WORLDS = [replace(w, aim=N_("Three stars for {count} turns."), label=N_("Turns")) for w in _worlds]
