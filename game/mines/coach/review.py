"""Reviews a game's key moments, judging each only on what the player could see then."""

from collections import Counter
from functools import partial
from itertools import islice
from math import dist
from statistics import fmean, median

from components.commands import Assist
from components.grid import Cell
from components.grids import Grid
from components.mines import Cover
from game.core.aids import Hint
from game.core.coaching import Costs, Mistake, Moment, Review
from game.core.jobs import Job, part
from game.core.values import replace
from game.core.words import _, in_a_row
from game.mines.coach import hints
from game.mines.coach.advice import (
    GUESS,
    NEEDLESS,
    POOR,
    Suggestion,
    about_a_cost,
    against_the_fewest,
    closing_advice,
)
from game.mines.coach.explaining import Explanation, as_hint, by_few_numbers, explain
from game.mines.coach.moves import BoardMove, MoveLog, is_proved, log_of
from game.mines.coach.rules import PATTERNS, SINGLE
from game.mines.coach.savings import CROSS, costs_of, gaps_of, moments_of
from game.mines.coach.situation import Situation
from game.mines.coach.snapshot import Snapshot
from game.mines.coach.speed import NEAR, SpeedCoach, place_of
from game.mines.solver.logic import Logic, logic_of
from game.mines.solver.odds import Odds, compute_odds
from game.runtime.recording import Recording

PLAYED = "mines/hint_clue"
MOST_PAUSES, SHORTEST_PAUSE_MS = 3, 3000
SLOW_ENOUGH_MS = 500
"""A slow move becomes a moment only if it lost more than this."""
MOST_SLOW = 12
"""How many of a game's slow moves are looked into."""
HUNTING_MS, HUNTED_CELLS = 2000, 64
"""For this long, on a board this large, clicks in search of an opening are not called guesses."""
SEEING_MS = 300
"""Nor are those made this soon, before an opening could be seen."""
AN_OPENING = 8
AWAY_MS = 60_000
"""A pause this long is taken for a break, and not for thought."""
MOVES_TO_COACH_SPEED = 30
"""A game that is lost sooner is reviewed for its logic alone."""
MOST_GUESSES = 100
WORSE_BY = 0.05
SHORTEST_RUN = 2
MARGINS = (2, 3, 5)
SPOTLIT_CELLS = range(200, 1001)
LARGEST_KEPT = 30 * 16


def review(recording: Recording) -> Job[Review]:
    log, layout = (yield from part(log_of(recording), 0, 0.5)), recording.deal.layout
    reviewer = Reviewer(log, Snapshot(layout.geometry, log.mined))
    yield from part(reviewer.go_through(), 0.5, 1)
    had_help = any(isinstance(entry.command, Assist) for entry in recording.entries)
    savings, began, moments = reviewer.speed.savings, reviewer.began, reviewer.moments
    costs = reviewer.slow + costs_of(savings, log.moves)
    shows_pace = not had_help and (not reviewer.fatal or len(log.moves) >= MOVES_TO_COACH_SPEED)
    if shows_pace:
        costliest = (name for name, _ms in reviewer.slow.most_common() if name in reviewer.slowest)
        slowest = (reviewer.slowest[name][1] for name in islice(costliest, 1))
        moments += [*_waste(log, began), *moments_of(savings, log.moves, began), *slowest]
    advice, skill = closing_advice(reviewer.to_work_on, bool(reviewer.fatal), costs, log, had_help)
    if reviewer.is_cleared and not had_help:
        advice, skill = yield from against_the_fewest(log, layout.geometry, advice, skill)
    kept = Costs(len(log.moves), costs) if shows_pace else None
    in_order = sorted(moments, key=lambda moment: (moment.tick, moment is reviewer.fatal))
    lit = partial(_in_a_spotlight, layout.geometry)
    return Review(
        [*map(lit, in_order)], advice, skill, kept, reviewer.fatal and lit(reviewer.fatal)
    )


def _in_a_spotlight(grid: Grid, moment: Moment) -> Moment:
    """Shade all but the cells near a moment's marks, which are hard to find on a big board."""
    if not (moment.hint.marks and grid.count in SPOTLIT_CELLS):
        return moment
    near = set(moment.hint.marks)
    for _ring in range(2):
        near.update([other for cell in near for other in grid.around(cell)])
    hint = replace(moment.hint, shaded=frozenset(grid.cells()) - near)
    if hint.steps:
        hint = replace(hint, steps=(replace(hint.steps[0], shaded=hint.shaded), *hint.steps[1:]))
    return replace(moment, hint=hint)


