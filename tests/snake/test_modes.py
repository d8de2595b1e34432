import json

import esper
import pytest

from components.commands import Move
from components.common import Result, Status
from components.grid import DOWN, LEFT, RIGHT, UP
from components.snake import Snake
from game.catalog import GAMES
from game.core.controls import moves
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.values import replace
from game.formats import replay_file, sources
from game.runtime.playback import replay_to_end
from game.runtime.session import Session
from systems.grid import direction_between
from systems.snake.rounds import REST_TICKS
from tests.helpers import (
    Stopwatch,
    body,
    dealt,
    figures,
    food,
    from_text,
    level,
    move_food,
    play,
    spawn,
    start,
    state,
    steer,
    wait,
)  # fmt: skip


@pytest.mark.parametrize(
    "letters, end", [("RRD", (0, 2)), ("UUR", (5, 2)), ("DDL", (3, 0)), ("DLLLLLU", (5, 1))]
)
def test_crossing_any_edge_takes_one_move_and_a_turn_straight_after_works(letters, end):
    game = level("......\n....>.\n......", "wrap: yes")
    steer(game, letters)
    assert (body(game)[-1], game.result) == (end, Result.PLAYING)


def test_a_portal_leads_out_of_its_twin_in_one_move_the_same_way():
    game = level("........\n...>1...\n........\n.....1..")
    steer(game, "RU")
    assert body(game) == [(2, 1), (3, 1), (6, 3), (6, 2)]


def test_a_levels_walls_end_the_game_and_its_target_wins_it():
    game = level(".....\n...>#")
    play(game, *moves("R"), ticks=9)
    assert game.get(Status) == Status(Result.LOST, "wall")
    game = level(".....\n...>.", "target: 1")
    move_food(game, (4, 1))
    steer(game, "R")
    assert game.get(Status) == Status(Result.WON, "target")


def test_food_never_lands_on_a_wall_a_portal_or_sealed_floor():
    text = "game: snake\napples: 5\n...>.#.\n1###1##"
    assert food(from_text(text)) == [(4, 0)]


@pytest.mark.parametrize(
    "typed",
    [
        "game: snake\n  ######\n  # >  #\n  #    #\n  ######",
        "game: snake\n# # # # # #\n# . > . . #\n# . . . . #\n# # # # # #",
        "######\nMy own\n######\ngame: 'snake' # at last\n######\n#.>..#\n#....#\n######",
    ],
)
def test_a_level_as_typed_reads_like_a_clean_one(typed):
    clean = "game: snake\n######\n#.>..#\n#....#\n######"
    assert from_text(typed).deal.layout == from_text(clean).deal.layout


def test_analysing_a_level_gives_its_rules(gridcade, tmp_path):
    (tmp_path / "level").write_text("game: snake\nwrap: yes\ntarget: 2\n1..>.#\n.....1")
    facts = json.loads(gridcade("analyze --json", tmp_path / "level").out)
    assert (facts["heads"], facts["walls"], facts["portals"]) == ([[3, 0]], 1, [[[0, 0], [5, 1]]])
    assert (facts["wrap"], facts["target"]) == (True, 2)


@pytest.mark.parametrize(
    "rows, words",
    [
        ("....\n....", "line 2: the board has no snake"),
        (">.>.\n>>.>", "line 3: a fifth snake"),
        (">..1\n....", "line 2: portal 1 needs exactly two ends, not 1"),
        (">...\n..", "line 3: this row has 2 cells"),
        (">...\n..%.", "line 3: '%' has no meaning"),
        ("target: 9\n>...", "line 2: target must be from 1 to 3"),
        ("speed: fast\n>...", "line 2: speed must be from 1 to 60"),
        ("#####\n# >\n#####", "line 3: the rows do not line up"),
        ("#>#", "line 2: the snake has no free cell"),
    ],
)
def test_a_broken_level_gets_its_line_and_cause(rows, words):
    with pytest.raises(GridcadeError, match=words):
        sources.from_bytes(GAMES, f"game: snake\n{rows}".encode(), "level")


def test_five_apples_are_kept_out_until_fewer_cells_are_free():
    game = start("snake", width=6, height=2, speed=60, apples=5, seed=1)
    counts = []
    for letter in "RRULLLLLDRRR" * 3:
        counts.append((len(food(game)), min(5, 12 - len(body(game)))))
        steer(game, letter)
    assert all(out == wanted for out, wanted in counts) and game.result is Result.WON


@pytest.mark.parametrize("speed_up, moved", [(False, 10), (True, 15)])
def test_speeding_up(speed_up, moved):
    game = start("snake", width=400, height=2, speed_up=speed_up, seed=1)
    esper.get_component(Snake)[0][1].score = 20
    move_food(game, (0, 0))
    play(game, *moves("R"), ticks=60)
    assert body(game)[-1][0] - 100 == moved


