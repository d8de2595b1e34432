import pytest

from components.commands import Undo
from components.mines import Button, Flag, Reveal
from game.catalog import GAMES
from game.core.jobs import complete
from game.mines import aids
from game.mines.coach import hints
from game.mines.coach.moves import log_of
from game.mines.coach.snapshot import Snapshot
from game.runtime.deal import Deal, choose
from game.runtime.playback import Playback
from game.runtime.recording import Recording
from tests.helpers import click, dealt, mines_layout, play, spawn

MINES = GAMES["mines"]


def reviewed(board, *moves):
    """A number among the moves is a pause, in seconds."""
    if isinstance(board, str):
        board = Deal(MINES, choose(MINES), mines_layout(board.split()))
    game, entries = spawn(board), []
    for move in moves:
        if isinstance(move, int):
            game.run(60 * move)
            continue
        for command in move if isinstance(move, list | tuple) else [move]:
            entries.append(game.send(command, game.now()))
            game.run(6)
    recording = Recording(board, entries, game.tick, game.now())
    return complete(MINES.coach.review(recording)), recording


def told(review):
    return [(moment.title, moment.hint.text) for moment in review.moments]


def test_a_lucky_guess_is_needless_if_a_cell_was_safe():
    review, _ = reviewed(".*...*.", click(0, 0), click(2, 0), click(6, 0))
    forced, needless = review.moments
    assert (forced.title, needless.title) == ("Forced guess", "Needless guess")
    assert "was 33%" in needless.hint.text and needless.is_fault
    assert needless.hint.marks == {(6, 0): "mines/hint_clue", (3, 0): "mines/hint_safe"}
    assert review.skill == "single" and "Before you take a risk" in review.advice


def test_a_forced_guess_is_set_against_the_best_odds():
    review, _ = reviewed("*.....*", click(1, 0), click(0, 0))
    ((title, text),) = told(review)
    assert title == "Fatal guess" and "was 50%" in text and "starred cell was only 25%" in text
    assert review.skill == "guess"


def test_a_chord_on_a_wrong_flag_is_named():
    review, _ = reviewed(".*...*", click(0, 0), click(2, 0), Flag((3, 0)), Reveal((2, 0)))
    assert told(review)[-1][0] == "Fatal move" and "wrong flag" in told(review)[-1][1]
    assert review.advice.startswith("Flag only what is proved")


def test_a_hesitation_names_the_pattern_that_was_there():
    review, _ = reviewed("*.*. .... ....", click(0, 2), 9, click(3, 0))
    ((title, text),) = told(review)
    assert title == "Hesitation" and "9 s" in text and "1-2-1" in text
    assert review.skill == "1-2-1" and review.moments[0].mistake.skill == "1-2-1"


def test_wasted_clicks_are_counted():
    idle = [click(0, 2), click(0, 0, Button.RIGHT), click(0, 0, Button.RIGHT), click(1, 1)]
    review, _ = reviewed("*.*. .... ....", click(0, 2), *idle, click(0, 1), click(1, 0))
    ((title, text),) = told(review)
    assert title == "Wasted clicks" and "4 of your 7" in text and "them, 3," in text
    assert review.moments[0].hint.marks.keys() == {(0, 1), (1, 1)}
    assert review.skill == "clicks"


def test_a_beginners_loss_tells_of_the_wrong_flag_and_why_the_mine_was_one_and_not_of_speed():
    idle = [click(1, 1)] * 3
    moves = (click(0, 2), click(3, 0, Button.RIGHT), *idle, click(0, 0))
    review, _ = reviewed("*.*. .... ....", *moves)
    (flag, said), (fatal, why) = told(review)
    assert (flag, fatal) == ("Wrong flag", "Fatal move")
    assert "proved safe" in said and "had to be a mine" in why


def test_a_loss_that_is_undone_is_still_a_moment_and_the_rest_is_judged_without_it():
    review, _ = reviewed("*.*. .... ....", click(0, 2), click(0, 0), Undo(), click(1, 0))
    assert [title for title, _ in told(review)] == ["Fatal move"]


def test_a_game_with_no_move_has_no_moment():
    assert reviewed(dealt("mines"), 1)[0].moments == []


def followed_hints(board, pause_at=()):
    game, moves = spawn(board), []
    while game.result == "playing":
        commands = complete(MINES.aids.hint()).commands
        moves += [*[20] * (len(moves) in pause_at), *commands]
        play(game, *commands)
    game.close()
    return moves


def test_a_game_played_by_logic_has_no_guess():
    board = dealt("mines", "expert", seed=2, grade="evil")
    review, _ = reviewed(board, *followed_hints(board))
    of_speed = {
        "Wasted clicks",
        "Unused flags",
        "A poor flag",
        "A chord missed",
        "A long way round",
    }
    assert {title for title, _ in told(review)} <= of_speed


@pytest.mark.parametrize("seed", range(6))
def test_a_moment_is_where_it_says_and_its_mistake_needs_the_same_pattern(seed):
    board = dealt("mines", "expert", seed=seed)
    mine = divmod(board.layout.mined[-1], 30)[::-1]
    review, recording = reviewed(board, *followed_hints(board)[: 1 + 9 * seed], click(*mine))
    fatal = review.moments[-1]
    playback = complete(Playback.start(recording))
    playback.run_to(fatal.tick)
    safe = hints.safe_cells(complete(hints.odds_of(complete(aids.look()))))
    assert playback.simulation.result == "playing" and safe & fatal.hint.marks.keys()
    sight = Snapshot.read(fatal.mistake.position).sight()
    assert (
        complete(hints.explain_safe_cell(sight, complete(hints.odds_of(sight)))).pattern
        == review.skill
    )


def in_one_tick(board, *ticks):
    board = Deal(MINES, choose(MINES), mines_layout(board.split()))
    game, entries = spawn(board), []
    for commands in ticks:
        entries += [game.send(command, game.now()) for command in commands]
        game.run(6)
    return complete(log_of(Recording(board, entries, game.tick, game.now())))


def test_taking_a_flag_off_and_opening_its_cell_at_once_opens_it_once():
    log = in_one_tick(".*...*", click(0, 0), [Flag((2, 0))], [Flag((2, 0)), Reveal((2, 0))])
    assert [move.opens for move in log.moves] == [True, False, False, True]


def test_a_chord_is_one_though_a_click_follows_in_the_same_tick():
    log = in_one_tick(
        "*..*.* ....*.", click(1, 1), [Flag((0, 0))], [Reveal((1, 1)), Reveal((4, 0))]
    )
    assert [move.chorded for move in log.moves] == [None, None, (1, 1), None]


def test_a_fatal_click_is_not_an_effective_one():
    log = in_one_tick(".*...*", click(0, 0), click(1, 0))
    assert (log.clicks, log.effective) == (2, 1)


def test_a_fatal_chord_crosses_the_wrong_flag_and_rings_the_mine():
    moves = (click(0, 2), click(1, 0, Button.RIGHT), click(0, 1, Button.MIDDLE))
    review, _ = reviewed("*..* .... ....", *moves)
    flag, fatal = review.moments
    assert (
        fatal.hint.marks[1, 0] == "mines/hint_slip" and fatal.hint.marks[0, 0] == "mines/hint_clue"
    )
    assert flag.title == "Wrong flag" and flag.hint.steps[-1].marks[1, 0] == "mines/hint_safe"
    assert review.costs is None
