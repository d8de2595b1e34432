"""The world of shaped mazes. The boards are text files in `assets/levels/maze/islands`."""

from game.core.campaign import Entries, LevelEntry, from_files
from game.core.words import N_
from game.maze.puzzles import levels as puzzles

ENTRIES: Entries = {
    ("islands", N_("The Islands")): (
        LevelEntry(N_("Sweetheart"), 50, N_("Every island is a picture. Walk to the flag.")),
        LevelEntry(N_("Big Fish"), 68),
        LevelEntry(
            N_("Whirlpool"), 77, N_("An arrow takes the passage that is nearest to its direction.")
        ),
        LevelEntry(N_("Honeycomb"), 72, N_("Hold two arrows together to go slantwise.")),
        LevelEntry(N_("Starfish"), 125, N_("Shift and an arrow run on to the next fork.")),
        LevelEntry(N_("Ship's Cat"), 152),
        LevelEntry(N_("Butterfly Bay"), 149),
        LevelEntry(N_("Dinosaur Island"), 113),
        LevelEntry(N_("Hooray!"), 181, N_("Make one of your own name in Shapes, on Maze's page.")),
    )
}
"""Each level's par is a tenth more than its shortest route, which allows for a slip of the hand."""
FIRST = 75

LEVELS, WORLDS = from_files(puzzles.FOLDER, ENTRIES, FIRST, puzzles.read_level)
