"""Every grid's cells, neighbours and geometry agree with each other."""

import math
from random import Random

import pytest

from components.grids import make_grid
from components.grids.base import Bounds


def with_holes(name):
    rng = Random(name)
    return make_grid(9, 7, name, bytes(rng.random() < 0.75 for _ in range(63)))


GRIDS = [
    *(make_grid(7, 6, name) for name in ("square", "hex", "triangle")),
    *map(with_holes, ("square", "hex", "triangle")),
    make_grid(19, 30, "circle"),
]
each_grid = pytest.mark.parametrize(
    "grid", GRIDS, ids=lambda g: g.name + " with holes" * bool(g.mask)
)


def test_the_documented_cells():
    hexagons, triangles, rings = (make_grid(16, 16, n) for n in ("hex", "triangle", "circle"))
    assert set(hexagons.around((1, 1))) == {(0, 1), (2, 1), (1, 0), (2, 0), (1, 2), (2, 2)}
    assert set(triangles.around((2, 2))) == {(1, 2), (3, 2), (2, 3)}
    assert set(triangles.around((3, 2))) == {(2, 2), (4, 2), (3, 1)}
    assert rings.row_lengths == [1, 6, 12, 24, 24, 24, 24, 48]
    assert set(rings.around((0, 1))) == {(0, 0), (1, 1), (5, 1), (0, 2), (1, 2)}


@each_grid
def test_neighbours_share_an_edge_and_a_step_can_be_walked_back(grid):
    for cell in grid.cells():
        for side, near in grid.neighbours(cell).items():
            back = grid.back(cell, side)
            assert grid.beside(near, back) == cell and grid.are_neighbours(near, cell)
            ours, theirs = grid.edges(cell)[side], grid.edges(near)[back]
            assert math.dist(ours[0], theirs[-1]) + math.dist(ours[-1], theirs[0]) < 1e-9
            ends = grid.path_to_edge(cell, side)[-1], grid.path_to_edge(near, back)[-1]
            assert math.dist(*ends) < 1e-9


@each_grid
def test_its_table_of_strides_says_what_its_neighbours_do(grid):
    for index in range(grid.slots):
        cell = grid.cell(index)
        nears = grid.neighbours(cell).values() if grid.holds(cell) else ()
        assert grid.index(cell) == index
        assert [grid.cell(index + stride) for stride in grid.strides[index]] == list(nears)


@each_grid
def test_a_point_just_inside_a_corner_is_found_in_its_cell(grid):
    for cell in grid.cells():
        x, y = grid.centre(cell)
        for corner in grid.outline(cell):
            point = (x + 0.85 * (corner[0] - x), y + 0.85 * (corner[1] - y))
            is_curved = grid.name == "circle" and cell[1] == 1  # Its centre cannot see its corners.
            assert is_curved or grid.cell_at(point) == cell
            assert grid.bounds.holds(*point)
            assert cell in set(grid.cells_in(Bounds(*corner, *corner).grown(0.01)))
    assert grid.cell_at((-0.1, -0.1)) is None
