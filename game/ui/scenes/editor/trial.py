"""Playing a draft. Nothing here reaches the history, or disturbs the game in progress."""

from collections.abc import Sequence

from game.core.controls import Control, Gesture, Prompt
from game.core.jobs import complete
from game.core.words import N_, _, joined
from game.runtime.deal import Deal
from game.runtime.session import Session
from game.runtime.simulation import Simulation
from game.ui.input.actions import IN_A_TRIAL
from game.ui.play import chrome, overlays
from game.ui.play.display import BoardDisplay
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.page import Page

PROMPTS = (Prompt(("again",), N_("Restart")), Prompt(("try_level",), N_("Back to the editor")))


class TrialScene(GameScreen):
    title = N_("Editor")

    def __init__(self, shell: Shell, deal: Deal) -> None:
        super().__init__(shell, deal.spec)
        self._deal = deal
        self._controls = {control.action: control for control in deal.spec.controls}
        self._begin()

    def _begin(self) -> None:
        self.session = Session(complete(Simulation.spawn(self._deal)))
        self.session.settings = self.shell.preferences[self.spec.name]
        self.display = BoardDisplay(self.session.simulation, self.shell.theme.art)

    @property
    def is_menu(self) -> bool:
        self.session.simulation.enter()
        return self.spec.question() is not None

    @property
    def controls(self) -> Sequence[Control]:
        return (*self.spec.controls, *IN_A_TRIAL)

    def close(self) -> None:
        self.session.simulation.close()

    def leave(self) -> None:
        self.session.stop()

    def lose_focus(self) -> None:
        self.session.stop()

    def update(self, seconds: float) -> None:
        events = self.session.update()
        self.shell.theme.audio.play_events(events, 1)
        for remark in filter(None, (self.spec.remarks.get(event.kind) for event in events)):
            self.shell.notices.say(_(remark))
        if self.display.update(seconds, events) or self.session.running:
            self.shell.redraw()

    def repeats(self, action: str) -> bool:
        return not self.spec.speed.realtime

    def act(self, action: str) -> None:
        control, session = self._controls.get(action), self.session
        if action in ("menu", "try_level"):
            self.shell.back()
        elif action == "again":
            self.close()
            self._begin()
        elif self.is_menu:
            super().act(action)
        elif not self.display.act(action) and control and control.command:
            session.send_from_keys(control.command, self.shell.player_of(control))

    def point(self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool) -> None:
        if command := self.display.command_for(gesture, button, x, y, ctrl):
            self.session.send(command)

    def scroll(self, x: float, y: float, steps: int, ctrl: bool) -> None:
        self.display.view.camera.wheel(steps, x, y, ctrl)

    def compose(self, page: Page) -> None:
        session, area = self.session, chrome.board_area(page)
        pointer = self.display.pointed_at(page)
        self.display.compose(page, area, pointer)
        ms, text = session.elapsed(), _("Trying your level. Nothing is recorded.")
        if session.over:
            summary = self.spec.summary(ms)
            text = joined((summary.headline, summary.detail))
        chrome.words(page, chrome.caption_area(page), text)
        if asked := self.spec.question():
            overlays.question_cards(page, area, asked, session.send)
        waits = self.spec.speed.realtime and not (session.running or session.over)
        own = (p for p in self.spec.prompts if p.applies() and p.actions[0] in self._controls)
        chrome.prompts(page, (*own, *PROMPTS), _("Steer to start") if waits else "")
        chrome.bar(page, self.spec, self.spec.bar(ms))
