"""Whatever has a `Look` or a `Floor` is drawn, with no code of its own in any view."""

import esper
import pytest

from components.commands import Undo
from components.common import Board, Event, Mover, Timer, Wall
from components.events import EventKind
from components.grid import LEFT, RIGHT
from components.looks import Look
from components.maze import Run
from game.catalog import GAMES
from game.formats import sources
from game.packs.pack import Pack
from systems.things import create
from tests.conveyor import BELT, MARK
from tests.packs.making import RED, folder, png

BOARDS = {
    "maze": "#######\n#A.%..#\n#....B#\n#######",
    "snake": "game: snake\n......\n...%..\n...>..",
}


def show(ui, tmp_path, text, red):
    ui.app.theme.use_pack(Pack(folder(tmp_path / "pack", {f"{red}.png": png()})))
    ui.pages.begin(ui.shell, sources.from_bytes(GAMES, text.encode(), "board"))
    return ui.loaded()


def red_cells(ui):
    picture, layout = ui.picture(), ui.game.deal.layout
    cells = ((x, y) for y in range(layout.height) for x in range(layout.width))
    return [c for c in cells if picture.getpixel(tuple(map(int, ui.pixel_of(*c)))) == RED[:3]]


@pytest.mark.parametrize("name", BOARDS)
def test_a_conveyor_is_drawn_in_its_cell(ui, conveyors, tmp_path, name):
    show(ui, tmp_path, BOARDS[name], red=BELT.picture)
    assert red_cells(ui) == [(3, 1)]


@pytest.mark.parametrize("name", BOARDS)
def test_a_thing_with_a_look_is_drawn_and_glides_as_it_moves(ui, tmp_path, name):
    show(ui, tmp_path, BOARDS[name].replace(MARK, "."), red="ui/star").enter()
    thing = create((2, 1), Look("ui/star"), Mover(heading=RIGHT), Timer(0, 600))
    assert red_cells(ui) == [(2, 1)]
    ui.keys("down")
    ui.app.draw()
    x, y = ui.scene.display.view.looks.at(thing)
    assert 2 < x < 3 and y == 1
    for _ in range(9):
        ui.wait(1 / 60)
        ui.app.draw()
    assert red_cells(ui) == [(3, 1)]


def test_after_undo_the_player_and_the_trail_are_drawn_as_they_were(ui, conveyors, tmp_path):
    show(ui, tmp_path, BOARDS["maze"], red="maze/trail")
    ui.keys("right")
    ui.set("display", reduced_motion=True)
    board = tuple(map(int, (*ui.pixel_of(0, 0), *ui.pixel_of(6, 3))))
    before = ui.picture().crop(board)
    ui.scene.session.send(Run(RIGHT))
    ui.wait()
    assert (3, 1) in red_cells(ui)
    ui.scene.session.send(Undo())
    ui.wait()
    assert ui.picture().crop(board) == before


def test_a_wall_that_a_mechanic_takes_down_is_no_longer_drawn(ui, tmp_path):
    game = show(ui, tmp_path, "+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+", "maze/wall")
    between = tuple(map(int, ui.pixel_of(0.5, 0)))
    assert ui.picture().getpixel(between) == RED[:3]
    for entity, side in zip(game.get(Board).cells, (RIGHT, LEFT), strict=False):
        esper.component_for_entity(entity, Wall).sides &= ~side
    ui.scene.display.update(0, [Event(EventKind.NUDGE, ((0, 0), (1, 0)))])
    assert ui.picture().getpixel(between) != RED[:3]
