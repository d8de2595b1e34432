"""Each twist's rule, and the things of a level."""

import json

import esper
import pytest

from components.commands import Move
from components.common import Result, Status
from components.grid import LEFT, RIGHT
from components.traits import Chaser, Pushable, Solid
from components.twists import Fleeing, PendingObstacle, Poisonous, Twin
from game.catalog import GAMES
from game.core.controls import moves
from game.core.errors import GridcadeError, OptionError
from game.formats import sources
from game.runtime.deal import choose
from game.snake.choices import TWIST_NAMES
from systems.snake.twists.hunter import aimed_at
from systems.things import cells_with, move
from tests.helpers import body, figures, food, from_text, play, rows_of, the_snake

SNAKE = GAMES["snake"]
FIELD = ["." * 14] * 3


def board(*rows, twists="", **fields):
    """Ten moves a second."""
    fields = {"game": "snake", "speed": 10, "twists": twists} | fields
    lines = [f"{name}: {value}" for name, value in fields.items() if value]
    return from_text("\n".join([*lines, *(row for text in rows for row in rows_of(text))]))


def go(game, letters):
    """One move for each letter. Returns the kinds of event."""
    return [kind for command in moves(letters) for kind in play(game, command, ticks=6)]


def head(game):
    return body(game)[-1]


def test_every_second_apple_leaves_a_block_once_the_snake_has_gone_by():
    game = board(*FIELD, "...>@@@.......", *FIELD, twists="walls")
    go(game, "RRRRRR")
    assert cells_with(PendingObstacle) == [(5, 3)]
    assert "build" in go(game, "RRRUUULLLLLLLLLLL")
    assert not cells_with(PendingObstacle) and (5, 3) in cells_with(Solid)


def test_a_block_that_would_make_a_dead_end_goes_elsewhere():
    game = board(".@@...........", "..^...........", *FIELD, twists="walls")
    go(game, "UL")
    assert cells_with(PendingObstacle) not in ([], [(1, 0)])


def pair(game, first, second):
    one, other = (entity for entity, _ in sorted(esper.get_component(Twin)))
    move(one, first)
    move(other, second)


def test_one_of_a_pair_scores_once_takes_both_and_brings_the_head_out_of_the_other():
    game = board(*FIELD, "...>..........", *FIELD, twists="portals")
    pair(game, (4, 3), (9, 5))
    go(game, "RR")
    assert body(game)[-3:] == [(3, 3), (9, 5), (10, 5)]
    assert figures(game) == {"score": 1, "length": 5} and len(food(game)) == 2


def test_a_pair_holds_off_if_the_head_would_come_out_facing_a_wall():
    game = board(*FIELD, "...>..........", *FIELD, twists="portals")
    pair(game, (4, 3), (13, 5))
    assert "warp" not in go(game, "R") and head(game) == (4, 3) and (13, 5) not in food(game)


def test_after_an_apple_the_ends_change_places_and_the_snake_holds_still():
    game = board(*FIELD, "......>@......", *FIELD, twists="reverse")
    go(game, "R")
    assert body(game) == [(7, 3), (6, 3), (5, 3), (4, 3), (3, 3)]
    assert "slither" not in play(game, ticks=28)
    play(game, ticks=6)
    assert head(game) == (2, 3)


def test_a_new_head_that_faces_a_wall_turns_aside_and_ignores_a_key_meant_for_the_old():
    game = board("...>@.........", *FIELD, twists="reverse")
    go(game, "RU")
    play(game, ticks=30)
    assert (head(game), game.result) == ((0, 1), Result.PLAYING)


def test_portals_come_before_reverse():
    game = board(*FIELD, ".....>........", *FIELD, twists="portals,reverse")
    pair(game, (6, 3), (9, 5))
    go(game, "R")
    assert (body(game)[0], head(game)) == ((9, 5), (2, 3))


def test_a_resting_snake_goes_on_in_step_with_the_others():
    game = board(">" + "." * 29, "." * 30, "." * 20 + ">@" + "." * 8, twists="reverse")
    play(game, Move(RIGHT), ticks=60)
    assert play(game, ticks=1).count("slither") == 2


def test_each_apple_comes_with_a_toadstool():
    board(*FIELD, "...>..........", *FIELD, twists="poison", apples=2)
    assert len(cells_with(PendingObstacle)) == 2 and not cells_with(Poisonous)


def test_a_toadstool_costs_three_segments_and_three_points_and_then_a_life():
    game = board("...>@@@@!.!.!.", ".............@")
    go(game, "RRRRR")
    assert figures(game) == {"score": 1, "length": 5}
    go(game, "RR")
    assert (figures(game), body(game)) == ({"score": 0, "length": 2}, [(9, 0), (10, 0)])
    go(game, "RRRR")
    assert game.get(Status) == Status(Result.LOST, "poison")


