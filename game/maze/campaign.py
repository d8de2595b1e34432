"""Maze's levels: two worlds to walk through, and then the puzzles."""

from game.core.campaign import Campaign
from game.core.words import N_
from game.maze.worlds import (
    citadel,
    garden,
    glacier,
    harbour,
    islands,
    junction,
    keep,
    labyrinth,
    temple,
)
from systems.maze.player import steps_taken

FROM_FILES = [
    each.WORLD for each in (islands, glacier, junction, keep, labyrinth, harbour, temple, citadel)
]
_LEVELS = dict(enumerate(garden.LEVELS, 1)) | {
    number: level for boards in FROM_FILES for number, level in boards.levels().items()
}
CAMPAIGN = Campaign(
    tuple(_LEVELS[number] for number in range(1, len(_LEVELS) + 1)),
    measure=steps_taken,
    aim=N_("Three stars for {count} steps or fewer."),
    worlds=(garden.WORLD, *(boards.world() for boards in FROM_FILES)),
    figure=("steps", N_("Steps")),
    opening=tuple(board.number for board in (*glacier.WORLD.path[:3], *labyrinth.WORLD.path[:2])),
    ending=N_(
        "At the top of the Citadel, you push the crate aside and ask what all the chasing was "
        "for. The Minotaur only ever wanted someone to show it the way round a wall."
    ),
    cast=("maze/player_portrait", "maze/minotaur_portrait"),
)
