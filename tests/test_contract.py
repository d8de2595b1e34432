"""What every game promises: those in the catalogue, the one made for the tests, and the example."""

from datetime import date
from functools import partial
from random import Random
from unittest.mock import ANY

import esper
import pytest
from gridcade_paint import PAINT
from hypothesis import given
from hypothesis import strategies as st

from components.commands import Sync
from components.common import Board, Position, Result, Status
from game.catalog import GAMES
from game.core.errors import OptionError
from game.core.jobs import complete
from game.core.options import Outline, Text
from game.core.values import replace
from game.formats import replay_file, share_code, sources
from game.formats.sources import play_demo
from game.packs.names import asset_names
from game.runtime import checkpoint, daily
from game.runtime.deal import choose
from game.runtime.pilot import Pilot
from game.runtime.playback import Playback, replay_to_end
from game.runtime.session import Session
from game.runtime.simulation import Simulation
from systems.input import InputSystem
from systems.timer import TimerSystem
from tests import fourth_game
from tests.helpers import (
    Stopwatch,
    dealt,
    figures,
    play,
    random_board,
    random_play,
    random_setup,
    recorded,
    spawn,
    start,
    state,
    wait,
)
from tests.invariants import INVARIANTS

seeds = st.integers(0, 2**32)


@pytest.fixture(params=[*GAMES.values(), fourth_game.CRATE, PAINT], ids=lambda spec: spec.name)
def spec(request):
    return request.param


def test_ticks_begin_with_input_and_end_with_the_timer(spec):
    assert (spec.systems[0], spec.systems[-1]) == (InputSystem, TimerSystem)


def test_every_preset_deals_a_board_of_cell_entities(spec):
    for preset in spec.presets:
        game = start(spec, preset)
        board = game.get(Board)
        assert (game.deal.preset, game.result) == (preset, Result.PLAYING)
        assert [esper.component_for_entity(cell, Position) for cell in board.cells] == [
            Position(x, y) for y in range(board.height) for x in range(board.width)
        ]


def test_a_seed_means_one_board(spec):
    assert dealt(spec, seed=1) == dealt(spec, seed=1)
    assert dealt(spec, seed=1).layout != dealt(spec, seed=2).layout


@pytest.mark.parametrize("width", [0, -1, 513])
def test_a_side_out_of_range_is_refused(spec, width):
    with pytest.raises(OptionError, match="to 512"):
        choose(spec, width=width)


def test_nothing_happens_until_the_player_acts(spec):
    game = start(spec)
    assert (game.run(10**12), game.elapsed()) == ([], 0)


def test_its_controls_have_keys_of_their_own_and_its_prompts_name_them(spec):
    keys = [key for control in spec.controls for key in control.keys]
    actions = {control.action for control in spec.controls} | {"hint", "overlay", "autopilot"}
    assert len(keys) == len(set(keys))
    assert all(set(prompt.actions) <= actions for prompt in spec.prompts)


def test_its_demo_is_a_game_under_way(spec):
    game = play_demo(spec)
    assert game.result is Result.PLAYING and game.elapsed() > 0


def check_random_game(spec, seed):
    game = spawn(random_board(spec, seed))
    random_play(game, Random(seed), 60, partial(INVARIANTS[spec.name], game))
    assert all(type(value) is int for value in figures(game).values())
    assert spec.bar(game.elapsed()).figures
    assert game.result is Result.PLAYING or spec.summary(game.elapsed()).headline
    game.close()


@given(seed=seeds)
def test_random_play_keeps_every_invariant(spec, seed):
    check_random_game(spec, seed)


@pytest.mark.long
def test_ten_thousand_random_games(spec):
    for seed in range(10_000):
        check_random_game(spec, seed)


@given(seed=seeds, rate=st.sampled_from([11, 24, 59.94, 60, 144, 500]))
def test_the_same_commands_give_the_same_game_at_any_frame_rate(spec, seed, rate):
    first, second = spawn(random_board(spec, seed)), spawn(random_board(spec, seed))
    entries = random_play(first, Random(seed), 40)
    for tick, entry in [*((entry.tick, entry) for entry in entries), (first.tick, None)]:
        while second.tick < tick:
            second.run(
                second.ticks_due(min(1 / rate, (tick - second.tick - second.fraction + 0.5) / 60))
            )
        if entry:
            second.send(entry.command, entry.ms, entry.player)
    assert state(second) == state(first)


@given(seed=seeds)
def test_skipping_idle_ticks_changes_nothing(spec, seed):
    first, second = spawn(random_board(spec, seed)), spawn(random_board(spec, seed))
    entries = random_play(first, Random(seed), 40)
    for tick in range(first.tick):
        for entry in entries:
            if entry.tick == tick:
                second.send(entry.command, entry.ms, entry.player)
        second.enter()
        esper.process()
        second.run(0)  # Takes its events.
    for game in (first, second):  # A heading that has been used may linger until the next tick.
        play(game, Sync())
    assert state(second) == state(first)


