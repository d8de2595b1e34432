import json
from random import Random

import pytest

from components.commands import Configure, Undo
from components.mines import Flag, Reveal
from game.catalog import GAMES
from game.cli.analyze import facts
from game.core import sources
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.recording import Recording
from game.mines.replays import exporting
from tests.helpers import outside, start
from tests.mines.replays import FILES, NAME, evf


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
        for command in complete(GAMES["mines"].hint()).commands:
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
