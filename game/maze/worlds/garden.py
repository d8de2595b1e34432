"""Plain mazes, each made from a seed.

They rise in difficulty, measured as the steps that a careful player needs plus two for
each junction on the shortest route, and twice that in fog. The tests hold the order and the stars.
"""

from typing import Any

from game.core.campaign import Level, World, marks_for
from game.core.jobs import Job
from game.core.words import N_
from game.maze.choices import MazeSetup
from game.maze.generate.generator import generate
from game.maze.layout import MazeLayout


def _level(
    name: str,
    width: int,
    height: int,
    algorithm: str,
    seed: int,
    par: int,
    lesson: str = "",
    **more: Any,
) -> Level:
    """Make a level from a generated maze. `par` is the most steps that earn three stars."""
    setup = MazeSetup(width=width, height=height, algorithm=algorithm, seed=seed, **more)

    def make() -> Job[tuple[MazeSetup, MazeLayout]]:
        return setup, (yield from generate(setup))

    return Level(make, marks_for(par), lesson, name)


LEVELS = (
    _level(N_("First Steps"), 6, 5, "backtracker", 10, 20, lesson=N_("Walk to the flag.")),
    _level(N_("Winding Path"), 8, 6, "hunt-and-kill", 34, 32),
    _level(N_("Long Lanes"), 9, 7, "sidewinder", 29, 26),
    _level(N_("Thicket"), 11, 8, "prim", 25, 29),
    _level(N_("Walled Beds"), 12, 9, "division", 22, 46),
    _level(
        N_("Round and Round"),
        15,
        11,
        "backtracker",
        34,
        77,
        loops=30,
        lesson=N_("Loops: now there is more than one way."),
    ),
    _level(N_("Crossways"), 16, 12, "eller", 12, 55, loops=15),
    _level(
        N_("Buried Gem"),
        12,
        9,
        "kruskal",
        41,
        76,
        gems=1,
        lesson=N_("Collect the gem, and the flag opens."),
    ),
    _level(
        N_("Two Finds"),
        13,
        10,
        "wilson",
        44,
        83,
        loops=10,
        gems=2,
        lesson=N_("With several gems, the order matters."),
    ),
    _level(N_("Forager"), 15, 11, "hunt-and-kill", 31, 119, loops=25, gems=3),
    _level(
        N_("Morning Mist"),
        11,
        8,
        "backtracker",
        10,
        94,
        fog=True,
        lesson=N_("Fog: you see only along corridors."),
    ),
    _level(N_("Dim Cloister"), 13, 9, "division", 18, 100, fog=True),
    _level(N_("The Big Hedge"), 28, 21, "wilson", 50, 111),
    _level(N_("Lost Loops"), 14, 10, "hunt-and-kill", 22, 242, loops=20, fog=True),
    _level(N_("Brambles"), 22, 16, "prim", 3, 134, loops=10, gems=4),
    _level(
        N_("Glint in the Fog"),
        12,
        9,
        "backtracker",
        2,
        174,
        loops=15,
        gems=1,
        fog=True,
        lesson=N_("The gems hide in the fog too."),
    ),
    _level(N_("Five Finds"), 22, 16, "eller", 23, 196, loops=20, gems=5),
    _level(N_("Dew and Dusk"), 14, 10, "sidewinder", 11, 202, loops=10, gems=2, fog=True),
    _level(N_("The Estate"), 48, 36, "wilson", 6, 229),
    _level(N_("Lantern Walk"), 15, 11, "hunt-and-kill", 13, 245, loops=15, gems=3, fog=True),
    _level(N_("Eight Rooms"), 30, 22, "division", 51, 299, loops=20, gems=8),
    _level(N_("Night Harvest"), 17, 12, "wilson", 4, 331, loops=20, gems=4, fog=True),
    _level(N_("Owl Light"), 20, 14, "backtracker", 21, 440, loops=25, gems=6, fog=True),
    _level(N_("The Last Gate"), 22, 16, "kruskal", 13, 592, loops=20, gems=8, fog=True),
)
WORLD = World("garden", N_("The Garden"), range(1, len(LEVELS) + 1))
