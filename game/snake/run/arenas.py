"""The arenas of the run, which a party may play on too. Each is the same in all four quarters."""

from collections.abc import Collection
from itertools import product
from random import Random

from components.grid import RIGHT, Cell
from game.core.words import N_
from systems.chance import take

WIDTH, HEIGHT = 17, 15
START = ((4, 7), RIGHT)
Block = tuple[int, int, int, int]
"""The left, top, right and bottom cells of a block of wall in the top left quarter."""
BY_WORLD: dict[str, dict[str, tuple[Block, ...]]] = {
    "orchard": {
        N_("stumps"): ((4, 5, 4, 5),),
        N_("logs"): ((7, 2, 8, 2),),
        N_("grove"): ((2, 5, 2, 5), (5, 5, 5, 5), (8, 2, 8, 2)),
        N_("fences"): ((2, 2, 4, 2), (7, 5, 8, 5)),
    },
    "burrow": {
        N_("boulders"): ((4, 4, 5, 5),),
        N_("tunnels"): ((3, 5, 6, 5),),
        N_("den"): ((8, 0, 8, 2), (0, 5, 2, 5)),
        N_("roots"): ((4, 0, 4, 1), (8, 3, 8, 5)),
    },
    "larder": {
        N_("shelves"): ((0, 5, 3, 5),),
        N_("cheeses"): ((7, 4, 8, 5), (0, 0, 1, 1)),
        N_("pantry"): ((8, 0, 8, 4),),
        N_("mousetraps"): ((2, 5, 3, 5), (6, 2, 6, 2), (8, 5, 8, 5)),
    },
    "arena": {
        N_("pillars"): ((3, 5, 3, 5), (6, 5, 6, 5)),
        N_("ring"): ((5, 5, 6, 5), (0, 0, 1, 0), (0, 1, 0, 1)),
        N_("stands"): ((2, 2, 6, 2),),
        N_("gauntlet"): ((2, 5, 6, 5), (8, 2, 8, 2)),
    },
}
"""Rows 3, 7 and 11 are clear where snakes start. Share codes know each by its place here."""
FREE = 2
"""How many of each world's arenas need no unlocking."""
WORLD_OF = {name: world for world, arenas in BY_WORLD.items() for name in arenas}
LOCKED = tuple(name for arenas in BY_WORLD.values() for name in list(arenas)[FREE:])


def walls_of(name: str) -> list[Cell]:
    return sorted(
        {
            cell
            for left, top, right, foot in BY_WORLD[WORLD_OF[name]][name]
            for x, y in product(range(left, right + 1), range(top, foot + 1))
            for cell in product((x, WIDTH - 1 - x), (y, HEIGHT - 1 - y))
        }
    )


def picked(seed: int, unlocked: Collection[str]) -> list[str]:
    """A run's arena in each world."""
    rng = Random(seed)
    usable = ([n for n in its if n in unlocked or n not in LOCKED] for its in BY_WORLD.values())
    return [take(rng, names) for names in usable]
