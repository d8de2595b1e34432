"""A finished game on the play screen: its results, and what the player may do next."""

from functools import partial

from components.common import Result
from game.core.campaign import World
from game.core.options import FLAT_BOARD
from game.core.report import Record
from game.core.values import replace
from game.core.words import _, as_sentence, in_a_row, joined
from game.runtime import daily
from game.storage.autosave import Autosave
from game.ui.play import banner, results_text
from game.ui.play.open_game import OpenGame
from game.ui.play.results_panel import Offer, Results
from game.ui.play.results_text import daily_line
from game.ui.play.worlds import world_of
from game.ui.scenes.coach.review import watch
from game.ui.scenes.menus.daily import DailyScene
from game.ui.scenes.menus.levels import LevelsScene
from game.ui.scenes.menus.my_levels import MyLevelsScene
from game.ui.scenes.playing.finale import FinaleScene
from game.ui.scenes.playing.world_won import WorldWonScene
from game.ui.scenes.replays.figures import FiguresScene
from game.ui.scenes.sharing import copy_code
from game.ui.shell import Shell
from game.ui.toolkit.page import Page

SETTLE_SECONDS = 0.9
"""How long the results ignore keys and clicks, which may have been meant for the game."""
ARRIVING_SECONDS = 0.15
"""How long the results wait for a sprite to catch up with its last move."""
WINS_BEFORE_JARGON = 3
TEXTS_A_FRAME, MOST_TEXTS = 8, 64
LATE_TURN_SECONDS = 0.4
"""How long the results go on ignoring keys after a late turn, since another may follow."""