def test_games_do_not_disturb_each_other(spec):
    first, second = start(spec, seed=1), start(spec, seed=1)
    before = state(first)
    random_play(second, Random(1), 50)
    assert state(first) == before != state(second)


def test_a_closed_or_cancelled_game_leaves_no_world(spec):
    start(spec).close()
    job = Simulation.spawn(dealt(spec))
    next(job)
    job.close()
    assert esper.list_worlds() == ["default"]


def test_a_job_dropped_half_done_leaves_the_current_world_current(spec):
    job = Simulation.spawn(dealt(spec))
    next(job)
    start(spec).enter()
    current = esper.current_world
    del job
    assert esper.current_world == current and esper.list_worlds() == ["default", current]


def test_it_names_every_command_that_its_controls_send(spec):
    assert {type(control.command) for control in spec.controls} <= set(spec.commands)


@given(seed=seeds)
def test_a_replay_file_gives_the_same_game(spec, seed):
    recording, played = recorded(random_board(spec, seed), seed)
    loaded, _ = replay_file.read({spec.name: spec}, replay_file.encode(recording))
    assert loaded == recording
    assert state(complete(replay_to_end(loaded)).simulation) == state(played)


@pytest.mark.parametrize("seed", range(4))
def test_saving_and_resuming_at_any_tick_gives_the_same_future(spec, seed):
    recording, played = recorded(random_board(spec, seed), seed, count=25)
    playback, restored = complete(Playback.start(recording)), 0
    for tick in range(recording.ticks):
        playback.run_to(tick)
        saved = checkpoint.take(playback.simulation)
        restored += bool(saved)
        resumed = complete(replay_to_end(recording, saved)).simulation
        assert state(resumed) == state(played)
        resumed.close()
    assert restored > recording.ticks / 4


@given(seed=st.integers(0, 2**64 - 1))
def test_a_share_code_gives_the_same_board(spec, seed):
    setup = replace(random_setup(spec, Random(seed)), seed=seed)
    assert share_code.decode({spec.name: spec}, share_code.encode(spec, setup)) == (spec, setup)


def test_the_daily_board_comes_from_the_date_alone(spec):
    first, again, second = (daily.setup_for(spec, date(2027, 1, day)) for day in (1, 1, 2))
    assert first == again and first.seed != second.seed


def test_its_autopilot_plays_by_commands_alone_and_is_marked_assisted(spec):
    if spec.aids.autopilot:
        clock, board = Stopwatch(), dealt(spec, width=6, height=6, seed=1)
        session = Session(spawn(board), clock)
        session.start_autopilot()
        session.speed = 100
        while not session.over:
            wait(session, clock, 0.1)
        assert session.simulation.get(Status) == Status(Result.WON, ANY, assisted=True)
        loaded, _ = replay_file.read({spec.name: spec}, replay_file.encode(session.recording()))
        assert state(complete(replay_to_end(loaded)).simulation) == state(session.simulation)


@given(seed=seeds)
def test_its_autopilot_keeps_every_invariant_whatever_the_options(spec, seed):
    game = spawn(random_board(spec, seed))
    pilot = Pilot(
        game, lambda command, player: game.send(command, None, player), spec.aids.autopilot
    )
    for _ in range(60):
        pilot.run(12)
        INVARIANTS[spec.name](game)


def test_random_boards_try_every_option(spec):
    setups = [random_setup(spec, Random(seed)) for seed in range(500)]
    for option in (o for o in spec.options if not isinstance(o, Outline | Text)):  # They need room.
        tried = {getattr(setup, option.name) for setup in setups}
        assert len(tried) >= len(getattr(option, "values", "ab")), option.name


def test_each_thing_in_its_legend_has_a_picture_a_name_and_a_line_of_help(spec):
    for mark, thing in spec.legend.items():
        assert len(mark) == 1 and thing.name and thing.help.endswith(".")
        assert f"{thing.picture}.png" in asset_names()


@given(seed=seeds)
def test_the_text_that_it_writes_is_read_back_as_the_same_game(spec, seed):
    if spec.files.reader:
        text = spec.writers[".txt"](random_board(spec, seed).layout)
        read = sources.from_bytes(GAMES, text, "board.txt")
        assert read.spec is spec and spec.writers[".txt"](read.layout) == text
        recording, played = recorded(read)
        loaded, _ = replay_file.read(GAMES, replay_file.encode(recording))
        assert state(complete(replay_to_end(loaded)).simulation) == state(played)
