"""Mazes on other grids and in outlines: making them, walking them, and writing them down."""

import math
from random import Random

import esper
import pytest

from components.commands import Aim, Move, Undo
from components.common import Board, Result
from components.grid import UP
from components.maze import DragTo, Seen
from game.catalog import GAMES
from game.core.errors import GridcadeError, OptionError
from game.core.jobs import complete
from game.formats import sources
from game.formats.level_code import code_of
from game.maze.choices import BY_ROWS
from game.maze.generate.carvers import CARVERS
from game.maze.search import best_route, distances_from, passages
from game.runtime.deal import choose, deal, deal_level
from game.runtime.playback import replay_to_end
from systems.grid import walls_at, ways_out
from systems.maze.aiming import keys_for, nearest_way
from tests.helpers import dealt, figures, mover_cell, play, play_out, spawn

MAZE = GAMES["maze"]
SHAPES = {
    "hex": {"grid": "hex", "width": 9, "height": 8},
    "triangle": {"grid": "triangle", "width": 12, "height": 7},
    "circle": {"grid": "circle", "width": 17, "height": 20},
    "cat": {"outline": "cat"},
    "hex star": {"grid": "hex", "outline": "star"},
    "word": {"word": "Hi"},
    "triangle word": {"grid": "triangle", "word": "Hi"},
}
each_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)


@each_shape
@pytest.mark.parametrize("algorithm", CARVERS)
def test_each_carver_joins_every_cell_once_or_is_refused(shape, algorithm):
    if algorithm in BY_ROWS and shape is not SHAPES["hex"]:
        with pytest.raises(OptionError, match="needs whole rows"):
            choose(MAZE, algorithm=algorithm, **shape)
        return
    layout = dealt("maze", seed=1, algorithm=algorithm, **shape).layout
    grid, steps = layout.geometry, complete(distances_from(layout, layout.start))
    assert len(passages(layout)) == grid.count - 1 and min(steps[n] for n in grid.indexes) == 0


@each_shape
def test_its_ends_are_on_the_rim_and_far_apart_or_in_the_middle(shape):
    layout = dealt("maze", seed=1, **shape).layout
    grid, (goal,) = layout.geometry, layout.goals
    assert layout.start in grid.rim()
    if layout.grid == "circle":
        assert goal == (0, 0)
    else:
        apart = math.dist(grid.centre(layout.start), grid.centre(goal))
        assert goal in grid.rim() and apart > 0.8 * max(grid.bounds.width, grid.bounds.height)


@pytest.mark.parametrize("name", ["hex", "triangle", "circle"])
@pytest.mark.parametrize("seed", range(4))
def test_every_passage_has_a_key_however_many_are_open(name, seed):
    board = spawn(
        dealt("maze", grid=name, width=18, height=18, seed=seed, loops=100, algorithm="prim")
    ).get(Board)
    for cell in board.grid.cells():
        for back in ways_out(board, cell):
            keys = keys_for(board, cell, back)
            assert keys.keys() == ways_out(board, cell).keys()
            assert all(nearest_way(board, cell, angle, back) is way for way, angle in keys.items())


def test_an_arrow_takes_a_slanting_passage_and_bumps_where_there_is_none():
    game = spawn(sources.from_bytes(GAMES, b"grid: hex\n.---.   G\n     \\ /\n  S---.---.", ""))
    assert "bump" in play(game, Move(UP), ticks=3)
    play(game, Aim(0), Aim(225), ticks=6)
    assert mover_cell(game) == (1, 0)


@each_shape
def test_undo_walks_all_the_way_back(shape):
    board = dealt("maze", seed=2, gems=1, **shape)
    game, rng = spawn(board), Random(1)
    for _ in range(40):
        play(game, Aim(rng.randrange(360), runs=True), ticks=200)
        if figures(game)["steps"] > 8:
            break
    play(game, *[Undo()] * (steps := figures(game)["steps"]), ticks=1000)
    assert steps > 5 and mover_cell(game) == board.layout.start


