import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.grid import DOWN, LEFT, RIGHT, UP
from game.core.jobs import complete
from game.maze.carvers import CARVERS
from game.maze.search import shortest
from tests.helpers import dealt, maze_layout, route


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
