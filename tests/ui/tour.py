"""Every scene, one after another."""

from game.catalog import GAMES
from tests.helpers import route


def tour(ui):
    """Yields each scene's name while it is showing."""
    ui.play("mines", "expert", seed=1)
    yield "mines"
    ui.keys("space", "h")
    yield "hint"
    ui.click_cell(*divmod(ui.game.deal.layout.mined[0], 30)[::-1])
    ui.wait(1)
    yield "results below"
    ui.play("snake")
    yield "snake"
    ui.keys("up", "p")
    yield "paused"
    ui.keys("up", "up")
    ui.wait(3)
    yield "snake results"
    ui.keys(*(move.direction.name.lower() for move in route(ui.play("maze").deal.layout)))
    ui.wait(1)
    yield "results beside"
    ui.keys("r", "down", "right")
    yield "maze"
    ui.keys("escape")
    yield "pause menu"
    for name in GAMES:
        ui.go.play(GAMES[name])
        ui.keys("f1")
        yield f"help for {name}"
        ui.go.go_to_menu()
        ui.press(f"custom {name}")
        yield f"board for {name}"
        ui.go.go_to_menu()
        if GAMES[name].campaign:
            ui.press(f"levels {name}")
            yield f"levels of {name}"
    yield "menu"
    footer = [spot.name for spot in ui.page().spots[-6:-2]]
    for name in footer:
        ui.go.go_to_menu()
        ui.press(name)
        yield name
        for tab in (f"tab {number}" for number in (1, 2, 0)):
            if ui.page().named(tab):
                ui.press(tab)
                yield f"{name} {tab}"
        if ui.page().named("game 0"):
            ui.press("game 0")
            ui.wait()
            yield "replay"
