"""Every reader gives a result or a clear refusal, within a cap on time and memory."""

import hashlib
import io
import json
import struct
import subprocess
import sys
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageOps

from game.catalog import GAMES
from game.cli.analyze import facts
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.formats import share_code, sources
from game.packs.pack import Pack
from game.runtime.simulation import Simulation
from game.runtime.track import Track
from game.storage.settings import Settings
from tests.helpers import dealt, random_play
from tests.mines.replays import FILES
from tests.packs.making import png, zipped
from tests.window.desktop import ROOT

KEPT = ROOT / "tests" / "version_1"
PIECES = [bytes([letter]) for letter in b'\n\r \t\0#+|-?*S>1["=:$,;X0F.']
PIECES += [b"\xff\xfe", b"9" * 30, "²迷".encode(), b"true", b"nan", b"1e99", b"[]", b"{}"]
VALUES = [
    0,
    -1,
    1,
    2,
    600,
    2**40,
    2**70,
    1.5,
    None,
    True,
    "",
    "x",
    [],
    [0],
    [0, 0],
    [-1, 99],
    [[0, 0]],
    {},
]


def mangled(rng, content):
    for _ in range(rng.choice([1, 1, 2, 6])):
        at, length = rng.randrange(len(content) + 1), rng.choice([0, 1, 1, 3, 40])
        piece = rng.choice(
            [b"", rng.choice(PIECES), rng.choice(PIECES), rng.randbytes(1), content[at : at + 30]]
        )
        content = content[:at] + piece + content[at + length :]
    return content


def use(content):
    source = sources.from_bytes(GAMES, content, "file")
    complete(facts(source))
    if hasattr(sources.playable(source), "layout"):
        game = complete(Simulation.spawn(source))
        random_play(game, Random(1), 10)
        game.close()


def boards(rng, folder):
    maze, mines = dealt("maze", width=4, height=3, gems=2, seed=1), dealt("mines", seed=1)
    written = [(maze, ".txt"), (mines, ".txt"), (mines, ".mbf")]
    samples = [board.spec.writers[ending](board.layout) for board, ending in written]
    samples += [b"#####\n#A $#\n# #B#\n", b"mines: 2\n?1001?\n?1001F\n", b"3x3:0,0,u2c8"]
    use(mangled(rng, rng.choice(samples)))


def typed(rng, folder):
    """The same maze, as people draw and save it."""
    rows = ["#.#####", "#S..#F#", "###.#.#", "#.....#", "#####.#"][: rng.choice([5, 5, 3])]
    wall, floor = rng.choice(["#.", "X ", "* ", "█ ", "10"])
    between, quote = rng.choice(["", "", " ", ",", "\t"]), rng.choice(["", "", "> "])
    lines = [quote + between.join(row.replace("#", wall).replace(".", floor)) for row in rows]
    above = rng.choice([[], ["7 5"], ["5", "7"], ["name = 迷宫", "fog = yes"], ["mines: 2", "01-"]])
    use(mangled(rng, "\n".join(above + lines).encode(rng.choice(["utf-8", "gbk"]))))


def pictures(rng, folder):
    """Mostly with the pixels changed, since a checksum refuses changed bytes at the door."""
    size = (rng.randint(1, 9), rng.randint(1, 9))
    picture = Image.frombytes("L", size, bytes(rng.choices(b"\0\0\xff", k=size[0] * size[1])))
    picture = ImageOps.scale(ImageOps.expand(picture, 1), rng.choice([1, 3, 2.5]), 0)
    picture.convert(rng.choice(["1", "P", "LA", "RGB", "I;16"])).save(
        content := io.BytesIO(), "PNG"
    )
    use(mangled(rng, content.getvalue()) if rng.random() < 0.4 else content.getvalue())


def levels(rng, folder):
    use(mangled(rng, b"game: snake\ntarget: 2\nwrap: yes\n..1.#\n>...<\n#1...\n"))


def codes(rng, folder):
    code = rng.choice(list(json.loads((KEPT / "expected.json").read_text())["codes"]))
    sources.read(GAMES, mangled(rng, code.encode()).decode(errors="surrogateescape"))


