"""The worlds of puzzles. The boards are text files in `assets/levels/maze`.

The first three of a world each teach one idea. The rest were picked from generated boards, and rise
in `Measure.difficulty`. The tests hold that order, and each level's count of turns.
"""

from pathlib import Path

from msgspec.structs import replace

from game.core.campaign import Entries, Entry, from_files
from game.core.jobs import Job
from game.core.text_board import TextBoard
from game.core.words import N_
from game.maze import text
from game.maze.choices import MazeSetup
from game.maze.layout import MazeLayout

FOLDER = Path(__file__).resolve().parents[3] / "assets" / "levels" / "maze"


FIRST = 25
ENTRIES: Entries = {
    ("glacier", N_("The Glacier")): (
        Entry(N_("First Slide"), 3, N_("On ice you slide until a wall stops you.")),
        Entry(N_("Stepping Stones"), 4, N_("Bare ground stops you too, and lets you turn.")),
        Entry(N_("So Near"), 5, N_("Work backward: where could the last slide begin?")),
        Entry(N_("Thin Ice"), 9),
        Entry(N_("Hairpins"), 16),
        Entry(N_("Crevasse"), 19),
        Entry(N_("The Ice Shelf"), 27),
        Entry(
            N_("Frozen Gem"),
            23,
            N_("Collect the gem, and the flag opens. Some slides cannot be reversed."),
        ),
        Entry(N_("Two in the Drift"), 34),
        Entry(N_("Whiteout"), 49),
    ),
    ("junction", N_("The Junction")): (
        Entry(
            N_("One Way"),
            7,
            N_("You can leave an arrow only the way it points, and cannot enter it head-on."),
        ),
        Entry(N_("Four Rooms"), 5, N_("A portal puts you on the other one with its number.")),
        Entry(N_("There and Back"), 6, N_("To get past a portal, step off its twin and on again.")),
        Entry(N_("Crossed Wires"), 13),
        Entry(N_("Signposts"), 15),
        Entry(N_("No Entry"), 16),
        Entry(N_("Ring Road"), 22),
        Entry(
            N_("Round Trip"), 32, N_("The order matters: one gem may cut you off from the other.")
        ),
        Entry(N_("All Change"), 38),
        Entry(N_("Rush Hour"), 49),
    ),
    ("keep", N_("The Keep")): (
        Entry(N_("Under the Mat"), 8, N_("Any key opens any door, once.")),
        Entry(N_("False Economy"), 9, N_("Not every door is worth its key.")),
        Entry(N_("Spend to Gain"), 12, N_("A key is well spent if it brings back two.")),
        Entry(N_("The Gatehouse"), 19),
        Entry(N_("Small Change"), 25),
        Entry(N_("The Treasury"), 29),
        Entry(N_("Cold Store"), 33, N_("On ice, a door stops you only while you have no key.")),
        Entry(N_("Secret Passage"), 33),
        Entry(N_("Turnstiles"), 29),
        Entry(N_("The Deep Vault"), 45),
    ),
    ("labyrinth", N_("The Labyrinth")): (
        Entry(
            N_("Behind the Wall"),
            7,
            N_("The Minotaur takes two steps toward you a turn, and never goes round a wall."),
        ),
        Entry(
            N_("The Lure"),
            5,
            N_("It goes across first, and only then up or down. Lead it into the alcove."),
        ),
        Entry(N_("Patience"), 6, N_("Sometimes the best move is none: Space waits a turn.")),
        Entry(N_("Two Alcoves"), 13),
        Entry(N_("Cat and Mouse"), 17),
        Entry(N_("The Long Thread"), 29),
        Entry(N_("Bull Run"), 32),
        Entry(N_("Stolen Jewel"), 34),
        Entry(N_("Doubling Back"), 52),
        Entry(N_("The Inmost Room"), 65),
    ),
    ("citadel", N_("The Citadel")): (
        Entry(
            N_("Fly Past"),
            3,
            N_("You cannot slide through the Minotaur, but you can slide past it."),
        ),
        Entry(
            N_("Decoy"), 5, N_("The Minotaur cannot use a portal. Draw it away from the far end.")
        ),
        Entry(N_("Leave It Shut"), 6, N_("A door stops the Minotaur too, until you open it.")),
        Entry(N_("Skating Bull"), 17),
        Entry(N_("Vanishing Act"), 19),
        Entry(N_("The Warder"), 23),
        Entry(N_("Quiet Wing"), 31),
        Entry(N_("Frozen Hinges"), 33),
        Entry(N_("The Five Trials"), 44),
        Entry(N_("The Last Tower"), 52),
    ),
}
"""Each one's par is its shortest solution."""


def _read(content: str) -> Job[tuple[MazeSetup, MazeLayout]]:
    layout = yield from text.reading(TextBoard(content))
    return MazeSetup(width=layout.width, height=layout.height, gems=len(layout.gems)), layout


LEVELS, _worlds = from_files(FOLDER, ENTRIES, FIRST, _read)
WORLDS = [replace(w, aim=N_("Three stars for {count} turns."), label=N_("Turns")) for w in _worlds]
