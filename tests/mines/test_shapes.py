"""Minesweeper on hexagons and in outlines."""

import json

import esper
import pytest

from components.commands import Entry, Move
from components.common import Board, Result
from components.grid import DIRECTIONS
from components.mines import Button, Cursor, Reveal
from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.formats import sources
from game.mines.controls import clicks as clicks_on
from game.mines.generate.grades import grade
from game.mines.measure import measure
from game.runtime.deal import choose
from game.runtime.outcome import category_key
from game.runtime.playback import facts_of
from game.runtime.recording import Recording
from systems.world import cell_of, place
from tests.helpers import dealt, play, play_out, spawn

MINES = GAMES["mines"]
SHAPES = {
    "hex": {"grid": "hex", "preset": "intermediate"},
    "cat": {"outline": "cat"},
    "hex heart": {"grid": "hex", "outline": "heart", "preset": "expert"},
}
each_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)


@each_shape
@pytest.mark.parametrize("wanted", ["easy", "medium", "hard"])
def test_a_graded_board_has_its_grade_and_the_autopilot_clears_it(shape, wanted):
    board = dealt("mines", seed=1, grade=wanted, **shape)
    layout = board.layout
    assert complete(grade(layout.geometry, layout.mined, layout.start)) == wanted
    assert play_out(MINES.aids.autopilot, board, 10_000)[0] is Result.WON


@each_shape
def test_hints_alone_win_and_name_no_pattern_of_squares_on_hexagons(shape):
    game, said = spawn(dealt("mines", seed=2, grade="hard", **shape)), ""
    while game.result is Result.PLAYING:
        hint = complete(MINES.aids.hint())
        assert hint.commands
        said += hint.text
        play(game, *hint.commands, ticks=3)
    assert game.result is Result.WON
    assert "grid" not in shape or not any(name in said for name in ("1-1", "1-2", "hole pattern"))


@each_shape
@pytest.mark.parametrize("seed", range(3))
def test_3bv_is_the_clicks_that_clear_it(shape, seed):
    board = dealt("mines", seed=seed, first_click="opening", **shape)
    grid, game, clicks = board.layout.geometry, spawn(board), 0
    mined = set(map(grid.cell, board.layout.mined))
    safe = [cell for cell in grid.cells() if cell not in mined]
    for cell in [board.layout.start, *sorted(safe, key=lambda c: len(mined & set(grid.around(c))))]:
        clicks += "reveal" in play(game, *clicks_on(Button.LEFT, cell), ticks=2)
    assert game.result is Result.WON and clicks == measure(grid, board.layout.mined).bv


@each_shape
def test_the_cursor_reaches_every_cell_and_no_hole(shape):
    game = spawn(dealt("mines", **shape))
    cursor = esper.get_component(Cursor)[0][0]
    reached = [cell_of(cursor)]
    for cell in reached:
        for way in DIRECTIONS:
            place(cursor, cell)
            play(game, Move(way))
            reached += [cell_of(cursor)] * (cell_of(cursor) not in reached)
    assert set(reached) == set(game.get(Board).grid.cells())


@each_shape
def test_its_text_is_read_back(shape):
    layout = dealt("mines", seed=3, **shape).layout
    assert sources.from_bytes(GAMES, MINES.writers[".txt"](layout), "a.txt").layout == layout


def test_each_shape_has_records_of_its_own():
    shapes = ({}, {"grid": "hex"}, {"outline": "heart"}, {"outline": "hexagon"})
    setups = [choose(MINES, width=12, height=12, mines=10, **shape) for shape in shapes]
    assert len({category_key(MINES, setup) for setup in setups}) == 4


def test_a_hexagonal_position_counts_six_neighbours(gridcade, tmp_path):
    (path := tmp_path / "a.txt").write_text("grid: hex\nmines: 2\n???\n?2?\n??#\n")
    facts = json.loads(gridcade("analyze --json", path).out)
    assert (facts["grid"], facts["cells"]) == ("hex", 8)
    assert facts["probabilities"] == [[0, 0.4, 0.4], [0.4, None, 0.4], [0, 0.4, None]]


@each_shape
def test_a_loss_is_reviewed_and_is_not_exported_as_squares(shape):
    board = dealt("mines", seed=4, **shape)
    mine = board.layout.geometry.cell(board.layout.mined[0])
    entries = [Entry(1, 16, Reveal(board.layout.start)), Entry(60, 1000, Reveal(mine))]
    recording = Recording(board, entries, 61, 1000)
    (moment,) = complete(MINES.coach.review(recording)).moments
    assert "Fatal" in moment.title and mine in moment.hint.marks
    assert complete(facts_of(recording))["stnb"] is None
    with pytest.raises(GridcadeError, match="hexagons or an outline"):
        MINES.replays.writers[".evf"](recording)
