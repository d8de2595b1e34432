import json
import struct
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

# One game in each format: on 8×8 with mines at (2, 0) and (0, 2), a click at (7, 7) opens all but
# the corner, and 1.5 s later a click at (0, 0) wins.
MINED = [(2, 0), (0, 2)]
CLICKS = [(0, 2, 120, 120), (0, 3, 120, 120), (1400, 2, 8, 8), (1500, 3, 8, 8)]
BITS = sum(1 << 63 - 8 * y - x for x, y in MINED).to_bytes(8)
NAME = "玩家"


def avf():
    head = bytes([52, 0, 0, 0, 0, 6, 7, 7, 0, 2]) + bytes(n + 1 for x, y in MINED for n in (y, x))
    events = b"".join(
        bytes([{2: 3, 3: 5}[code], 0, ms // 1000 + 1, x, ms % 1000 // 10, 0, 0, y])
        for ms, code, x, y in CLICKS
    )
    tail = bytes(8) + b"\r" + NAME.encode("gbk") + b"\rMinesweeper Arbiter 0.52"
    return head + b"[\x7f [3|1.1.2020|B2T2.50]  " + events + tail


def evf(mode=0):
    head = struct.pack(">5BHBHH", 3, 128, 0, 8, 8, 2, 16, mode, 2) + (1500).to_bytes(3)
    names = f"Program\0{NAME}\0secret\0secret\0001\0002\0XX\0secret\0".encode()
    events = (
        bytes([code]) + ms.to_bytes(3) + struct.pack(">HH", x, y) for ms, code, x, y in CLICKS
    )
    return head + names + BITS + b"".join(events) + b"\xff"


def evf_4():
    head = struct.pack(">5BHBHHI", 4, 128, 0, 8, 8, 2, 16, 0, 2, 1500) + b"XX" + bytes(16)
    names = f"Program\0{NAME}\0secret\0secret\0".encode() + bytes(2)
    first = struct.pack(">BBhhBBhh", 2, 0, 120, 120, 3, 0, 0, 0)
    second = struct.pack(">BHBBhhBBhh", 255, 1400, 2, 0, -112, -112, 3, 100, 0, 0)
    return head + names + BITS + bytes(2) + first + second + bytes(3)


def rmv():
    name, board = NAME.encode("gbk"), struct.pack(">IBBH4B", 0, 8, 8, 2, *MINED[0], *MINED[1])
    parts = [b"", b"", bytes([0, 1, len(name)]) + name, board, b"", bytes(4)]
    events = (
        bytes([code]) + ms.to_bytes(3) + struct.pack(">xhh", x + 12, y + 56)
        for ms, code, x, y in CLICKS[1:]
    )
    head = b"*rmv" + struct.pack(">HI6HIH", 1, 0, *map(len, parts), 0, 0)
    return head + b"".join((*parts, *events)) + b"\x10" + bytes(3)


def mvf():
    head = struct.pack(">BBH4BBx", 8, 8, 2, *MINED[0], *MINED[1], 0)
    samples = (
        struct.pack(">BBBHHx", ms // 1000, ms % 1000 // 10, code == 2, x, y)
        for ms, code, x, y in CLICKS
    )
    return head + b"".join(samples) + bytes(3) + NAME.encode("gbk").ljust(100) + bytes(22)


def rawvf():
    rows = ["".join("0*"[(x, y) in MINED] for x in range(8)) for y in range(8)]
    events = (
        f"{ms / 1000:.3f} {'lc' if code == 2 else 'lr'} 1 1 ({x} {y})" for ms, code, x, y in CLICKS
    )
    return "\r\n".join(
        [f"player: {NAME}", "Width: 8", "Height: 8", "Board:", *rows, *events]
    ).encode()


FILES = {
    "a.avf": avf(),
    "a.evf": evf(),
    "b.EVF": evf_4(),
    "a.rmv": rmv(),
    "a.mvf": mvf(),
    "a.rawvf": rawvf(),
}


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
    for name, wanted in json.loads(outside("replays/expected.json").read_text()).items():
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
