"""Every scene, one after another."""

from pathlib import Path

from components.run import Card, Deed, Deeds, RunState
from components.twists import Arcade, Twist
from game.catalog import GAMES
from game.core.coaching import Costs
from game.core.jobs import complete
from game.core.values import replace
from game.core.words import _
from game.editor.state import Origin
from game.formats import sources
from game.maze.legend import MECHANICS
from game.runtime.deal import deal_level
from game.snake.choices import TWIST_NAMES
from game.storage.home import home
from tests.helpers import dealt, keys_for
from tests.mines.replays import collection_in


def walk(ui):
    ui.keys(*keys_for(ui.loaded().deal.layout))
    while ui.game.idle(60) < 60:
        ui.wait()
    ui.wait(1)


def tour(ui):
    """Yields each scene's name while it is showing."""
    yield from _coach(ui)
    yield from _collection(ui)
    yield from _making(ui)
    yield from _games(ui)
    for name, spec in GAMES.items():
        yield from _pages_of(ui, name, spec)
    ui.shell.go_to_menu()
    ui.wait()
    yield "menu"
    for name in [spot.name for spot in ui.page().spots[-4:]]:
        ui.shell.go_to_menu()
        ui.press(name)
        yield name
        if name == _("Trophies"):
            ui.press(name := _("Statistics"))
            yield name
        for tab in ("tab 1", "tab 2", "tab 3", "tab 0", "view 2", "view 1"):
            if ui.page().named(tab):
                ui.press(tab)
                yield f"{name} {tab}"
        if ui.page().named("game 0"):
            ui.press("game 0")
            ui.wait()
            yield "replay"
    ui.shell.go_to_menu()
    ui.press(ui.page().spots[-1].name, "answer 1")
    yield "code"
    ui.shell.go_to_menu()
    ui.press(ui.page().spots[-2].name, "tab 1", "new pack")
    yield "a new pack"
    ui.press("cancel", "sheet", "maze/door.png")
    yield "a pack's files"


def lose_needlessly(ui):
    game = ui.play("mines", "expert", seed=1)
    ui.keys("space")
    ui.click_cell(*divmod(game.deal.layout.mined[0], 30)[::-1])
    ui.wait(1)


def dealt_drill(ui):
    while ui.scene._dealing:
        ui.wait()
    return ui.scene.drill


def do_the_drill(ui):
    marks = dealt_drill(ui).answer.marks
    ui.click_cell(*next(cell for cell in marks if marks[cell] == "mines/hint_safe"))
    ui.wait(2)
    dealt_drill(ui)


def _coach(ui):
    lose_needlessly(ui)
    ui.pages.review_last_game(ui.shell, GAMES["mines"])
    ui.wait(0.5)
    yield "review"
    ui.open(ui.pages.CourseScene, GAMES["mines"])
    yield "course"
    ui.press("lesson reduced 1-2")
    dealt_drill(ui)
    yield "lesson"
    ui.keys("escape")
    ui.open(ui.pages.PracticeScene, GAMES["mines"])
    ui.wait(0.5)
    ui.press("mistakes")
    dealt_drill(ui)
    yield "drill"
    do_the_drill(ui)
    yield "drills done"
    ui.keys("escape")
    ui.wait(0.5)
    yield "practice"
    ui.scene._record.costs |= {n: Costs(50, {"flags": 900 * n, "corner": 500}) for n in range(7)}
    ui.press("habits")
    yield "habits"
    ui.pages.open_practice(ui.shell, GAMES["mines"], "par")
    dealt_drill(ui)
    yield "par"


def imported(ui, folder):
    ui.app.drop(folder)
    scene = ui.scene
    while scene._task:
        ui.wait()
    ui.wait(0.1)


def _collection(ui):
    imported(ui, collection_in(home() / "collection"))
    yield "players"
    ui.press("done")
    yield "imported"
    ui.scene._show_them()
    ui.wait(0.3)
    ui.press("record")
    yield "imported records"
    ui.press("players", "remove 0")
    yield "removing"
    ui.press("cancel", "done", "view 1", "depth")
    ui.wait(0.5)
    yield "more figures"
    ui.pages.begin(ui.shell, sources.read(GAMES, str(home() / "collection" / "a.avf")))
    ui.wait(1.5)
    yield "their replay"
    ui.open(ui.pages.FiguresScene, ui.scene.playback.recording)
    ui.wait()
    yield "figures"
    ui.shell.go_to_menu()


def checked(ui):
    while ui.scene.state.is_checking:
        ui.wait()
    return [finding.text for finding in ui.scene.state.findings]


def printed(ui):
    ui.wait()
    while ui.scene._task:
        ui.wait()
    return ui.scene.pages