@each_shape
def test_a_drag_along_the_route_wins(shape):
    board = dealt("maze", seed=3, gems=2, loops=30, **shape)
    game, route = spawn(board), complete(best_route(board.layout))
    for cell in route[1:]:
        play(game, DragTo(cell), ticks=4)
    assert game.result is Result.WON and figures(game)["steps"] == len(route) - 1


@each_shape
@pytest.mark.parametrize("fog", [False, True])
def test_the_autopilot_finds_the_way(shape, fog):
    board = dealt("maze", seed=4, gems=2, fog=fog, **shape)
    assert play_out(MAZE.aids.autopilot, board, 10_000)[0] is Result.WON


@each_shape
def test_fog_shows_the_next_cells_and_not_the_whole_maze(shape):
    board = spawn(dealt("maze", seed=5, fog=True, **shape)).get(Board)
    assert 1 < len(esper.get_component(Seen)) < board.grid.count / 3


@each_shape
def test_watching_it_made_ends_with_its_walls(shape):
    board = dealt("maze", seed=6, **shape)
    made = complete(replay_to_end(complete(MAZE.making(MAZE, board.setup)))).simulation.get(Board)
    assert (
        bytes(walls_at(made, made.grid.cell(n)) for n in range(made.grid.slots))
        == board.layout.walls
    )


@each_shape
@pytest.mark.parametrize("ending", [".txt", ".png", ".svg"])
def test_each_file_and_code_gives_the_same_maze(shape, ending):
    board = dealt("maze", seed=7, gems=2, fog=True, **shape)
    read = sources.from_bytes(GAMES, MAZE.writers[ending](board.layout), "a" + ending)
    assert read.layout == board.layout and not read.notes
    assert sources.read(GAMES, code_of(read)).layout == board.layout
    assert complete(deal(MAZE, sources.read(GAMES, code_of(board)).setup)).layout == board.layout


def test_rings_are_arcs_in_an_svg():
    assert b"A3,3 0 0 " in MAZE.writers[".svg"](dealt("maze", grid="circle", seed=1).layout)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "My maze\n\n" + text + "\nHave fun!\n",
        lambda text: "".join(f"    {line}  \n" for line in text.splitlines()),
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: text.replace("S", "s").replace("grid: hex", "Grid = HEX"),
    ],
)
@each_shape
def test_its_text_reads_the_same_as_people_pass_it_on(shape, change):
    layout = dealt("maze", seed=8, **shape).layout
    text = change(MAZE.writers[".txt"](layout).decode())
    assert sources.from_bytes(GAMES, text.encode(), "a.txt").layout == layout


@pytest.mark.parametrize(
    "text, words",
    [
        ("grid: hex\nS---.\n   |\n  .---G", "line 3: the | in column 4"),
        ("grid: hex\nS---.\n \\\n  .---.---G", "line 4: this row has 3 cells, and should have 2"),
        ("grid: hex\nS---.\n \\\n.---G", "line 4: this row is out of line"),
        ("grid: triangle\nS-.\n  |\n.-G", "line 3: the | in column 3"),
        ("grid: circle\nG\n|\nS-.-.", "should have 6"),
        ("grid: octagon\nS-G", "must be one of"),
    ],
)
def test_a_wrong_drawing_is_refused_with_its_line(text, words):
    with pytest.raises(GridcadeError) as error:
        sources.from_bytes(GAMES, text.encode(), "a.txt")
    assert words in str(error.value)


@pytest.mark.parametrize("number", MAZE.campaign.worlds[1].numbers)
def test_an_island_is_a_shape_whose_par_allows_a_slip(number):
    layout = complete(deal_level(MAZE, number)).layout
    steps = len(complete(best_route(layout))) - 1
    assert not layout.geometry.is_plain
    assert MAZE.campaign.levels[number - 1].marks[0] == steps + math.ceil(steps / 10)
