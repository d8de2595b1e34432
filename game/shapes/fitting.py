"""Laying a stencil over a grid: which cells it covers, and the bridges that join its pieces."""

import math
from collections.abc import Iterator
from itertools import compress
from operator import itemgetter

from components.grids import GRIDS, HEX, SQUARE, TRIANGLE, Grid
from components.grids.base import BRIDGE
from game.shapes.stencil import Stencil

FEWEST_CELLS = 12
LEAST_BREADTH = 0.36
"""An outline is too thin with under this share of the loops that solid ground has for its size.

A strip two squares wide has a half, and a single line of cells has none.
"""
MOST_BRIDGE = 0.2
"""An outline is too scattered if more than this share of its cells would be bridges."""
COARSER = {SQUARE: 1, HEX: 1.05, TRIANGLE: 1.4}
"""How much larger than on squares a shape must be, to be as easy to recognise."""


def size_for(name: str, across: float, down: float) -> tuple[int, int]:
    """The fewest columns and rows of a grid that cover a rectangle."""
    kind = GRIDS[name]
    two = kind(2, 2).bounds
    columns, rows = (across - two.width) / kind.pitch[0], (down - two.height) / kind.pitch[1]
    return max(1, 2 + math.ceil(columns - 0.01)), max(1, 2 + math.ceil(rows - 0.01))


def covered(grid: Grid, stencil: Stencil, zoom: float = 0) -> bytes | None:
    """A mask of the cells under a stencil, in the middle of a whole grid. None if it is too thin.

    `zoom` is the stencil's dots to a cell's width. With none, it is as large as fits.
    """
    pieces = [piece for piece in _pieces(grid, _under(grid, stencil, zoom)) if len(piece) > 1]
    cells, mask = [cell for piece in pieces for cell in piece], bytearray(grid.slots)
    for cell in cells:
        mask[cell] = 1
    strides = grid.strides
    loops = (
        sum(mask[cell + s] for cell in cells for s in strides[cell]) / 2 - len(cells) + len(pieces)
    )
    solid = len(cells) * (len(grid.steps((0, 0))) / 2 - 1)
    if len(cells) < FEWEST_CELLS or loops < LEAST_BREADTH * solid:
        return None
    return bytes(mask) if len({*_bridges(grid, pieces)}) <= MOST_BRIDGE * len(cells) else None


def bridged(grid: Grid, mask: bytes) -> bytes:
    """A mask with bridges added, so that it is all one piece."""
    whole = bytearray(mask)
    for cell in _bridges(grid, _pieces(grid, mask)):
        whole[cell] = BRIDGE
    return bytes(whole)


def _under(grid: Grid, stencil: Stencil, zoom: float) -> bytes:
    """A mask of the cells whose centres are inside the stencil."""
    bounds, (width, height, dots) = grid.bounds, stencil
    zoom = zoom or max(width / bounds.width, height / bounds.height)
    left, top = (width - bounds.width * zoom) / 2, (height - bounds.height * zoom) / 2
    mask = bytearray()
    for cell in grid.cells():
        across, down = grid.centre(cell)
        x, y = math.floor(left + across * zoom + 0.001), math.floor(top + down * zoom + 0.001)
        mask.append(0 <= x < width and 0 <= y < height and dots[y * width + x])
    return bytes(mask)


def _pieces(grid: Grid, mask: bytes) -> list[list[int]]:
    """The separate groups of the cells in a mask, by index."""
    strides, left = grid.strides, bytearray(mask)
    pieces = []
    for first in compress(range(grid.slots), left):
        left[first], piece = 0, [first]
        for cell in piece:
            for stride in strides[cell]:
                if left[cell + stride]:
                    left[cell + stride] = 0
                    piece.append(cell + stride)
        pieces.append(piece)
    return pieces


def _bridges(grid: Grid, pieces: list[list[int]]) -> Iterator[int]:
    """The cells of the shortest bridges that join all the pieces. They grow out until they meet.

    Of bridges equally short, an upright one comes first, as for the dot of an i. High and low ones
    take turns, so that a route must cross each letter.
    """
    if len(pieces) < 2:
        return
    pieces = sorted(pieces, key=lambda piece: min(cell % grid.width for cell in piece))
    strides = grid.strides
    reached = {cell: (number, 0, cell) for number, piece in enumerate(pieces) for cell in piece}
    meetings, queue = [], list(reached)
    for cell in queue:
        number, length, _before = reached[cell]
        for near in (cell + stride for stride in strides[cell]):
            if near not in reached:
                reached[near] = (number, length + 1, cell)
                queue.append(near)
            elif reached[near][0] > number:
                order = (length + reached[near][1], abs(near - cell) == 1, (-1) ** number * -cell)
                meetings.append((order, cell, near))
    groups = [{number} for number in range(len(pieces))]
    for ends in map(itemgetter(1, 2), sorted(meetings)):
        smaller, larger = sorted((groups[reached[end][0]] for end in ends), key=len)
        if smaller is not larger:
            larger |= smaller
            for number in smaller:
                groups[number] = larger
            for cell in ends:
                while reached[cell][1]:
                    yield cell
                    cell = reached[cell][2]
