"""A game being played: its bar, its board, and at the end its results."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from components.common import Result
from components.grid import Cell
from game.core.controls import Control, Gesture, Pointer, Prompt
from game.core.deal import GaveUpError
from game.core.report import Bar, Summary
from game.core.session import Session
from game.core.spec import AnySpec
from game.core.words import N_, _
from game.storage.autosave import Autosave
from game.storage.records import Standing
from game.ui import chrome, ending, helping
from game.ui.actions import EVERYWHERE, ON_A_BOARD
from game.ui.aids import Aids
from game.ui.boards import Screen
from game.ui.page import Page
from game.ui.painter import BODY, TITLE
from game.ui.results import results, share_out
from game.ui.scene import Scene
from game.ui.scenes.gave_up import GaveUpScene
from game.ui.scenes.pause import PauseScene
from game.ui.table import Table
from game.ui.widgets import button, progress
from systems.render.rect import Rect

if TYPE_CHECKING:
    from game.ui.app import App

SETTLE_SECONDS = 0.9
"""Keys and clicks that were meant for the game must not press a button of the results."""
PROMPTS = (
    Prompt(("new",), N_("New board")),
    Prompt(("help",), N_("Help")),
    Prompt(("menu",), N_("Menu")),
)


class PlayScene(Scene):
    spec: AnySpec

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table.spec)
        self.table = table
        self.paused = False
        self._commands = {control.action: control.command for control in table.spec.controls}
        self._screen: Screen | None = None
        self._bar: Bar | None = None
        self._summary: Summary | None = None
        self._standing: Standing | None = None
        self._time = 0.0
        self._settled = 0.0
        self._dragged: Cell | None = None

    @property
    def session(self) -> Session | None:
        return None if self.table.loading else self.table.session

    @property
    def screen(self) -> Screen | None:
        if (session := self.session) is None:
            return None
        if self._screen is None or self._screen.simulation is not session.simulation:
            self._screen = Screen(session.simulation, self.app.skin.art)
            self._summary, self.paused = None, False
            session.settings = self.app.settings.values.get(self.spec.name, {})
        return self._screen

    @property
    def is_menu(self) -> bool:
        session = self.session
        return (
            not (session and self.screen) or session.task is not None or self._summary is not None
        )

    @property
    def controls(self) -> Sequence[Control]:
        return (*self.spec.controls, *ON_A_BOARD)

    # Time.

    def enter(self) -> None:
        self.paused = False
        if self.session:
            self.session.show()

    def leave(self) -> None:
        self.table.stop()

    def interrupt(self) -> None:
        if self.spec.realtime and not (self.session and self.session.pilot):
            self.table.stop()

    def lose_focus(self) -> None:
        if self.session and self.session.running:
            self._pause()

    def _pause(self) -> None:
        self.app.let_go()
        self.table.stop()
        self.paused = True

    def update(self, seconds: float) -> None:
        self._time += seconds
        if self.table.loading:
            self.table.work()
            self.app.dirty = True
            if not self.table.loading and not self.table.gave_up:
                self._loaded()
        if error := self.table.gave_up:
            self.table.gave_up = None
            self.table.resume()
            self.app.open(GaveUpScene(self.app, self.table, error))
            return
        if (session := self.session) and (screen := self.screen) and self.table.autosave:
            self._play(seconds, session, screen, self.table.autosave)

    def _play(self, seconds: float, session: Session, screen: Screen, autosave: Autosave) -> None:
        try:
            events = session.update()
        except GaveUpError as gave_up:
            self.table.new()
            self.table.gave_up = gave_up
            return
        self.app.skin.audio.play_events(events, session.speed if session.pilot else 1)
        if screen.aids.chances:
            session.assist()
        changed = screen.update(seconds, events)
        autosave.update()
        shown = (self._bar, self._standing)
        self._standing = autosave.standing
        self._bar = self.spec.bar(session.elapsed())
        if not session.over:
            self._summary = None
        elif self._summary is None:
            self._summary = self.spec.summary(session.elapsed())
            self._settled, self.focus = self._time + SETTLE_SECONDS, ""
            self.app.let_go()
        racing = session.ghost is not None and session.elapsed() <= session.ghost.times[-1] + 100
        gliding = (self.spec.realtime or racing) and session.running and session.under_way
        self.app.dirty |= (
            changed or gliding or session.task is not None or shown != (self._bar, self._standing)
        )

    # Input.

    def take_key(self, key: str, action: str | None) -> bool:
        if key == "pad_b" and self.session and self.session.can_undo_loss:
            self.act("undo")  # On this one screen it is not "back".
            return True
        if self.paused and not any(control.action == action for control in EVERYWHERE):
            self.enter()
            return True
        return False

    def repeats(self, action: str) -> bool:
        return not (self.spec.realtime and action in self._commands)

    def act(self, action: str) -> None:
        session, screen = self.session, self.screen
        if session is None or screen is None or session.task:
            if action in ("menu", "select"):
                self._cancel()
        elif action == "menu":
            self.app.open(PauseScene(self.app, self.table))
        elif action == "pause" and not session.over:
            self._pause()
        elif action in ("new", "again"):
            self._restart(action)
        elif action == "copy" and session.over:
            ending.copy_code(self.app, session)
        elif screen.act(action) or helping.act(action, session, screen.aids):
            pass
        elif self._summary and action != "undo":
            if action == "select" and self._time < self._settled:  # Still hammering the key.
                self._settled = self._time + SETTLE_SECONDS
            super().act(action)
        elif command := self._commands.get(action):
            session.send(command, self.app.keyboard.player(action) if session.people > 1 else 0)

    def _restart(self, action: str) -> None:
        if self.app.sure(self.table, action):
            self.app.let_go()
            self.app.notices.hush()
            (self.table.new if action == "new" else self.table.again)()

    def _cancel(self) -> None:
        if self.session and self.session.task:
            self.table.new()
            return
        self.table.cancel()
        self._loaded()

    def _loaded(self) -> None:
        if self.session:
            self.enter()
        else:
            self.app.go_to_menu()

    def point(self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool) -> None:
        session, screen = self.session, self.screen
        if session is None or screen is None or (session.task and gesture is Gesture.PRESS):
            return
        if self.paused:
            if gesture is Gesture.RELEASE:
                self.enter()
            return
        pans = screen.pans(gesture, x, y, ctrl)
        cell = screen.view.camera.cell_at(x, y)
        if pans or (gesture is Gesture.DRAG and cell == self._dragged):
            return
        self._dragged = cell
        if command := self.spec.pointer(Pointer(gesture, button, cell)):
            session.send(command)

    def scroll(self, x: float, y: float, steps: int) -> None:
        if self.screen and not self.paused:
            self.screen.view.camera.zoom(steps, x, y)

    # Drawing.

    def compose(self, page: Page) -> None:
        session, screen = self.session, self.screen
        area = chrome.board_area(page).inset(16, 0).trim(top=12, bottom=4)
        if session and session.task and not self.paused:
            self._compose_loading(page, area, session.task.progress)
        elif session and screen:
            self._compose_game(page, area, session, screen)
        elif self.table.loading:
            self._compose_loading(page, area, self.table.loading.progress)
        chrome.bar(self.app, page, self.spec, self._bar if session else None, self.table.new)

    def _compose_game(self, page: Page, area: Rect, session: Session, screen: Screen) -> None:
        on_top = self.app.scene is self
        if self._summary and self.table.autosave:
            layout = session.simulation.deal.layout
            area, panel = share_out(area, layout.width, layout.height)
            won = session.simulation.result is Result.WON
            offers = ending.offers(self.app, session)
            if self._time < self._settled:
                offers = [replace(offer, press=lambda: None) for offer in offers]
            verdict = screen.aids.hint.text if screen.aids.hint else ""
            summary = replace(self._summary, detail=verdict or self._summary.detail)
            results(page, panel, ending.with_best(summary, self.table.autosave), won, offers)
        # Stopping the clock must not buy time to think.
        hidden = not self.spec.realtime and not session.over and (self.paused or not on_top)
        if not hidden:
            pointer = screen.view.camera.cell_at(*self.app.mouse.at) if on_top else None
            ghost = session.ghost.at(session.elapsed()) if session.ghost else None
            screen.compose(page, area, pointer, ghost)
        if self.paused:
            page.paint.box(area.inset(-8), "background", 0, opacity=0.75)
            middle = area.middle(area.width, 96)
            page.paint.text(_("Paused"), middle.top(56), TITLE, align="centre")
            hint = _("Press any key or click to go on")
            page.paint.text(hint, middle.foot(32), BODY, "muted", "centre")
        else:
            self._compose_prompts(page, session, screen.aids)

    def _compose_prompts(self, page: Page, session: Session, aids: Aids) -> None:
        if session.over:
            chrome.prompts(self.app, page, PROMPTS[1:])
        elif helping.compose(self.app, page, session, aids):
            pass
        elif lesson := ending.lesson(session) or (self._bar and self._bar.note):
            chrome.sentence(self.app, page, lesson)
        else:
            waits = self.spec.realtime and not session.running
            lead = _("Steer to start") if waits else ""
            chrome.prompts(self.app, page, (*self.spec.prompts, *PROMPTS), lead)

    def _compose_loading(self, page: Page, area: Rect, share: float) -> None:
        middle = area.middle(360, 120)
        page.paint.text(_("Making the board…"), middle.top(32), BODY, align="centre")
        progress(page, middle.trim(top=44).top(8), share)
        cancel = middle.foot(40).middle(160, 40)
        button(page, cancel, _("Cancel"), self._cancel, self.app.bindings.caps("menu"))
