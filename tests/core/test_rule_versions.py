"""A recording plays under the rules that it was made with, for good."""

import json
from pathlib import Path

import pytest

from components.commands import Entry
from components.common import Result
from components.mines import Button, Flag, Reveal
from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.values import replace
from game.formats import replay_file, sources
from game.runtime import checkpoint
from game.runtime.playback import replay_to_end
from game.runtime.recording import Recording
from game.runtime.session import Session
from game.storage.db import database, saves
from tests.helpers import click, from_text, play, seen, spawn

BOARD = """
    ....
    ....
    ...*
"""
BESIDE_A_ZERO = (Flag((0, 0)), Reveal((0, 2)), Flag((0, 0)))
"""Leaves the corner shut and unflagged, among open zeros."""


def recording(rules):
    commands = [*BESIDE_A_ZERO, Reveal((1, 1))]
    entries = [Entry(tick, tick, command) for tick, command in enumerate(commands)]
    return Recording(replace(from_text(BOARD).deal, rules=rules), entries, 9, 9)


@pytest.mark.parametrize("chord", [(Reveal((1, 1)),), click(1, 1, Button.MIDDLE)])
def test_a_chord_on_an_open_zero_opens_its_shut_neighbours(chord):
    game = from_text(BOARD)
    play(game, *BESIDE_A_ZERO)
    assert seen(game)[0] == "?000"
    play(game, *chord)
    assert (seen(game)[0], game.result) == ("0000", Result.WON)


def test_a_zero_with_a_flag_beside_it_does_not_chord():
    game = from_text(BOARD)
    play(game, Flag((1, 0)), *BESIDE_A_ZERO, Reveal((1, 1)))
    assert seen(game)[0] == "?F00"


@pytest.mark.parametrize("rules, result", [(1, Result.PLAYING), (2, Result.WON)])
def test_a_replay_keeps_its_rules_when_it_is_read_and_written_again(rules, result):
    content = replay_file.encode(recording(rules))
    loaded, _ = replay_file.read(GAMES, content)
    assert json.loads(content)["recording"]["deal"]["rules"] == rules
    assert replay_file.encode(loaded) == content
    assert complete(replay_to_end(loaded)).simulation.result is result


def test_a_released_replay_is_written_back_as_it_was():
    content = (Path(__file__).parents[1] / "version_1" / "mines.replay").read_bytes()
    assert replay_file.encode(*replay_file.read(GAMES, content)) == content


@pytest.mark.parametrize("with_checkpoint", [False, True])
def test_a_saved_game_goes_on_under_its_rules(with_checkpoint):
    old, db = recording(rules=1), database.connect(None)
    taken = checkpoint.take(complete(replay_to_end(old)).simulation) if with_checkpoint else None
    saves.write(db, saves.Save(saves.Slot(), old, taken))
    save = saves.parse(GAMES, saves.fetch(db, 1))
    session = Session.resume_from(complete(replay_to_end(save.recording, save.checkpoint)))
    play(session.simulation, Reveal((1, 1)))
    assert (session.simulation.result, session.recording().deal.rules) == (Result.PLAYING, 1)


def test_the_same_board_again_is_played_by_the_newest_rules():
    assert spawn(recording(rules=1).deal).same_board().rules == GAMES["mines"].rules_version


def test_rules_from_a_later_version_are_refused():
    with pytest.raises(GridcadeError, match="newer Gridcade"):
        replay_file.read(GAMES, replay_file.encode(recording(GAMES["mines"].rules_version + 1)))


def test_the_first_rules_still_chord_on_a_one():
    game = spawn(replace(sources.from_bytes(GAMES, b"*..\n...\n...", ""), rules=1))
    play(game, Reveal((1, 1)), Flag((0, 0)), Reveal((1, 1)), ticks=5)
    assert game.result is Result.WON
