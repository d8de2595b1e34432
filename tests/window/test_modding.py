import json
import re
from pathlib import Path

from game.packs.pack import Pack
from tests.packs.making import folder, png
from tests.window.desktop import ROOT, until
from tests.window.looking import area_of
from tests.window.neighbour import drag

NOTICE_RED = "#" + bytes(Pack().colour("danger")[:3]).hex()


def test_saving_a_picture_shows_mid_game_and_a_broken_one_is_named(launch, gridcade):
    pack = Path(gridcade("pack new mine").out.strip())
    player = pack / "maze" / "player.png"
    program = launch("play maze --size 3x1 --pack mine")
    program.keys("Right")
    player.write_bytes(png("#ff0000"))
    until(lambda: area_of(program.picture(), "#ff0000") > 5000, "the new picture")
    player.write_bytes(png("#00ff00")[:40])
    files = {path: path.stat().st_mtime_ns for path in pack.rglob("*")}
    until(lambda: area_of(program.picture(), NOTICE_RED) > 500, "the notice")
    assert area_of(program.picture(), "#ff0000") > 5000
    program.keys("F5", "Right")
    assert json.loads(until(lambda: gridcade("history --json").out))["steps"] == 2
    assert "player.png: not a whole PNG" in program.quit()[1]
    assert files == {path: path.stat().st_mtime_ns for path in pack.rglob("*")}


def test_a_board_and_a_pack_can_be_dragged_onto_the_window(launch, tmp_path):
    program, board = launch(), tmp_path / "我的 maze.txt"
    board.write_text("+--+--+\n|S  G |\n+--+--+")
    assert not drag(program, board, ["text/plain"])
    assert drag(program, board, ["text/uri-list"])
    until(lambda: program.title == "Maze — Gridcade", "the maze")
    folder(pack := tmp_path / "pack", {"maze/player.png": png("#ff0000")})
    assert drag(program, pack, ["TEXT", "STRING", "text/plain", "text/uri-list"])
    until(lambda: area_of(program.picture(), "#ff0000") > 5000, "the pack's picture")
    assert program.quit() == (0, "")


def test_the_tutorial_works_word_for_word(launch, gridcade):
    page = (ROOT / "docs" / "modding.md").read_text(encoding="utf-8")
    steps = page.split("## Restyle a game in two minutes")[1].split("\n\n")[1]
    new, play, add, check = re.findall("`gridcade (.*?)`", steps)
    picture, colour, manifest = re.findall("`(?!gridcade)(.*?)`", steps)
    pack = Path(gridcade(new).out.strip())
    program = launch(play)
    (pack / picture).write_bytes(png("#ff0000"))
    until(lambda: area_of(program.picture(), "#ff0000") > 500, "the new head")
    for key in ("Up", "Left", "Down", "Right") * 2:  # Wherever the food is, it is the same head.
        program.keys(key)
        assert area_of(program.picture(), "#ff0000") > 500
    text = (pack / manifest).read_text()
    (pack / manifest).write_text(re.sub(f"(?m)^{colour} = .*", f'{colour} = "#0000ff"', text))
    until(lambda: area_of(program.picture(), "#0000ff") > 20_000, "the new colour")
    Path(gridcade(add).out.strip()).write_bytes(png("#00ff00"))
    until(lambda: area_of(program.picture(), "#00ff00") > 50_000, "the new floor")
    assert "no problems" in gridcade(check).out and program.quit() == (0, "")
