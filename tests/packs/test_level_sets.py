"""Sets of levels, as people really zip them."""

import pytest

from game.catalog import GAMES
from game.core.jobs import complete
from game.packs import level_sets
from game.packs.pack import Pack
from tests.packs.making import folder, zipped

CORRIDOR = "+---+---+\n| S   G |\n+---+---+\n"


def names_in(pack):
    sets = complete(level_sets.reading(GAMES["maze"], Pack(pack), pytest.fail))
    return [level.deal.name for each in sets for level in each.levels]


def test_levels_come_in_the_order_of_their_numbers_without_the_readme(home, tmp_path):
    files = dict.fromkeys(("1.txt", "10.txt", "2.txt", "preview maze.txt"), CORRIDOR)
    files |= {"README.txt": "Have fun!", "LICENSE": "Mine", "3.txt": "MAZE-0480R-189NM"}
    pack = folder(tmp_path / "pack", {f"levels/{name}": text for name, text in files.items()})
    assert names_in(pack) == ["1", "2", "3", "10", "preview maze"]


def test_a_zipped_folder_with_a_readme_is_a_set(tmp_path):
    files = {"set/a.txt": CORRIDOR, "set/README.md": "Have fun!"}
    assert level_sets.is_a_set(zipped(tmp_path / "set.zip", files))


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_names_are_read_in_the_encoding_that_the_zip_does_not_state(home, tmp_path, encoding):
    name = "迷宫一".encode(encoding)
    path = zipped(tmp_path / "set.zip", {f"levels/{'x' * len(name)}.txt": CORRIDOR})
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))
    assert names_in(path) == ["迷宫一"]