def test_a_mouse_runs_from_the_head_at_half_its_speed():
    game = board("...>" + "." * 20, twists="mice")
    move(esper.get_component(Fleeing)[0][0], (8, 0))
    go(game, "RRRR")
    assert food(game) == [(10, 0)]
    assert "eat" in go(game, "R" * 6)


def test_a_crate_is_pushed_until_it_meets_something_and_leaves_its_food():
    game = board("...>C..#", "........")
    go(game, "R")
    assert (cells_with(Pushable), food(game)) == ([(5, 0)], [])
    assert "smash" in go(game, "R") and food(game) == [(6, 0)]
    assert "eat" in go(game, "R")


@pytest.mark.parametrize("row, more", [("...>C#..", {}), ("......>C", {"wrap": "yes"})])
def test_one_that_cannot_be_pushed_at_all_is_eaten_and_kills_nobody(row, more):
    game = board(row, "........", **more)
    assert {"smash", "eat"} <= set(go(game, "R"))


def test_a_body_breaks_a_crate_too():
    game = board("..........", "........>.", "..........", ".......C..", "..........", length=9)
    assert "smash" in go(game, "DDDLU") and food(game) == [(7, 2)]


def test_a_mouse_runs_only_once_its_crate_is_broken():
    game = board(*FIELD, "...>..........", *FIELD, twists="mice,crates")
    move(esper.get_component(Pushable)[0][0], (6, 2))
    assert "scurry" not in go(game, "RRRR") and cells_with(Pushable) == [(6, 2)]


def test_a_turn_waits_until_the_snake_is_off_the_ice():
    game = board("...>~~..", "........", "@.......")
    go(game, "RD")
    play(game, ticks=12)
    assert body(game)[-2:] == [(6, 0), (6, 1)]


def test_the_hunter_shows_its_step_and_takes_one_for_every_three_moves():
    game = board("...>" + "." * 16, *["." * 20] * 2, "@" + "." * 18 + "M")
    go(game, "R")
    assert aimed_at() == {(18, 3): LEFT}
    go(game, "R" * 8)
    assert cells_with(Chaser) == [(16, 3)]


def test_it_is_fatal_to_the_head_whoever_steps_to_whom():
    for rows, letters in ((("...>.M..", "@......."), "RRR"), (("...>...M", "@......."), "RRR")):
        game = board(*rows)
        go(game, letters + "R")
        assert game.get(Status) == Status(Result.LOST, "hunter")


def test_the_body_blocks_it():
    game = board("...>.......", "....M.....@")
    go(game, "RRR")
    assert (cells_with(Chaser), game.result) == ([(4, 1)], Result.PLAYING)


def test_a_door_needs_a_key():
    game = board("...>KD.D.@")
    assert {"key", "unlock"} <= set(go(game, "RRRRRR"))
    assert game.get(Status) == Status(Result.LOST, "door")


def test_no_food_is_served_behind_a_door_or_while_placed_food_is_left():
    for seed in range(1, 9):
        game = board("...>@@.#.....", ".......D.....", seed=seed)
        go(game, "R")
        assert food(game) == [(5, 0)]
        go(game, "R")
        assert food(game)[0][0] < 7


def test_a_long_start_is_coiled_behind_the_head():
    game = board("........", "....>...", "........", length=10)
    assert len(body(game)) == 10 and all(x <= 4 for x, _ in body(game))
    go(game, "RRRDL")
    assert the_snake(game).moves == 5


@pytest.mark.parametrize(
    "text, cause",
    [
        ("length: 9\n..>.....", "line 2: length must be from 1 to 8"),
        ("length: 5\n..>.....", "line 2: behind a head there is room for only 3"),
        ("rival: cruel\n>..>..", "line 2: rival must be one of"),
        ("twists: lava\n>.....", "line 2: twists takes any of walls"),
    ],
)
def test_a_slip_in_a_new_field_is_refused_with_its_line(text, cause):
    with pytest.raises(GridcadeError, match=cause):
        sources.from_bytes(GAMES, f"game: snake\n{text}".encode(), "")


@pytest.mark.parametrize("note", ["~~~~", "!!!", "@", "mad"])
def test_a_line_of_the_new_marks_round_a_plain_level_is_still_a_note(note):
    assert (
        board(note, "...>..", "......", note).deal.layout == board("...>..", "......").deal.layout
    )


@pytest.mark.parametrize(
    "options", [{"mode": "levels"}, {"width": 9, "height": 8}, {"benchmark_rules": True}]
)
def test_twists_are_refused_where_they_do_not_fit(options):
    with pytest.raises(OptionError, match="Twists"):
        choose(SNAKE, twists=("ice",), **options)


@pytest.mark.parametrize("twist", TWIST_NAMES)
@pytest.mark.long
def test_the_autopilot_averages_twenty_under_each(gridcade, twist):
    line = "autoplay snake --size 13x11 --games 2 --seed 7 --jobs 1 --json --twists"
    assert json.loads(gridcade(line, twist).out)["mean_score"] >= 20
