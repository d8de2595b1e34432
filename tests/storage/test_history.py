import csv
import io
import json
from datetime import date

import pytest

from components.commands import Assist, Entry
from components.mines import Reveal
from game.catalog import GAMES
from game.core.values import replace
from game.runtime.recording import Recording
from game.storage.db import records
from game.storage.db.records import Standing
from tests.helpers import ask, dealt, won_maze
from tests.storage.keeping import keep, kept

MAZE = GAMES["maze"]


def totals(store, game="maze"):
    (total,) = ask(store, lambda db: records.all_totals(db, game)).values()
    return total


def test_records_streaks_and_win_rate(store):
    assert keep(store, won_maze(seed=1), value=500) == Standing(None, True, False)
    assert keep(store, won_maze(seed=2), value=400) == Standing(500, True, False)
    keep(store, replace(won_maze(seed=3), entries=won_maze(seed=3).entries[:3]))
    assert keep(store, won_maze(seed=4), value=400) == Standing(400, False, False)
    total = totals(store)
    assert (total.played, total.won, total.streak, total.best_streak) == (4, 3, 1, 2)
    assert ask(store, lambda db: records.progress(db, "maze", total.category, 9)) == [500, 400, 400]


def test_an_assisted_game_is_marked_and_sets_no_record(store):
    run = won_maze()
    assert not keep(store, replace(run, entries=[Entry(0, 0, Assist()), *run.entries])).record
    assert kept(store)[0].outcome.assisted and totals(store).best is None


def test_a_repeated_board_competes_only_with_itself(store):
    keep(store, won_maze(seed=2), value=700)
    keep(store, won_maze(seed=1), value=900)
    assert keep(store, won_maze(seed=1), value=100) == Standing(900, True, True)
    assert (totals(store).best, totals(store).played) == (700, 2)


def test_other_options_have_records_of_their_own(store):
    keep(store, won_maze(), value=100)
    assert keep(store, won_maze(algorithm="prim"), value=900) == Standing(None, True, False)


def test_a_minefield_that_opens_in_one_click_sets_no_record(store):
    keep(store, Recording(dealt("mines", mines=72, seed=1), [Entry(0, 0, Reveal())], 1, 0))
    assert (totals(store, "mines").won, totals(store, "mines").best) == (1, None)


def test_the_daily_streak_counts_days_running(store):
    for day in (1, 3, 4):
        keep(store, won_maze(seed=day), tag=f"daily 2027-01-0{day}")
    keep(store, won_maze(seed=5), tag="daily 2027-01-02", value=None)
    streaks = [
        ask(store, lambda db, day=day: records.daily_streak(db, MAZE, date(2027, 1, day)))
        for day in (4, 5, 6)
    ]
    assert streaks == [2, 2, 0]


def test_history_export_and_analyze_agree(store, gridcade, tmp_path):
    keep(store, won_maze(seed=1))
    keep(store, won_maze(seed=2))
    first, second = map(json.loads, gridcade("history --json").out.splitlines())
    assert (first["id"], second["id"], second["result"], second["preset"]) == (1, 2, "won", "small")
    assert second["time_ms"] == 100 * (second["steps"] - 1)
    assert gridcade("export 2 -o", tmp_path / "run").status == 0
    analysed = json.loads(gridcade("analyze --json", tmp_path / "run").out)
    origin = {"source": str(tmp_path / "run"), "program": "Gridcade", "player": None}
    origin |= {"grid": "square", "cells": 192}
    assert (
        analysed
        | {"ended": second["ended"], "imported": False, "mine": True, "date_guessed": False}
        | {"known_board": False, "slowed": False}
        == second | origin
    )
    assert len(gridcade("history").out.splitlines()) == 3


@pytest.mark.parametrize("name", ["=cmd|'/c calc'!A1", "+1", "-1", "@SUM(A1)", "\t=1", "007"])
def test_a_name_from_a_file_stays_text_in_a_spreadsheet(store, gridcade, name):
    keep(store, won_maze(), name=name)
    (row,) = csv.DictReader(io.StringIO(gridcade("history --csv").out))
    assert row["name"] == "'" + name.strip()


def test_a_name_cannot_command_the_terminal(store, gridcade):
    keep(store, won_maze(), name="迷宫\x1b[2J\nnext")
    assert "迷宫 [2J next" in gridcade("history").out


def test_an_empty_history_is_no_error_and_makes_no_files(gridcade, home, tmp_path):
    assert gridcade("history --json") == (0, "", "")
    assert gridcade("export 7 -o", tmp_path / "x") == (
        1,
        "",
        "gridcade: the history has no game 7\n",
    )
    assert not home.exists()


def test_history_gives_each_games_options_and_seed(store, gridcade):
    for rule in ("no-guess", "safe"):
        board = dealt("mines", "expert", first_click=rule, seed=7)
        keep(store, Recording(board, [Entry(0, 0, Reveal())], 1, 0))
    games = [json.loads(line) for line in gridcade("history --json").out.splitlines()]
    told = [(game["preset"], game["options"]["first_click"], game["seed"]) for game in games]
    assert told == [("expert", "no-guess", 7), ("expert", "safe", 7)]
