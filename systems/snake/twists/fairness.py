"""Where a thing may appear, and where a head may be put, without causing an unfair death.

An obstacle never touches another, even at a corner. So there is always a way round each, and none
can cut the board in two.
"""

from collections.abc import Callable, Iterator

from components.common import Board, Chance, Mover
from components.grid import DIRECTIONS, DOWN, LEFT, OPPOSITE, RIGHT, UP, Cell, Direction
from components.snake import SnakeSegment
from components.traits import Chaser, Lock, Slippery, Solid
from components.twists import PendingObstacle, Poisonous
from systems.chance import below, next_random
from systems.grid import inside, leads_to, next_cell, walls_at
from systems.snake.bodies import heads
from systems.things import trait_at
from systems.world import cell_of, the

SAFE_STEPS = 3
"""Nothing dangerous appears within this many steps of a head."""
ENOUGH_ROOM = 24
GUESSES = 48


def within(steps: int, *cells: Cell) -> set[Cell]:
    """The cells within some steps of any of these cells, as if nothing were in the way."""
    board, found, rim = the(Board), set(cells), set(cells)
    for _ in range(steps):
        rim = {next_cell(board, cell, way) for cell in rim for way in DIRECTIONS} - found
        found |= rim
    return found


def near_heads() -> set[Cell]:
    return within(SAFE_STEPS, *heads())


def random_cells(suits: Callable[[Cell], object]) -> Iterator[Cell]:
    """Some random cells for which `suits` is true. On a crowded board there may be none."""
    board, rng = the(Board), next_random(the(Chance))
    cells = ((below(rng, board.width), below(rng, board.height)) for _ in range(GUESSES))
    return filter(suits, cells)


def is_bare(cell: Cell) -> bool:
    """Whether a cell is plain floor, with nothing on it."""
    board = the(Board)
    if not inside(board, cell) or cell in board.occupants:
        return False
    return trait_at(board, cell, Slippery) is None and not walls_at(board, cell)


def is_obstacle(cell: Cell) -> bool:
    """Whether something that does not move is in a snake's way in a cell, or soon will be."""
    board = the(Board)
    if not inside(board, cell) or walls_at(board, cell):
        return True
    if cell not in board.occupants:
        return False
    moves = trait_at(board, cell, SnakeSegment) or trait_at(board, cell, Chaser)
    kinds = (
        (PendingObstacle, Poisonous, Lock) if moves else (PendingObstacle, Poisonous, Lock, Solid)
    )
    return any(trait_at(board, cell, kind) for kind in kinds)


def exit_count(cell: Cell) -> int:
    return sum(not is_obstacle(next_cell(the(Board), cell, way)) for way in DIRECTIONS)


def cells_around(cell: Cell) -> list[Cell]:
    """The eight cells that touch a cell, which may be off the board or round its edge."""
    board = the(Board)
    sides = {way: next_cell(board, cell, way) for way in DIRECTIONS}
    corners = (next_cell(board, sides[a], b) for a in (UP, DOWN) for b in (LEFT, RIGHT))
    return [*sides.values(), *corners]


def can_take_an_obstacle(cell: Cell) -> bool:
    """Whether an obstacle here would touch no other, have no ice by it, and make no dead end."""
    board = the(Board)
    ring = [near for near in (cell, *cells_around(cell)) if inside(board, near)]
    if any(is_obstacle(near) or trait_at(board, near, Slippery) for near in ring):
        return False
    return all(exit_count(near) > 2 for way in DIRECTIONS if (near := leads_to(board, cell, way)))


def is_safe_to_enter(cell: Cell | None) -> bool:
    """Whether a head could enter a cell now, and come to no harm."""
    board = the(Board)
    return cell is not None and not (
        cell in board.occupants and any(trait_at(board, cell, k) for k in (Solid, Lock, Poisonous))
    )


def has_a_way_on(cell: Cell, way: Direction, length: int) -> bool:
    """Whether a head put in a cell could go on that way: no hunter near, and room for its body."""
    board, ahead = the(Board), leads_to(the(Board), cell, way)
    hunted = (near for near in within(SAFE_STEPS - 1, cell) if near in board.occupants)
    if (
        ahead is None
        or not is_safe_to_enter(ahead)
        or any(trait_at(board, c, Chaser) for c in hunted)
    ):
        return False
    queue, seen = [(ahead, way)], {cell, ahead}
    for here, came in queue:
        if len(queue) >= min(length + 2, ENOUGH_ROOM):
            return True
        for onward in (came,) if trait_at(board, here, Slippery) else DIRECTIONS:
            near = leads_to(board, here, onward) if onward != OPPOSITE[came] else None
            if near and near not in seen and is_safe_to_enter(near):
                seen.add(near)
                queue.append((near, onward))
    return False


def ways_to_start(mover: Mover) -> list[Direction]:
    """The ways in which a snake that is standing still could safely set off."""
    board, head = the(Board), cell_of(mover.lead)
    onward = (way for way in DIRECTIONS if OPPOSITE[way] != mover.heading)
    ahead = {way: leads_to(board, head, way) for way in onward}
    return [way for way, cell in ahead.items() if cell and not trait_at(board, cell, Solid)]
