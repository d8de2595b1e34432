import json
from math import dist

import pytest

from components.common import Board
from components.mines import Cover, Reveal
from game.catalog import GAMES
from game.core.coaching import Costs
from game.core.jobs import complete
from game.core.values import replace
from game.formats import sources
from game.mines.coach.advice import NO_FAULT, against_the_fewest
from game.mines.coach.clicks import CHORD, FLAG, OPEN, fewest_clicks
from game.mines.coach.hints import odds_of
from game.mines.coach.moves import MoveLog, log_of
from game.mines.coach.review import Reviewer
from game.mines.coach.snapshot import Snapshot
from game.mines.coach.speed import CHORDS, DETOURS, FLAGS, click_of
from game.storage.attempts import worst_first
from systems.mines.covers import tile_at
from tests.helpers import dealt, outside, play, spawn
from tests.mines.test_review import reviewed


def after(board, clicks):
    """The position that some clicks leave. A flag is put on, or else taken off."""
    for kind, cell in clicks:
        near = set(board.around(cell))
        if kind == FLAG:
            board = replace(board, flags=board.flags ^ {cell})
        elif kind == OPEN and cell not in board.flags:
            board = board.opening([cell])
        elif cell in board.opened and len(near & board.flags) == board.clue(cell):
            board = board.opening(near - board.flags - board.opened)
    return board


def travel(clicks):
    return sum(map(dist, (c.cell for c in clicks), (c.cell for c in clicks[1:])))


def checked_habits(recording):
    """Play each saving in turn. It must open the same cells with no guess, and save clicks."""
    log = complete(log_of(recording))
    blank = Snapshot(recording.deal.layout.geometry, log.mined)
    complete((reviewer := Reviewer(log, blank)).go_through())
    made = list(map(click_of, log.moves))
    opened = after(blank, made).opened
    for saving in reviewer.speed.savings:
        better = []
        for index, click in enumerate(made):
            better += (other for at, other in saving.better if at == index)
            better += [click] * (index not in saving.dropped)
        assert after(blank, better).opened == opened, saving
        assert len(made) - len(better) == saving.clicks
        for at, click in saving.better if saving.habit != DETOURS else ():
            odds = complete(odds_of(after(blank, made[:at]).sight()))
            assert odds.at(odds.logic.number(click.cell)) == (click.kind == FLAG), saving
        if saving.habit == DETOURS:
            assert travel(made) - travel(better) == pytest.approx(saving.cells), saving
    return {saving.habit for saving in reviewer.speed.savings}


def test_the_savings_in_real_games_are_real():
    habits = set()
    for name in json.loads(outside("replays/expected.json").read_bytes()):
        replay = sources.from_bytes(GAMES, outside(f"replays/{name}").read_bytes(), name)
        habits |= checked_habits(replay.recording)
    assert habits == {FLAGS, CHORDS, DETOURS}


def test_the_savings_of_a_player_who_jumps_from_side_to_side_are_real():
    board = dealt("mines", "expert", seed=2, grade="easy")
    game, moves = spawn(board), [Reveal(board.layout.start)]
    for side in [min, max] * 40:
        play(game, moves[-1])
        chance_at, grid = complete(GAMES["mines"].aids.chances()).at, game.get(Board)
        shut = (cell for cell in grid.grid.cells() if tile_at(grid, cell).cover is Cover.SHUT)
        moves.append(Reveal(side(cell for cell in shut if chance_at(cell) == 0)))
    game.close()
    assert DETOURS in checked_habits(reviewed(board, *moves)[1])


def test_the_par_takes_a_flag_and_a_chord_over_four_clicks():
    board = Snapshot.read(".o.\n.*.")
    clicks = complete(fewest_clicks(board))
    assert after(board, clicks).is_cleared and [click.kind for click in clicks] == [FLAG, CHORD]


def test_a_quick_winner_is_advised_on_speed_and_not_told_off_for_a_risk():
    replay = sources.from_bytes(GAMES, outside("replays/avf-05.avf").read_bytes(), "a.avf")
    review = complete(GAMES["mines"].coach.review(replay.recording))
    assert any(moment.title == "Needless guess" for moment in review.moments)
    assert "cost you" in review.advice and "248 can clear without flags" in review.advice


def test_a_moment_about_speed_numbers_the_clicks_that_it_would_replace():
    replay = sources.from_bytes(GAMES, outside("replays/rmv-03.rmv").read_bytes(), "a.rmv")
    moments = complete(GAMES["mines"].coach.review(replay.recording)).moments
    hints = [moment.hint for moment in moments if moment.title in ("A chord missed", "A poor flag")]
    assert hints and all(f"used {len(hint.steps[1].regions)} " in hint.text for hint in hints)


def test_habits_are_per_hundred_moves_so_that_a_short_game_is_not_an_improvement():
    long, short = Costs(200, {FLAGS: 4000, CHORDS: 1000}), Costs(100, {FLAGS: 2000})
    assert worst_first([long] * 3 + [short] * 3) == [(FLAGS, 2, 2), (CHORDS, 0, 0.5)]
    assert worst_first([long] * 3 + [Costs(20, {FLAGS: 400})] * 3) == [(FLAGS, 2, None)]


def test_a_win_with_no_single_fault_but_far_too_many_clicks_is_not_called_faultless():
    board = Snapshot.read(".o.\n.*.")
    for clicks, is_faultless in ((6, True), (12, False)):
        log = MoveLog(mined=board.mined, clicks=clicks)
        advice, skill = complete(against_the_fewest(log, board.grid, NO_FAULT, ""))
        assert (NO_FAULT in advice, skill) == (is_faultless, "" if is_faultless else "par")
