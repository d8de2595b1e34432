import json
from random import Random

import pytest

from components.commands import Assist, Configure, Undo
from components.mines import Flag, Reveal
from game.catalog import GAMES
from game.cli.analyze import facts
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.values import replace
from game.formats import sources
from game.mines.formats import exporting, mouse_log
from game.runtime.playback import outcome_of_replay
from game.runtime.recording import Recording
from tests.helpers import outside, start
from tests.mines.replays import FILES, NAME, evf, mvf, rawvf


def analysed(content, name):
    return complete(facts(sources.from_bytes(GAMES, content, name)))


@pytest.mark.parametrize("name", FILES)
def test_each_format_gives_the_same_game_and_keeps_no_token(name):
    found = analysed(FILES[name], name)
    shown = [found[field] for field in ("result", "time_ms", "left", "player")]
    assert shown == ["won", 1500, 2, NAME] and "secret" not in repr(found)


def test_a_game_that_its_program_helped_to_play_is_refused():
    with pytest.raises(GridcadeError, match="by itself"):
        analysed(evf(mode=11), "a.evf")


@pytest.mark.parametrize("name", FILES)
def test_a_cut_or_edited_file_gives_a_result_or_a_refusal(name):
    content, rng, refused = FILES[name], Random(name), 0
    edits = [content[:size] for size in range(len(content))]
    for _ in range(150):
        edited = bytearray(content)
        for _ in range(rng.randint(1, 3)):
            edited[rng.randrange(len(edited))] = rng.choice((0, 255, rng.randrange(256)))
        edits.append(bytes(edited))
    for edited in edits:
        try:
            analysed(edited, name)
        except GridcadeError:
            refused += 1
    assert 0 < refused < len(edits)


def test_real_files_give_the_figures_that_other_programs_find():
    for name, wanted in json.loads(outside("replays/expected.json").read_bytes()).items():
        wanted |= wanted.get("by_our_rules", {}) | {"player": wanted["name"]}
        found = analysed(outside(f"replays/{name}").read_bytes(), name)
        fields = ("result", "time_ms", "3bv", "3bv_solved", "left", "right", "chords", "player")
        fields = [field for field in fields if field in wanted]
        assert {f: found[f] for f in fields} == {f: wanted[f] for f in fields}, name
        for ours, theirs in {
            "zini": "zini",
            "effective": "effective",
            "path": "path",
            "stnb": "stnb",
            "luck": "pluck",
        }.items():
            if wanted.get(theirs) is not None and "by_our_rules" not in wanted:
                assert found[ours] == pytest.approx(wanted[theirs], abs=0.006), (name, ours)


def by_keyboard(*more, **options):
    """Played by hints, with a long pause in it."""
    game, entries = start("mines", seed=3, **options), []
    for command in (Reveal(), *more):
        entries.append(game.send(command, game.now()))
        game.run(5000)
    while game.result == "playing":
        for command in complete(GAMES["mines"].aids.hint()).commands:
            entries.append(game.send(command, game.now()))
            game.run(7)
    return Recording(game.deal, entries, game.tick, game.now())


def test_an_exported_game_is_read_back_to_the_same_figures():
    real = [sources.from_bytes(GAMES, content, name).recording for name, content in FILES.items()]
    for recording in (by_keyboard(), *real):
        ours, back = (
            complete(facts(sources.Replay(recording, None))),
            analysed(exporting.write(recording), "a.evf"),
        )
        fields = ("result", "time_ms", "3bv", "left", "right", "chords", "zini", "luck")
        fields += ("path", "player") * bool(recording.track)
        assert [back[field] for field in fields] == [ours[field] for field in fields]


@pytest.mark.parametrize(
    "commands, words",
    [
        ((Flag((0, 0)), Undo()), "an undo"),
        ((Configure("question_marks", 1), *[Flag((8, 8))] * 3), "question marks"),
    ],
)
def test_a_game_that_evf_cannot_hold_is_refused_with_the_reason(commands, words):
    with pytest.raises(GridcadeError, match=words):
        exporting.write(by_keyboard(*commands, preset="expert", start=(20, 8)))


@pytest.mark.parametrize(
    "more, changes, options, mode",
    [
        ((), {}, {}, 5),
        ((), {}, {"first_click": "opening"}, 4),
        ((), {}, {"first_click": "safe"}, 0),
        ((), {"fresh": False}, {}, 1),
        ((Assist(),), {"fresh": False}, {}, 2),
    ],
)
def test_an_export_has_the_first_mode_that_fits(more, changes, options, mode):
    recording = by_keyboard(*more)
    board = replace(recording.deal, setup=replace(recording.deal.setup, **options))
    content = exporting.write(replace(recording, deal=replace(board, **changes)))
    assert int.from_bytes(content[8:10]) == mode
    assert analysed(content, "a.evf")["assisted"] == (mode in (1, 2))


def test_each_mode_that_judges_guesses_has_records_of_its_own_and_keeps_its_number():
    games = {
        mode: sources.from_bytes(GAMES, evf(mode), "a.evf").recording for mode in (0, *range(5, 11))
    }
    assert len({complete(outcome_of_replay(game)).category for game in games.values()}) == 7
    assert [mode for mode, game in games.items() if game.deal.setup.first_click == "no-guess"] == [
        5
    ]
    assert [int.from_bytes(exporting.write(game)[8:10]) for game in games.values()] == list(games)


@pytest.mark.parametrize(
    "name, content",
    [
        ("a.rawvf", rawvf()[:-22]),
        ("a.rawvf", b"Time: 1.5\n" + rawvf()[:-22]),
        ("a.mvf", mvf()[:34] + bytes([1, 45, 1, 0, 8, 0, 8, 0]) * 16),
    ],
    ids=range(3),
)
def test_a_file_that_was_cut_off_does_not_pass_for_an_abandoned_game(name, content):
    with pytest.raises(GridcadeError, match="cut short"):
        analysed(content, name)


@pytest.mark.parametrize("head, tail", [(b"Time: 1.4\n", b""), (b"", b"\n2.000 nonstandard")])
def test_a_whole_rawvf_of_an_abandoned_game_is_read(head, tail):
    assert analysed(head + rawvf()[:-20] + tail, "a.rawvf")["result"] == "abandoned"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "gbk"])
def test_a_rawvf_as_an_editor_saves_it(encoding):
    assert analysed(rawvf().decode().encode(encoding), "a.rawvf") == analysed(rawvf(), "a.rawvf")


@pytest.mark.parametrize("name", FILES)
def test_too_many_events_are_refused_in_each_format(name, monkeypatch):
    monkeypatch.setattr(mouse_log, "MOST_INPUTS", 2)
    with pytest.raises(GridcadeError, match="too long"):
        analysed(FILES[name], name)
