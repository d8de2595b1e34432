"""What must hold after every tick of each game, whatever the player does."""

from itertools import pairwise

import esper

from components.common import Board, Result
from components.maze import Walker
from components.mines import Cover, Minefield, Tile
from systems.grid import around, inside
from tests.helpers import body, figures, food, mine_indexes, mover_cell, the_snake


def maze(game):
    layout, counts = game.deal.layout, figures(game)
    walker = esper.get_component(Walker)[0][1]
    assert inside(game.get(Board), mover_cell(game))
    assert (game.result is Result.WON) == (mover_cell(game) in layout.goals)
    assert len(walker.taken) <= counts["steps"]
    assert game.result is Result.PLAYING or counts["steps"] >= counts["shortest"]


def mines(game):
    board, field = game.get(Board), game.get(Minefield)
    mined = set(mine_indexes(board))
    tiles = [esper.component_for_entity(entity, Tile) for entity in board.cells]
    opened = {index for index, tile in enumerate(tiles) if tile.cover is Cover.OPEN}
    assert tuple(sorted(mined)) == field.mined
    assert len(mined) == (field.mines if field.laid else 0)
    assert field.flags == sum(tile.cover is Cover.FLAGGED for tile in tiles)
    assert field.shut == len(tiles) - field.mines - len(opened - mined)
    assert (game.result is Result.LOST) == bool(opened & mined)
    assert (game.result is Result.WON) == (field.shut == 0 and not opened & mined)
    for index in opened - mined:
        near = around(board.width, board.height, divmod(index, board.width)[::-1])
        assert tiles[index].clue == sum(y * board.width + x in mined for x, y in near)


def snake(game):
    board, cells = game.get(Board), body(game)
    assert len(cells) == len(set(cells)) == the_snake(game).length == 4 + figures(game)["score"]
    assert all(inside(board, cell) for cell in cells)
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(cells))
    assert sorted(board.occupants) == sorted(cells + food(game))
    assert len(food(game)) == (game.result is not Result.WON)


def crate(game):
    assert len(set(game.get(Board).occupants) | {mover_cell(game)}) == 2


INVARIANTS = {"crate": crate, "maze": maze, "mines": mines, "snake": snake}
