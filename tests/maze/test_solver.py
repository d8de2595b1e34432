from random import Random

import pytest

from components.commands import Move, Undo
from components.common import Result
from components.grid import LEFT
from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.formats import sources
from game.maze.choices import FIRST_FIVE
from game.maze.puzzles import solver
from game.maze.search import analyze
from game.runtime.pilot import Pilot
from tests.helpers import dealt, figures, outside_lines, play, play_out, spawn, take_turns


@pytest.mark.parametrize("name", ["puzzles", "crates"])
def test_it_matches_every_outside_puzzle(name):
    for case in outside_lines(f"puzzles/{name}.jsonl"):
        board = sources.from_bytes(GAMES, case["text"].encode(), "")
        facts = complete(analyze(board.layout))
        assert (facts["shortest"], facts["exact"]) == (case["shortest"], True), case["text"]
        for solution in filter(None, (facts["solution"], case["one_solution"])):
            game = spawn(board)
            take_turns(game, solution)
            assert (game.result, figures(game)["steps"]) == (Result.WON, case["shortest"])
            game.close()


def board(*rows):
    text = "\n".join(["game: maze", *(row if ":" in row else f"#{row}#" for row in rows)])
    return sources.from_bytes(GAMES, text.encode(), "")


def solved(board):
    facts = complete(analyze(board.layout))
    return facts["shortest"], facts["solution"], facts["exact"]


def hint(game):
    game.enter()
    return complete(MAZE.aids.hint())


MAZE = GAMES["maze"]
KEYS = ("SKD.DG", ".##.##", "....##")


def test_it_spells_the_shortest_solution_of_puzzles_and_plain_mazes():
    assert solved(board("S~~#", "##~G")) == (3, "RDR", True)
    assert solved(board("S..#", "##.G")) == (4, "RRDR", True)
    assert solved(board("S<G")) == solved(board("S#G")) == (None, None, True)


def test_a_puzzle_with_no_solution_is_refused_for_play():
    with pytest.raises(GridcadeError, match="no solution"):
        sources.playable(board("S<G"))


def test_past_its_budget_it_says_so_and_the_board_can_still_be_played(monkeypatch):
    monkeypatch.setattr(solver, "MOST_POSITIONS", 200)
    large = board("SKKKKKKK", *["KKKKKKKK"] * 2, "KKKKKKDG")
    assert solved(large) == (None, None, False)
    game = spawn(sources.playable(large))
    assert "cannot be worked out" in hint(game).text and not hint(game).commands
    assert play_out(MAZE.aids.autopilot, large, 1000) == (Result.PLAYING, 0)
    take_turns(game, "DDDRRRRRRR")
    assert (game.result, figures(game)) == (Result.WON, {"steps": 10})
    assert "not known" in MAZE.summary(0).detail


def test_a_hint_gives_the_next_move_from_where_the_player_stands():
    game = spawn(board(*KEYS))
    take_turns(game, "R")
    found = hint(game)
    assert found.text == "Go left. You can be out in 10 turns."
    assert (found.commands, found.marks) == ([Move(LEFT)], {(1, 0): "maze/hint_move"})


def test_with_no_way_out_it_says_how_far_to_go_back():
    game = spawn(board(*KEYS))
    take_turns(game, "RRRD")
    found = hint(game)
    assert found.text == "There is no way out from here: go back 3 turns."
    assert (found.commands, list(found.marks)) == ([Undo()] * 3, [(2, 0)])


def test_it_does_so_after_a_catch_too():
    game = spawn(board("G.S..M"))
    take_turns(game, "R")
    assert game.result is Result.LOST and hint(game).commands == [Undo()]


def follow_hints(game):
    while game.result is not Result.WON:
        play(game, *hint(game).commands, ticks=500)


@pytest.mark.parametrize("seed", range(6))
def test_hints_lead_out_from_anywhere_and_from_the_start_by_the_shortest_way(seed):
    dealt_board = dealt("maze", puzzle=FIRST_FIVE, difficulty="easy", seed=seed % 2)
    game, rng = spawn(dealt_board), Random(seed)
    take_turns(game, "".join(rng.choices("UDLRW", k=4 * (seed // 2))))
    follow_hints(game)
    assert seed > 1 or figures(game)["steps"] == figures(game)["shortest"]


def test_the_autopilot_backs_out_of_a_dead_end():
    game = spawn(board(*KEYS))
    take_turns(game, "RRRD")
    Pilot(game, lambda command, player: game.send(command), MAZE.aids.autopilot).run(2000)
    assert (game.result, figures(game)["steps"]) == (Result.WON, 11)


def test_in_fog_a_hint_is_the_same_whatever_is_hidden():
    hidden = [("G#..", ".#>."), ("~#.G", "^#K.")]
    games = [spawn(board("fog: yes", ".~S.", ".##.", *rows)) for rows in hidden]
    assert hint(games[0]) == hint(games[1]) and "more to see" in hint(games[0]).text


@pytest.mark.parametrize("seed", range(4))
def test_the_autopilot_finds_its_way_through_a_puzzle_in_fog(seed):
    mix = ("ice", "arrows", "portals", "keys")
    board = dealt("maze", puzzle=mix, difficulty="easy", gems=1, fog=True, seed=seed)
    assert play_out(MAZE.aids.autopilot, board, 10**5)[0] is Result.WON


def test_puzzles_rank_by_turns_and_then_by_time():
    marks = []
    for letters, ms in (("R", 9000), ("R", 70_000), ("DUR", 10)):
        game = spawn(board("S~G", ".##"))
        take_turns(game, letters)
        marks.append(MAZE.ranking.value(ms))
    assert marks == sorted(marks)
    shown = ["Perfect, 0:09", "Perfect, 1:10", "+2 turns, 0:00"]
    assert list(map(MAZE.ranking.show, marks)) == shown


def test_in_fog_a_hint_knows_that_a_gate_is_shut_before_its_plate_is_seen():
    text = "game: maze\nfog: yes\n+-+-+-+\n|S H G|\n+ +-+-+\n|  C P|\n+-+-+-+\n"
    game = spawn(sources.from_bytes(GAMES, text.encode(), "gate"))
    for _turn in range(6):
        play(game, *complete(GAMES["maze"].aids.hint()).commands)
    assert game.result == "won"
