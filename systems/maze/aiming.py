"""Which passage a key or a stick takes, on a grid whose sides need not face the same way."""

from components.common import Board
from components.grid import Cell, Direction, degrees_apart
from systems.grid import ways_out

WIDEST_MISS = 67
"""A passage that is more degrees than this from an arrow is not taken by it."""
TWO_KEYS = 25
"""Two arrows are shown in place of one only if they are this many degrees nearer."""
ARROWS, DIAGONALS = (0, 90, 180, 270), (45, 135, 225, 315)


def nearest_way(board: Board, cell: Cell, degrees: int, back: int = 0) -> Direction:
    """The open passage nearest to an angle; or if none is near enough, the wall to bump into.

    Of two that are equally near, it is one that no other arrow takes, and then not the way `back`.
    """
    bearings = {side: board.grid.bearing(cell, side) for side in board.grid.steps(cell)}

    def miss(side: Direction, aim: int = degrees) -> int:
        return degrees_apart(bearings[side], aim)

    nearest = min(bearings, key=miss)
    passages = ways_out(board, cell)

    def has_an_arrow(side: Direction) -> bool:
        return any(
            miss(side, arrow) <= WIDEST_MISS
            and all(miss(side, arrow) < miss(other, arrow) for other in passages if other != side)
            for arrow in ARROWS
        )

    near = [side for side in passages if miss(side) <= WIDEST_MISS]
    return min(near, key=lambda s: (miss(s), has_an_arrow(s), s == back), default=nearest)


def keys_for(board: Board, cell: Cell, back: int = 0) -> dict[Direction, int]:
    """The angle to press for each open passage: one arrow's if that is near it, or else two's."""
    keys: dict[Direction, list[tuple[int, int]]] = {way: [] for way in ways_out(board, cell)}
    for angle in (*ARROWS, *DIAGONALS):
        if (way := nearest_way(board, cell, angle, back)) in keys:
            miss = degrees_apart(angle, board.grid.bearing(cell, way))
            keys[way].append((miss + TWO_KEYS * (angle in DIAGONALS), angle))
    return {way: min(found)[1] for way, found in keys.items() if found}
