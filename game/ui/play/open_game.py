"""`OpenGame` loads, holds and saves one game's board, and keeps it while another game is played."""

import gc
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise
from sqlite3 import Connection
from typing import TypeVar

from components.commands import Assist, Restart
from components.common import Result
from game.catalog import GAMES
from game.core.campaign import Campaign, tag_for
from game.core.errors import GridcadeError, TooNewError, about
from game.core.jobs import Job, Task, part
from game.core.options import Setup
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _
from game.formats import foreign, sources
from game.runtime import daily, outcome
from game.runtime.deal import Deal, GaveUpError, choose, deal_level, without_seed_or_spots
from game.runtime.outcome import board_key, category_key, options_key, setup_of
from game.runtime.playback import replay_to_end
from game.runtime.recording import Recording
from game.runtime.session import Session
from game.runtime.simulation import Simulation
from game.runtime.timeline import Ghost, Timeline, ghost_of
from game.storage.autosave import Autosave
from game.storage.db import history, records, saves
from game.storage.store import Store
from game.ui.play.ahead import BoardAhead
from game.ui.play.progress import Progress
from game.ui.toolkit.labels import deal_label, tag_label
from game.ui.toolkit.notices import Notices

T = TypeVar("T")

MANY_CELLS = 20_000
LITTLE_MS = 10_000
"""A game that has run for less than this is given up without a question."""


