"""Long work gives way now and then, and says how far it has got."""

import pytest

from game.maze.search import distances_from
from game.runtime.simulation import Simulation
from tests.helpers import dealt


@pytest.mark.parametrize(
    "work", [Simulation.spawn, lambda deal: distances_from(deal.layout, (0, 0))]
)
def test_a_large_maze_is_worked_on_in_a_moderate_number_of_slices(work):
    shares = list(work(dealt("maze", width=150, height=150, seed=1)))
    assert 2 <= len(shares) < 200 and 0 <= min(shares) <= max(shares) <= 1
