"""Shaped mazes. Each par is a tenth more than the shortest route, to allow for a slip."""

from game.core.words import N_
from game.maze.worlds.boards import MazeLevel, MazeWorld

WORLD = MazeWorld(
    "islands",
    N_("The Islands"),
    path=(
        MazeLevel(75, N_("Sweetheart"), 50, N_("Every island is a picture. Walk to the flag.")),
        MazeLevel(76, N_("Big Fish"), 68),
        MazeLevel(
            77,
            N_("Whirlpool"),
            77,
            N_("An arrow takes the passage that is nearest to its direction."),
        ),
        MazeLevel(78, N_("Honeycomb"), 72, N_("Hold two arrows together to go slantwise.")),
        MazeLevel(79, N_("Starfish"), 125, N_("Shift and an arrow run on to the next fork.")),
        MazeLevel(80, N_("Ship's Cat"), 152),
        MazeLevel(81, N_("Butterfly Bay"), 149),
        MazeLevel(82, N_("Dinosaur Island"), 113),
        MazeLevel(
            83, N_("Hooray!"), 181, N_("Make one of your own name in Shapes, on Maze's page.")
        ),
    ),
    are_puzzles=False,
)
