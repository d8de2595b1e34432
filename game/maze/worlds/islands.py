"""Shaped mazes. Each par is a tenth more than the shortest route, to allow for a slip."""

from game.core.words import N_
from game.maze.worlds.boards import Board, Boards

WORLD = Boards(
    "islands",
    N_("The Islands"),
    path=(
        Board(75, N_("Sweetheart"), 50, N_("Every island is a picture. Walk to the flag.")),
        Board(76, N_("Big Fish"), 68),
        Board(
            77,
            N_("Whirlpool"),
            77,
            N_("An arrow takes the passage that is nearest to its direction."),
        ),
        Board(78, N_("Honeycomb"), 72, N_("Hold two arrows together to go slantwise.")),
        Board(79, N_("Starfish"), 125, N_("Shift and an arrow run on to the next fork.")),
        Board(80, N_("Ship's Cat"), 152),
        Board(81, N_("Butterfly Bay"), 149),
        Board(82, N_("Dinosaur Island"), 113),
        Board(83, N_("Hooray!"), 181, N_("Make one of your own name in Shapes, on Maze's page.")),
    ),
    are_puzzles=False,
)
