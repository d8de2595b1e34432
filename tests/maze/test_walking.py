import esper
import pytest

from components.commands import Undo
from components.common import Board, Result
from components.grid import DOWN, LEFT, RIGHT, UP
from components.maze import DragTo, Run, Trail, WalkTo
from game.core.controls import moves
from game.core.jobs import complete
from systems.grid import entity_at
from systems.maze.routes import click_route
from systems.maze.sight import is_seen
from tests.helpers import (
    dealt,
    figures,
    from_text,
    maze,
    mover_cell,
    play,
    play_out,
    route,
    shortest,
    start,
)

BOARD = """
    +---+---+---+---+
    | S         |   |
    +---+---+   +   +
    |               |
    +   +---+---+---+
    |             G |
    +---+---+---+---+
"""


def walked(*commands):
    game = maze(BOARD)
    play(game, *commands, ticks=100)
    return game


def test_no_tap_is_dropped_however_fast_they_come():
    game = walked(*moves("RLRLRRD"))
    assert (mover_cell(game), figures(game)["steps"]) == ((2, 1), 7)


def test_a_wall_or_the_edge_stops_a_step_and_it_does_not_count():
    game = maze(BOARD)
    assert play(game, *moves("DU"), ticks=60) == ["bump", "bump"]
    assert (mover_cell(game), figures(game)["steps"], game.elapsed()) == ((0, 0), 0, 0)


def test_a_run_follows_bends_and_stops_at_a_junction():
    assert mover_cell(walked(Run(RIGHT))) == (2, 1)


def test_a_run_stops_at_a_dead_end():
    assert mover_cell(walked(Run(RIGHT), Run(RIGHT))) == (3, 0)


@pytest.mark.parametrize("row", ["#A.$..B#", "#A.B..$#"])
def test_a_run_stops_at_a_gem_and_at_the_goal(row):
    play(game := from_text(row), Run(RIGHT), ticks=60)
    assert mover_cell(game) == (3, 0)


@pytest.mark.parametrize("command", [DragTo, WalkTo])
def test_the_mouse_cannot_send_the_player_into_fog(command):
    game = from_text("fog: yes\nA..\n##.\nB..")
    assert play(game, command((2, 1)), ticks=60) == []
    play(game, command((2, 0)), command((2, 1)), ticks=60)
    assert mover_cell(game) == (2, 1)


def test_undo_walks_back_and_counts_as_a_step():
    game = walked(*moves("RRD"), Undo(), Undo())
    assert (mover_cell(game), figures(game)["steps"]) == ((1, 0), 5)


def test_undo_stops_at_the_start():
    game = walked(*moves("R"), Undo(), Undo())
    assert (mover_cell(game), figures(game)["steps"]) == ((0, 0), 2)


def test_a_click_walks_along_the_corridor():
    assert mover_cell(walked(Run(RIGHT), WalkTo((1, 2)))) == (1, 2)


def test_a_click_does_not_solve_the_maze():
    assert mover_cell(walked(WalkTo((3, 2)))) == (0, 0)


def test_a_drag_follows_the_pointer_but_not_through_a_wall():
    assert mover_cell(walked(DragTo((0, 1)))) == (0, 0)
    assert mover_cell(walked(DragTo((1, 0)), DragTo((3, 1)))) == (3, 1)


def test_the_trail_dims_where_the_player_turned_back():
    game = walked(*moves("RRDRLL"))
    trail = esper.component_for_entity(entity_at(game.get(Board), (2, 1)), Trail)
    assert (trail.walked, trail.kept) == (UP | RIGHT | LEFT, UP | LEFT)


def test_the_goal_wins_and_the_finish_compares_with_the_shortest_route():
    game = walked(*moves("RL"), Run(RIGHT), Run(LEFT), Run(DOWN), *moves("L"))
    assert (game.result, mover_cell(game)) == (Result.WON, (3, 2))
    assert figures(game) == {"steps": 11, "shortest": 9}
    assert game.deal.spec.summary(0).detail.startswith("2 steps more than the shortest route.")


def test_a_generated_maze_can_be_walked_in_its_shortest_route():
    game = start("maze", "large", seed=1)
    play(game, *route(game.deal.layout), ticks=4000)
    assert game.result is Result.WON
    assert figures(game)["steps"] == figures(game)["shortest"]


def test_a_maze_of_one_cell_is_won_already():
    assert start("maze", width=1, height=1).result is Result.WON


def test_the_goal_stays_shut_until_every_gem_is_collected():
    game = from_text("#AB$#")
    assert play(game, *moves("R")) == ["step", "nudge"]
    play(game, *moves("RL"), ticks=9)
    assert (game.result, figures(game)) == (Result.WON, {"steps": 3, "shortest": 3})


def test_in_fog_you_see_along_corridors_and_remember_them():
    game = from_text("fog: yes\nA..\n##.\nB..")

    def in_sight():
        return [(x, y) for y in range(3) for x in range(3) if is_seen(game.get(Board), (x, y))]

    assert in_sight() == [(0, 0), (1, 0), (2, 0)]
    play(game, WalkTo((2, 2)), *moves("RRD"), ticks=9)
    assert in_sight() == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]


def test_a_hint_shows_the_next_stretch_of_the_best_route():
    game = walked(*moves("RRDR"))
    assert list(complete(game.deal.spec.aids.hint()).marks)[:4] == [(2, 1), (1, 1), (0, 1), (0, 2)]


def test_in_fog_a_hint_cannot_tell_where_the_goal_is():
    games = (from_text(f"fog: yes\n..A..\n.###.\n{row}") for row in ("B###.", ".###B"))
    first, second = (complete(game.deal.spec.aids.hint()) for game in games)
    assert first == second and first.marks


@pytest.mark.parametrize("fog", [False, True])
def test_the_autopilot_wins_and_with_no_fog_takes_the_shortest_route(fog):
    board = dealt("maze", gems=5, loops=20, fog=fog, seed=1)
    result, steps = play_out(board.spec.aids.autopilot, board, 10**6)
    assert result is Result.WON and (steps > complete(shortest(board.layout))) == fog


def test_a_click_on_a_loop_goes_the_shorter_way_round():
    board = from_text("S.G####\n#######\n.......\n.#####.\n.#####.\n.......").get(Board)
    assert click_route(board, (6, 4), (0, 4)) == [DOWN, *[LEFT] * 6, UP]
    assert click_route(board, (6, 3), (0, 3)) == [UP, *[LEFT] * 6, DOWN]
