"""Random input to the real scenes, and what is left behind by many games."""

import gc
import math
import tracemalloc
from random import Random

import esper
import pytest

from game.catalog import GAMES
from game.core.controls import Gesture
from game.core.values import replace
from game.formats import sources
from game.runtime.deal import choose
from game.ui.shell import Screen
from systems.render.batch import upload
from tests.helpers import random_setup
from tests.mines.replays import FILES, collection_in
from tests.packs.making import folder, png

MENU_KEYS = ["up", "down", "left", "right", "enter", "space", "tab", "delete", "ctrl+v", "7"]
LEFT_OUT = {"quit", "fullscreen", "screenshot"}
GRIDS = {"square", "hex", "triangle", "circle"}


def every_page(kind=Screen):
    """The names of all the pages that the program has."""
    own = {kind.__name__} if kind.__name__.endswith("Scene") else set()
    return own.union(*map(every_page, kind.__subclasses__()))


def visit(ui, rng, collection):
    """Places that lie too deep for random keys to come upon often."""
    shell, spec, maze, mines = (
        ui.shell,
        rng.choice(list(GAMES.values())),
        GAMES["maze"],
        GAMES["mines"],
    )
    replay = collection / rng.choice(list(FILES))
    recording = sources.read(GAMES, str(replay)).recording
    pages, blank = ui.pages, maze.editing.blank
    wider = blank.resized(20, 9)

    def press(*names):
        """A notice or a dialog may be in the way."""
        for name in names:
            if ui.page().named(name):
                ui.press(name)

    places = [
        *[lambda: pages.open_editor(shell, spec)] * 3,
        lambda: (pages.open_editor(shell, spec), ui.keys("t")),
        lambda: (pages.open_editor(shell, spec), press("rules")),
        lambda: ui.open(pages.MyLevelsScene, spec),
        lambda: ui.open(pages.PrintScene, maze),
        lambda: ui.open(pages.NamesScene, maze, ["Al"], len),
        lambda: ui.open(pages.ShapesScene, rng.choice([maze, mines])),
        lambda: ui.play("maze", grid=rng.choice(["hex", "triangle", "circle"]), width=6, height=5),
        lambda: ui.play("mines", grid="hex", outline="heart"),
        lambda: ui.open(pages.WaysScene, spec),
        lambda: ui.open(pages.LevelsScene, rng.choice([maze, GAMES["snake"]])),
        lambda: ui.open(pages.WorldWonScene, maze, maze.campaign.worlds[0]),
        lambda: ui.open(pages.FinaleScene, maze),
        lambda: shell.play_level(maze, rng.randint(84, 137)),
        lambda: ui.play("snake", mode="run", rule="sprint", speed=30),
        lambda: pages.open_way(shell, spec, rng.choice(spec.ways)),
        lambda: ui.open(pages.CourseScene, mines),
        lambda: pages.open_lesson(shell, mines, rng.randrange(len(mines.coach.lessons))),
        lambda: ui.open(pages.PracticeScene, mines),
        lambda: (ui.open(pages.PracticeScene, mines), press("habits")),
        lambda: pages.open_practice(shell, mines, "par"),
        lambda: pages.open_drafts(shell, spec),
        lambda: shell.open(pages.WhichVersionScene(shell, maze, replay, blank, wider, id)),
        lambda: press("Settings", "tab 1", rng.choice(["sheet", "new pack"])),
        lambda: pages.watch(shell, recording, review=True),
        lambda: ui.open(pages.FiguresScene, recording),
        lambda: ui.open(pages.MakingScene, maze, choose(maze, "small")),
        lambda: ui.open(pages.PlayersScene, shell.redraw),
        lambda: ui.app.drop(replay),
        lambda: ui.app.drop(collection),
    ]
    shell.go_to_menu()
    rng.choice(places)()


