from random import Random

from components.grids import make_grid
from game.core.jobs import complete
from game.runtime import checkpoint
from game.runtime.playback import Playback
from game.runtime.timeline import Timeline, ghost_of
from tests.helpers import dealt, figures, recorded, state, won_maze


def test_seeking_by_checkpoints_lands_where_playing_from_the_start_does():
    recording, _ = recorded(dealt("maze", width=30, height=30, seed=1), count=1500)
    timeline, straight = complete(Timeline.of(recording)), complete(Playback.start(recording))
    for tick in sorted(Random(1).sample(range(recording.ticks), 6)):
        straight.run_to(tick)
        sought = complete(timeline.seek(tick)).simulation
        assert state(sought) == state(straight.simulation)
    assert sought.busy < straight.simulation.busy / 2


def test_single_steps_go_one_move_each_way():
    timeline, tick, steps = complete(Timeline.of(won_maze())), 0, []
    for move in (timeline.after,) * 3 + (timeline.before,) * 4:
        tick = move(tick)
        steps.append(figures(complete(timeline.seek(tick)).simulation)["steps"])
    assert steps == [1, 2, 3, 2, 1, 0, 0]


def test_a_checkpoint_of_other_components_is_passed_over():
    recording, played = recorded(dealt("snake", seed=1))
    saved = checkpoint.take(played)
    assert checkpoint.restore(recording.deal, saved)
    assert checkpoint.restore(recording.deal, saved.replace(b"speed:", b"tempo:")) is None
    assert checkpoint.restore(recording.deal, saved[:-9]) is None


def test_a_ghost_is_where_its_run_was_at_the_same_time():
    ghost = complete(ghost_of(won_maze(width=5, height=1, ms_a_step=1000)))
    assert [ghost.at(ms, make_grid(9, 1))[0] for ms in (0, 500, 1100, 2500, 10**6)] == [
        0,
        1,
        2,
        3,
        4,
    ]
