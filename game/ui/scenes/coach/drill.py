"""Playing drills one after another. Nothing here reaches the history or the records."""

from collections.abc import Sequence
from functools import partial

from components.commands import Undo
from components.grid import Cell
from game.core.aids import Hint
from game.core.coaching import Drill, Judgement, Mark, Mistake
from game.core.controls import ARROWS, Control, Gesture, Pointer
from game.core.errors import GridcadeError
from game.core.jobs import Task, complete
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _, in_a_row
from game.runtime.deal import Deal, choose
from game.runtime.session import Session
from game.runtime.simulation import Simulation
from game.ui.input.actions import ON_A_BOARD
from game.ui.play import chrome
from game.ui.play.display import BoardDisplay
from game.ui.scenes.coach.series import LessonSeries, PracticeSeries, Series
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, ROW, button
from systems.render.rect import Rect

PRAISE_SECONDS = 0.8
WORDS = 56


class DrillScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec, series: Series) -> None:
        super().__init__(shell, spec)
        self._series = series
        self._controls = {c.action: c for c in spec.controls if c.command != Undo()}
        self.drill: Drill | None = None
        self._first: Drill | None = None
        """The drill as it was dealt, before any move."""
        self.session: Session | None = None
        self.display: BoardDisplay | None = None
        self.showing = series.has_an_example
        """Whether the example is showing, before the player's turn."""
        self.finished = False
        self._dealing: Task[Drill] | None = None
        self._clean, self._seconds = True, 0.0
        self._praise: float | None = None
        self._slip: Hint | None = None
        self._has_cursor = self._is_pressing = False
        self._clicked: Cell | None = None
        """The cell of a click that has done nothing so far."""
        self._remark = ""
        """Why the last click did nothing."""
        self._deal()

    @property
    def is_menu(self) -> bool:
        return self.finished or self.showing

    @property
    def controls(self) -> Sequence[Control]:
        return (*self._controls.values(), *(c for c in ON_A_BOARD if c.action == "hint"))

    def close(self) -> None:
        if self.session:
            self.session.simulation.close()

    def _deal(self) -> None:
        job, self._praise = self._series.deal(), None
        self._dealing, self.finished, self.focus = Task(job) if job else None, job is None, ""

    def _set_up(self, drill: Drill, hint: Hint | None = None) -> None:
        self.close()
        simulation = complete(Simulation.spawn(Deal(self.spec, choose(self.spec), drill.layout)))
        for command in drill.opening:
            simulation.send(command, 0)
        simulation.run(2)
        self.drill, self.session, self._has_cursor = drill, Session(simulation), False
        self.session.settings = self.shell.preferences[self.spec.name]
        self.display = BoardDisplay(simulation, self.shell.theme.art)
        self._explain(hint)

    def _explain(self, hint: Hint | None) -> None:
        assert self.display and self.drill
        self._remark = ""
        self.display.aids.show(hint)
        self.display.aids.overlay = hint is not None and self.drill.shows_odds

    def update(self, seconds: float) -> None:
        if self._dealing:
            self._work(self._dealing)
        elif self.session and self.display and self.drill and not self.finished:
            events = self.session.update()
            self._seconds += seconds
            if self.display.update(seconds, events) or self._praise is not None:
                self.shell.redraw()
            if self._praise is not None:
                if self._seconds > self._praise:
                    self._deal()
            elif any(event.cells for event in events):
                judgement = complete(self.drill.judge())
                if judgement.mark is not Mark.SLIP:
                    self.shell.theme.audio.play_events(events, 1)
                self._take(judgement, self.drill)
                self._clicked, self._remark = None, ""
            elif self._clicked and not self._is_pressing:
                self._remark_on(self._clicked, self.drill)

    def _remark_on(self, clicked: Cell, drill: Drill) -> None:
        """Say why a click did nothing, and what is left of the task if it counted even so."""
        further = complete(drill.judge()).further
        self._remark = in_a_row(drill.why_nothing(clicked), further.task if further else "")
        self.drill, self._clicked = further or drill, None
        self.shell.redraw()

    def _work(self, dealing: Task[Drill]) -> None:
        self.shell.redraw()
        try:
            drill = dealing.work()
        except GridcadeError as error:
            self.shell.notices.warn(str(error))
            self._deal()
            return
        if drill:
            self._dealing, self._clean, self._seconds, self._first = None, True, 0, drill
            self._set_up(drill, drill.answer if self.showing else None)

    def _take(self, judgement: Judgement, drill: Drill) -> None:
        if judgement.mark is Mark.RIGHT:
            self._clean = self._series.note(self._clean, round(self._seconds * 1000))
            self._praise = self._seconds + PRAISE_SECONDS * (1 if self._clean else 2)
            self._explain(None)
            self.shell.sound("select")
        elif judgement.mark is Mark.SLIP:
            drill = self._first if self._first and _is_played_out(drill) else drill
            first, *rest = drill.answer.steps or (drill.answer,)
            if judgement.marks:  # Two sets of marks at once would be hard to tell apart.
                steps = (Hint(judgement.why, judgement.marks), first, *rest)
            else:
                steps = (replace(first, text=in_a_row(judgement.why, first.text)), *rest)
            self._clean, self._slip = False, steps[0]
            self.shell.let_go()
            self._set_up(drill, replace(drill.answer, steps=steps))
            self.shell.sound("bump")
        else:
            self.drill = judgement.further or drill
        self.shell.redraw()

    def _help(self) -> None:
        """Show the next step of the answer. Once all are shown, it is the player's turn."""
        if not (self.display and self.drill) or self._dealing or self._praise is not None:
            return
        aids, self._remark = self.display.aids, ""
        if self._first and _is_played_out(self._first):
            self._play_the_answer(self._first, aids.steps_read + 1 if aids.hint else 0)
        elif aids.has_more_steps:
            aids.steps_read += 1
        elif self.showing:
            self.showing = False
            self._deal()
        else:
            self._clean = False
            self._explain(self.drill.answer)

    def _play_the_answer(self, drill: Drill, done: int) -> None:
        """Show the board after some of the answer's steps. After them all, start it again."""
        steps, self._clean = drill.answer.steps, False
        if done == len(steps):
            self._set_up(drill)
            return
        played = [command for step in steps[:done] for command in step.commands]
        self._set_up(replace(drill, opening=[*drill.opening, *played]), drill.answer)
        assert self.display
        self.display.aids.steps_read = done

    @property
    def _playable(self) -> Session | None:
        waits = self.is_menu or self._dealing or self._praise is not None
        return None if waits else self.session

    def act(self, action: str) -> None:
        control = self._controls.get(action)
        if action == "hint" and not self.finished:
            self._help()
        elif (session := self._playable) and control and control.command:
            self._has_cursor |= action in ARROWS
            if self._has_cursor or "enter" not in control.keys:
                session.send(control.command)
            else:  # Enter has just been pressed for "Your turn", and must not cost a slip.
                self.shell.notices.say(_("Click a cell, or first move to it with the arrows."))
        else:
            super().act(action)

    def point(self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool) -> None:
        if self.showing and gesture is Gesture.PRESS:
            self.shell.notices.say(_("This one is only an example. Your turn comes next."), 3)
        elif (session := self._playable) and self.display:
            cell = self.display.view.camera.cell_at(x, y)
            if command := self.spec.pointer(Pointer(gesture, button, cell)):
                session.send(command)
                self._is_pressing = gesture is Gesture.PRESS
                self._clicked = cell if self._is_pressing else self._clicked

    def compose(self, page: Page) -> None:
        paint, series = page.paint, self._series
        room = page.area.trim(top=chrome.BAR_HEIGHT + GAP, bottom=12).inset(16, 0)
        room = room.middle(960, room.height)
        paint.backing(room.top(76).inset(-12, -2).moved(0, -4))
        paint.text(series.title, room.top(32), HEADING, page.accent)
        paint.text(
            _("Example") if self.showing else series.progress_text,
            room.top(32),
            STRONG,
            "muted",
            "right",
        )
        paint.paragraph(
            series.idea,
            room.trim(top=36),
            paint.fitting(series.idea, room.width - 2, STRONG, SMALL_BOLD, SMALL),
        )
        bar = None
        if self.session and self.display and not self.finished:
            board = room.trim(top=80, bottom=WORDS + ROW + GAP)
            pointer = self.display.pointed_at(page)
            self.display.compose(page, board, pointer if self._playable else None)
            bar = self.spec.bar(0)
            bar = replace(bar, figures=bar.figures[:1], face="", toggle=None)
            colour = "danger" if self._slip and self.display.aids.step is self._slip else ""
            chrome.words(
                page, room.trim(bottom=ROW + 4).foot(WORDS), self._sentence(self.display), colour
            )
            self._compose_buttons(page, room.foot(ROW).middle(448, ROW), self.display)
        if self.finished:
            self._compose_ending(page)
        else:
            chrome.bar(page, self.spec, bar)

    def _sentence(self, display: BoardDisplay) -> str:
        if self._praise is not None:
            return _("Right.") if self._clean else _("Right. One with no slip or help will count.")
        if not self.drill or self._dealing:
            return _("Making the board…")
        if self._remark or not (step := display.aids.step) or not step.text:
            return self._remark or self.drill.task
        if self.showing or display.aids.has_more_steps:
            return step.text
        return in_a_row(step.text, _("Now try it."))

    def _compose_buttons(self, page: Page, rect: Rect, display: BoardDisplay) -> None:
        label = _("Your turn") if self.showing else _("Show me")
        label = _("Next step") if display.aids.has_more_steps else label
        place = partial(button, page, focusable=self.showing)
        left, right = rect.columns(2, GAP)
        place(left, label, self._help, page.caps("hint"), "help")
        place(right, _("Back"), self.shell.back, page.caps("menu"), "back")

    def _compose_ending(self, page: Page) -> None:
        heading, sentence, offers = self._series.ending()
        room = dialog(page, heading, 480, 64 + ROW)
        page.paint.paragraph(sentence, room, STRONG, "muted")
        offers = (*offers, (_("Back"), self.shell.back))
        for (label, press), spot in zip(
            offers, room.foot(ROW).columns(len(offers), GAP), strict=True
        ):
            button(page, spot, label, press)


def _is_played_out(drill: Drill) -> bool:
    """Whether each step of a drill's answer is a move, to be made before the next is shown."""
    return any(step.commands for step in drill.answer.steps)


def open_lesson(shell: Shell, spec: AnySpec, place: int) -> None:
    assert spec.coach
    series = LessonSeries(
        shell.store,
        spec.name,
        spec.coach,
        place,
        partial(open_lesson, shell, spec),
        lambda board: shell.play_new(spec, choose(spec, **board)),
    )
    shell.open_only(DrillScene(shell, spec, series))


def open_practice(shell: Shell, spec: AnySpec, wanted: str | Sequence[Mistake]) -> None:
    """Start a round of one skill, or of some of the player's mistakes."""
    assert spec.coach
    again = partial(
        open_practice, shell, spec, wanted if isinstance(wanted, str) else wanted[0].skill
    )
    series = PracticeSeries(shell.store, spec.name, spec.coach, wanted, again)
    shell.open_only(DrillScene(shell, spec, series))
