"""Crates."""

from game.core.words import N_
from game.maze.worlds.boards import MazeLevel, MazeWorld

WORLD = MazeWorld(
    "harbour",
    N_("The Harbour"),
    path=(
        MazeLevel(104, N_("Heave Ho"), 6, N_("Walk into a crate to push it.")),
        MazeLevel(
            105, N_("No Pulling"), 5, N_("You can never pull a crate. If one is stuck, undo.")
        ),
        MazeLevel(
            106,
            N_("Shove Off"),
            3,
            N_("On ice a crate slides away, and then it is something to stop against."),
        ),
        MazeLevel(
            107,
            N_("From Above"),
            9,
            idea=N_(
                "The crate by the flag must be pushed from above, and the other is in the way."
            ),
        ),
        MazeLevel(
            108,
            N_("Mooring Post"),
            11,
            idea=N_("Put the crate where it will cut a slide short, and then go round to slide."),
        ),
        MazeLevel(
            109,
            N_("The Back Way"),
            8,
            idea=N_(
                "Two crates in a row will not move. Part them, and the portal gets you behind one."
            ),
        ),
        MazeLevel(
            110,
            N_("As You Found It"),
            12,
            idea=N_("Push the crate out of your way, and then put it back."),
        ),
        MazeLevel(
            111,
            N_("Goods Entrance"),
            10,
            idea=N_("The door is not for you. Open it for the crate."),
        ),
        MazeLevel(112, N_("Backstop"), 10, idea=N_("One crate is there only to stop the other.")),
        MazeLevel(113, N_("Take My Place"), 12, idea=N_("The crate belongs where you started.")),
        MazeLevel(
            114,
            N_("In the Doorway"),
            11,
            idea=N_(
                "Push the crate right up against the flag. Whoever pushes stops dead, even on ice."
            ),
        ),
        MazeLevel(
            115,
            N_("Round the Houses"),
            18,
            idea=N_(
                "The crate must be pushed all four ways, and first away from where it is wanted."
            ),
        ),
    ),
)
