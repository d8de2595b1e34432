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


def corridor(length):
    return "#S" + "." * length + "G#\n"


def installed(*zips, warn=pytest.fail):
    """The width of each level, by its set."""
    for path in zips:
        assert level_sets.is_a_set(path)
        complete(level_sets.installing(path, warn))
    sets = complete(level_sets.reading(GAMES["maze"], Pack(), pytest.fail))
    return {each.title: [level.deal.layout.width - 4 for level in each.levels] for each in sets[1:]}


def test_sets_of_one_name_stay_apart_and_one_that_comes_twice_is_kept_once(tmp_path):
    anna, ben = (
        zipped(tmp_path / f"{n}.zip", {"pack.toml": 'name = "Ours"', "levels/1.txt": corridor(n)})
        for n in (1, 2)
    )
    assert installed(anna, ben, anna, ben) == {"Ours": [1], "Ours 2": [2]}


def test_every_level_arrives_whatever_its_name_or_is_named_with_the_reason(tmp_path):
    names = (
        "Cave.txt",
        "cave.txt",
        "Credits 2.txt",
        "Preview.txt",
        "a" * 70 + "1.txt",
        "a" * 70 + ".txt",
    )
    files = {name: corridor(n) for n, name in enumerate(names)}
    files |= {"twin.txt": corridor(0), "readme.txt": "Hello", "bad.txt": "", "cover.png": "GIF89a"}
    said = []
    found = installed(zipped(tmp_path / "set.zip", files), warn=said.append)
    assert found == {"set": [5, 4, 0, 1, 2, 3, 0]}
    assert [message.split("set.zip")[1][1:20] for message in said] == [
        "bad.txt: it is empt",
        "cover.png: not a bo",
    ]


def test_each_folder_is_a_set_in_a_zip_and_in_a_pack(home, tmp_path):
    names = ("easy/1", "easy/2", "hard/1", "hard/10", "hard/2")
    files = {f"all/levels/{name}.txt": corridor(n) for n, name in enumerate(names)}
    expected = {"worlds · easy": [0, 1], "worlds · hard": [2, 4, 3]}
    pack = zipped(folder(home / "packs", {".keep": ""}) / "worlds.zip", files)
    assert installed() == expected
    assert installed(pack.rename(tmp_path / "worlds.zip")) == expected


def test_a_set_that_is_cancelled_leaves_nothing(home, tmp_path):
    path = zipped(tmp_path / "set.zip", {f"{n}.txt": corridor(n) for n in range(9)})
    job = level_sets.installing(path, pytest.fail)
    next(share for share in job if share > 0.9)
    job.close()
    assert not list((home / "levels" / "maze").iterdir())


def test_a_set_that_has_grown_takes_the_place_of_its_earlier_copy(tmp_path):
    files = {"pack.toml": 'name = "Ours"', "levels/1.txt": corridor(1)}
    first = zipped(tmp_path / "first.zip", files)
    later = zipped(tmp_path / "later.zip", files | {"levels/2.txt": corridor(2)})
    assert installed(first, later, first) == {"Ours": [1, 2]}