class OpenGame:
    def __init__(
        self,
        spec: AnySpec,
        store: Store,
        notices: Notices,
        never_asks: Callable[[], bool] = lambda: False,
    ) -> None:
        self.spec = spec
        self.setup = choose(spec, **spec.first_choice)
        """The setup for the next new board: at first, the one that was played last."""
        self.autosave: Autosave | None = None
        self.loading: Task[bool] | None = None
        self.gave_up: GaveUpError | None = None
        """The error from a search for a board that gave up, for the scene to show the player."""
        self.on_board: Callable[[Session], None] = lambda session: None
        """Called with the session of each new board."""
        self.own_levels: Sequence[Deal] = ()
        """The levels of the set in My levels that was played last."""
        self.reviewed: Recording | None = None
        """The game that was last taken over from its review."""
        self.progress = Progress(spec, store)
        self.ahead = BoardAhead(spec)
        self._store, self._notices, self._never_asks = store, notices, never_asks
        self._unreadable: set[int] = set()
        self._saved_tag: str | None = None
        """The tag of a saved game that has not been loaded yet."""
        self.has_looked = False
        """Whether it is known yet if a game was saved."""
        store.later(partial(saves.chosen, game=spec.name), partial(self._take_choice, self.setup))
        self.look_up()

    def _take_choice(self, usual: Setup, chosen: str | None) -> None:
        if chosen and self.setup is usual:  # Unless another has been asked for meanwhile.
            with suppress(GridcadeError):
                self.setup = setup_of(self.spec, chosen)

    def look_up(self) -> None:
        """Read the records, and see whether a saved game is waiting. The answers come later."""

        def take_save(save: tuple[int, str] | None) -> None:
            self._saved_tag, self.has_looked = save[1] if save else None, True

        self.progress.look_up()
        self._store.later(self._latest_save, take_save)

    def _latest_save(self, db: Connection) -> tuple[int, str] | None:
        return saves.latest(db, self.spec.name, self._unreadable)

    @property
    def session(self) -> Session | None:
        return self.autosave.session if self.autosave else None

    @property
    def unfinished(self) -> bool:
        return self.session.under_way if self.session else self._saved_tag is not None

    @property
    def may_be_unfinished(self) -> bool:
        """True if a game is unfinished, or while it is not yet known whether one was saved."""
        return self.unfinished or not (self.has_looked or self.session)

    @property
    def tag(self) -> str:
        if self.session:
            return self.session.simulation.deal.tag
        return self._saved_tag or ""

    @property
    def label(self) -> str:
        """What is being played. Of a save that is not loaded yet, only its level or its day."""
        if self.session:
            return deal_label(self.session.simulation.deal)
        return tag_label(self.spec, self.tag)

    @property
    def level_number(self) -> int | None:
        return self.spec.level_of(self.tag)

    @property
    def new_title(self) -> str:
        """What to call starting afresh."""
        feats = self.spec.feats
        return _("New run") if feats and feats.applies(self.setup) else _("New board")

    @property
    def review_to_return_to(self) -> Recording | None:
        """The reviewed game that the one in play was taken over from, if it was."""
        session, game = self.session, self.reviewed
        return (
            game
            if game and session and session.simulation.deal.layout is game.deal.layout
            else None
        )

    @property
    def is_on_a_level(self) -> bool:
        return bool(self.level_number) or outcome.is_own(self.tag)

    @property
    def is_worth_keeping(self) -> bool:
        """Whether to ask before abandoning the game.

        Not in its first ten seconds, nor on a level that stays saved.
        """
        is_young = self.session is not None and self.session.elapsed() < LITTLE_MS
        return self.may_be_unfinished and not (is_young or self.spec.keeps_place(self.tag))

    @property
    def restarts_unasked(self) -> bool:
        return self.is_on_a_level or self._never_asks()

    # Ways to get a board. Each gives up the one before, but only once the new one is ready.

    def resume(self) -> None:
        """Make sure that there is a board: the one in play, a saved one, or a new one."""
        if not (self.session or self.loading):
            self._load(None)

    def new(self, setup: Setup | None = None, tag: str = "") -> None:
        """Deal a board. Later boards keep its options, but not its seed or its start."""
        if setup and self.spec.campaign and self.spec.campaign.asked_for(setup):
            self._load(self._opening_next_level(self.spec.campaign))
        else:
            self._load(self._dealing(setup or self.setup, tag))

    def again(self) -> None:
        if self.session and self.session.restarts_in_place:
            self.session.send(Restart())
        elif self.session:
            dealt = self.session.simulation.same_board()
            if day := daily.day_of(dealt.tag):
                dealt = replace(dealt, tag=daily.tag_now(day))
            self._load(self._opening(dealt))

    def another(self) -> None:
        """Deal another board of this kind. On a level: the next if it is won, else the same."""
        if number := self.following:
            self.level(number)
        elif following := self.next_own:
            self.own_level(following)
        elif self.is_on_a_level:
            self.again()
        else:
            self.new()

    @property
    def following(self) -> int | None:
        """The level to go on to, if one has just been won."""
        levels, number, session = self.spec.campaign, self.level_number, self.session
        if not (levels and number and session and session.simulation.result is Result.WON):
            return None
        return levels.following(number, {**self.progress.stars, self.tag: 1})

    @property
    def next_own(self) -> Deal | None:
        """The next of the player's own levels, if one of them has just been won."""
        session = self.session
        if not (session and outcome.is_own(self.tag) and session.simulation.result is Result.WON):
            return None
        layout = session.simulation.deal.layout
        return next(
            (after for one, after in pairwise(self.own_levels) if one.layout == layout), None
        )

    def own_level(self, dealt: Deal) -> None:
        self._load(self._opening_own(dealt))

    def _opening_own(self, dealt: Deal) -> Job[Session]:
        with about(dealt.name):
            yield from part(sources.playable_job(dealt), 0, 0.3)
        dealt = yield from part(outcome.as_own_level(dealt), 0.3, 0.6)
        return (yield from part(self._opening(dealt), 0.6, 1))

    def open(self, dealt: Deal) -> None:
        self._load(self._opening(dealt))

    def level(self, number: int) -> None:
        self._load(self._opening_level(number))

    def race(self, rival: Recording) -> None:
        self._load(self._opening(_taken_from(rival.deal.anew()), rival))

    def take_over(self, timeline: Timeline, tick: int) -> None:
        self._load(self._taking_over(timeline, tick))

    def _dealing(self, setup: Setup, tag: str = "") -> Job[Session]:
        if self.spec.feats and self.spec.feats.applies(setup):
            earned = yield from self._store.asking(partial(records.feats, game=self.spec.name))
            setup = self.spec.feats.equipped(setup, earned or 0)
        making = 0.95 if self.spec.searches(setup) else 0.3
        dealt = yield from part(self.ahead.dealing(setup, tag), 0, making)
        return (yield from part(self._opening(dealt), making, 1))

    def _opening_next_level(self, levels: Campaign) -> Job[Session]:
        stars = yield from self._store.asking(partial(records.stars, game=self.spec.name))
        return (yield from self._opening_level(levels.next_level(stars or {})))

    def _opening_level(self, number: int) -> Job[Session]:
        if self.spec.keeps_place(tag := tag_for(number)):
            if self.session and self.tag == tag and not self.session.ended:
                return self.session
            ask = partial(saves.with_tag, game=self.spec.name, tag=tag)
            kept = yield from self._store.asking(ask)
            if (
                kept
                and kept not in self._unreadable
                and (session := (yield from self._resuming(kept)))
            ):
                return session
        return (yield from self._opening((yield from deal_level(self.spec, number))))

    def _opening(self, dealt: Deal, rival: Recording | None = None) -> Job[Session]:
        if self.spec.replays.ghost and rival is None:
            rival = yield from self._store.asking(partial(_best_run, dealt=dealt))
        ghost: Ghost | None = (yield from part(ghost_of(rival), 0, 0.5)) if rival else None
        session = Session((yield from part(Simulation.spawn(dealt), 0.5 if rival else 0, 1)))
        session.ghost = ghost
        return session

    def _taking_over(self, timeline: Timeline, tick: int) -> Job[Session]:
        playback = yield from timeline.seek(tick)
        playback.simulation.deal = _taken_from(playback.simulation.deal)
        session = Session.resume_from(playback)
        session.note(Assist())
        return session

    def _restoring(self) -> Job[None]:
        while self.session is None and (
            latest := (yield from self._store.asking(self._latest_save))
        ):
            yield from self._resuming(latest[0])

    def _resuming(self, number: int) -> Job[Session | None]:
        """Make a saved game the one in play, if it can be opened."""
        rows = yield from self._store.asking(partial(saves.fetch, number=number))
        try:
            if rows is not None:
                save = saves.parse(GAMES, rows)
                playback = yield from replay_to_end(save.recording, save.checkpoint)
                self._set_session(session := Session.resume_from(playback), save.slot)
                session.ghost = save.ghost
                return session
        except Exception as error:  # Even a fault of our own must not block every start.
            message = _("A saved game of {game} could not be opened, and was kept: {cause}")
            self._notices.warn(message.format(game=_(self.spec.title), cause=error))
            if not isinstance(error, TooNewError):
                self._store.save(("damaged", number), partial(saves.set_aside, number=number))
        self._unreadable.add(number)
        return None

    def _changing(self, job: Job[Session] | None) -> Job[bool]:
        yield from self._restoring()  # Load even a save that is being given up, for the history.
        if job or self.session is None:
            self._store.deliver()  # The options that were played last may only just have come.
            self._set_session((yield from job or self._dealing(self.setup)))
        layout = self.session and self.session.simulation.deal.layout
        if layout and layout.width * layout.height > MANY_CELLS:
            # Looking through so many entities for garbage takes several frames, so it is done
            # now, behind the progress bar, and they are then left out of it.
            yield 1
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        return True

    def _set_session(self, session: Session, slot: saves.Slot | None = None) -> None:
        if session is self.session:
            return
        if self.autosave:
            self.autosave.leave_for(session.simulation.deal.tag)
            self.autosave.session.simulation.close()
        self.autosave = Autosave(self._store, session, slot)
        dealt = session.simulation.deal
        if dealt.setup.seed is not None and not dealt.tag:
            self.setup = without_seed_or_spots(self.spec, dealt.setup)
            self.ahead.begin(self.setup)
            chosen = options_key(self.spec, self.setup)
            remember = partial(saves.choose, game=self.spec.name, setup=chosen)
            self._store.save(("choice", self.spec.name), remember)
        self.progress.begin(dealt)
        self.on_board(session)

    def _load(self, job: Job[Session] | None) -> None:
        self.cancel()
        self.stop()
        self.loading = Task(self._changing(job))
        self.work()

    def work(self) -> None:
        try:
            if self.loading and self.loading.work():
                self.loading = None
        except GaveUpError as error:
            self.loading, self.gave_up = None, error
        except GridcadeError as error:
            self.loading = None
            self._notices.warn(str(error))

    def cancel(self) -> None:
        if self.loading:
            self.loading.cancel()
            self.loading = None

    def stop(self) -> None:
        """Stop the clock, and save."""
        if self.autosave:
            try:
                self.autosave.session.stop()
            finally:
                self.autosave.update()

    def close(self) -> None:
        self.cancel()
        self.stop()
        if self.autosave:
            self.autosave.close()


def _taken_from(deal: Deal) -> Deal:
    """A replay's board, for the player to play. It counts toward no daily and no locked level."""
    name = "" if foreign.player_of(deal) else deal.name
    return replace(deal, fresh=False, tag=deal.tag if outcome.is_own(deal.tag) else "", name=name)


def _best_run(db: Connection, dealt: Deal) -> Recording | None:
    spec = dealt.spec
    _, number = records.best_on_board(db, spec, board_key(dealt), category_key(spec, dealt.setup))
    return None if number is None else history.replay(db, GAMES, number)
