"""`App` wires the window's parts together, and handles the actions that work on every screen."""

import io
from collections.abc import Mapping
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

import arcade

from game.catalog import GAMES, PROBLEMS
from game.core.words import _
from game.formats.files import write_bytes
from game.storage.home import home
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.input.controllers import Controllers
from game.ui.platform.window import GameWindow
from game.ui.preferences import Preferences
from game.ui.scenes.help import toggle_help
from game.ui.scenes.incoming import open_dropped
from game.ui.scenes.main_menu import MenuScene
from game.ui.scenes.playing.scene import PlayScene
from game.ui.shell import Shell
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import cycled
from systems.render.batch import aim


class App:
    def __init__(self, window: GameWindow, settings: Settings) -> None:
        self.window, self.settings = window, settings
        self._is_closed = False
        self.told_to_quit = False
        """The window closes between frames, since a signal may come in the middle of a tick."""
        self.notices = Notices()
        self.theme = Theme(settings, self.notices)
        self.store = Store(home(), self.notices.warn)
        self.store.run(settings.create)
        for problem in (*PROBLEMS, *settings.problems):
            self.notices.warn(problem)
        PROBLEMS.clear()
        self.preferences = Preferences(settings, self.store, self._apply)
        self.shell = Shell(
            window, settings, self.theme, self.notices, self._act, self.store, self.preferences
        )
        self.keyboard, self.mouse = self.shell.keyboard, self.shell.mouse
        self.controllers = Controllers(self.keyboard, self)
        self.shell.menu = MenuScene(self.shell)
        self.shell.boards = {name: PlayScene(self.shell, spec) for name, spec in GAMES.items()}
        self.shell.go_to_menu()

    def close(self) -> None:
        """Save everything. A fault in one game does not keep the others from being saved."""
        if self._is_closed:
            return
        self._is_closed = True
        with ExitStack() as last_first:
            last_first.callback(self.notices.update, 0)
            last_first.callback(self.theme.close)
            last_first.callback(self.store.close)
            for open_game in self.shell.open_games.values():
                last_first.callback(open_game.close)
            for scene in self.shell.scenes:
                last_first.callback(scene.close)

    def _apply(self, changed: Mapping[str, object]) -> None:
        self.theme.follow_settings("pack" in changed)
        if changed.keys() & {"fullscreen", "width"}:
            self.shell.scene.interrupt()
            self.window.follow(self.settings["display"])
        self.shell.set_title()
        self.redraw()

    def _act(self, action: str) -> None:
        scene = self.shell.scene
        if action.startswith("game_"):
            self.shell.play(GAMES[action.removeprefix("game_")])
        elif action == "next_game":
            self.shell.play(cycled(list(GAMES.values()), scene.spec, 1))
        elif action == "help":
            toggle_help(self.shell, scene.subject)
        elif action == "fullscreen":
            self.preferences.change("display", fullscreen=not self.window.fullscreen)
        elif action == "mute":
            self.preferences.change("sound", mute=not self.settings["sound"]["mute"])
            self.notices.say(_("Sound off") if self.settings["sound"]["mute"] else _("Sound on"))
        elif action == "reload":
            self.theme.reload()
        elif action == "screenshot":
            self.notices.clear_brief()
            self.draw()
            self.notices.say(_("Screenshot: {path}").format(path=save_screenshot(self.store)), 5)
            self.redraw()
        elif action == "quit":
            self.quit()
        else:
            scene.act(action)

    # For the window.

    @property
    def dirty(self) -> bool:
        return self.shell.dirty

    @property
    def is_typing(self) -> bool:
        return self.shell.is_typing

    def update(self, seconds: float) -> None:
        self.controllers.update(seconds)
        if self.store.deliver():
            self.redraw()
        self.shell.update(seconds)

    def draw(self) -> None:
        self.shell.thumbnails.spent = 0
        self.shell.draw()

    def redraw(self) -> None:
        self.shell.redraw()

    def let_go(self) -> None:
        self.shell.let_go()

    def lose_focus(self) -> None:
        self.shell.scene.lose_focus()

    def set_in_front(self, is_in_front: bool) -> None:
        self.shell.is_in_front = is_in_front
        self.shell.note_activity()

    def drop(self, *paths: Path) -> None:
        open_dropped(self.shell, paths)

    def remember_size(self, width: int, height: int) -> None:
        self.store.run(self.settings.change("display", width=width, height=height))

    def quit(self) -> None:
        self.told_to_quit = True

    # For controllers.

    def wake(self) -> None:
        self.window.wake()

    def controller_found(self) -> None:
        self.notices.say(_("Controller connected"))
        self.redraw()

    def controller_failed(self, error: Exception) -> None:
        self.notices.warn(_("A controller cannot be used: {cause}").format(cause=error))

    def controller_lost(self, any_left: bool) -> None:
        if self.shell.bindings.pad:
            self.lose_focus()
            self.shell.bindings.pad = any_left
        self.notices.say(_("Controller disconnected"))
        self.redraw()


def save_screenshot(store: Store) -> Path:
    """Save a picture of the frame just drawn. Returns the path that it is being written to."""
    aim()
    picture = arcade.get_image().convert("RGB")
    path = home() / "screenshots" / f"{datetime.now():%Y%m%d-%H%M%S-%f}.png"

    def write() -> None:
        content = io.BytesIO()
        picture.save(content, "PNG")
        write_bytes(path, content.getvalue())

    store.run(write)
    return path
