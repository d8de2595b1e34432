"""A game being played: its bar, its board, and at the end its results."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice

from components.commands import Aim, Command
from components.common import Board, Event
from components.grids import SQUARE
from game.core.controls import Control, Gesture
from game.core.options import CELL_SIZE, FLAT_BOARD
from game.core.report import Bar
from game.core.showing import Question
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _
from game.runtime.deal import GaveUpError
from game.runtime.session import Session
from game.storage.autosave import Autosave
from game.storage.db.records import Standing
from game.ui.input.actions import EVERYWHERE, ON_A_BOARD
from game.ui.input.aiming import Aiming
from game.ui.input.bindings import CONTROLS
from game.ui.play import aid_controls, chrome, overlays, plaque
from game.ui.play.aid_worker import AidWorker
from game.ui.play.display import BoardDisplay
from game.ui.play.worlds import accent_of, world_now
from game.ui.scenes.menus.board_options import BoardOptionsScene
from game.ui.scenes.playing.ending import Ending
from game.ui.scenes.playing.pause import PauseScene
from game.ui.scenes.playing.readout import PROMPTS, Readout
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.labels import deal_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Action
from systems.render.rect import Rect

AHEAD_SECONDS, AHEAD_SECONDS_WHEN_STILL = 0.001, 0.012
"""Seconds of each frame to spend on making the next board, while moving and while still."""
PREPARED_A_FRAME = 6
"""How many sounds and textures to get ready in each frame, while a moving game waits to begin."""


class PlayScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec) -> None:
        super().__init__(shell, spec)
        self.open_game.on_board = self._show
        self._buttons = chrome.BarButtons(self.open_game.new, shell.preferences, shell.notices.say)
        self.paused = False
        self._controls = {control.action: control for control in spec.controls}
        self._aiming = Aiming(shell.keyboard, spec.controls)
        self._question: Question | None = None
        self._display: BoardDisplay | None = None
        self._readout: Readout | None = None
        self._hint_heard: object = None
        self._ending: Ending | None = None
        self._standing: Standing | None = None
        self._preparing: Iterator[object] = iter(())

    @property
    def session(self) -> Session | None:
        return None if self.open_game.loading else self.open_game.session

    @property
    def display(self) -> BoardDisplay | None:
        return None if self.open_game.loading else self._display

    def _show(self, session: Session) -> None:
        self._display = BoardDisplay(session.simulation, self.shell.theme.art)
        self._ending, self._question, self.paused = None, None, False
        self._readout = Readout(self.shell, self.open_game, session)
        if self.spec.speed.realtime:
            self._preparing = chain(self.shell.theme.audio.preparing(), self._display.preparing())
        session.settings = self.shell.preferences[self.spec.name]

    @property
    def place(self) -> str:
        session = self.session
        return accent_of(self.spec, world_now(session.simulation) if session else None)

    @property
    def _bar(self) -> Bar | None:
        return self._readout.bar if self._readout else None

    @property
    def is_still(self) -> bool:
        return bool(self.shell.preferences[self.spec.name].get(FLAT_BOARD.option.name))

    @property
    def focus_follows_pointer(self) -> bool:
        return bool(self._question)

    @property
    def is_menu(self) -> bool:
        session = self.session
        return not (session and self.display) or bool(
            session.task or self._ending or self._question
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
        self.open_game.stop()

    def interrupt(self) -> None:
        if self.spec.speed.realtime and not (self.session and self.session.pilot):
            self.open_game.stop()

    def lose_focus(self) -> None:
        if self.session and self.session.running:
            self._pause()

    def _pause(self) -> None:
        self.shell.let_go()
        self.open_game.stop()
        self.paused = True

    def update(self, seconds: float) -> None:
        if self.open_game.loading:
            self.open_game.work()
            self.shell.redraw()
            if not self.open_game.loading and not self.open_game.gave_up:
                self._loaded()
        if error := self.open_game.gave_up:
            self.open_game.gave_up = None
            self.open_game.resume()
            self._offer_another(error)
            return
        if (session := self.session) and (display := self.display) and self.open_game.autosave:
            self._play(seconds, session, display, self.open_game.autosave)

    def _offer_another(self, error: GaveUpError) -> None:
        answers: dict[str, Action] = {
            error.offer: partial(self.shell.play, self.spec, error.instead),
            _("Choose a board…"): self.shell.link(BoardOptionsScene, self.spec),
        }
        self.shell.ask(_("No such board was found"), str(error), answers, way_out=_("Back"))

    def _play(
        self, seconds: float, session: Session, display: BoardDisplay, autosave: Autosave
    ) -> None:
        piloted = session.pilot
        for aim in self._aiming.due(seconds):
            session.send(aim)
        try:
            events = session.update()
        except GaveUpError as gave_up:
            self.open_game.new()
            self.open_game.gave_up = gave_up
            return
        if events:
            self.shell.note_activity()
        if piloted and piloted.is_stuck:
            self.shell.notices.say(_("The autopilot cannot find a way on."))
        changed = display.update(seconds, events)
        if display.aids.is_helping:
            session.assist()
        autosave.update()
        changed |= self._standing != autosave.standing
        self._standing = autosave.standing
        changed |= bool(self._readout and self._readout.update(seconds, events))
        self._make_sounds(session, display, events)
        if (asked := self.spec.question()) != self._question:
            self._question, self.focus = asked, ""
        if not session.ended:
            self._ending = None
        elif self._ending is None:
            self._ending, self.focus = Ending(self.open_game, autosave, self.shell), ""
            self.shell.let_go()
        else:
            changed |= self._ending.update(seconds)
        for event in events:
            if (remark := self.spec.remarks.get(event.kind)) and not session.pilot:
                self.shell.notices.say(_(remark))
        racing = session.ghost is not None and session.elapsed() <= session.ghost.times[-1] + 100
        gliding = (
            (self.spec.speed.realtime or racing)
            and session.running
            and session.under_way
            and not self._question
        )
        if changed or gliding or session.task:
            self.shell.redraw()
        if not (changed or session.under_way):
            list(islice(self._preparing, PREPARED_A_FRAME))
        self.open_game.ahead.work(AHEAD_SECONDS if changed or gliding else AHEAD_SECONDS_WHEN_STILL)

    def _make_sounds(self, session: Session, display: BoardDisplay, events: list[Event]) -> None:
        speed, combo = session.speed if session.pilot else 1, self._bar.combo if self._bar else 0
        self.shell.theme.audio.play_events(events, speed, combo)
        if display.aids.step and display.aids.step is not self._hint_heard and not session.ended:
            self.shell.sound("hint")
        self._hint_heard = display.aids.step

    # Input.

    def take_key(self, key: str, action: str | None) -> bool:
        if self._ending:
            self._ending.skip_animation()
        elif self._readout:
            self._readout.dismiss_headline()
        if key == "pad_b" and self.session and self.session.can_undo_loss:
            self.act("undo")  # On this one screen, B means undo and not "back".
            return True
        if self.paused and not any(control.action == action for control in EVERYWHERE):
            self.enter()
            return True
        return False

    def repeats(self, action: str) -> bool:
        return not (self.spec.speed.realtime and action in self._controls)

    def act(self, action: str) -> None:
        session, display = self.session, self.display
        if session is None or display is None or session.task:
            if action in ("menu", "select"):
                self._cancel()
        elif action == "menu" and self._ending and self._ending.in_full:
            self._toggle_details()
        elif action == "menu":
            self.shell.open(PauseScene(self.shell, self.spec))
        elif action == "pause" and not session.ended:
            self._pause()
        elif action == "new" and self._ending and self._ending.finished_world:
            self._ending.celebrate()
        elif action in ("new", "again"):
            self._restart(action)
        elif action == "copy" and self._ending:
            self._ending.copy()
        elif display.act(action) or aid_controls.act(action, session, display.aids):
            self.shell.notices.clear_brief()  # A remark would cover the hint's words.
        elif self._ending and action != "undo":
            if not self._ending.is_late(action):
                super().act(action)
        elif self._question:
            super().act(action)
        elif (control := self._controls.get(action)) and control.command:
            self._send(session, control, control.command)

    def _send(self, session: Session, control: Control, command: Command) -> None:
        slants = Aim in self.spec.commands and session.simulation.get(Board).grid.name != SQUARE
        for each in self._aiming.press(control.action, command) if slants else [command]:
            session.send_from_keys(each, self.shell.player_of(control))

    def _restart(self, action: str) -> None:
        def start() -> None:
            self.shell.let_go()
            self.shell.notices.clear_brief()
            (self.open_game.another if action == "new" else self.open_game.again)()

        if action == "again" and self.session and self.session.restarts_in_place:
            start()
        else:
            self.shell.restart(self.spec, start, CONTROLS[action])

    def _cancel(self) -> None:
        if self.session and self.session.task:
            self.open_game.new()
            return
        self.open_game.cancel()
        self._loaded()

    def _loaded(self) -> None:
        if self.session:
            self.enter()
        else:
            self.shell.go_to_menu()

    def point(self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool) -> None:
        session, display = self.session, self.display
        if session is None or display is None or (session.task and gesture is Gesture.PRESS):
            return
        if self._ending and gesture is Gesture.PRESS:
            self._ending.skip_animation()
        if self._ending and self._ending.in_full:
            return
        if self.paused:
            if gesture is Gesture.RELEASE:
                self.enter()
            return
        if command := display.command_for(gesture, button, x, y, ctrl):
            session.send(command)

    def hover(self, x: float, y: float) -> None:
        if self.spec.measures and self.session and self.display:
            self.session.point(*self.display.view.camera.point_at(x, y))

    def scroll(self, x: float, y: float, steps: int, ctrl: bool) -> None:
        if self.display and not self.paused:
            self.display.view.camera.wheel(steps, x, y, ctrl)

    # Drawing.

    def compose(self, page: Page) -> None:
        session, display, bar = self.session, self.display, self._bar
        if session and session.task and not self.paused:
            overlays.loading(page, session.task.progress, self._cancel)
        elif self.open_game.loading:
            overlays.loading(page, self.open_game.loading.progress, self._cancel)
        is_playable = session and display and not (session.task and not self.paused)
        if session and display:
            display.view.camera.hold_at(session.settings.get(CELL_SIZE.option.name, 0))
            places = plaque.arrange(page, display.view.camera)
            bar = replace(bar, figures=()) if bar and places.margin else bar
            page.accent = self.place
            if is_playable:
                self._compose_board(page, places.board, session, display)
        chrome.bar(page, self.spec, bar if session else None, self._buttons)
        if session and display and is_playable:
            self._compose_round_it(page, places, session, display)

    def _compose_board(
        self, page: Page, area: Rect, session: Session, display: BoardDisplay
    ) -> None:
        is_stopped = self.paused or page.pointer is None
        # Stopping the clock must not buy time to think.
        if self.spec.speed.realtime or session.ended or not is_stopped:
            ghost = (
                session.ghost.at(session.elapsed(), display.view.board.grid)
                if session.ghost
                else None
            )
            pointer = display.pointed_at(page)
            display.compose(
                page,
                area,
                pointer,
                ghost,
                scenery=True,
                is_flat=self.is_still,
                shows_keys=not (session.pilot or page.bindings.pad),
            )

    def _compose_round_it(
        self, page: Page, places: plaque.Arrangement, session: Session, display: BoardDisplay
    ) -> None:
        session.simulation.enter()
        board, (x, y) = display.outline(page, places.board), display.view.focus()
        keep_clear = display.view.camera.pixel_at(x, y + 0.5)[1] / page.scale
        if self._ending and (self._ending.texts or not page.paint.live):
            self._compose_ending(page, board, places.margin, keep_clear, self._ending, display.aids)
            return
        if not self._readout:
            return
        needed = overlays.NARROWEST_CARD * len(self._question.answers) if self._question else 0
        if not (self.paused or self._question):  # First, as the plaque's sprites come and go.
            self._readout.compose_prompts(page, display, bool(places.margin))
        if has_room := needed <= places.board.width:
            self._readout.compose(page, board, places.margin, keep_clear, display.aids.idea)
        if self.paused:
            overlays.paused(page)
        elif self._question:
            area = places.board if has_room else page.area
            overlays.question_cards(page, area, self._question, session.send)

    def _compose_ending(
        self,
        page: Page,
        board: Rect,
        margin: Rect | None,
        keep_clear: float,
        ending: Ending,
        aids: AidWorker,
    ) -> None:
        results = ending.results(page, aids.hint.text if aids.hint else "")
        if ending.in_full:
            results.in_full(page, self._toggle_details)
            return
        is_taken = self._bar and self._bar.face and board.y < 2 * chrome.BAR_HEIGHT
        results.over_the_board(page, board, keep_clear, stays=bool(margin and not is_taken))
        if margin:
            with page.paint.limiting_texts(ending.texts):
                results.beside(page, margin, self._toggle_details)
            chrome.prompts(page, PROMPTS[1:], deal_label(ending.session.simulation.deal))
        else:
            with page.paint.limiting_texts(ending.texts):
                results.in_the_bars(page, board, self._toggle_details)

    def _toggle_details(self) -> None:
        if self._ending and self._ending.unsettled <= 0:
            self._ending.in_full = not self._ending.in_full
            self.focus = "" if self._ending.in_full else _("Details")