def monkey(ui, rng, pack):
    """One random thing that a player could do."""
    app, (width, height), chance = ui.app, ui.window.get_size(), rng.random()
    x, y = rng.uniform(-9, width + 9), rng.uniform(-9, height + 9)
    if chance < 0.3:
        bound = [
            key
            for name, keys in app.shell.bindings.bound.items()
            if name not in LEFT_OUT
            for key in keys
        ]
        pads = ["pad_a", "pad_b", "pad_x", "pad_y", "pad_up", "pad_left", "pad_start"]
        key = rng.choice(bound + pads)
        app.keyboard.down(key, rng.randrange(2) if key in pads else None)
        if rng.random() < 0.9:
            app.keyboard.up(key.rpartition("+")[2])
    elif chance < 0.62:
        app.keyboard.down(key := rng.choice(MENU_KEYS))
        app.keyboard.up(key)
        app.keyboard.type(key if len(key) == 1 else "")
    elif chance < 0.7 and (spots := app.shell.lay_out().spots):
        ui.press(rng.choice(spots).name)
    elif chance < 0.86:
        gesture, button = (
            rng.choice([Gesture.PRESS, Gesture.RELEASE]),
            rng.choice(["left"] * 4 + ["right", "middle"]),
        )
        app.mouse.button(gesture, button, x, y, rng.random() < 0.1)
    elif chance < 0.95:
        app.mouse.move(x, y)
    elif chance < 0.975:
        app.mouse.scroll(x, y, rng.choice([-3, -1, 0.4, 1, 3]))
    elif chance < 0.98:
        app.shell.go_to_menu()
        ui.press(rng.choice(app.shell.lay_out().spots[:-1]).name)
    elif chance < 0.985:
        app.let_go()
        app.shell.scene.lose_focus()
    elif chance < 0.989:
        visit(ui, rng, pack.parent / "collection")
    elif chance < 0.996:
        spec = rng.choice(list(GAMES.values()))
        app.shell.play(spec, replace(random_setup(spec, rng), seed=None))
    elif chance < 0.998:
        ui.window.set_size(rng.randint(640, 900), rng.randint(480, 700))
    else:
        folder(
            pack, {"maze/player.png": png(size=(rng.randint(1, 99), 9))[: rng.choice([30, 999])]}
        )
        app.preferences.change("display", pack=str(pack))
        app.shell.act("reload")


@pytest.mark.parametrize(
    "seed, count, drawn_every",
    [(1, 3000, 10), *(pytest.param(n, 100_000, 100, marks=pytest.mark.long) for n in range(2, 12))],
)
def test_a_monkey_raises_no_exception(ui, tmp_path, monkeypatch, seed, count, drawn_every):
    collection_in(tmp_path / "collection")
    monkeypatch.setattr("game.ui.scenes.sharing.show", lambda path: None)
    rng, scenes, grids = Random(seed), set(), set()
    monkeypatch.setattr("secrets.randbits", Random(seed).getrandbits)
    monkeypatch.setattr(ui.window, "follow", lambda display: None)
    ui.resize(640, 480)
    for number in range(count):
        if number % 200 == 0:
            ui.load_for(rng.choice([0, math.inf]))
        monkey(ui, rng, tmp_path / "pack")
        ui.wait(rng.choice([0, 0, 1 / 60, 0.1]))
        scenes.add(type(ui.scene).__name__)
        if display := getattr(ui.scene, "display", None):
            grids.add(display.view.board.grid.name)
        if number % drawn_every == 0:
            ui.app.draw()
            ui.window.flip()
    assert len(scenes) >= 7 and ui.history()
    assert count < 100_000 or (every_page() - scenes, grids) == (set(), GRIDS)


@pytest.mark.parametrize("count", [60, 1000])
@pytest.mark.long
def test_new_games_leave_no_memory_worlds_or_textures_behind(ui, count):
    def left_after(games):
        for number in range(games):
            ui.play(list(GAMES)[number % 3], width=10, height=8, seed=number % 6)
            ui.keys("right", "down", "space")
            ui.app.draw()
        ui.history()
        ui.written()
        gc.collect()
        ui.window.ctx.gc()
        textures = len(ui.window.ctx.default_atlas.textures)
        return tracemalloc.get_traced_memory()[0], len(esper.list_worlds()), textures

    ui.resize(640, 480)
    tracemalloc.start()
    try:
        before, after = left_after(24), left_after(count - count % 6)
    finally:
        tracemalloc.stop()
    assert after[0] - before[0] < 300_000 and after[1] == before[1] and after[2] <= before[2] + 10


def test_past_packs_leave_the_atlas_though_something_still_refers_to_them(ui):
    atlas, theme = ui.window.ctx.default_atlas, ui.app.theme
    past, before = [], len(atlas.textures)
    for _ in range(5):
        past.append(theme.painter)
        upload(theme.painter.fonts.texture(str(number), 8, False) for number in range(100))
        upload(theme.art.sprite("maze/floor", size, 1) for size in range(1, 100))
        theme.use_pack(theme.pack)
    assert len(atlas.textures) <= before