class Reviewer:
    def __init__(self, log: MoveLog, blank: Snapshot) -> None:
        self.moments: list[Moment] = []
        self.to_work_on: list[Suggestion] = []
        self.began = next((move.ms for move in log.moves if move.opens), 0)
        self._log, self._blank, self._pauses = log, blank, _pauses(log.moves)
        self._opened: set[Cell] = set()
        self._flags: set[Cell] = set()
        self._logic = Logic(blank.grid, len(blank.mined))
        self.fatal: Moment | None = None
        self.slow = Counter[str]()
        """The milliseconds lost at each pattern, against the player's own pace."""
        self.slowest: dict[str, tuple[int, Moment]] = {}
        """For each pattern, the most milliseconds lost at one move, and that move."""
        self._lacks_an_opening = True
        self._slow_moves = _slow_moves(log.moves)
        self._is_for_speed = not any(move.undoes for move in log.moves)
        self.speed = SpeedCoach(log.moves if self._is_for_speed else ())

    @property
    def is_cleared(self) -> bool:
        return len(self._opened) + len(self._blank.mined) == self._blank.grid.count

    def go_through(self) -> Job[None]:
        moves, logic, mined = self._log.moves, self._logic, self._blank.mined
        for index, move in enumerate(moves):
            if move.undoes and move.opens:
                self._opened -= move.cells.keys()
                logic = self._logic = yield from logic_of(self._snapshot().sight())
            elif not move.undoes and self._opened:
                yield from self._judge(move, self._pauses.get(index))
                if self._is_for_speed:
                    self.speed.look(index, logic, self._opened, self._flags)
                if index in self._slow_moves:
                    yield from self._count_slowness(move, self._slow_moves[index])
            for cell, cover in move.cells.items():
                if not move.opens:
                    was_flagged = cover is Cover.FLAGGED
                    is_flagged = was_flagged if move.undoes else cover is Cover.SHUT
                    (self._flags.add if is_flagged else self._flags.discard)(cell)
                elif not move.undoes and cell not in mined:
                    self._opened.add(cell)
                    self._lacks_an_opening &= len(move.cells) == 1
                    logic.open(logic.number(cell), self._blank.clue(cell))
            yield index / len(moves)
        self.speed.finish(logic.grid, mined)

    def _count_slowness(self, move: BoardMove, ms: int) -> Job[None]:
        position, cell = (yield from Situation.of(self._snapshot().sight())), place_of(move)
        wanted = frozenset(move.aimed if move.opens else position.sight.grid.around(cell))
        if found := by_few_numbers(position, cell, wanted):
            self.slow[found.pattern] += ms
            if ms > self.slowest.get(found.pattern, (SLOW_ENOUGH_MS,))[0]:
                text = _("This took {seconds:.1f} s longer than your usual move.")
                text = in_a_row(text.format(seconds=ms / 1000), _could_be_opened(found))
                hint = _led_by(text, found, self._snapshot())
                slow = Moment(move.begun_at, move.ms - self.began, _("A slow move"), hint)
                self.slowest[found.pattern] = ms, slow

    def _snapshot(self) -> Snapshot:
        return replace(self._blank, opened=frozenset(self._opened), flags=frozenset(self._flags))

    def _judge(self, move: BoardMove, pause: int | None) -> Job[None]:
        logic, aimed = self._logic, move.aimed if move.opens else []
        if is_proved(logic, aimed) and pause is None and not self._is_a_wrong_flag(move):
            return
        odds = yield from compute_odds(logic)
        if pause:
            yield from self._hesitation(move, odds, pause)
        if self._is_a_wrong_flag(move):
            yield from self._wrong_flag(move, odds)
        risks = {cell: odds.at(logic.number(cell)) for cell in aimed}
        fatal = [cell for cell in aimed if cell in self._blank.mined]
        is_hunting = self._is_hunting(move)
        if fatal or (any(risks.values()) and not is_hunting and len(self.moments) < MOST_GUESSES):
            cell = max(fatal or aimed, key=risks.__getitem__)
            yield from self._guess(move, odds, cell, risks[cell])
            self.fatal = self.moments[-1] if fatal else self.fatal

    def _is_hunting(self, move: BoardMove) -> bool:
        """Whether a click is in search of an opening, or came before one could be seen."""
        limit = HUNTING_MS if self._lacks_an_opening else SEEING_MS
        return self._blank.grid.count >= HUNTED_CELLS and 0 < move.ms - self.began <= limit

    def _is_a_wrong_flag(self, move: BoardMove) -> bool:
        cell = place_of(move)
        is_put_on = not move.opens and move.cells[cell] is Cover.SHUT
        return is_put_on and cell not in self._blank.mined and len(self.moments) < MOST_GUESSES

    def _wrong_flag(self, move: BoardMove, odds: Odds) -> Job[None]:
        cell = place_of(move)
        if risk := odds.at(self._logic.number(cell)):
            text = _("You flagged the crossed cell, where the chance of a mine was only {risk}.")
            hint = Hint(text.format(risk=hints.percent(risk)), {cell: CROSS})
        else:
            before, safe = self._snapshot(), hints.safe_cells(odds)
            position = yield from Situation.of(before.sight())
            found = yield from explain(position, cell, safe, frozenset([cell]))
            text = _("You flagged the crossed cell, which the numbers proved safe.")
            hint = _led_by(text, found, before, {cell: CROSS})
        self._add(move, _("Wrong flag"), hint, is_fault=True)

    def _hesitation(self, move: BoardMove, odds: Odds, ms: int) -> Job[None]:
        before = self._snapshot()
        found = yield from hints.explain_safe_cell(before.sight(), odds, next(iter(move.cells)))
        text = _("You thought for {seconds} s.").format(seconds=round(ms / 1000))
        if not found:
            text = in_a_row(text, _("Nothing was certain here, so a guess had to come."))
            self._add(move, _("Hesitation"), Hint(text), pause=ms)
            return
        text = in_a_row(text, _could_be_opened(found))
        hint, mistake = _led_by(text, found, before), (yield from _mistake(before, found))
        self._add(move, _("Hesitation"), hint, False, mistake, ms)
        self.to_work_on.append(about_a_cost(found.pattern, ms))

    def _guess(self, move: BoardMove, odds: Odds, cell: Cell, risk: float) -> Job[None]:
        before, is_fatal = self._snapshot(), cell in self._blank.mined
        sight, played = before.sight(), {cell: PLAYED}
        text = _("The chance of a mine in the ringed cell was {risk}.")
        text = text.format(risk=hints.percent(risk))
        if risk == 1:
            why = yield from hints.why_a_mine(sight, cell)
            text, played = why.text, {**why.marks, cell: CROSS}
        if is_fatal and move.chorded:
            wrong = before.flags.intersection(before.around(move.chorded)) - before.mined
            text = _("You chorded on a wrong flag, the crossed one. That opened the ringed mine.")
            played = {cell: PLAYED} | dict.fromkeys(wrong, CROSS)
        elif is_fatal:
            text = in_a_row(_("This move hit a mine."), text)
        if found := (yield from hints.explain_safe_cell(sight, odds, cell)):
            name = _(PATTERNS[found.pattern])
            text = in_a_row(text, _could_be_opened(found) if found.safe.isdisjoint(played) else "")
            title = _("Fatal move") if is_fatal else _("Needless guess")
            mistake = yield from _mistake(before, found)
            self._add(move, title, _led_by(text, found, before, played), True, mistake)
            advice = _("Look for a safe cell before you take a risk. The pattern to learn: {name}.")
            if found.pattern == SINGLE:
                advice = _("Before you take a risk, look for a number that has all its mines.")
            if move.chorded:
                advice = _(
                    "Flag only what is proved, as a chord trusts your flags. Practise: {name}."
                )
            self.to_work_on.append(
                Suggestion(NEEDLESS, is_fatal, advice.format(name=name), found.pattern)
            )
            return
        better, least = hints.safest_cell(odds, cell) or (cell, risk)
        if is_poor := risk - least >= WORSE_BY:
            advice = _("When you must guess, take the cell with the best odds.")
            self.to_work_on.append(Suggestion(POOR, is_fatal, advice, GUESS))
        rest = _("Nothing was certain, and no cell had better odds.")
        if hints.percent(least) != hints.percent(risk) or risk == 1:
            rest = _("Nothing was certain, but the starred cell was only {risk}.")
            played |= {better: "mines/start"}
        if not odds.exact:
            rest = in_a_row(rest, _("The position is too large for the odds to be exact."))
        title = _("Fatal guess") if is_fatal else _("Forced guess")
        self._add(
            move,
            title,
            Hint(in_a_row(text, rest.format(risk=hints.percent(least))), played),
            is_poor,
        )

    def _add(
        self,
        move: BoardMove,
        title: str,
        hint: Hint,
        is_fault: bool = False,
        mistake: Mistake | None = None,
        pause: int = 0,
    ) -> None:
        """Add a moment, timed at the move or at the start of the pause before it."""
        tick, ms = move.seen_at if pause else move.begun_at, move.ms - pause - self.began
        self.moments.append(Moment(tick, ms, title, hint, is_fault, mistake))


