"""A mechanic needs nothing but its component, its system and its line in a legend."""

import json
from functools import partial
from random import Random

import pytest

from components.commands import Undo
from components.common import Result
from components.grid import RIGHT
from components.maze import DragTo, Run
from game.catalog import GAMES
from game.core.controls import moves
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.formats import replay_file, sources
from game.runtime import checkpoint
from game.runtime.playback import Playback, replay_to_end
from game.storage.db import database, saves
from tests import invariants
from tests.conveyor import MARK
from tests.helpers import (
    body,
    figures,
    from_text,
    level,
    mover_cell,
    play,
    random_play,
    recorded,
    state,
    steer,
)

pytestmark = pytest.mark.usefixtures("conveyors")

MAZE = """\
+---+---+---+---+---+
| S   %   %         |
+   +---+   +---+   +
|     $     | %   G |
+---+---+---+---+---+
"""
SNAKE = """\
game: snake
speed: 60
..........
...%%.....
...>...%..
..........
"""


def test_in_a_maze_it_carries_the_player_along_within_one_turn():
    game = from_text(MAZE)
    assert play(game, *moves("R"), ticks=9) == ["step"] * 3
    assert (mover_cell(game), figures(game)["steps"]) == ((3, 0), 1)


def test_the_next_key_waits_until_the_player_has_been_set_down():
    game = from_text(MAZE)
    play(game, *moves("RRD"), ticks=9)
    assert (mover_cell(game), figures(game)["steps"]) == ((4, 1), 3)


@pytest.mark.parametrize("command", [Run(RIGHT), DragTo((4, 0))])
def test_a_run_or_a_drag_ends_where_the_belt_sets_the_player_down(command):
    play(game := from_text(MAZE), command, ticks=30)
    assert mover_cell(game) == (3, 0)


def test_a_belt_that_leads_into_a_wall_sets_the_player_down_and_is_undone_whole():
    game = from_text("B.A%%#")
    assert play(game, *moves("R"), ticks=9) == ["step", "step", "bump"]
    play(game, Undo(), ticks=9)
    assert (mover_cell(game), figures(game)["steps"]) == ((2, 0), 0)


def test_it_carries_a_snake_and_a_turn_waits_until_it_is_off():
    game = level(".......\n...%%..\n...>...")
    steer(game, "UU")
    game.run(2)
    assert body(game) == [(3, 1), (4, 1), (5, 1), (5, 0)]


@pytest.mark.parametrize("text", [MAZE, SNAKE])
def test_it_is_read_written_replayed_and_saved(text):
    board = sources.from_bytes(GAMES, text.encode(), "belts")
    assert [mark for _, mark in board.layout.marks] == [MARK] * 3
    assert board.spec.writers[".txt"](board.layout).decode() == text
    for seed in range(10):
        recording, played = recorded(board, seed)
        loaded, _ = replay_file.read(GAMES, replay_file.encode(recording))
        assert state(complete(replay_to_end(loaded)).simulation) == state(played)
        db, halfway = database.connect(None), complete(Playback.start(recording))
        for tick in range(recording.ticks // 2, recording.ticks):
            halfway.run_to(tick)
            if taken := checkpoint.take(halfway.simulation):
                break
        saves.write(db, saves.Save(saves.Slot(), recording, taken))
        save = saves.parse(GAMES, saves.fetch(db, 1))
        assert checkpoint.restore(board, save.checkpoint).tick == tick
        assert state(complete(replay_to_end(save.recording, save.checkpoint)).simulation) == state(
            played
        )


@pytest.mark.parametrize("text", [MAZE, SNAKE])
@pytest.mark.parametrize("seed", range(20))
def test_random_play_keeps_the_index_true(text, seed):
    game = from_text(text)
    random_play(game, Random(seed), 60, partial(invariants.pipeline, game))


def test_a_replay_with_a_mark_that_this_legend_lacks_is_refused():
    content = replay_file.encode(recorded(from_text(MAZE).deal)[0])
    del GAMES["maze"].legend[MARK]
    with pytest.raises(GridcadeError, match="a mark has no meaning"):
        replay_file.read(GAMES, content)


def test_a_maze_with_belts_can_be_won():
    game = from_text(MAZE)
    play(game, *moves("DRRURD"), ticks=30)
    assert game.result is Result.WON


def test_with_no_pure_rule_the_solver_says_that_it_does_not_know(gridcade, tmp_path):
    (path := tmp_path / "belts.txt").write_text(MAZE)
    facts = json.loads(gridcade("analyze --json", path).out)
    assert (facts["exact"], facts["solution"]) == (False, None)


def test_with_no_symbol_it_is_refused_on_paper(gridcade, tmp_path):
    (path := tmp_path / "belts.txt").write_text(MAZE)
    printed = gridcade("print -o", tmp_path / "out.pdf", path)
    assert printed.status == 1 and "Conveyor" in printed.err and not (tmp_path / "out.pdf").exists()
