"""A replay that goes from one key moment to the next, and ends with the thing to work on."""

from bisect import bisect_left, bisect_right
from functools import partial
from sqlite3 import Connection

from game.catalog import GAMES
from game.core.aids import Hint
from game.core.coaching import Moment, Review
from game.core.jobs import Job, part
from game.core.spec import AnySpec
from game.core.words import _, clock_text
from game.runtime.playback import Playback
from game.runtime.recording import Recording
from game.storage.db import history, practice
from game.ui.input.bindings import CONTROLS
from game.ui.play import chrome
from game.ui.scenes.coach.drill import open_practice
from game.ui.scenes.coach.time_lost import compose_time_lost
from game.ui.scenes.replays.scene import ReplayScene
from game.ui.shell import Shell
from game.ui.toolkit.page import Page
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import GAP, ROW, Action, button, tabs
from systems.render.rect import Rect

WORDS = 48
CHIP = 200


class ReviewScene(ReplayScene):
    is_review = True
    _review: Review | None = None
    _moments: tuple[Moment, ...] = ()
    """The game's key moments, followed by one that holds the advice."""
    _place = 0
    _shown: tuple[object, int] | None = None

    def _opening(self, source: Recording | Job[Recording]) -> Job[Playback]:
        self.playing = False
        (yield from part(super()._opening(source), 0, 0.3)).simulation.close()
        assert self._timeline and self.spec.coach
        self._review = yield from part(self.spec.coach.review(self._timeline.recording), 0.3, 1)
        advice = Moment(self._ticks, 0, _("To work on"), Hint(self._review.advice))
        self._moments = (*self._review.moments, advice)
        self._place = self._moments.index(self._review.fatal or self._moments[0])
        return (yield from self._timeline.seek(self._moments[self._place].tick))

    @property
    def moment(self) -> Moment | None:
        """The key moment that the board is showing, or None if the replay has moved on from it."""
        moment = self._moments[self._place] if self._moments else None
        return moment if moment and moment.tick == self.tick and not self.playing else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        showing = (self._display, self._place if self.moment else -1)
        if self._display and not self._seeking and showing != self._shown:
            self._shown = showing
            self._display.aids.show(self.moment.hint if self.moment else None)
            self.shell.redraw()

    def _go_to(self, place: int) -> None:
        if self._moments:
            self._place, self.playing = min(max(place, 0), len(self._moments) - 1), False
            self.seek(self._moments[self._place].tick)

    def _step(self, way: int) -> None:
        """Go to the next key moment, or the previous one if `way` is negative."""
        ticks = [moment.tick for moment in self._moments]
        nearest = bisect_right(ticks, self.tick) if way > 0 else bisect_left(ticks, self.tick) - 1
        self._go_to(self._place + way if self.moment else nearest)

    def take_over(self) -> None:
        if self._timeline:
            self.open_game.reviewed = self._timeline.recording
        super().take_over()

    def _explain(self) -> None:
        if self._display and (hint := self._display.aids.hint) and hint.steps:
            aids = self._display.aids
            aids.steps_read = (aids.steps_read + 1) % len(hint.steps)

    def take_key(self, key: str, action: str | None) -> bool:
        if asks := bool(self.shell.bindings.action(key, [CONTROLS["hint"]])):
            self._explain()
        return asks

    def compose(self, page: Page) -> None:
        area = page.area.trim(top=chrome.BAR_HEIGHT + 12, bottom=12).inset(16, 0)
        controls = area.foot(3 * ROW + 2 * GAP + WORDS)
        board = area.trim(bottom=controls.height + 4)
        controls = controls.middle(1100, controls.height)
        bar = None
        if self.playback and self._display and self._timeline:
            bar = self._compose_board(page, board, points=not self.moment)
            page.paint.backing(controls.inset(-10, 0).trim(bottom=-8))
            if step := self._display.aids.step:
                chrome.words(page, controls.top(WORDS - 4).moved(0, 3), step.text, on_a_plate=False)
            line, chips, offers = (controls.trim(top=WORDS).row(n, ROW, GAP) for n in range(3))
            self._compose_timeline(page, line)
            self._compose_moments(page, chips)
            self._compose_offers(page, offers)
            self._compose_head(page, board, self._timeline.recording)
            if self._review and self.moment is self._moments[-1] and self.spec.coach:
                compose_time_lost(page, board.trim(top=ROW + GAP), self._review, self.spec.coach)
        self._compose_over(page, board, bar)

    def _compose_timeline(self, page: Page, rect: Rect) -> None:
        ticks, track = max(1, self._ticks), rect.inset(16, 0)
        self._compose_seek(page, rect)
        for moment in self._moments[:-1]:
            pin = Rect(track.x + track.width * moment.tick / ticks - 2, rect.y + 6, 4, ROW - 12)
            page.paint.box(pin, "danger" if moment.is_fault else "text", 2)

    def _compose_moments(self, page: Page, rect: Rect) -> None:
        """Draw the moments' buttons a page at a time, so that none moves from under the pointer."""
        *moments, advice = self._moments
        labels = [f"{clock_text(moment.ms)} {moment.title}" for moment in moments] + [advice.title]
        first, count = 0, len(labels)
        if count == 1:  # There is nothing to choose between.
            return
        if count * CHIP > rect.width:
            count = int((rect.width - 2 * (ROW + GAP)) // CHIP)
            first = self._place // count * count
            if first:
                button(page, rect.left_end(ROW), "«", partial(self._go_to, first - 1))
            if first + count < len(labels):
                button(page, rect.right_end(ROW), "»", partial(self._go_to, first + count))
            rect = rect.inset(ROW + GAP, 0)
        rect = rect.middle(count * 280, rect.height)
        for place, spot in zip(range(first, len(labels)), rect.columns(count, GAP), strict=False):
            label, is_shown = labels[place], place == self._place and self.moment
            choice = {label: partial(self._go_to, place)}
            tabs(page, spot, choice, label if is_shown else "", f"moment {place}")

    def _compose_offers(self, page: Page, rect: Rect) -> None:
        assert self._display and self._review
        hint, caps = self._display.aids.hint, page.caps
        offers: list[tuple[str, str, Action, list[str]]] = [
            ("toggle", _("Pause") if self.playing else _("Watch on"), self._toggle, []),
            ("overlay", _("Odds"), self._toggle_overlay, caps("overlay")),
        ]
        if hint and hint.steps:
            read = self._display.aids.steps_read
            label = _("Why?") + (f" {read}/{len(hint.steps) - 1}" if read else "")
            offers.append(("why", label, self._explain, caps("hint")))
        if self.moment is not self._moments[-1]:
            offers.append(("try", _("Try it from here"), self.take_over, caps("take_over")))
        elif skill := self._review.skill:
            practise = partial(open_practice, self.shell, self.spec, skill)
            offers.append(("try", _("Practise it"), practise, []))
        offers.append(("back", _("Back"), self.shell.back, caps("menu")))
        places = dict(
            zip(("toggle", "overlay", "why", "try", "back"), rect.columns(5, GAP), strict=True)
        )
        for name, label, press, keys in offers:
            button(page, places[name], label, press, keys, name)


def watch(shell: Shell, recording: Recording, review: bool = False) -> None:
    """Open a replay, or its review if the game has a coach. Each leads to the other."""
    spec = recording.deal.spec
    scene = (ReviewScene if review and spec.coach else ReplayScene)(shell, spec, recording)
    scene.switch = partial(watch, shell, review=not review)
    shell.open_only(scene, ReplayScene)


def review_last_game(shell: Shell, spec: AnySpec) -> None:
    def find(db: Connection) -> Recording | None:
        last = practice.last_played(db, spec.name)
        return None if last is None else history.replay(db, GAMES, last)

    def take(recording: Recording | None, asked_on: Scene = shell.scene) -> None:
        if recording is None:
            shell.notices.say(_("Finish a game, and its review will be here."))
        elif shell.scene is asked_on:
            watch(shell, recording, review=True)

    shell.store.later(find, take)