def level_codes(rng, folder):
    """With the checksum put right, so as to get past the door."""
    spec = rng.choice(list(GAMES.values()))
    draft = spec.editing.blank
    text = mangled(rng, (draft.cells + "name=a\ntarget=3").encode())
    walls = rng.randbytes(-(-len(draft.walls) // 4))
    payload = (
        bytes([127, 1, draft.width - 1, draft.height - 1]) + walls + zlib.compress(text, 9, -15)
    )
    use(
        share_code.encode_payload(
            spec, mangled(rng, payload) if rng.random() < 0.3 else payload
        ).encode()
    )


def replays(rng, folder):
    """Mostly with a value changed and the checksum put right, so as to get past the door."""
    content = rng.choice(sorted(KEPT.glob("*.replay"))).read_bytes()
    if rng.random() < 0.2:
        return use(mangled(rng, content))
    holder = (document := json.loads(content))["recording"]
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key]) or rng.random() < 0.1:
            break
        holder = holder[key]
    holder[key] = rng.choice(VALUES)
    body = json.dumps(document["recording"]).replace(" ", "")
    return use(
        json.dumps(document | {"check": hashlib.sha256(body.encode()).hexdigest()[:32]}).encode()
    )


def their_replays(rng, folder):
    name = rng.choice(list(FILES))
    content = bytearray(mangled(rng, FILES[name]) if rng.random() < 0.5 else FILES[name])
    for _ in range(rng.choice([0, 1, 2])):  # A size that it states.
        at = rng.randrange(len(content) + 1)
        content[at : at + 2] = rng.choice([b"\xff\xff", b"\0\0", rng.randbytes(2)])
    complete(facts(sources.from_bytes(GAMES, bytes(content), name)))


def tracks(rng, folder):
    packed = struct.pack("<9i", 16, 0, 5, 0, 1, 8, 8, 120, -4)
    list(
        Track.decode(
            mangled(rng, zlib.compress(packed))
            if rng.random() < 0.3
            else zlib.compress(mangled(rng, packed))
        )
    )


def packs(rng, folder):
    shipped = ROOT / "assets" / "packs" / "classic"
    files = {name: (shipped / name).read_bytes() for name in ("pack.toml", "sounds/focus.wav")}
    files["mines/flag.png"] = png()
    name = rng.choice([*files, "pack.toml", None])
    path = zipped(
        folder / "pack.zip", {n: mangled(rng, c) if n == name else c for n, c in files.items()}
    )
    if name is None:
        path.write_bytes(mangled(rng, path.read_bytes()))
    assert len(Pack(path).colour("text")) == 4


def settings(rng, folder):
    from game.ui.preferences import SECTIONS

    (folder / "settings.toml").write_bytes(mangled(rng, (KEPT / "settings.toml").read_bytes()))
    Settings(folder, SECTIONS).change("sound", volume=5)()


READERS = {
    reader.__name__: reader
    for reader in (
        boards,
        typed,
        pictures,
        levels,
        codes,
        level_codes,
        replays,
        their_replays,
        tracks,
        packs,
        settings,
    )
}


def main(count):
    import resource
    import signal

    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    with tempfile.TemporaryDirectory() as folder:
        for name, reader in READERS.items():
            for seed in range(count):
                print(name, seed, flush=True)
                signal.setitimer(
                    signal.ITIMER_VIRTUAL, 10
                )  # Of processor time; it ends the process.
                with suppress(GridcadeError):
                    reader(Random(seed), Path(folder))


@pytest.mark.skipif(sys.platform == "win32", reason="the caps need a Unix")
@pytest.mark.parametrize("count", [200, pytest.param(10_000, marks=pytest.mark.long)])
def test_every_reader_gives_a_result_or_a_refusal(libraries, count):
    command = [sys.executable, "-m", "tests.test_fuzz", str(count)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, (done.stdout.splitlines()[-1:], done.stderr)


if __name__ == "__main__":
    main(int(sys.argv[1]))
