"""Everything that asks where a step leads gets the same answer."""

from random import Random

import pytest

from components.grid import DIRECTIONS, RIGHT
from components.grids import make_grid
from game.core.jobs import complete
from game.maze.search import route_through
from systems.grid import BoardGraph, ways_out
from systems.search import distances, strides_of


def random_chart(rng):
    """With one-sided walls, open edges, and links that lead anywhere, even off the board."""
    width, height = rng.randint(1, 6), rng.randint(1, 6)
    walls = bytes(rng.choice([0, 0, 15, rng.randrange(16)]) for _ in range(width * height))

    def cell():
        return rng.randint(-1, width), rng.randint(-1, height)

    links = {(cell(), rng.choice(DIRECTIONS)): cell() for _ in range(rng.choice([0, 3, 30]))}
    return BoardGraph(make_grid(width, height), walls, links)


@pytest.mark.parametrize("seed", range(100))
def test_a_search_takes_just_the_steps_that_can_be_taken(seed):
    graph = random_chart(Random(seed))
    onward, backward = strides_of(graph)
    steps = [
        (index, y * graph.grid.width + x)
        for index in range(len(graph.walls))
        for x, y in ways_out(graph, divmod(index, graph.grid.width)[::-1]).values()
    ]
    assert [(cell, cell + s) for cell, strides in enumerate(onward) for s in strides] == steps
    undone = [(cell + s, cell) for cell, strides in enumerate(backward) for s in strides]
    assert sorted(undone) == sorted(steps)


def test_distances_are_from_the_nearest_first_cell_and_negative_with_no_route():
    graph = BoardGraph(make_grid(7, 1), bytes([0, 0, 0, 0, 0, 15, 0]))
    assert complete(distances(strides_of(graph)[0], [0, 4])) == [0, 1, 2, 1, 0, -1, -1]


def test_a_route_takes_its_gems_in_an_order_that_one_way_links_allow():
    graph = BoardGraph(make_grid(6, 1), bytes([0, 0, 0, 15, 0, 0]), {((2, 0), RIGHT): (4, 0)})
    route = complete(route_through(graph, (2, 0), [(4, 0), (0, 0)], [(5, 0)]))
    assert [x for x, _ in route] == [2, 1, 0, 1, 2, 4, 5]
    assert complete(route_through(graph, (2, 0), [(4, 0)], [(0, 0)])) is None
