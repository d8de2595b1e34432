"""The program behind the window: a stack of scenes, and a table for each game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.core.deal import choose
from game.core.options import Setup
from game.core.sources import Recipe, Replay, Source
from game.core.spec import AnySpec
from game.core.words import _
from game.packs.pack import Pack
from game.storage.home import home
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui import keys
from game.ui.actions import EVERYWHERE, IN_MENUS, REPEATING
from game.ui.bindings import Bindings
from game.ui.fonts import Fonts
from game.ui.mouse import Mouse
from game.ui.notices import Notices
from game.ui.page import Page
from game.ui.painter import Painter, scale_for
from game.ui.repeat import Repeater
from game.ui.scene import Scene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.replay import ReplayScene
from game.ui.table import Table
from game.ui.widgets import cycled
from systems.render.art import Art
from systems.render.batch import aim
from systems.render.rect import Rect

if TYPE_CHECKING:
    from game.ui.window import GameWindow


class App:
    def __init__(self, window: GameWindow, settings: Settings) -> None:
        self.window = window
        self.dirty = True
        """Whether the screen is out of date. A still screen is not drawn again."""
        self.art = Art(Pack())
        self.bindings = Bindings()
        self.mouse = Mouse(self)
        self.notices = Notices()
        self.settings = settings
        self.store = Store(home(), self.notices.warn)
        self.store.write_file(settings.create)
        for problem in settings.problems:
            self.notices.warn(problem)
        self.tables = {
            name: Table(spec, self.store, self.notices.warn) for name, spec in GAMES.items()
        }
        self.told_to_quit = False
        """The window closes between frames, since a signal may come in the middle of a tick."""
        self.scenes: list[Scene] = [MenuScene(self)]
        self._boards = {name: PlayScene(self, table) for name, table in self.tables.items()}
        self._painter = Painter(self.art, Fonts())
        self._repeater = Repeater()
        self._fullscreen_key = ""
        self._hover = ""

    def use_art(self, art: Art) -> None:
        self.art, self._painter, self.dirty = art, Painter(art, self._painter.fonts), True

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

    def begin(self, first: AnySpec | Source) -> None:
        """Go to what the command line asked for."""
        if isinstance(first, Replay):
            self.show(self.scenes[0], ReplayScene(self, first.recording))
        elif isinstance(first, Recipe):
            self.play(first.spec, first.setup)
        else:
            self.tables[first.name].setup = choose(first)
            self.play(first)

    def sure(self, table: Table, what: str) -> bool:
        """Whether a table's board may be replaced: mid-game, only on a second press."""
        question = _("Press again to give up the game of {game} in progress")
        return not table.unfinished or self.notices.confirmed(
            f"{table.spec.name} {what}", question.format(game=_(table.spec.title))
        )

    def set(self, section: str, **values: object) -> None:
        """Change settings, and remember them."""
        self.store.write_file(self.settings.change(section, **values))
        self.dirty = True

    def quit(self) -> None:
        self.told_to_quit = True

    def close(self) -> None:
        """Save everything."""
        try:
            for table in self.tables.values():
                table.stop()
        finally:
            self.store.close()
            self.notices.update(0)

    def _set_title(self) -> None:
        spec = self.scene.spec
        self.window.set_caption(f"{_(spec.title)} — Gridcade" if spec else "Gridcade")

    # Frames.

    def update(self, seconds: float) -> None:
        if action := self._repeater.due(seconds):
            self.act(action)
        self.scene.update(seconds)
        self.dirty |= self.notices.update(seconds)

    def draw(self) -> None:
        self.dirty = False
        aim()
        self.window.clear(self.art.colour("background"))
        self._hover = spot.name if (spot := self.lay_out().at(*self.mouse.at)) else ""
        page = self.lay_out(live=True)
        self.notices.compose(page)
        self._painter.flush()

    def lay_out(self, live: bool = False) -> Page:
        """Compose the top scene: to draw it, or only to learn where its spots are."""
        width, height = self.window.get_framebuffer_size()
        scale = scale_for(width, height)
        self._painter.begin(scale, live)
        area = Rect(0, 0, width / scale, height / scale)
        if live and self.scene.overlay:
            behind = next(scene for scene in reversed(self.scenes) if not scene.overlay)
            behind.compose(Page(self._painter, area, _accent(behind), focus="none"))
        scene = self.scene
        page = Page(self._painter, area, _accent(scene), scene.focus, self._hover, self.mouse.held)
        scene.compose(page)
        scene.focus = page.focus if page.named(page.focus) else ""
        return page

    # Keys.

    def key_down(self, key: str) -> None:
        self.dirty = True
        scene = self.scene
        action = IN_MENUS.get(key) if scene.is_menu else None
        action = action or self.bindings.action(key, (*scene.controls, *EVERYWHERE))
        if action is None and key == "escape":
            action = "menu"
        if self._types(key) or scene.take_key(key, action) or action is None:
            return
        if action == "fullscreen":
            self._fullscreen_key = keys.base(key)
            return
        if action in REPEATING and scene.repeats(action):
            self._repeater.hold(keys.base(key), action)
        self.act(action)

    def key_up(self, key: str) -> None:
        self._repeater.release(key)
        if key == self._fullscreen_key:  # On the press, the window would be remade under the key.
            self._fullscreen_key = ""
            self.act("fullscreen")

    def type(self, text: str) -> None:
        spot = self.lay_out().named(self.scene.focus) if self.scene.is_menu else None
        if spot and spot.type and (text.isprintable() or text == "\b"):
            spot.type(text)
            self.dirty = True

    def _types(self, key: str) -> bool:
        """A text field takes keys before any hotkey does. Their text arrives by `type`."""
        spot = self.lay_out().named(self.scene.focus) if self.scene.is_menu else None
        if not (spot and spot.type):
            return False
        if key == "backspace":
            self.type("\b")
        elif key == "ctrl+v":
            self.type(self.window.paste())
        return key in ("backspace", "ctrl+v") or keys.is_text(key)

    def let_go(self) -> None:
        """Forget what is held down."""
        self._repeater.clear()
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
            self.scene.leave()
            self.window.toggle_fullscreen()
            self.set("display", fullscreen=self.window.fullscreen)
            self.scene.enter()
        elif action == "quit":
            self.quit()
        else:
            self.scene.act(action)


def _accent(scene: Scene) -> str:
    return scene.spec.name if scene.spec else "accent"
