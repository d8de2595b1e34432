import esper

from components.common import Board, Wall
from components.grid import DEGREES
from components.maze import Par
from game.catalog import GAMES
from tests.helpers import dealt, keys_for, route


def walk(ui, moves):
    ui.keys(*(move.direction.name.lower() for move in moves))
    ui.wait(1)


def test_fog_gives_nothing_away_on_the_board_or_the_minimap(ui, tmp_path):
    pictures = []
    for hidden in ("$....B", "B##..$"):
        rows = ["A..#" + "." * 200, "##.#" + hidden + "." * 194, "#" * 2 + "." * 202]
        (tmp_path / "m").write_text("\n".join(["fog: yes", *rows]))
        ui.window.on_file_drop(0, 0, [str(tmp_path / "m")])
        ui.loaded()
        ui.come_to_rest()
        pictures.append(ui.picture())
        assert ui.camera.scrolls
    assert pictures[0] == pictures[1]


def test_the_maze_that_is_watched_being_carved_is_the_one_that_is_played(ui):
    ui.press("ways maze", "Plain maze", "custom")
    ui.press("seed")
    ui.keys("7")
    ui.press("Watch it made")
    ui.wait(15)
    cells = ui.scene.playback.simulation.get(Board).cells
    carved = bytes(esper.component_for_entity(cell, Wall).sides for cell in cells)
    ui.press("Play it")
    assert carved == ui.loaded().deal.layout.walls == dealt(GAMES["maze"], seed=7).layout.walls


def test_a_hints_arrows_point_along_the_route(ui):
    game = ui.play("maze", seed=1)
    ui.keys("h")
    ui.app.draw()
    ways = [move.direction for move in route(game.deal.layout)]
    facing = list(ui.scene.display.view.frame.facing.values())
    assert len(facing) == 12 and facing == [DEGREES[way] for way in ways[1:13]]


def test_after_a_win_the_shortest_route_runs_out_to_the_goal_and_the_screen_comes_to_rest(ui):
    game = ui.play("maze", seed=1)
    for key in keys_for(game.deal.layout):
        ui.app.draw()
        ui.keys(key)
    view, counts = ui.scene.display.view, []
    for _ in range(120):
        ui.wait(1 / 60)
        ui.app.draw()
        cells = game.get(Par).sides
        counts.append(sum(view.layers[0]._sprite(c).texture is view.tile(c) for c in cells))
    assert counts[0] <= counts[10] < counts[-1] == len(cells) and not view.animating
