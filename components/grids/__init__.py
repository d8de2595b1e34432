"""The shapes that a board's cells can have. `base.Grid` says what can be asked of any of them."""

from functools import lru_cache

from components.grids.base import Grid
from components.grids.circle import CircleGrid
from components.grids.hexagon import HexGrid
from components.grids.square import SquareGrid
from components.grids.triangle import TriangleGrid

AnyGrid = SquareGrid | HexGrid | TriangleGrid | CircleGrid
"""`Grid`, as a type that can be stored and read back."""

GRIDS: dict[str, type[AnyGrid]] = {
    kind.name: kind for kind in (SquareGrid, HexGrid, TriangleGrid, CircleGrid)
}
"""Share codes count on this order, so a new one goes at the end."""
SQUARE, HEX, TRIANGLE, CIRCLE = GRIDS

__all__ = ["CIRCLE", "GRIDS", "HEX", "SQUARE", "TRIANGLE", "AnyGrid", "Grid", "SquareGrid"]


@lru_cache(8)
def make_grid(width: int, height: int, name: str = SQUARE, mask: bytes = b"") -> AnyGrid:
    """A grid that is shared, so that its tables are worked out only once."""
    return GRIDS[name](width, height, mask)
