"""`Shell`: the stack of scenes, with everything that pages share.

A page is one class: a `Screen`. Whatever leads to it imports it, and calls `open` or `link`.
"""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.catalog import GAMES
from game.core.controls import Control
from game.core.jobs import Job
from game.core.options import Option, Setup
from game.core.spec import AnySpec
from game.core.words import _, joined
from game.formats import sources
from game.formats.sources import Playable
from game.runtime.deal import Deal
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.platform.window import GameWindow
from game.ui.play.demos import Demos
from game.ui.play.open_game import OpenGame
from game.ui.play.thumbnails import Thumbnails
from game.ui.preferences import Preferences
from game.ui.toolkit.dialogs import ChoiceScene, FormScene, ProgressScene
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stage import Stage
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Action

T = TypeVar("T")
P = ParamSpec("P")


class Shell(Stage):
    menu: Scene
    boards: Mapping[str, Scene]
    """The main menu and each game's play screen, which `App` makes once."""

    def __init__(
        self,
        window: GameWindow,
        settings: Settings,
        theme: Theme,
        notices: Notices,
        act: Callable[[str], None],
        store: Store,
        preferences: Preferences,
    ) -> None:
        super().__init__(window, settings, theme, notices, act)
        self.window, self.store, self.preferences = window, store, preferences
        self.demos, self.thumbnails = Demos(), Thumbnails(self.redraw)
        self.played_last: AnySpec | None = None
        self.open_games = {
            name: OpenGame(spec, store, notices, lambda: preferences["play"]["quick_restart"])
            for name, spec in GAMES.items()
        }

    def link(
        self, page: Callable[Concatenate["Shell", P], Scene], *args: P.args, **kwargs: P.kwargs
    ) -> Action:
        """An action for a button, which makes a page from these arguments and opens it."""
        return lambda: self.open(page(self, *args, **kwargs))

    def open_only(self, scene: Scene, kind: type[Scene] | None = None) -> None:
        """Open a scene in place of an earlier one of its kind, and of all that is above that."""
        below = takewhile(lambda other: not isinstance(other, kind or type(scene)), self.scenes)
        self.show(*below, scene)

    def go_to_menu(self) -> None:
        self.show(self.menu)

    def play(self, spec: AnySpec, setup: Setup | None = None) -> None:
        """Go to a game's board. It is a new one if the game has none, or given a setup."""
        open_game, self.played_last = self.open_games[spec.name], spec
        if setup:
            open_game.new(setup)
        open_game.resume()
        self.show(self.menu, self.boards[spec.name])

    def play_own(self, level: Deal, its_set: Sequence[Deal]) -> None:
        def play(_checked: Playable) -> None:
            open_game = self.open_games[level.spec.name]
            open_game.own_levels = its_set
            open_game.own_level(level)
            self.play(level.spec)

        self.wait_for(level.name, sources.playable_job(level), play)

    def ask(
        self,
        title: str,
        line: str,
        answers: Mapping[str, Action],
        careful: bool = False,
        way_out: str = "",
    ) -> ChoiceScene:
        """Put a question to the player. With `careful`, Enter alone gives no answer."""
        scene = ChoiceScene(self, self.scene.spec, title, line, answers, way_out or _("Cancel"))
        scene.focus = "cancel" if careful else ""
        self.open(scene)
        return scene

    def replace_game(self, spec: AnySpec, start: Action, asked_by: Control | None = None) -> None:
        """Start another game of this kind, but ask first if that would give one up."""
        open_game = self.open_games[spec.name]
        if not open_game.is_worth_keeping:
            start()
            return
        name = joined((_(spec.title), open_game.label))
        line = _("This game is unfinished: {name}.").format(name=name)
        answers = {_("Give it up"): start}
        self.ask(_("Start another?"), line, answers, True, _("Keep it")).asked_by = asked_by

    def restart(self, spec: AnySpec, start: Action, asked_by: Control | None = None) -> None:
        """As `replace_game`, but with no question on a level, or if the settings say so."""
        if self.open_games[spec.name].restarts_unasked:
            start()
        else:
            self.replace_game(spec, start, asked_by)

    def play_new(self, spec: AnySpec, setup: Setup) -> None:
        self.replace_game(spec, partial(self.play, spec, setup))

    def play_level(self, spec: AnySpec, number: int) -> None:
        """Go on with a level if it is the game in progress, or else begin it."""
        open_game = self.open_games[spec.name]

        def start() -> None:
            open_game.level(number)
            self.play(spec)

        if open_game.unfinished and open_game.level_number == number:
            self.play(spec)
        else:
            self.replace_game(spec, start)

    def ask_for(
        self,
        title: str,
        options: Sequence[Option],
        values: dict[str, Any],
        then: Callable[[Mapping[str, Any]], object],
    ) -> None:
        self.open(FormScene(self, self.scene.spec, title, options, values, then))

    def wait_for(self, name: str, job: Job[T], then: Callable[[T], object]) -> None:
        """Run a job behind a progress bar. An error becomes a notice that begins with `name`."""
        self.open(scene := ProgressScene(self, name, job, then))
        scene.update(0)  # Most are done at once, and then the scene is never seen.

    def copy(self, text: str) -> None:
        self.window.set_clipboard_text(text)
        shown = textwrap.shorten(text, 80, placeholder="…")
        self.notices.say(_("Copied: {code}").format(code=shown), 5)


class Screen(Scene):
    """A page of the program."""

    def __init__(self, shell: Shell, spec: AnySpec | None = None) -> None:
        super().__init__(shell, spec)
        self.shell = shell

    def take_file(self, path: Path) -> bool:
        """Handle a file that is dropped on the window. Returning True stops it going further."""
        return False


class GameScreen(Screen):
    """A page that belongs to one game."""

    spec: AnySpec

    def __init__(self, shell: Shell, spec: AnySpec) -> None:
        super().__init__(shell, spec)
        self.open_game = shell.open_games[spec.name]