@pytest.mark.parametrize("options", [{"grace": False}, {"benchmark_rules": True}])
def test_with_no_grace_a_fatal_move_is_fatal_at_once(options):
    game = start("snake", width=4, height=2, speed=60, **options)
    steer(game, "U" * (body(game)[-1][1] + 1))
    assert game.result is Result.LOST


def test_under_the_benchmark_rules_it_starts_one_long_and_the_tails_cell_is_fatal():
    starts = {tuple(body(start("snake", "easy", benchmark_rules=True, seed=n))) for n in range(9)}
    assert len(starts) > 5 and {len(cells) for cells in starts} == {1}
    game = start("snake", width=4, height=2, speed=60, benchmark_rules=True, seed=4)
    x, y = body(game)[0]
    square = [(x ^ 1, y), (x ^ 1, y ^ 1), (x, y ^ 1), (x, y)]
    for cell in square:
        if cell != (x, y):
            move_food(game, cell)
        play(game, Move(direction_between(body(game)[-1], cell)))
    assert game.get(Status) == Status(Result.LOST, "body")


def duel(rows, first, second):
    """One move of each player's, and the rounds that each has won after it."""
    game = level(rows)
    game.send(Move(first))
    game.send(Move(second), player=1)
    crashed = "bump" in play(game)
    return crashed and (figures(game)["rounds_won"], figures(game)["rounds_lost"])


def test_heads_that_meet_or_swap_draw_the_round():
    assert duel(".........\n...>.<...", RIGHT, LEFT) == (0, 0)
    assert duel("........\n...><...", RIGHT, LEFT) == (0, 0)


def test_neither_player_is_favoured():
    assert duel("........\n...><...", RIGHT, UP) == (0, 1)
    assert duel("........\n...><...", UP, LEFT) == (1, 0)
    assert duel("........\n....>...\n.<......", RIGHT, LEFT) is False
    assert duel("........\n...>....\n<.......", DOWN, UP) == (0, 1)


def test_a_rivals_tail_is_free_as_it_leaves():
    assert duel("..........\n...>......\n......>...", DOWN, RIGHT) is False


def test_the_tail_of_a_rival_that_is_eating_stays_where_it_is():
    game = level("..........\n...>......\n......>...")
    move_food(game, (7, 2))
    game.send(Move(DOWN))
    assert play(game) == ["bump"] and figures(game)["rounds_lost"] == 1


def test_snakes_one_cell_long_cannot_swap_places():
    assert duel(".###\n#><#\n#..#", RIGHT, LEFT) == (0, 0)


@pytest.mark.parametrize("leader", [0, 1])
def test_a_duel_speeds_up_by_the_higher_score(leader):
    game = start("snake", width=400, height=8, mode="duel", speed_up=True, seed=1)
    sorted(esper.get_component(Snake))[leader][1].score = 20
    move_food(game, (0, 0))
    play(game, *moves("R"), ticks=60)
    assert body(game)[-1][0] - 100 == 15


def test_the_first_to_three_rounds_wins_and_each_round_waits_for_a_key():
    game = start("snake", "easy", mode="duel", seed=1)
    nest = body(game)
    for _ in range(3):
        assert body(game) == nest
        game.send(Move(UP), player=1)
        game.run(REST_TICKS + 600)
    assert game.get(Status) == Status(Result.WON, "duel") and figures(game)["rounds_won"] == 3


@pytest.mark.parametrize("rival", ["easy", "hard"])
def test_a_computer_rival_plays_by_recorded_commands_and_is_no_help(rival):
    clock = Stopwatch()
    session = Session(start("snake", "hard", rival=rival, seed=1), clock)
    while not session.over:
        session.send(Move(RIGHT))
        wait(session, clock, 0.1)
    assert session.simulation.get(Status) == Status(Result.LOST, "duel", assisted=False)
    loaded, _ = replay_file.read(GAMES, replay_file.encode(session.recording()))
    assert state(complete(replay_to_end(loaded)).simulation) == state(session.simulation)


@pytest.mark.parametrize("rules, waiting_counts", [(1, True), (2, False)])
def test_the_wait_between_rounds_is_timed_only_by_the_first_rules(rules, waiting_counts):
    game = spawn(replace(dealt("snake", "easy", mode="duel", seed=1), rules=rules))
    game.send(Move(UP), player=1)
    game.run(REST_TICKS + 600)
    before = game.elapsed()
    game.run(600)
    assert (game.elapsed() > before) == waiting_counts
    game.send(Move(UP), player=1)
    game.run(30)
    assert game.elapsed() - before == pytest.approx(500 + 10_000 * waiting_counts, abs=20)
