"""Watching a recording: of a game, or of a generator at work."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from components.common import TICKS_PER_SECOND, Result
from game.core.controls import Control, Gesture
from game.core.errors import GridcadeError
from game.core.jobs import Job, Task
from game.core.options import Setup
from game.core.report import Bar, Figure
from game.core.spec import AnySpec
from game.core.words import _, joined, precise_time
from game.runtime.playback import Playback
from game.runtime.recording import Recording
from game.runtime.timeline import Timeline
from game.ui.input.actions import CAMERA, IN_A_REPLAY
from game.ui.play import caption, chrome, trail
from game.ui.play.display import BoardDisplay
from game.ui.play.worlds import accent_of, world_of
from game.ui.scenes.replays.figures import FiguresScene
from game.ui.scenes.sharing import export_replay
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.labels import deal_label, short_date_label, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, ROW, Action, button, chooser, progress, slider
from systems.render.rect import Rect

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
HEAD = 40
JUMPS = 10
"""How many jumps it takes to cross the whole recording."""


class ReplayScene(GameScreen):
    clicks_focus = False
    """Clicks do not move the focus, so that Space and the arrows go on working the seek bar."""
    is_review = False
    switch: Callable[[Recording], None]
    """Goes from a replay to its review, or back. Whoever opens the scene sets it."""

    def __init__(self, shell: Shell, spec: AnySpec, source: Recording | Job[Recording]) -> None:
        super().__init__(shell, spec)
        self.focus = "seek"
        self.playing = True
        self.speed: float = 1
        self.playback: Playback | None = None
        self._timeline: Timeline | None = None
        self._display: BoardDisplay | None = None
        self._seeking: Task[Playback] | None = Task(self._opening(source))
        self._wanted = 0

    @property
    def controls(self) -> Sequence[Control]:
        return (*IN_A_REPLAY, *CAMERA)

    @property
    def place(self) -> str:
        timeline = self._timeline
        return accent_of(self.spec, world_of(timeline.recording.deal) if timeline else None)

    @property
    def tick(self) -> int:
        return self._wanted if self._seeking or not self.playback else self.playback.simulation.tick

    @property
    def _ticks(self) -> int:
        return self._timeline.recording.ticks if self._timeline else 0

    def _opening(self, source: Recording | Job[Recording]) -> Job[Playback]:
        recording = source if isinstance(source, Recording) else (yield from source)
        self._timeline = yield from Timeline.of(recording)
        return (yield from self._timeline.seek(0))

    def close(self) -> None:
        if self._seeking:
            self._seeking.cancel()
        if self.playback:
            self.playback.simulation.close()

    def lose_focus(self) -> None:
        self.playing = False

    def update(self, seconds: float) -> None:
        if self._seeking:
            self._work(self._seeking)
        elif self.playback and self._display:
            events = []
            if self.playing and not self.shell.is_held("seek"):
                ticks = self.playback.simulation.ticks_due(seconds, self.speed)
                events = self.playback.run_to(min(self.tick + ticks, self._ticks))
                self.playing = self.tick < self._ticks
                self.shell.redraw()
            self.shell.theme.audio.play_events(events, self.speed)
            if self._display.update(seconds, events):
                self.shell.redraw()

    def _work(self, seeking: Task[Playback]) -> None:
        self.shell.redraw()
        try:
            playback = seeking.work()
        except GridcadeError as error:
            self.shell.back()
            self.shell.notices.warn(_("This replay cannot be played: {cause}").format(cause=error))
            return
        if playback:
            self._seeking = None
            self.close()
            camera = self._display.view.camera if self._display else None
            overlay = self._display is not None and self._display.aids.overlay
            self.playback = playback
            self._display = BoardDisplay(playback.simulation, self.shell.theme.art, camera)
            self._display.aids.overlay = overlay

    # What the viewer can do.

    def seek(self, tick: int) -> None:
        if not (self._timeline and self.playback and self._display):
            return
        tick = min(max(tick, 0), self._ticks)
        if not self._seeking and 0 <= tick - self.tick <= TICKS_PER_SECOND:
            self._display.update(0, self.playback.run_to(tick))
            return
        if self._seeking:
            self._seeking.cancel()
        self._seeking, self._wanted = Task(self._timeline.seek(tick)), tick

    def _step(self, way: int) -> None:
        if self._timeline:
            self.playing = False
            self.seek((self._timeline.after if way > 0 else self._timeline.before)(self.tick))

    def _toggle(self) -> None:
        if self.tick >= self._ticks:
            self.seek(0)
        self.playing = not self.playing

    def _change_speed(self, step: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + step, 0), len(SPEEDS) - 1)]

    def _toggle_overlay(self) -> None:
        if self._display:
            self._display.aids.overlay = not self._display.aids.overlay

    def take_over(self) -> None:
        timeline, self.playing = self._timeline, False
        if self._seeking or not (timeline and self.playback):
            return
        if self.playback.simulation.result is not Result.PLAYING:
            self.shell.notices.say(_("The game is over here. Step back to take over."))
        else:
            load = partial(self.open_game.take_over, timeline, self.tick)
            self._go_and_play(load, _("Your move. This game counts as assisted."))

    def _race(self) -> None:
        if self._timeline:
            load = partial(self.open_game.race, self._timeline.recording)
            self._go_and_play(load, _("The ghost sets off with your first move."))

    def _go_and_play(self, load: Action, remark: str) -> None:
        def start() -> None:
            load()
            self.shell.play(self.spec)
            self.shell.notices.say(remark, 4)

        self.shell.replace_game(self.spec, start)

    def act(self, action: str) -> None:
        jump = max(1, self._ticks // JUMPS)
        own: dict[str, Action] = {
            "replay_pause": self._toggle,
            "slower": partial(self._change_speed, -1),
            "faster": partial(self._change_speed, 1),
            "jump_back": partial(self.seek, self.tick - jump),
            "jump_on": partial(self.seek, self.tick + jump),
            "take_over": self.take_over,
            "overlay": self._toggle_overlay,
        }
        if action in own:
            own[action]()
        elif not (self._display and self._display.act(action)):
            super().act(action)

    def point(self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool) -> None:
        if self._display:
            self._display.pans(gesture, x, y, ctrl=True)

    def scroll(self, x: float, y: float, steps: int, ctrl: bool) -> None:
        if self._display:
            self._display.view.camera.wheel(steps, x, y, ctrl)

    # Drawing.

    def compose(self, page: Page) -> None:
        area = page.area.trim(top=chrome.BAR_HEIGHT + 12).inset(16, 0)
        board, controls = area.trim(bottom=2 * ROW + 32), area.trim(bottom=12).foot(2 * ROW + GAP)
        bar = None
        if self.playback and self._display and self._timeline:
            if self.spec.aids.verdict:
                verdict = self._display.aids.hint
                chrome.words(page, board.foot(36).moved(0, 6), verdict.text if verdict else "")
                board = board.trim(bottom=36)
            bar = self._compose_board(page, board)
            page.paint.backing(controls.middle(1000, controls.height).inset(-10, -8))
            self._compose_controls(page, controls.middle(1000, controls.height), self._timeline)
            self._compose_head(page, board, self._timeline.recording)
        self._compose_over(page, board, bar)

    def _compose_over(self, page: Page, board: Rect, bar: Bar | None) -> None:
        if self._seeking and self._seeking.progress:
            progress(page, board.middle(360, 8), self._seeking.progress)
        chrome.bar(page, self.spec, bar)

    def _compose_seek(self, page: Page, rect: Rect) -> None:
        ticks = max(1, self._ticks)
        slider(
            page,
            rect,
            "seek",
            self.tick / ticks,
            lambda share: self.seek(round(share * ticks)),
            self._step,
            self._toggle,
        )

    def _compose_board(self, page: Page, room: Rect, points: bool = True) -> Bar:
        """Draw the board, leaving room for the line above it. Returns what the bar should show."""
        assert self.playback and self._display and self._timeline
        pointer = trail.pointer_cell(self.playback) if points else None
        self._display.compose(page, room.trim(top=HEAD), pointer, scenery=True)
        if points:
            trail.compose(page, self.playback, self._display.view.camera)
        return self.spec.bar(self._elapsed())

    def _elapsed(self) -> int:
        assert self.playback and self._timeline
        return min(self.playback.simulation.elapsed(), self._timeline.outcome.time_ms)

    def _compose_head(self, page: Page, room: Rect, recording: Recording) -> None:
        """Draw the line above the board: whose game it is, its counters, and more buttons."""
        paint, rect = page.paint, room.top(HEAD - GAP).middle(1100, HEAD)
        paint.backing(rect.inset(-10, -4))
        for label, press in reversed(self.more(recording)):
            spot = rect.right_end(paint.width(label, STRONG) + 24)
            button(page, spot, label, partial(press, recording))
            rect = rect.trim(right=spot.width + GAP)
        title = joined((recording.player, deal_label(recording.deal)))
        if (
            paint.width(dated := joined((title, short_date_label(recording.ended[:10]))), STRONG)
            < rect.width / 2
        ):
            title = dated
        kept = min(paint.width(title, STRONG) + GAP, rect.width / 2)
        shown: list[tuple[Figure, float, float]] = []
        for figure in self.spec.counters(self._elapsed()):  # As many as fit.
            digits = paint.width(re.sub(r"\d", "0", figure.text).ljust(3, "0"), SMALL_BOLD)
            width = paint.width(figure.label, SMALL) + digits + 20
            if (kept := kept + width) <= rect.width:
                shown.insert(0, (figure, digits, width))
        for figure, digits, width in shown:
            spot = rect.right_end(width)
            paint.text(figure.label, spot, SMALL, "muted")
            paint.figure(figure.text, spot.right_end(digits + 14), SMALL_BOLD)
            rect = rect.trim(right=spot.width)
        badges = self.spec.bar(self._elapsed()).badges
        rect = rect.trim(right=GAP + caption.BADGE * len(badges))
        paint.text(title, rect, STRONG, page.accent)
        caption.badges_after(page, rect, paint.width(title, STRONG), badges)

    def more(self, recording: Recording) -> list[tuple[str, Callable[[Recording], None]]]:
        offers = (
            (self.spec.coach and not self.is_review, _("Review"), self.switch),
            (self.is_review, _("Replay"), self.switch),
            (
                self.spec.measures,
                _("Figures"),
                lambda recording: self.shell.open(FiguresScene(self.shell, recording)),
            ),
            (True, _("Export"), partial(export_replay, self.shell)),
        )
        return [(label, press) for applies, label, press in offers if applies]

    def _compose_controls(self, page: Page, rect: Rect, timeline: Timeline) -> None:
        ticks, label = timeline.recording.ticks, self.caption(timeline)
        width = page.paint.width(label, BODY) + 16
        page.paint.text(label, rect.top(ROW).right_end(width), BODY, "muted", "right")
        self._compose_seek(page, rect.top(ROW).trim(right=width))
        row = rect.foot(ROW)
        stopped = _("Again") if self.tick >= ticks else _("Resume")
        toggle = _("Pause") if self.playing else stopped
        button(page, row.left_end(104), toggle, self._toggle, name="toggle")
        step, speed = row.trim(left=112).left_end(272).columns(2, GAP)
        chooser(page, step, "step", _("Step"), self._step)
        chooser(page, speed, "speed", f"{self.speed:g}×", self._change_speed)
        offers = [*self.offers(page), (_("Back"), self.shell.back, page.caps("menu"))]
        room = row.trim(left=392)
        room = room.right_end(min(room.width, 160 * len(offers)))
        for (label, press, keys), spot in zip(offers, room.columns(len(offers), GAP), strict=True):
            button(page, spot, label, press, keys)

    def caption(self, timeline: Timeline) -> str:
        outcome = timeline.outcome
        result, ranking = value_label(outcome.result), self.spec.ranking
        if ranking.higher_is_better and outcome.result == "lost" and outcome.value:
            result = _("scored {count}").format(count=ranking.show(outcome.value))
        if outcome.assisted:
            result += " " + _("(assisted)")
        return _("Replay: {result} in {time}").format(
            result=result, time=precise_time(outcome.time_ms)
        )

    def offers(self, page: Page) -> list[tuple[str, Action, Sequence[str]]]:
        caps = page.caps
        race = [(_("Race it"), self._race, ())] if self.spec.replays.ghost else []
        odds = (
            [(_("Odds"), self._toggle_overlay, caps("overlay"))] if self.spec.aids.chances else []
        )
        return [(_("Take over"), self.take_over, caps("take_over")), *race, *odds]


class MakingScene(ReplayScene):
    def __init__(self, shell: Shell, spec: AnySpec, setup: Setup) -> None:
        assert spec.making
        super().__init__(shell, spec, spec.making(spec, setup))
        self._setup = setup

    def more(self, recording: Recording) -> list[tuple[str, Callable[[Recording], None]]]:
        return []

    def caption(self, timeline: Timeline) -> str:
        return ""

    def offers(self, page: Page) -> list[tuple[str, Action, Sequence[str]]]:
        return [(_("Play it"), self.take_over, page.caps("take_over"))]

    def take_over(self) -> None:
        self.shell.play_new(self.spec, self._setup)
