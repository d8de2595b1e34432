"""Arrows and portals."""

from game.core.words import N_
from game.maze.worlds.boards import MazeLevel, MazeWorld

WORLD = MazeWorld(
    "junction",
    N_("The Junction"),
    path=(
        MazeLevel(
            35,
            N_("One Way"),
            7,
            N_("You can leave an arrow only the way it points, and cannot enter it head-on."),
        ),
        MazeLevel(
            36, N_("Four Rooms"), 5, N_("A portal puts you on the other one with its number.")
        ),
        MazeLevel(
            37,
            N_("There and Back"),
            6,
            N_("You cannot walk past a portal. Or can you?"),
            idea=N_("Step off its twin, and on again."),
        ),
        MazeLevel(
            87, N_("Buffers"), 9, idea=N_("To a slide, an arrow that points at you is a wall.")
        ),
        MazeLevel(88, N_("Wrong Platform"), 9, idea=N_("Who says that you have to use a portal?")),
        MazeLevel(
            38,
            N_("Crossed Wires"),
            13,
            idea=N_("The way down is on the right, and a portal is standing in it."),
        ),
        MazeLevel(
            89,
            N_("Three Connections"),
            9,
            idea=N_(
                "Step from each portal straight into the next, and never touch the floor between."
            ),
        ),
        MazeLevel(
            90,
            N_("Same Again"),
            10,
            idea=N_("The ride to the gem is also the ride to the flag, so you must get back on."),
        ),
        MazeLevel(
            91,
            N_("Points"),
            10,
            idea=N_("An arrow catches a slide from the side, and sends it off down a new line."),
        ),
        MazeLevel(
            92,
            N_("Circle Line"),
            14,
            idea=N_("You will pass the flag and come round again, but never get back to the left."),
        ),
        MazeLevel(
            39, N_("Signposts"), 15, idea=N_("Every arrow turns you back, so go round them all.")
        ),
        MazeLevel(
            40,
            N_("No Entry"),
            16,
            idea=N_("The little room behind the portal is there for turning round."),
        ),
    ),
    side=(
        MazeLevel(41, N_("Ring Road"), 22),
        MazeLevel(
            42,
            N_("Round Trip"),
            32,
            N_("The order matters: one gem may cut you off from the other."),
        ),
        MazeLevel(43, N_("All Change"), 38),
        MazeLevel(44, N_("Rush Hour"), 49),
    ),
)
