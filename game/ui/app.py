"""The program behind the window: a stack of scenes, and a table for each game."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.core.deal import Deal, choose
from game.core.options import Setup
from game.core.sources import Playable, Recipe, Replay
from game.core.spec import AnySpec
from game.core.words import _
from game.storage.home import home
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.bindings import Bindings
from game.ui.boards import Demos
from game.ui.keyboard import Keyboard
from game.ui.mouse import Mouse
from game.ui.notices import Notices
from game.ui.pads import Pads
from game.ui.page import Page
from game.ui.painter import scale_for
from game.ui.scene import Scene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.replay import ReplayScene
from game.ui.screenshot import take_screenshot
from game.ui.skin import Skin
from game.ui.table import Table
from game.ui.widgets import cycled
from systems.render.batch import aim
from systems.render.rect import Rect

if TYPE_CHECKING:
    from game.ui.window import GameWindow


class App:
    def __init__(self, window: GameWindow, settings: Settings) -> None:
        self.window = window
        self.settings = settings
        self.dirty = True
        """Whether the screen is out of date. A still screen is not drawn again."""
        self.told_to_quit = False
        """The window closes between frames, since a signal may come in the middle of a tick."""
        self.notices = Notices()
        self.skin = Skin(settings, self.notices)
        self.bindings = Bindings(settings["keys"])
        self.keyboard, self.mouse, self.pads = Keyboard(self), Mouse(self), Pads(self)
        self.store = Store(home(), self.notices.warn)
        self.store.write_file(settings.create)
        for problem in settings.problems:
            self.notices.warn(problem)
        self.tables = {
            name: Table(spec, self.store, self.notices.warn) for name, spec in GAMES.items()
        }
        self.demos = Demos()
        self.scenes: list[Scene] = [MenuScene(self)]
        self._boards = {name: PlayScene(self, table) for name, table in self.tables.items()}
        self._hover = ""

    def close(self) -> None:
        """Save everything. A fault in one game does not keep the others from being saved."""
        with ExitStack() as last_first:
            last_first.callback(self.notices.update, 0)
            last_first.callback(self.skin.close)
            last_first.callback(self.store.close)
            for table in self.tables.values():
                last_first.callback(table.stop)
                last_first.callback(table.cancel)
            for scene in self.scenes:
                last_first.callback(scene.close)

    def quit(self) -> None:
        self.told_to_quit = True

    def set(self, section: str, **values: object) -> None:
        """Change settings, apply them and remember them."""
        self.store.write_file(self.settings.change(section, **values))
        self.skin.follow_settings()
        if values.keys() & {"fullscreen", "width"}:
            self.scene.interrupt()
            self.window.follow(self.settings["display"])
        self._set_title()
        self.dirty = True

    # Scenes.

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def show(self, *scenes: Scene) -> None:
        """Make these the scenes, bottom first."""
        self.let_go()
        self.scene.leave()
        for scene in self.scenes:
            if scene not in scenes:
                scene.close()
        self.scenes = list(scenes)
        self.notices.hush()
        self.scene.enter()
        self._set_title()

    def open(self, scene: Scene) -> None:
        self.show(*self.scenes, scene)

    def back(self) -> None:
        if len(self.scenes) > 1:
            self.show(*self.scenes[:-1])

    def go_to_menu(self) -> None:
        self.show(self.scenes[0])

    def play(self, spec: AnySpec, setup: Setup | None = None) -> None:
        """Go to a game's board. It is a new one if the game has none, or given a setup."""
        table = self.tables[spec.name]
        if setup:
            table.new(setup)
        table.resume()
        self.show(self.scenes[0], self._boards[spec.name])

    def begin(self, first: AnySpec | Playable) -> None:
        """Go to what the command line asked for."""
        if isinstance(first, Replay):
            self.show(self.scenes[0], ReplayScene(self, first.recording.deal.spec, first.recording))
        elif isinstance(first, Recipe):
            self.play(first.spec, first.setup)
        elif isinstance(first, Deal):
            self.tables[first.spec.name].open(first)
            self.play(first.spec)
        else:
            self.tables[first.name].setup = choose(first)
            self.play(first)

    def sure(self, table: Table, what: str) -> bool:
        """Whether a table's board may be replaced: mid-game, only on a second press."""
        question = _("Press again to give up the game of {game} in progress")
        return not table.unfinished or self.notices.confirmed(
            f"{table.spec.name} {what}", question.format(game=_(table.spec.title))
        )

    def _set_title(self) -> None:
        spec = self.scene.spec
        title = f"{_(spec.title)} — Gridcade" if spec else "Gridcade"
        if title != self.window.caption:
            self.window.set_caption(title)

    # Frames.

    def update(self, seconds: float) -> None:
        self.pads.update(seconds)
        if action := self.keyboard.repeater.due(seconds):
            self.act(action)
        self.scene.update(seconds)
        self.dirty |= self.skin.update()
        self.dirty |= self.notices.update(seconds)

    def draw(self) -> None:
        self.dirty = False
        aim()
        self.window.clear(self.skin.art.colour("background"))
        page = self.lay_out(live=True)
        hover = spot.name if (spot := page.at(*self.mouse.at)) else ""
        self._hover, self.dirty = hover, self.dirty or hover != self._hover
        self.notices.compose(page)
        page.paint.flush()
        if not self.demos.wanted:
            self.demos.wanted = self.dirty = True

    def lay_out(self, live: bool = False) -> Page:
        """Compose the top scene: to draw it, or only to learn where its spots are."""
        width, height = self.window.get_framebuffer_size()
        painter, scene = self.skin.painter, self.scene
        painter.begin(scale_for(width, height, self.settings["display"]["scale"] / 100), live)
        area = Rect(0, 0, width / painter.scale, height / painter.scale)
        if live and scene.overlay:
            behind = next(scene for scene in reversed(self.scenes) if not scene.overlay)
            behind.compose(Page(painter, area, _accent(behind), focus="none"))
        page = Page(painter, area, _accent(scene), scene.focus, self._hover, self.mouse.held)
        scene.compose(page)
        if page.named(page.focus):
            scene.focus = page.focus
        elif scene.focus:  # What had the focus has gone.
            scene.focus, self.dirty = "", True
        return page

    # Actions.

    def let_go(self) -> None:
        """Forget what is held down."""
        self.keyboard.repeater.clear()
        self.mouse.let_go()
        self.dirty = True

    def act(self, action: str) -> None:
        self.dirty = True
        spec = self.scene.spec
        if action.startswith("game_"):
            self.play(GAMES[action.removeprefix("game_")])
        elif action == "next_game":
            self.play(cycled(list(GAMES.values()), spec, 1))
        elif action == "help" and isinstance(self.scene, HelpScene):
            self.back()
        elif action == "help":
            self.open(HelpScene(self, spec))
        elif action == "fullscreen":
            self.set("display", fullscreen=not self.window.fullscreen)
        elif action == "mute":
            self.set("sound", mute=not self.settings["sound"]["mute"])
            self.notices.say(_("Sound off") if self.settings["sound"]["mute"] else _("Sound on"))
        elif action == "reload":
            self.skin.reload()
        elif action == "screenshot":
            take_screenshot(self)
        elif action == "quit":
            self.quit()
        else:
            self.scene.act(action)


def _accent(scene: Scene) -> str:
    return scene.spec.name if scene.spec else "accent"
