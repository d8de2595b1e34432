"""What the play screen says round a game that is still going on: figures, tips and prompts."""

from functools import partial

from components.common import Event
from game.core.controls import Prompt
from game.core.options import HIDE_TIMER, LIVE_PACE
from game.core.report import Bar
from game.core.values import replace
from game.core.words import N_, _
from game.runtime.outcome import idea_of
from game.runtime.session import Session
from game.ui.play import aid_controls, banner, caption, chrome, results_text
from game.ui.play.display import BoardDisplay
from game.ui.play.open_game import OpenGame
from game.ui.play.plaque import Plaque
from game.ui.play.progress import RecordWatch
from game.ui.scenes.coach.course import CourseScene
from game.ui.scenes.coach.review import watch
from game.ui.shell import Shell
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import LARGE, STRONG
from game.ui.toolkit.widgets import GAP, ROW, TALL, Action, button
from systems.render.rect import Rect

PROMPTS = (
    Prompt(("new",), N_("New board")),
    Prompt(("help",), N_("Help")),
    Prompt(("menu",), N_("Menu")),
)
ON_A_LEVEL = (Prompt(("again",), N_("Restart")), *PROMPTS[1:])
AFTER_A_SETBACK = (Prompt(("undo",), N_("Undo")), Prompt(("hint",), N_("Hint")), *ON_A_LEVEL)


class Readout:
    """The plaque, caption and prompts that are shown during play."""

    def __init__(self, shell: Shell, open_game: OpenGame, session: Session) -> None:
        self._shell, self._open_game, self._session = shell, open_game, session
        self.bar: Bar | None = None
        self._record = RecordWatch()
        self._pace = self._headline = ""
        self._headline_age = 0.0
        self._announced = ""
        self._tells_of_a_setback = self._is_good_news = False

    @property
    def _is_set_back(self) -> bool:
        """Whether the game is lost in a way that can be undone for free."""
        return self._session.over and not self._session.ended

    def update(self, seconds: float, events: list[Event]) -> bool:
        """True if there is something new to draw."""
        session, before = self._session, self.bar
        bar = session.spec.bar(session.elapsed())
        if session.settings.get(HIDE_TIMER.option.name) and not session.ended:
            bar = replace(bar, figures=tuple(f for f in bar.figures if not f.is_the_timer))
        self.bar = bar
        if not (session.settings.get(LIVE_PACE.option.name) and session.under_way):
            self._pace = ""
        elif bar != before or any(event.cells for event in events):
            self._pace = session.spec.replays.pace(session.elapsed())
        if self._record.update(seconds, session, self._open_game.progress.to_beat):
            self._shell.sound("record")
        is_set_back = self._is_set_back
        headline = session.spec.summary(session.elapsed()).headline if is_set_back else bar.headline
        self._headline_age += seconds
        if headline and headline != self._announced:
            self._headline, self._headline_age = headline, 0
            self._tells_of_a_setback = is_set_back
            self._is_good_news = bar.is_good_news and not is_set_back
        self._announced = headline
        is_showing = bool(self._headline) and self._headline_age < banner.SECONDS + 0.1
        return bar != before or self._record.animating or is_showing

    def dismiss_headline(self) -> None:
        """Hide a headline that is no longer current, once the player presses a key."""
        if self._tells_of_a_setback or not self._announced:
            self._headline = ""

    def _tip(self, has_a_margin: bool) -> str:
        """A plaque shows what earns the stars, so a tip beside one does not say it again."""
        note = self.bar.note if self.bar and not idea_of(self._session.simulation.deal) else ""
        return results_text.lesson(self._session, not has_a_margin) or note

    def _offer(self) -> tuple[str, Action] | None:
        """The label and action of a button by the board, for a player who may want it."""
        if reviewed := self._open_game.review_to_return_to:
            return _("Back to the review"), partial(watch, self._shell, reviewed, review=True)
        if self._open_game.progress.is_newcomer and not self._session.under_way:
            return _("New? Take a lesson"), self._shell.link(CourseScene, self._session.spec)
        return None

    def compose(
        self, page: Page, board: Rect, margin: Rect | None, keep_clear: float, idea: str
    ) -> None:
        session, progress = self._session, self._open_game.progress
        passed, offer = self._record.age is not None, self._offer()
        if margin and self._is_set_back:
            self._compose_setback(page, Plaque.column(margin))
        elif margin and self.bar:
            plaque = Plaque.of(
                session, self.bar, progress.to_beat, passed, self._pace, idea or self._tip(True)
            )
            below = plaque.compose(page, margin) + GAP
            if offer:
                spot = plaque.column(margin).top(ROW).moved(0, below - margin.y)
                button(page, spot, *offer, name="offer", focusable=False)
        elif not margin:
            badges = self.bar.badges if self.bar else ()
            caption.compose(page, board, session, progress.to_beat, passed, badges, self._pace)
            if offer:
                caption.offer(page, board, *offer)
        self._record.compose(page, board)
        is_outdated = self._tells_of_a_setback and not session.over
        if self._headline and self._headline_age < banner.SECONDS and not is_outdated:
            age = self._headline_age if page.paint.motion else banner.POP_SECONDS
            rect = banner.place(page, board, keep_clear)
            banner.celebrate(page, rect, self._headline, 0, self._is_good_news, age)

    def _compose_setback(self, page: Page, column: Rect) -> None:
        """Offer the ways on from a loss that can be undone for free."""
        paint, summary = page.paint, self._session.spec.summary(self._session.elapsed())
        room = column.inset(18)
        words = LARGE.line + paint.height(summary.detail, room.width, STRONG) + 12
        paint.plaque(column.top(words + TALL + 2 * (ROW + GAP) + 42))
        paint.text(summary.headline, room.top(LARGE.line), LARGE, "danger", "centre")
        paint.paragraph(summary.detail, room.trim(top=LARGE.line), STRONG, "muted", "centre")
        room = room.trim(top=words)
        for number, prompt in enumerate(AFTER_A_SETBACK[:3]):
            spot, (action,) = room.top(ROW if number else TALL), prompt.actions
            press, caps = partial(page.act, action), page.caps(action)
            label, name = _(prompt.label), f"setback {action}"
            button(page, spot, label, press, caps, name, focusable=False, primary=not number)
            room = room.trim(top=spot.height + GAP)

    def compose_prompts(self, page: Page, display: BoardDisplay, has_a_margin: bool) -> None:
        session, spec = self._session, self._session.spec
        if aid_controls.compose(
            page, session, display.aids, has_a_margin and not self._is_set_back
        ):
            return
        if self._is_set_back and has_a_margin:
            chrome.prompts(page, PROMPTS[1:])
        elif self._is_set_back:
            chrome.prompts(page, AFTER_A_SETBACK, spec.summary(session.elapsed()).detail)
        elif not has_a_margin and (tip := self._tip(False)):
            chrome.sentence(page, tip)
        else:
            is_waiting = spec.speed.realtime and not (session.running or session.over)
            lead = _("Steer to go on") if session.elapsed() else _("Steer to start")
            own = (prompt for prompt in spec.prompts if prompt.applies())
            new = Prompt(("new",), self._open_game.new_title)
            usual = ON_A_LEVEL if self._open_game.is_on_a_level else (new, *PROMPTS[1:])
            chrome.prompts(page, (*own, *usual), lead if is_waiting else "")
