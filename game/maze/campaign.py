"""Maze's levels.

They rise in difficulty, measured as the steps that a careful player needs plus two for each
junction on the shortest route, and twice that in fog. The tests hold the order and the stars.
"""

from typing import Any

from game.core.campaign import Campaign, Level
from game.core.jobs import Job
from game.core.words import N_
from game.maze.aids import steps
from game.maze.generator import generate
from game.maze.layout import MazeLayout, MazeSetup


def _level(
    width: int, height: int, algorithm: str, seed: int, par: int, lesson: str = "", **more: Any
) -> Level:
    """`par` is the most steps for three stars."""
    setup = MazeSetup(width=width, height=height, algorithm=algorithm, seed=seed, **more)

    def make() -> Job[tuple[MazeSetup, MazeLayout]]:
        return setup, (yield from generate(setup))

    return Level(make, (par, par * 3 // 2), lesson)


LEVELS = (
    _level(6, 5, "backtracker", 10, 20, lesson=N_("Walk to the flag.")),
    _level(8, 6, "hunt-and-kill", 34, 32),
    _level(9, 7, "sidewinder", 29, 26),
    _level(11, 8, "prim", 25, 29),
    _level(12, 9, "division", 22, 46),
    _level(
        15, 11, "backtracker", 34, 77, loops=30, lesson=N_("Loops: now there is more than one way.")
    ),
    _level(16, 12, "eller", 12, 55, loops=15),
    _level(12, 9, "kruskal", 41, 76, gems=1, lesson=N_("Collect the gem, and the flag opens.")),
    _level(
        13,
        10,
        "wilson",
        44,
        83,
        loops=10,
        gems=2,
        lesson=N_("With several gems, the order matters."),
    ),
    _level(15, 11, "hunt-and-kill", 31, 119, loops=25, gems=3),
    _level(11, 8, "backtracker", 10, 94, fog=True, lesson=N_("Fog: you see only along corridors.")),
    _level(13, 9, "division", 18, 100, fog=True),
    _level(28, 21, "wilson", 50, 111),
    _level(14, 10, "hunt-and-kill", 22, 242, loops=20, fog=True),
    _level(22, 16, "prim", 3, 134, loops=10, gems=4),
    _level(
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
    _level(22, 16, "eller", 23, 196, loops=20, gems=5),
    _level(14, 10, "sidewinder", 11, 202, loops=10, gems=2, fog=True),
    _level(48, 36, "wilson", 6, 229),
    _level(15, 11, "hunt-and-kill", 13, 245, loops=15, gems=3, fog=True),
    _level(30, 22, "division", 51, 299, loops=20, gems=8),
    _level(17, 12, "wilson", 4, 331, loops=20, gems=4, fog=True),
    _level(20, 14, "backtracker", 21, 440, loops=25, gems=6, fog=True),
    _level(22, 16, "kruskal", 13, 592, loops=20, gems=8, fog=True),
)
CAMPAIGN = Campaign(LEVELS, measure=steps, aim=N_("Three stars for {count} steps or fewer."))
