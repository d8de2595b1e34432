"""The Minotaur, on bare floor."""

from game.core.words import N_
from game.maze.worlds.boards import Board, Boards

WORLD = Boards(
    "labyrinth",
    N_("The Labyrinth"),
    path=(
        Board(
            55,
            N_("Behind the Wall"),
            7,
            N_("The Minotaur takes two steps toward you a turn, and never goes round a wall."),
        ),
        Board(
            56,
            N_("The Lure"),
            5,
            N_("It goes across first, and only then up or down."),
            idea=N_("Lead it into the alcove."),
        ),
        Board(57, N_("Patience"), 6, N_("Sometimes the best move is none: Space waits a turn.")),
        Board(97, N_("After You"), 9, idea=N_("Begin by doing nothing, and then do it again.")),
        Board(
            98,
            N_("The Sentry"),
            9,
            idea=N_("It guards the flag from its passage. Draw it out at the far end."),
        ),
        Board(99, N_("Home Again"), 9, idea=N_("You start in the right place, but too soon.")),
        Board(100, N_("A Social Call"), 11, idea=N_("Visit the flag first, although it is shut.")),
        Board(
            101,
            N_("The Grand Tour"),
            10,
            idea=N_("Lead it over the top and down the middle, one wall at a time."),
        ),
        Board(
            102,
            N_("Its Own Front Door"),
            13,
            idea=N_("Come at the flag from where the Minotaur began."),
        ),
        Board(103, N_("Changing Places"), 11, idea=N_("It has to end up where you started.")),
        Board(
            58,
            N_("Two Alcoves"),
            13,
            idea=N_("Lead it up the left side, and give it time to get there."),
        ),
        Board(
            59,
            N_("Cat and Mouse"),
            17,
            idea=N_("Catch it behind one wall, let it go, and catch it behind another."),
        ),
    ),
    side=(
        Board(60, N_("The Long Thread"), 29),
        Board(61, N_("Bull Run"), 32),
        Board(62, N_("Stolen Jewel"), 34),
        Board(63, N_("Doubling Back"), 52),
        Board(64, N_("The Inmost Room"), 65),
    ),
)
