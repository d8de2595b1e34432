"""Whatever part of the database is damaged, all the rest comes through."""

import json
import re
import shutil
from contextlib import closing
from functools import partial

import pytest

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.values import replace
from game.storage.db import database, history, practice, records, saves
from tests.helpers import ask, won_maze
from tests.storage.keeping import finished, keep, kept, locked, sql

PAGE, LEAF = 4096, 13
COUNT = 90


@pytest.fixture(scope="module")
def sound_file(tmp_path_factory):
    """Enough games that each table and index takes several pages, and one save."""
    path = tmp_path_factory.mktemp("sound") / "games.db"
    db, game = database.connect(path), finished(won_maze())
    with database.writing(db):
        for number in range(COUNT):
            outcome = replace(game.outcome, board=f"{number:024}", value=1000 - number)
            replace(game, outcome=outcome).add_to(db)
        saves.write(db, saves.Save(saves.Slot(), game.recording))
    db.close()
    return path


@pytest.fixture
def path(sound_file, home):
    home.mkdir()
    return shutil.copy(sound_file, home / "games.db")


def zero(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def root_of(path, name):
    return sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def but_for_the_seed(line):
    """That is known only from the replay."""
    return json.dumps(json.loads(line) | {"seed": None})


def counts(message):
    return tuple(map(int, re.search(r"saved: (\d+). Games lost: (\d+)", message).groups()))


def test_history_mends_any_one_page_and_accounts_for_every_game(path, sound_file, home, gridcade):
    whole, losses = gridcade("history --json").out.splitlines(), []
    for page in range(1, path.stat().st_size // PAGE + 1):
        shutil.rmtree(home)
        home.mkdir()
        zero(shutil.copy(sound_file, path), page)
        damaged = path.read_bytes()
        status, out, err = gridcade("history --json")
        saved, lost = counts(err)
        assert (status, saved + lost, len(out.splitlines())) == (0, COUNT, saved), page
        assert set(map(but_for_the_seed, out.splitlines())) <= set(map(but_for_the_seed, whole))
        assert (home / "games.damaged-1.db").read_bytes() == damaged
        assert gridcade("history --json") == (0, out, "")
        assert sql(path, "SELECT total(played) FROM totals") == [(saved,)]
        losses.append(lost)
    # Only the pages of the games' own table cost any, and only its root costs all.
    assert sum(losses) == 2 * COUNT and losses.count(COUNT) == 1


@pytest.mark.parametrize("name", ["games_by_board", "games_by_game", "totals"])
def test_in_the_window_a_zeroed_index_or_totals_costs_nothing(path, open_store, said, name):
    zero(path, root_of(path, name))
    store = open_store()
    assert keep(store, won_maze(seed=2), value=5) == records.Standing(1001 - COUNT, True, False)
    assert len(kept(store)) == COUNT + 1 and ask(store, partial(saves.latest, game="maze"))
    assert ask(store, lambda db: history.replay(db, GAMES, 1)) == won_maze()
    (totals,) = ask(store, partial(records.all_totals, game="maze")).values()
    assert (totals.played, totals.best_streak, totals.best) == (COUNT + 1, COUNT + 1, 5)
    assert [counts(message) for message in said] == [(COUNT, 0)]


def test_lost_replays_are_counted_and_their_games_kept(path, gridcade):
    zero(path, root_of(path, "replays"))
    assert gridcade("history").err.endswith(f"Games lost: 0. Replays lost: {COUNT}.\n")


def test_a_lost_games_id_is_not_given_out_again(path, gridcade, open_store):
    zero(path, root_of(path, "games"))
    gridcade("history")
    keep(store := open_store(), won_maze())
    assert [played.id for played in kept(store)] == [COUNT + 1]


def test_a_file_cut_short_keeps_the_games_before_the_cut(path, gridcade):
    path.write_bytes(path.read_bytes()[: -6 * PAGE])
    saved, lost = counts(gridcade("history").err)
    assert saved + lost == COUNT and saved > COUNT / 2
    assert gridcade("history").err == ""


def flip(path, offset, bits):
    content = bytearray(path.read_bytes())
    content[offset] ^= bits
    path.write_bytes(content)


@pytest.mark.parametrize("where", [b"ite format 3", b"EATE TABLE games"])
def test_a_flipped_bit_in_the_header_or_the_schema_costs_nothing(path, gridcade, where):
    flip(path, path.read_bytes().index(where), 1)
    assert counts(gridcade("history").err) == (COUNT, 0)


def test_rows_that_a_page_no_longer_counts_are_counted_as_lost(path, gridcade):
    content = path.read_bytes()
    pages = range(0, len(content), PAGE)  # A page that has been split may keep its old bytes.
    leaf = next(n for n in pages if content[n] == LEAF and b'{"steps"' in content[n : n + PAGE])
    path.write_bytes(content[: leaf + 4] + bytes([content[leaf + 4] - 3]) + content[leaf + 5 :])
    assert counts(gridcade("history").err) == (COUNT - 3, 3)


def test_no_count_is_made_up_for_a_file_with_nothing_left_in_it(path, gridcade):
    path.write_bytes(left := path.read_bytes()[:2000])
    assert "no game can be read from it" in gridcade("history").err
    assert path.read_bytes() == left


def test_a_copy_that_has_the_file_open_carries_on_in_the_mended_one(path, open_store, gridcade):
    zero(path, root_of(path, "games_by_tag"))
    store = open_store()
    assert len(kept(store)) == COUNT
    assert counts(gridcade("history").err) == (COUNT, 0)
    keep(store, won_maze(seed=2))
    assert gridcade("history --json").out.count("\n") == COUNT + 1


def test_a_file_that_is_locked_as_well_is_read_whole_and_left_alone(path, home, gridcade):
    zero(path, root_of(path, "games_by_board"))
    with locked(path):
        status, out, err = gridcade("history --json")
    assert (status, out.count("\n"), counts(err)) == (0, COUNT, (COUNT, 0))
    assert "cannot be mended just now" in err and not list(home.glob("*damaged*"))


@pytest.mark.parametrize(
    "column, value",
    [
        ("figures", """'{"steps": 6$, "shortest": 64}'"""),
        ("figures", "CAST(x'7b22f3223a317d' AS TEXT)"),
        ("figures", "'[1]'"),
        ("figures", """'{"steps": "64"}'"""),
        ("time_ms", "'soon'"),
        ("value", "x'00'"),
        ("name", "x'ff'"),
        ("ended", "'2027-13'"),
        ("result", "'wom'"),
    ],
)
def test_a_damaged_row_is_left_out_and_named(path, gridcade, open_store, said, column, value):
    sql(path, f"UPDATE games SET {column} = {value} WHERE id = {COUNT}")
    message = f"Game {COUNT} in the history is damaged, and is left out."
    for flag in ("", "--csv", "--json"):
        status, out, err = gridcade(f"history {flag}")
        assert (status, err) == (0, f"gridcade: {message}\n")
    assert json.loads(out.splitlines()[-1])["id"] == COUNT - 1
    store = open_store()
    assert (
        len(ask(store, lambda db: history.chosen(db, [*range(COUNT - 4, COUNT + 1)], store.say)))
        == 4
    )
    assert said == [message]
    assert keep(store, won_maze(seed=2), value=5).record


def test_totals_that_make_no_sense_are_rebuilt(path, open_store):
    sql(path, "UPDATE totals SET best = 'x'")
    (totals,) = ask(open_store(), partial(records.all_totals, game="maze")).values()
    assert totals.best == 1001 - COUNT


def test_a_save_with_a_part_missing_is_not_played_on_from_the_wrong_place():
    db, run, slot = database.connect(None), won_maze(), saves.Slot()
    for count in (3, 6, 9):
        saves.write(db, saves.Save(slot, replace(run, entries=run.entries[:count])))
    db.execute("DELETE FROM save_parts WHERE number = 3")
    with pytest.raises(GridcadeError, match="a part of it is missing"):
        saves.parse(GAMES, saves.fetch(db, 1))


def test_games_that_were_removed_are_not_counted_as_lost(path, gridcade):
    for table in ("replays", "games"):
        sql(path, f"DELETE FROM {table} WHERE id <= 5")
    zero(path, root_of(path, "replays"))
    assert counts(gridcade("history").err) == (COUNT - 5, 0)


@pytest.mark.parametrize(
    "table, words",
    [
        ("practice", "or practice, were lost"),
        ("save_parts", "unfinished game"),
        ("", "any practice"),
    ],
)
def test_lost_practice_and_saves_are_reported(path, gridcade, table, words):
    with closing(database.connect(path)) as db:
        practice.add(db, practice.lesson_done("mines", "first"))
    zero(path, root_of(path, table) if table else 1)
    said = gridcade("history").err
    assert words in said and said.partition("Games lost: 0.")[2].count("lost") == 1