def _could_be_opened(found: Explanation) -> str:
    if found.pattern == SINGLE:
        return _("The ticked cell was there to be opened.")
    text = _("The ticked cell could be opened (pattern: {name}).")
    return text.format(name=_(PATTERNS[found.pattern]))


def _pauses(moves: list[BoardMove]) -> dict[int, int]:
    """The longest pauses that stand out from the player's pace, by the move that ended each."""
    gaps = gaps_of(moves)
    usual = median(gaps.values()) if len(gaps) > 4 else 0
    long = [n for n, ms in gaps.items() if max(SHORTEST_PAUSE_MS, 2 * usual) <= ms < AWAY_MS]
    return {n: gaps[n] for n in sorted(long, key=gaps.__getitem__)[-MOST_PAUSES:]}


def _slow_moves(moves: list[BoardMove]) -> dict[int, int]:
    """For the moves that took over twice the player's usual time, how much longer than usual.

    Time spent on crossing the board, on a new opening or on idle clicks is not a pattern's.
    """
    gaps = gaps_of(moves)
    usual = round(fmean([ms for ms in gaps.values() if ms < AWAY_MS] or [0]))

    def follows_on(index: int) -> bool:
        last, move = moves[index - 1 : index + 1]
        is_near = dist(place_of(last), place_of(move)) <= NEAR
        return is_near and len(last.cells) <= AN_OPENING and not move.idle_before

    slow = sorted(
        (n for n, ms in gaps.items() if 2 * usual < ms < AWAY_MS and follows_on(n)),
        key=gaps.__getitem__,
    )
    return {n: gaps[n] - usual for n in slow[-MOST_SLOW:]}