class Ending:
    """A finished game's results and buttons."""

    def __init__(self, open_game: OpenGame, autosave: Autosave, shell: Shell) -> None:
        self._open_game, self._autosave, self.shell = open_game, autosave, shell
        self.session = session = autosave.session
        self._summary = session.spec.summary(session.elapsed())
        self._handicap = session.spec.speed.handicap(session.simulation.deal.setup)
        self._won = session.simulation.result is Result.WON
        self._is_new_to_it = not (self._won or open_game.progress.wins)
        if open_game.progress.wins < WINS_BEFORE_JARGON:
            plain = (figure for figure in self._summary.figures if not figure.is_technical)
            self._summary = replace(self._summary, figures=tuple(plain))
        self._summary = results_text.with_feats(self._summary, session, open_game.progress.feats)
        is_instant = session.settings.get(FLAT_BOARD.option.name) or not shell.theme.painter.motion
        self.age = banner.SECONDS if is_instant else -ARRIVING_SECONDS
        levels = session.spec.campaign
        self.is_finale = bool(self._won and levels and levels.is_finale(open_game.level_number))
        self.finished_world = self._world_it_finishes()
        self.unsettled = SETTLE_SECONDS
        self.in_full = False
        self.texts = 0
        """How many of the results' texts to draw. The first frame is busy with the board."""
        self._broken: list[Record] = []
        if session.spec.records and autosave.outcome and autosave.outcome.value is not None:
            open_game.progress.records_broken(autosave.outcome, self._broken)

    def _world_it_finishes(self) -> World | None:
        """The world that this win completes; in a world already won, its last level does so."""
        world, number = world_of(self.session.simulation.deal), self._open_game.level_number
        if not (world and self._won):
            return None
        unwon = world.unwon(self._open_game.progress.stars)
        return world if self.is_finale or (unwon or [world.numbers[-1]]) == [number] else None

    def update(self, seconds: float) -> bool:
        """Advance the results by one frame. True while they are still appearing."""
        self.unsettled -= seconds
        self.texts += TEXTS_A_FRAME * (self.age >= 0)
        before, self.age = self.age, min(self.age + seconds, banner.SECONDS)
        outcome = self._autosave.outcome
        for number, due in enumerate(banner.STAR_SECONDS[: outcome.stars if outcome else 0], 1):
            if before < due <= self.age:
                self.shell.sound("star", number)
        return self.texts <= MOST_TEXTS or before < banner.SECONDS

    def skip_animation(self) -> None:
        self.age = banner.SECONDS
        self.shell.redraw()

    def is_late(self, action: str) -> bool:
        """Whether a key was meant for the game. If so, the wait begins again."""
        if self.unsettled <= 0:
            return False
        wait = SETTLE_SECONDS if action == "select" else LATE_TURN_SECONDS
        self.unsettled = max(self.unsettled, wait)
        return True

    def results(self, page: Page, verdict: str) -> Results:
        """The results to draw. A `verdict` on the last move replaces the usual sentence."""
        detail = verdict or self._summary.detail
        if self._broken:
            names = joined(_(record.label) for record in self._broken)
            detail = _("Your best yet: {records}.").format(records=names)
        summary = replace(self._summary, detail=detail)
        offers = self._offers(page)
        if self.unsettled > 0:
            offers = [replace(offer, press=lambda: None) for offer in offers]
        summary = results_text.with_best(summary, self._autosave)
        if self._handicap:
            summary = replace(summary, detail=in_a_row(as_sentence(self._handicap), summary.detail))
        return Results(summary, self._won, offers, self.age)

    def celebrate(self) -> None:
        """Go on to the world's trophy, or to the end of the game."""
        if self.is_finale:
            self.shell.open(FinaleScene(self.shell, self.session.spec))
        elif self.finished_world:
            self.shell.open(WorldWonScene(self.shell, self.session.spec, self.finished_world))

    def copy(self) -> None:
        """Copy the board's code, and for a daily the date and the result too."""
        spec, board = self.session.spec, self.session.simulation.same_board()
        outcome, day = self._autosave.outcome, daily.day_of(board.tag)
        if not (day and outcome):
            copy_code(self.shell, board)
            return
        result = _(outcome.result) if outcome.value is None else spec.ranking.show(outcome.value)
        result = _("assisted") if outcome.assisted else result
        result += f" ({self._handicap})" if self._handicap else ""
        self.shell.copy(daily_line(spec, day, result, board.setup))

    def _offers(self, page: Page) -> list[Offer]:
        def action(name: str, label: str) -> Offer:
            return Offer(label, partial(page.act, name), page.caps(name))

        session, open_game, shell = self.session, self._open_game, self.shell
        deal = session.simulation.deal
        found = [action("new", open_game.new_title), action("again", _("Same board"))]
        if open_game.level_number:
            found = [action("again", _("Play again") if self._won else _("Try again"))]
            if self.finished_world:
                found.insert(0, action("new", _("The end") if self.is_finale else _("Your trophy")))
            elif (onward := open_game.following) and (levels := deal.spec.campaign):
                world = levels.world_of(onward)
                elsewhere = _("On to {world}").format(world=_(world.title))
                found.insert(
                    0, action("new", _("Next level") if world is world_of(deal) else elsewhere)
                )
            found.append(Offer(_("Map"), shell.link(LevelsScene, deal.spec)))
        elif open_game.is_on_a_level:
            found = [action("new", _("Next level"))] if open_game.next_own else []
            found.append(action("again", _("Play again") if self._won else _("Try again")))
            found.append(Offer(_("My levels"), shell.link(MyLevelsScene, deal.spec)))
        elif day := daily.day_of(deal.tag):
            done = self._autosave.outcome and self._autosave.outcome.value is not None
            found = [action("again", _("Play again") if self._won else _("Try again"))]
            found.insert(0 if done and self._won else 1, action("copy", _("Copy result")))
            found.append(Offer(_("Calendar"), shell.link(DailyScene, deal.spec, day)))
        if reviewed := open_game.review_to_return_to:
            found.insert(
                0, Offer(_("Back to the review"), partial(watch, shell, reviewed, review=True))
            )
        if session.can_undo_loss:
            found.append(action("undo", _("Undo")))
        replay = Offer(
            _("Review") if deal.spec.coach else _("Watch"),
            lambda: watch(shell, session.recording(), review=True),
        )
        found.insert(2 if deal.spec.coach else len(found), replay)
        if deal.spec.measures and not self._is_new_to_it:
            found.insert(
                3, Offer(_("Figures"), lambda: shell.open(FiguresScene(shell, session.recording())))
            )
        if not daily.day_of(deal.tag) and (
            deal.setup.seed is not None or not open_game.level_number
        ):
            found.append(action("copy", _("Copy code")))
        return [*found, Offer(_("Main menu"), shell.go_to_menu)]
