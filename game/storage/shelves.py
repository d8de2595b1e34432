"""Which of the statistics' boards a game is listed under, and the figures that it is sorted by."""

from collections.abc import Mapping

from msgspec import Struct

from game.core import daily, foreign
from game.core.outcome import Outcome
from game.core.report import Column, Ranking
from game.core.spec import AnySpec
from game.core.words import N_, precise_time

DAILY, FILE = "daily ", "board "
"""Before a category, and before a board's key. A level's shelf is its tag, and an imported
game's is its tag and its category on two lines."""
TIME = Column(N_("Time"), lambda figures, ms: ms, lambda ms: precise_time(round(ms)))
STARS = Column.of(N_("Stars"), "stars")
BY_TIME = Ranking(lambda ms: ms, precise_time)


class Place(Struct, frozen=True):
    shelf: str
    counts: bool
    """Toward the win rate and streaks. A board that is played again does not."""
    mark: int | None
    """If it is open to the top ten."""


def places_of(spec: AnySpec, outcome: Outcome) -> list[Place]:
    if foreign.program_of(outcome.tag):
        return [Place(f"{outcome.tag}\n{outcome.category}", True, outcome.value)]
    if spec.level_of(outcome.tag):
        mark = outcome.time_ms if ranking_of(spec, outcome.tag) is BY_TIME else outcome.value
        return [Place(outcome.tag, True, mark if outcome.is_fair_win else None)]
    if outcome.name:
        return [Place(FILE + outcome.board, True, outcome.value)]
    shelves = [outcome.category]
    if daily.day_of(outcome.tag):
        shelves.append(DAILY + outcome.category)
    mark = outcome.value if outcome.fresh else None
    return [Place(shelf, outcome.fresh, mark) for shelf in shelves]


def parts_of(shelf: str) -> tuple[str, str]:
    """The program that a shelf's games were imported from, if any, and their category."""
    tag, _, category = shelf.removeprefix(DAILY).rpartition("\n")
    return foreign.program_of(tag), category


def ranking_of(spec: AnySpec, shelf: str) -> Ranking:
    """Every win of a level may have the same score, but not the same time."""
    return BY_TIME if spec.level_of(shelf) and spec.ranking.higher_is_better else spec.ranking


def columns_of(spec: AnySpec, shelf: str) -> tuple[Column, ...]:
    if not (spec.campaign and (number := spec.level_of(shelf))):
        return TIME, *spec.columns
    name, label = spec.campaign.figure
    others = (column for column in spec.columns if column.label != label)
    return TIME, Column.of(spec.campaign.label_at(number), name), *others, STARS


def value_in(column: Column, outcome: Outcome) -> float | None:
    figures: Mapping[str, int] = outcome.figures | {"stars": outcome.stars}
    try:
        return column.value(figures, outcome.time_ms)
    except (LookupError, ZeroDivisionError):
        return None
