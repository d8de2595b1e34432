"""The Minotaur with everything else."""

from game.core.words import N_
from game.maze.worlds.boards import MazeLevel, MazeWorld

WORLD = MazeWorld(
    "citadel",
    N_("The Citadel"),
    path=(
        MazeLevel(
            65,
            N_("Fly Past"),
            3,
            N_("You cannot slide through the Minotaur, but you can slide past it."),
        ),
        MazeLevel(
            66,
            N_("Decoy"),
            5,
            N_("The Minotaur cannot use a portal."),
            idea=N_("Draw it away from the far end."),
        ),
        MazeLevel(
            67, N_("Leave It Shut"), 6, N_("A door stops the Minotaur too, until you open it.")
        ),
        MazeLevel(
            129, N_("Shield Wall"), 8, idea=N_("A crate is a wall that you can put where you like.")
        ),
        MazeLevel(130, N_("Sanctuary"), 8, idea=N_("A shut gate is a safe place to stand.")),
        MazeLevel(
            131, N_("The Doorman"), 9, idea=N_("Let the Minotaur stand on the plate for you.")
        ),
        MazeLevel(
            132,
            N_("Under Arrest"),
            9,
            idea=N_("Open the gate to let it through, and then never open it again."),
        ),
        MazeLevel(133, N_("Partners"), 9, idea=N_("There is a plate for each of you.")),
        MazeLevel(
            134, N_("Do Come In"), 11, idea=N_("The key is for unlocking the Minotaur's cell.")
        ),
        MazeLevel(
            135,
            N_("Dead Weight"),
            10,
            idea=N_("Leave the Minotaur on the far plate before you touch the crate."),
        ),
        MazeLevel(
            68,
            N_("Skating Bull"),
            17,
            idea=N_("On ice you outrun it, so there is time to stand and let it blunder."),
        ),
        MazeLevel(
            69,
            N_("Vanishing Act"),
            19,
            idea=N_("Each trip through the portal makes it change its mind. Go more than once."),
        ),
        MazeLevel(
            136,
            N_("Full Stop"),
            8,
            idea=N_(
                "The Minotaur can stop a sliding crate, and then the crate stops the Minotaur."
            ),
        ),
        MazeLevel(
            137,
            N_("The Last Dance"),
            16,
            idea=N_(
                "It must open the gate, follow you all the way round, and end up behind the crate."
            ),
        ),
    ),
    side=(
        MazeLevel(70, N_("The Warder"), 23),
        MazeLevel(71, N_("Quiet Wing"), 31),
        MazeLevel(72, N_("Frozen Hinges"), 33),
        MazeLevel(73, N_("The Five Trials"), 44),
        MazeLevel(74, N_("The Last Tower"), 52),
    ),
)
