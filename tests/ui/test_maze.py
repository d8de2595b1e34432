import esper

from components.common import Board, Result, Wall
from game.catalog import GAMES
from tests.helpers import dealt, route
from tests.packs.making import folder


def walk(ui, moves):
    ui.keys(*(move.direction.name.lower() for move in moves))
    ui.wait(1)


def test_a_level_earns_stars_opens_the_next_and_is_remembered(ui):
    ui.press("levels maze")
    assert not ui.page().named("level 2")
    ui.keys("enter")
    walk(ui, route(ui.loaded().deal.layout))
    ui.press("Next level")
    best = route(ui.loaded().deal.layout)
    ui.keys(*[best[0].direction.name.lower(), "backspace"] * 4)
    walk(ui, best)
    ui.restart()
    ui.press("levels maze")
    assert ui.go.keepers["maze"].stars == {"level 1": 3, "level 2": 2}
    assert ui.scene.focus == "level 3"


def test_a_level_won_by_the_autopilot_earns_one_star(ui):
    ui.press("levels maze")
    ui.keys("enter", "f9")
    ui.wait(5)
    assert [(game["stars"], game["assisted"]) for game in ui.history()] == [(1, True)]


def test_a_packs_mazes_are_in_the_menu(ui, tmp_path):
    pack = folder(tmp_path / "pack", {"levels/one.txt": "name: The Hall\n#A..B#"})
    ui.set("display", pack=str(pack))
    ui.press("levels maze")
    assert "The Hall" in ui.texts()
    ui.press("board 0")
    ui.keys("shift+right")
    ui.wait(1)
    assert ui.game.result is Result.WON


def test_fog_gives_nothing_away_on_the_board_or_the_minimap(ui, tmp_path):
    pictures = []
    for hidden in ("$....B", "B##..$"):
        rows = ["A..#" + "." * 200, "##.#" + hidden + "." * 194, "#" * 2 + "." * 202]
        (tmp_path / "m").write_text("\n".join(["fog: yes", *rows]))
        ui.window.on_file_drop(0, 0, [str(tmp_path / "m")])
        ui.loaded()
        pictures.append(ui.picture())
        assert ui.camera.scrolls
    assert pictures[0] == pictures[1]


def test_the_maze_that_is_watched_being_carved_is_the_one_that_is_played(ui):
    ui.press("custom maze")
    ui.press("seed")
    ui.keys("7")
    ui.press("Watch it made")
    ui.wait(15)
    cells = ui.scene.playback.simulation.get(Board).cells
    carved = bytes(esper.component_for_entity(cell, Wall).sides for cell in cells)
    ui.press("Play it")
    assert carved == ui.loaded().deal.layout.walls == dealt(GAMES["maze"], seed=7).layout.walls
