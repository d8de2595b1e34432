"""Plates and gates."""

from game.core.words import N_
from game.maze.worlds.boards import MazeLevel, MazeWorld

WORLD = MazeWorld(
    "temple",
    N_("The Temple"),
    path=(
        MazeLevel(
            116, N_("Open Sesame"), 5, N_("The gate is open while something stands on the plate.")
        ),
        MazeLevel(
            117,
            N_("Light Foot"),
            5,
            N_("You will do as a weight. The gate stays open for the move that takes you off."),
        ),
        MazeLevel(118, N_("Both Together"), 10, N_("With two plates, both must be pressed.")),
        MazeLevel(
            119,
            N_("Under the Wire"),
            8,
            idea=N_("A gate that is open when a slide begins is open until it ends."),
        ),
        MazeLevel(
            120,
            N_("Make Weight"),
            11,
            idea=N_("You are the second weight, so leave yourself the plate beside the gate."),
        ),
        MazeLevel(
            121,
            N_("Against the Bars"),
            9,
            idea=N_("A shut gate stops a crate just where you need it."),
        ),
        MazeLevel(
            122,
            N_("Borrowed Weight"),
            11,
            idea=N_("The crate must go onto the plate, and later off it again."),
        ),
        MazeLevel(
            123, N_("While It Is Shut"), 12, idea=N_("Make use of the gate before you open it.")
        ),
        MazeLevel(
            124,
            N_("Special Delivery"),
            11,
            idea=N_("Stand on the plate yourself, and send the crate into the gate."),
        ),
        MazeLevel(
            125,
            N_("Two Gates"),
            15,
            idea=N_("Slip through one gate first, to get at the crate that holds the other."),
        ),
        MazeLevel(126, N_("Side Entrance"), 10, idea=N_("Is an open gate really what you want?")),
        MazeLevel(
            127,
            N_("Curling"),
            11,
            idea=N_("Before either crate leaves, one must help you to get behind the other."),
        ),
        MazeLevel(
            128,
            N_("Slam the Door"),
            11,
            idea=N_("The gate that shuts behind you is a wall to come back against."),
        ),
    ),
)
