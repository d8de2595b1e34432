"""Ice."""

from game.core.words import N_
from game.maze.worlds.boards import MazeLevel, MazeWorld

WORLD = MazeWorld(
    "glacier",
    N_("The Glacier"),
    path=(
        MazeLevel(
            25,
            N_("First Slide"),
            3,
            N_("On ice you slide until a wall stops you."),
            idea=N_("Let the two walls stop you, one after the other."),
        ),
        MazeLevel(
            26, N_("Stepping Stones"), 4, N_("Bare ground stops you too, and lets you turn.")
        ),
        MazeLevel(
            27,
            N_("So Near"),
            5,
            N_("Work backward: where could the last slide begin?"),
            idea=N_("The last slide comes from the right edge. Get there along the third row."),
        ),
        MazeLevel(
            28,
            N_("Thin Ice"),
            9,
            idea=N_("The last slide goes up the second column. Where could it begin?"),
        ),
        MazeLevel(
            84,
            N_("Crossroads"),
            10,
            idea=N_(
                "The way back from the gem is not the way in: you cross the middle all four ways."
            ),
        ),
        MazeLevel(
            85, N_("Last Things First"), 13, idea=N_("The gem beside you is the last one to take.")
        ),
        MazeLevel(
            86,
            N_("The Hub"),
            15,
            idea=N_("While it is shut, the flag is the best stepping stone that you have."),
        ),
    ),
    side=(
        MazeLevel(29, N_("Hairpins"), 16),
        MazeLevel(30, N_("Crevasse"), 19),
        MazeLevel(31, N_("The Ice Shelf"), 27),
        MazeLevel(
            32,
            N_("Frozen Gem"),
            23,
            N_("Collect the gem, and the flag opens. Some slides cannot be reversed."),
        ),
        MazeLevel(33, N_("Two in the Drift"), 34),
        MazeLevel(34, N_("Whiteout"), 49),
    ),
)
