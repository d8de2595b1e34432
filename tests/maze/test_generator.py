from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.grid import DOWN, LEFT, RIGHT, UP
from game.core.jobs import complete
from game.maze.generate.carvers import CARVERS
from systems.grid import beside
from tests.helpers import dealt, maze_layout, route, shortest


def assert_spanning_tree(layout):
    width, height, walls = layout.width, layout.height, layout.walls
    leaders = list(range(width * height))

    def leader(cell):
        while leaders[cell] != cell:
            leaders[cell] = leaders[leaders[cell]]
            cell = leaders[cell]
        return cell

    passages = 0
    for cell, sides in enumerate(walls):
        y, x = divmod(cell, width)
        assert x > 0 or sides & LEFT
        assert y > 0 or sides & UP
        for side, back, near, edge in (
            (RIGHT, LEFT, cell + 1, x == width - 1),
            (DOWN, UP, cell + width, y == height - 1),
        ):
            assert bool(sides & side) == (edge or bool(walls[near] & back))
            if not sides & side:
                assert leader(cell) != leader(near), "a loop"
                leaders[leader(cell)] = leader(near)
                passages += 1
    assert passages == width * height - 1


@pytest.mark.parametrize("algorithm", CARVERS)
@given(width=st.integers(1, 24), height=st.integers(1, 24), seed=st.integers(0, 2**64 - 1))
def test_every_maze_is_a_spanning_tree(algorithm, width, height, seed):
    layout = dealt("maze", width=width, height=height, seed=seed, algorithm=algorithm).layout
    assert_spanning_tree(layout)
    assert (layout.start, layout.goals) == ((0, 0), ((width - 1, height - 1),))
    assert complete(shortest(layout)) == len(route(layout))


@pytest.mark.parametrize("size", [(512, 512), (1, 512), (512, 1)])
@pytest.mark.parametrize("algorithm", ["backtracker", "prim"])
def test_the_largest_mazes_need_no_recursion(algorithm, size):
    assert_spanning_tree(dealt("maze", width=size[0], height=size[1], algorithm=algorithm).layout)


def test_the_search_takes_the_shorter_side_of_a_loop():
    layout = maze_layout("""
        +---+---+---+
        | S       G |
        +   +---+   +
        |           |
        +---+---+---+
    """)
    assert complete(shortest(layout)) == 2


def test_the_search_finds_no_route_to_a_sealed_goal():
    layout = maze_layout("""
        +---+---+
        | S | G |
        +---+---+
    """)
    assert complete(shortest(layout)) is None


@pytest.mark.parametrize("algorithm", CARVERS)
def test_every_small_and_every_narrow_size(algorithm):
    for width, height in [*product(range(1, 7), repeat=2), (3, 50), (50, 3)]:
        for seed in range(3):
            size = {"width": width, "height": height}
            assert_spanning_tree(dealt("maze", **size, seed=seed, algorithm=algorithm).layout)


def dead_ends(**options):
    walls = dealt("maze", width=100, height=100, seed=1, **options).layout.walls
    return sum(sides.bit_count() == 3 for sides in walls) / 100


@pytest.mark.parametrize(
    "algorithm, low, high",
    [("backtracker", 10, 10), ("hunt-and-kill", 10.2, 10.7), ("division", 23, 27),
     ("sidewinder", 27.7, 27.7), ("wilson", 29.3, 29.3), ("eller", 28, 30),
     ("kruskal", 30.5, 30.5), ("prim", 32.3, 32.3)],
)  # fmt: skip
def test_each_generator_has_its_known_share_of_dead_ends(algorithm, low, high):
    assert low - 0.8 < dead_ends(algorithm=algorithm) < high + 0.8


def test_loops_break_through_their_share_of_the_dead_ends():
    assert dead_ends(loops=40) == pytest.approx(0.6 * dead_ends(), abs=0.05)
    assert dead_ends(loops=100) == 0


@given(seed=st.integers(0, 2**32), gems=st.integers(1, 8), loops=st.sampled_from([0, 60]))
def test_the_shortest_route_by_the_gems_matches_a_search_of_every_state(seed, gems, loops):
    layout = dealt("maze", width=5, height=4, seed=seed, gems=gems, loops=loops).layout
    steps, states, met = 0, {(layout.start, frozenset(layout.gems))}, set()
    while (layout.goals[0], frozenset()) not in states:
        met, steps = met | states, steps + 1
        states = {
            (beside(cell, way), left - {beside(cell, way)})
            for cell, left in states
            for way in (UP, DOWN, LEFT, RIGHT)
            if not layout.walls[layout.index(cell)] & way
        } - met
    assert complete(shortest(layout)) == steps
