"""The Minotaur, on bare floor."""

from game.core.words import N_
from game.maze.worlds.boards import MazeLevel, MazeWorld

WORLD = MazeWorld(
    "labyrinth",
    N_("The Labyrinth"),
    path=(
        MazeLevel(
            55,
            N_("Behind the Wall"),
            7,
            N_("The Minotaur takes two steps toward you a turn, and never goes round a wall."),
        ),
        MazeLevel(
            56,
            N_("The Lure"),
            5,
            N_("It goes across first, and only then up or down."),
            idea=N_("Lead it into the alcove."),
        ),
        MazeLevel(
            57, N_("Patience"), 6, N_("Sometimes the best move is none: Space waits a turn.")
        ),
        MazeLevel(97, N_("After You"), 9, idea=N_("Begin by doing nothing, and then do it again.")),
        MazeLevel(
            98,
            N_("The Sentry"),
            9,
            idea=N_("It guards the flag from its passage. Draw it out at the far end."),
        ),
        MazeLevel(99, N_("Home Again"), 9, idea=N_("You start in the right place, but too soon.")),
        MazeLevel(
            100, N_("A Social Call"), 11, idea=N_("Visit the flag first, although it is shut.")
        ),
        MazeLevel(
            101,
            N_("The Grand Tour"),
            10,
            idea=N_("Lead it over the top and down the middle, one wall at a time."),
        ),
        MazeLevel(
            102,
            N_("Its Own Front Door"),
            13,
            idea=N_("Come at the flag from where the Minotaur began."),
        ),
        MazeLevel(103, N_("Changing Places"), 11, idea=N_("It has to end up where you started.")),
        MazeLevel(
            58,
            N_("Two Alcoves"),
            13,
            idea=N_("Lead it up the left side, and give it time to get there."),
        ),
        MazeLevel(
            59,
            N_("Cat and Mouse"),
            17,
            idea=N_("Catch it behind one wall, let it go, and catch it behind another."),
        ),
    ),
    side=(
        MazeLevel(60, N_("The Long Thread"), 29),
        MazeLevel(61, N_("Bull Run"), 32),
        MazeLevel(62, N_("Stolen Jewel"), 34),
        MazeLevel(63, N_("Doubling Back"), 52),
        MazeLevel(64, N_("The Inmost Room"), 65),
    ),
)
