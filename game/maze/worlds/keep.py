"""Keys and doors."""

from game.core.words import N_
from game.maze.worlds.boards import Board, Boards

WORLD = Boards(
    "keep",
    N_("The Keep"),
    path=(
        Board(45, N_("Under the Mat"), 8, N_("Any key opens any door, once.")),
        Board(46, N_("False Economy"), 9, N_("Not every door is worth its key.")),
        Board(47, N_("Spend to Gain"), 12, N_("A key is well spent if it brings back two.")),
        Board(
            93,
            N_("Locked Out"),
            12,
            idea=N_("Before you can have the key, you need the door to stop you."),
        ),
        Board(94, N_("Empty Pockets"), 9, idea=N_("A key can be a nuisance. Get rid of it.")),
        Board(
            95,
            N_("One Too Many"),
            9,
            idea=N_("There is only one spare door, so leave one key lying."),
        ),
        Board(
            96,
            N_("The Far Key"),
            14,
            idea=N_(
                "Fetch the far key and not the near one. The same door stops you from two sides."
            ),
        ),
        Board(
            48,
            N_("The Gatehouse"),
            19,
            idea=N_("Three doors guard the flag. Open another only if it pays you back."),
        ),
    ),
    side=(
        Board(49, N_("Small Change"), 25),
        Board(50, N_("The Treasury"), 29),
        Board(51, N_("Cold Store"), 33, N_("On ice, a door stops you only while you have no key.")),
        Board(52, N_("Secret Passage"), 33),
        Board(53, N_("Turnstiles"), 29),
        Board(54, N_("The Deep Vault"), 45),
    ),
)
