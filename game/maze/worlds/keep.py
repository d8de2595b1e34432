"""Keys and doors."""

from game.core.words import N_
from game.maze.worlds.boards import MazeLevel, MazeWorld

WORLD = MazeWorld(
    "keep",
    N_("The Keep"),
    path=(
        MazeLevel(45, N_("Under the Mat"), 8, N_("Any key opens any door, once.")),
        MazeLevel(46, N_("False Economy"), 9, N_("Not every door is worth its key.")),
        MazeLevel(47, N_("Spend to Gain"), 12, N_("A key is well spent if it brings back two.")),
        MazeLevel(
            93,
            N_("Locked Out"),
            12,
            idea=N_("Before you can have the key, you need the door to stop you."),
        ),
        MazeLevel(94, N_("Empty Pockets"), 9, idea=N_("A key can be a nuisance. Get rid of it.")),
        MazeLevel(
            95,
            N_("One Too Many"),
            9,
            idea=N_("There is only one spare door, so leave one key lying."),
        ),
        MazeLevel(
            96,
            N_("The Far Key"),
            14,
            idea=N_(
                "Fetch the far key and not the near one. The same door stops you from two sides."
            ),
        ),
        MazeLevel(
            48,
            N_("The Gatehouse"),
            19,
            idea=N_("Three doors guard the flag. Open another only if it pays you back."),
        ),
    ),
    side=(
        MazeLevel(49, N_("Small Change"), 25),
        MazeLevel(50, N_("The Treasury"), 29),
        MazeLevel(
            51, N_("Cold Store"), 33, N_("On ice, a door stops you only while you have no key.")
        ),
        MazeLevel(52, N_("Secret Passage"), 33),
        MazeLevel(53, N_("Turnstiles"), 29),
        MazeLevel(54, N_("The Deep Vault"), 45),
    ),
)
