import hashlib
import json

import pytest

from components.commands import Entry, Move, Undo
from components.grid import LEFT, RIGHT
from components.maze import Run
from game.core.values import replace
from game.formats import replay_file
from game.runtime import playback
from game.runtime.recording import Recording
from tests.helpers import dealt, recorded, won_maze


@pytest.fixture
def analyze(gridcade, tmp_path):
    def analyze(content):
        (tmp_path / "game.replay").write_bytes(content)
        return gridcade("analyze --json", tmp_path / "game.replay")

    return analyze


def forged(recording, *path, value):
    """A replay with one value changed, and the checksum put right."""
    document = json.loads(replay_file.encode(recording))
    holder = document["recording"]
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    body = json.dumps(document["recording"]).replace(" ", "")
    document["check"] = hashlib.sha256(body.encode()).hexdigest()[:32]
    return json.dumps(document).encode()


def assert_refused(printed, words):
    assert (printed.status, printed.out, printed.err.count("\n")) == (1, "", 1)
    assert "game.replay: " in printed.err and words in printed.err


def test_the_result_is_what_the_commands_give_and_never_what_the_file_claims(analyze):
    run = won_maze()
    assert json.loads(analyze(replay_file.encode(run)).out)["result"] == "won"
    claim = forged(replace(run, entries=run.entries[:-1]), "result", value="won")
    assert json.loads(analyze(claim).out)["result"] == "abandoned"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_reflowed_reads_the_same(analyze, encoding):
    content = replay_file.encode(won_maze())
    reflowed = json.dumps(json.loads(content), indent=2).replace("\n", "\r\n")
    assert analyze(reflowed.encode(encoding)) == analyze(content)


def test_a_file_cut_anywhere_is_refused(analyze):
    content = replay_file.encode(won_maze(width=3, height=3)).strip()
    for length in range(1, len(content), 7):
        assert_refused(analyze(content[:length]), "cut short")


def test_an_edited_file_is_refused(analyze):
    assert_refused(analyze(replay_file.encode(won_maze()).replace(b",100,", b",101,")), "edited")


def test_a_newer_file_is_refused(analyze):
    content = replay_file.encode(won_maze())
    assert_refused(analyze(content.replace(b'"version":1', b'"version":2')), "newer")
    assert_refused(analyze(forged(won_maze(), "deal", "rules", value=99)), "newer")


@pytest.mark.parametrize(
    "game, path, value, words",
    [
        ("maze", ("deal", "board", "width"), 10**9, "1 to 512"),
        ("maze", ("deal", "board", "walls"), "AAAA", "do not match"),
        ("maze", ("deal", "board", "start"), [-1, 0], "off the board"),
        ("maze", ("deal", "game"), "chess", "no game"),
        ("maze", ("ticks",), 10**30, "damaged"),
        ("maze", ("commands", 0, 0), 10**9, "out of order"),
        ("maze", ("commands", 0, 2), ["explode"], "damaged"),
        ("mines", ("deal", "board", "mined"), [0] * 10, "mine count"),
        ("mines", ("deal", "setup", "mines"), 99, "differ"),
        ("snake", ("deal", "board", "speed"), 0, "speed"),
        ("snake", ("ticks",), 10**12, "too long"),
    ],
)
def test_a_forged_file_is_refused(analyze, game, path, value, words):
    recording, _ = recorded(dealt(game, seed=1))
    assert_refused(analyze(forged(recording, *path, value=value)), words)


def test_years_of_idle_ticks_cost_nothing(analyze):
    assert json.loads(analyze(forged(won_maze(), "ticks", value=10**12)).out)["result"] == "won"


def test_oversized_files_are_refused(analyze):
    assert_refused(analyze(b"{" + b" " * 2**25), "32 MB")
    assert_refused(analyze(b'{"recording":[' + b"[]," * 4_000_000), "too long")
    assert_refused(analyze(b'{"format":' + b"[" * 100_000), "damaged")
    crowded = Recording(dealt("maze"), [Entry(0, 0, Undo())] * 2001, 1, 0)
    assert_refused(analyze(replay_file.encode(crowded)), "one tick")


def test_a_small_file_that_asks_for_endless_work_is_given_up_on(analyze, monkeypatch):
    monkeypatch.setattr(playback, "_allowance", lambda recording: 0.05)
    there_and_back = [Entry(0, 0, Move(RIGHT))] * 400 + [Entry(0, 0, Run(LEFT))]
    entries = [Entry(n, n, entry.command) for n in range(200) for entry in there_and_back]
    recording = Recording(dealt("maze", width=512, height=1), entries, 10**9, 10**9)
    assert_refused(analyze(replay_file.encode(recording)), "more work")


def test_analyze_goes_on_past_a_bad_file(gridcade, tmp_path):
    (tmp_path / "good").write_bytes(replay_file.encode(won_maze()))
    status, out, err = gridcade("analyze --json", tmp_path / "absent", tmp_path / "good")
    assert (status, json.loads(out)["source"]) == (1, str(tmp_path / "good"))
    assert "absent: cannot be read" in err
