"""Going to the menu and the boards, and asking the player things on the way."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from game.catalog import GAMES
from game.core.jobs import Job
from game.core.options import Option, Setup
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _, in_a_row, one_line
from game.editor.state import first_fault
from game.formats import sources
from game.formats.level_code import code_of, is_editable
from game.formats.sources import Playable, Recipe, Replay
from game.runtime.deal import Deal, choose
from game.runtime.recording import Recording
from game.storage import levels
from game.storage.store import Store
from game.ui.pages import Pages
from game.ui.platform.window import GameWindow
from game.ui.play.open_game import OpenGame
from game.ui.preferences import Preferences
from game.ui.scenes import saving
from game.ui.scenes.choice import ChoiceScene
from game.ui.scenes.form import FormScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.opening import OpeningScene
from game.ui.scenes.play import PlayScene
from game.ui.toolkit.stage import Stage
from game.ui.toolkit.theme import Theme

T = TypeVar("T")

MOST_NOTES = 4
"""`gridcade analyze` gives them all."""


class Router:
    """The scenes' `Navigator`."""

    def __init__(
        self, stage: Stage, window: GameWindow, store: Store, preferences: Preferences, theme: Theme
    ) -> None:
        self._stage, self._window, self._store = stage, window, store
        self.played_last: AnySpec | None = None
        self.open_games = {
            name: OpenGame(spec, store, stage.notices, lambda: preferences["play"]["quick_restart"])
            for name, spec in GAMES.items()
        }
        self.open = Pages(self, stage, window, store, preferences, theme, self.open_games)
        self._menu = MenuScene(stage, self, self.open_games, self.open.demos)
        self._boards = {
            name: PlayScene(stage, self, open_game, preferences, theme)
            for name, open_game in self.open_games.items()
        }

    def copy(self, text: str) -> None:
        self._window.set_clipboard_text(text)
        self._stage.notices.say(
            _("Copied: {code}").format(code=textwrap.shorten(text, 80, placeholder="…")), 5
        )

    def go_to_menu(self) -> None:
        self._stage.show(self._menu)

    def play(self, spec: AnySpec, setup: Setup | None = None) -> None:
        """Go to a game's board. It is a new one if the game has none, or given a setup."""
        open_game, self.played_last = self.open_games[spec.name], spec
        if setup:
            open_game.new(setup)
        open_game.resume()
        self._stage.show(self._menu, self._boards[spec.name])

    def begin(self, first: AnySpec | Playable) -> None:
        """Go to what the command line, a code or a dropped file asks for."""
        if isinstance(first, Replay):
            self.go_to_menu()
            self.open.replay(first.recording)
        elif isinstance(first, Recipe):
            self.play(first.spec, first.setup)
        elif isinstance(first, Deal):
            self.open_games[first.spec.name].open(first)
            self.play(first.spec)
            if first.notes:
                self._stage.notices.tell(in_a_row(*first.notes[:MOST_NOTES]))
        else:
            self.open_games[first.name].setup = choose(first)
            self.play(first)

    def receive(self, source: Playable) -> None:
        if not (isinstance(source, Deal) and is_editable(source)):
            self.begin(source)
            return
        deal = replace(source, name=source.name or _("Sent level"))
        self.play_own(deal, [deal])

        def tell(is_new: bool) -> None:
            kept = _("“{name}” is kept in My levels.").format(name=one_line(deal.name))
            if said := in_a_row(*deal.notes[:MOST_NOTES], kept * is_new):
                self._stage.notices.tell(said)

        self._store.write_file(partial(levels.receive, deal), tell)

    def play_own(self, level: Deal, its_set: Sequence[Deal]) -> None:
        def play(_checked: Playable) -> None:
            open_game = self.open_games[level.spec.name]
            open_game.own_levels = its_set
            open_game.own_level(level)
            self.play(level.spec)

        self.wait_for(level.name, sources.checking(level), play)

    # Dialogs.

    def ask(
        self,
        title: str,
        line: str,
        answers: Mapping[str, Callable[[], object]],
        careful: bool = False,
        way_out: str = "",
    ) -> None:
        spec = self._stage.scene.spec
        scene = ChoiceScene(self._stage, spec, title, line, answers, way_out or _("Cancel"))
        scene.focus = "cancel" * careful
        self._stage.open(scene)

    def ask_for(
        self,
        title: str,
        options: Sequence[Option],
        values: dict[str, Any],
        then: Callable[[Mapping[str, Any]], object],
    ) -> None:
        self._stage.open(
            FormScene(self._stage, self._stage.scene.spec, title, options, values, then)
        )

    def wait_for(self, name: str, job: Job[T], then: Callable[[T], object]) -> None:
        self._stage.open(scene := OpeningScene(self._stage, name, job, then))
        scene.update(0)  # Most are done at once, and then the scene is never seen.

    # Passing things on.

    def copy_code(self, deal: Deal) -> None:
        if code := code_of(deal):
            self.copy(code)
        else:
            self._stage.notices.say(_("This board is too large for a code. Send its file."), 4)

    def copy_level(self, deal: Deal) -> None:
        def copy(fault: str) -> None:
            if fault:
                answers = {_("Copy it anyway"): partial(self.copy_code, deal)}
                self.ask(_("Copy its code?"), fault, answers, careful=True)
            else:
                self.copy_code(deal)

        if is_editable(deal):
            self.wait_for(deal.name, first_fault(deal), copy)
        else:
            self.copy_code(deal)

    def save_file(self, name: str, ending: str, content: Callable[[], bytes]) -> None:
        saving.save(name, ending, content, self, self._store, self._stage.notices)

    def export(self, recording: Recording) -> None:
        saving.offer_formats(recording, self, self._stage.notices)