def _making(ui):
    ui.open(ui.pages.MyLevelsScene, GAMES["snake"])
    ui.wait()
    yield "no levels"
    ui.press("new")
    checked(ui)
    yield "snake editor"
    ui.press("rules")
    yield "a level's rules"
    ui.pages.open_editor(
        ui.shell, GAMES["mines"], Origin(dealt("mines", seed=2, first_click="safe", mines=20))
    )
    checked(ui)
    yield "mines editor"
    ui.pages.open_editor(
        ui.shell, GAMES["maze"], Origin(replace(complete(deal_level(GAMES["maze"], 73)), name=""))
    )
    checked(ui)
    ui.keys("h")
    yield "maze editor"
    ui.keys("ctrl+s")
    yield "saving a level"
    ui.keys("enter")
    ui.app.notices.clear_brief()
    ui.keys("t")
    yield "trial"
    ui.keys("t", "escape")
    yield "editor's menu"
    blank = GAMES["maze"].editing.blank
    ui.shell.open(
        ui.pages.WhichVersionScene(
            ui.shell, GAMES["maze"], Path("1"), blank, blank.resized(20, 9), id
        )
    )
    yield "which version"
    ui.keys("escape")
    ui.pages.open_drafts(ui.shell, GAMES["snake"])
    yield "drafts"
    ui.keys("escape")
    ui.open(ui.pages.MyLevelsScene, GAMES["maze"])
    ui.wait()
    yield "my levels"
    ui.open(ui.pages.PrintScene, GAMES["maze"])
    printed(ui)
    yield "print"
    ui.press("tab 1")
    yield "print page"
    ui.open(ui.pages.NamesScene, GAMES["maze"], ["小明", "欧阳娜娜"] * 20, len)
    yield "names"
    ui.shell.go_to_menu()
    for game in ("mines", "maze"):
        ui.open(ui.pages.ShapesScene, GAMES[game])
        ui.press("shape butterfly")
        yield f"{game} shapes"
    ui.press("shape a word")
    yield "word"
    ui.shell.go_to_menu()


def _games(ui):
    ui.play("mines", "expert", seed=1)
    yield "mines"
    ui.keys("space", "h")
    yield "hint"
    ui.click_cell(*divmod(ui.game.deal.layout.mined[0], 30)[::-1])
    ui.wait(1)
    yield "results in the bars"
    ui.press(_details(ui))
    yield "results in full"
    ui.play("snake")
    yield "snake"
    ui.keys("up", "p")
    yield "paused"
    ui.keys("up", "up")
    ui.wait(3)
    yield "snake results"
    yield from _twisted(ui)
    ui.shell.open_games["maze"].level(1)
    ui.shell.play(GAMES["maze"])
    ui.loaded()
    yield "level"
    walk(ui)
    yield "level won"
    ui.open(ui.pages.WorldWonScene, GAMES["maze"], GAMES["maze"].campaign.worlds[0])
    ui.wait(0.6)
    yield "world won"
    ui.shell.open_games["maze"].level(55)
    ui.shell.play(GAMES["maze"])
    ui.loaded()
    yield "puzzle level"
    ui.keys("right", "up", "right")
    ui.wait(1)
    yield "caught"
    ui.keys("h")
    yield "way back"
    ui.play("maze", puzzle=tuple(MECHANICS), difficulty="easy", gems=1, seed=1)
    yield "puzzle"
    ui.keys("f1")
    yield "rules of puzzles"
    ui.play("maze", width=6, height=9)
    walk(ui)
    yield "results beside"
    ui.keys("r", "down", "right")
    yield "maze"
    ui.wait(11)
    ui.keys("escape")
    yield "pause menu"
    ui.shell.play_new(GAMES["maze"], ui.scene.open_game.setup)
    yield "giving up"
    ui.press("cancel")


def _twisted(ui):
    game = ui.play("snake", mode="arcade", seed=1, twists=TWIST_NAMES[:6])
    yield "arcade"
    ui.keys("f9")
    while game.get(Arcade).apples < 7:
        ui.wait()
    yield "twists in play"
    ui.keys("f9")
    game.get(Arcade).offer = [Twist.ICE, Twist.HUNTER]
    ui.wait()
    yield "offer"
    ui.keys("enter")
    yield "twist chosen"
    ui.keys("up")
    ui.wait(8)
    yield "arcade results"
    run = ui.play("snake", mode="run", rule="feast", seed=1).get(RunState)
    yield "run"
    run.offer = [Card.TONGUE, Card.SLIPSTREAM, Card.TWO_HEADS]
    ui.wait()
    yield "cards"
    ui.keys("enter")
    run.skins, ui.game.get(Deeds).best[Deed.LENGTH] = 0, 50
    ui.keys("up")
    ui.wait(8)
    yield "run results"
    ui.open(ui.pages.FinaleScene, GAMES["maze"])
    yield "the end"
    ui.play("snake", "easy", snakes=4, rival="hard", twists=TWIST_NAMES, seed=1)
    yield "party"
    ui.keys("f1")
    ui.press("tab 1")
    yield "rules of the run"
    ui.press("tab 2")
    yield "rules of twists"


def _details(ui):
    return [spot.name for spot in ui.page().spots if spot.focusable][-2]


def _pages_of(ui, name, spec):
    ui.shell.play(spec)
    ui.keys("f1")
    yield f"rules of {name}"
    ui.press(f"tab {1 + len(spec.more_rules)}")
    yield f"controls of {name}"
    ui.shell.go_to_menu()
    ui.press(f"ways {name}")
    yield f"ways of {name}"
    for card in (
        "worlds",
        *(way.title for way in spec.ways if way.choices or way is spec.ways[-1]),
    ):
        if ui.page().named(card):
            ui.press(card)
            yield f"{card} of {name}"
            ui.keys("escape")
    ui.open(ui.pages.BoardOptionsScene, spec)
    yield f"custom of {name}"
