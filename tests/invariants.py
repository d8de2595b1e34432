"""What must hold after every tick of each game, whatever the player does."""

from itertools import pairwise

import esper

from components.common import Board, Mover, Position, Result, Steps, Timer
from components.maze import Walker
from components.mines import Cover, Minefield, Tile
from components.run import Burrow
from components.snake import Arena, Snake, SnakeSegment
from components.traits import Chaser, Collectible, Solid
from components.twists import Twist, Twists
from systems.grid import inside, walls_at, ways_out
from systems.snake.twists.serving import foods
from systems.things import occupants_at
from systems.world import GAME, cell_of
from tests.helpers import body, figures, food, mine_indexes, mover_cell


def pipeline(game):
    """The index has every thing just where it is, and no step is left over."""
    board = game.get(Board)
    indexed = [(e, cell) for cell in board.occupants for e in occupants_at(board, cell)]
    things = {entity for entity, _ in esper.get_component(Position)} - set(board.cells)
    assert sorted(indexed) == sorted((entity, cell_of(entity)) for entity in things)
    assert all(inside(board, cell) for cell in board.occupants)
    assert board.covered.keys() <= board.occupants.keys() and all(board.covered.values())
    solid = [cell_of(entity) for entity, _ in esper.get_component(Solid)]
    assert len(solid) == len(set(solid))
    assert game.get(Steps) == Steps()
    assert not any(mover.step for _, mover in esper.get_component(Mover))


def maze(game):
    pipeline(game)
    layout, counts = game.deal.layout, figures(game)
    walker = esper.get_component(Walker)[0][1]
    gems = [cell_of(entity) for entity, _ in esper.get_component(Collectible)]
    assert set(gems) <= set(layout.gems) - {mover_cell(game)}
    caught = any(cell_of(beast) == mover_cell(game) for beast, _ in esper.get_component(Chaser))
    assert (game.result is Result.LOST) == caught
    arrived = mover_cell(game) in layout.goals and not gems
    assert (game.result is Result.WON) == (arrived and not caught)
    assert len(walker.ways_back) <= counts["steps"]
    assert game.result is not Result.WON or counts["steps"] >= counts["shortest"]


def mines(game):
    board, field = game.get(Board), game.get(Minefield)
    mined = set(mine_indexes(board))
    tiles = [esper.component_for_entity(entity, Tile) for entity in board.cells]
    opened = {index for index, tile in enumerate(tiles) if tile.cover is Cover.OPEN}
    assert tuple(sorted(mined)) == field.mined
    assert len(mined) == (field.mines if field.laid else 0)
    assert field.flags == sum(tile.cover is Cover.FLAGGED for tile in tiles)
    assert field.shut == board.grid.count - field.mines - len(opened - mined)
    assert (game.result is Result.LOST) == bool(opened & mined)
    assert (game.result is Result.WON) == (field.shut == 0 and not opened & mined)
    for index in opened - mined:
        near = board.grid.around(divmod(index, board.width)[::-1])
        assert tiles[index].clue == sum(y * board.width + x in mined for x, y in near)


def snake(game):
    pipeline(game)
    board, layout, taken = game.get(Board), game.deal.layout, food(game)
    plain = not esper.has_component(GAME, Twists)
    jumps = not plain and Twist.PORTALS in game.get(Twists).chosen
    snakes = [snake for _, (snake, _) in sorted(esper.get_components(Snake, Mover))]
    for snake in snakes:
        cells = body(game, snake)
        assert (
            len(cells) == snake.length >= (len(snake.start_cells) if plain else 1)
            and snake.score >= 0
        )
        assert jumps or all(b in ways_out(board, a).values() for a, b in pairwise(cells))
        # A duel's score runs on from round to round, but its snakes are set out anew.
        grown = snake.length - len(snake.start_cells)
        assert not plain or (
            grown == snake.score if len(layout.heads) == 1 else grown <= snake.score
        )
        taken += cells
    assert len(esper.get_component(SnakeSegment)) == sum(snake.length for snake in snakes)
    assert len(taken) == len(set(taken)) and not any(walls_at(board, cell) for cell in taken)
    free = layout.width * layout.height - len(layout.things()) - len(taken)
    if game.result is Result.PLAYING and game.get(Timer).left is None:
        assert len(food(game)) == game.get(Arena).apples or free == 0 or not plain
        assert foods() or esper.get_component(Burrow)
    assert len(food(game)) <= layout.apples * (1 + jumps) or layout.marks or layout.run


def crate(game):
    assert len(set(game.get(Board).occupants) | {mover_cell(game)}) == 2


INVARIANTS = {"crate": crate, "maze": maze, "mines": mines, "snake": snake, "paint": pipeline}