def _led_by(
    text: str, found: Explanation, before: Snapshot, marks: dict[Cell, str] | None = None
) -> Hint:
    """A hint that shows `text` with a safe cell marked, then the steps that prove it safe."""
    is_marked = not found.safe.isdisjoint(marks or ())
    tick = {} if is_marked else {min(found.safe): "mines/hint_safe"}
    first = Hint(text, (marks or {}) | tick)
    return replace(first, steps=(first, *as_hint(found, before.flags).steps))


def _mistake(before: Snapshot, found: Explanation) -> Job[Mistake | None]:
    """A position to practise: the smallest crop that needs the same pattern, or the whole board."""
    if not before.grid.is_plain:  # Practice is on plain squares.
        return None
    places = (*found.letters, *found.safe)
    for piece in (before.cropped(places, margin) for margin in MARGINS):
        fits = piece.grid.count <= LARGEST_KEPT
        if fits and piece.mined and piece.opened and not piece.is_cleared:
            sight = piece.sight()
            same = yield from hints.explain_safe_cell(sight, (yield from hints.odds_of(sight)))
            if same and same.pattern == found.pattern:
                return Mistake(found.pattern, piece.text())
    fits = before.grid.count <= LARGEST_KEPT
    return Mistake(found.pattern, before.text()) if fits else None


def _waste(log: MoveLog, began: int) -> list[Moment]:
    worst = max(log.moves, key=lambda move: move.idle_before, default=None)
    if not worst or worst.idle_before < SHORTEST_RUN:
        return []
    text = _(
        "{wasted} of your {clicks} clicks opened no safe cell and flagged no new mine. The longest "
        "run of them, {run}, was here: see the crosses."
    ).format(wasted=log.clicks - log.effective, clicks=log.clicks, run=worst.idle_before)
    hint = Hint(text, dict.fromkeys(worst.idle_at or [place_of(worst)], CROSS))
    return [Moment(worst.begun_at, max(0, worst.ms - began - 1), _("Wasted clicks"), hint)]
