"""Which board group the statistics list a game under, and the figures that it is sorted by."""

from collections.abc import Mapping

from msgspec import Struct

from game.core.report import Column, Ranking
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import N_, precise_time
from game.formats import foreign
from game.runtime import daily
from game.runtime.outcome import Outcome
from game.storage.db.history import PLAYED_HERE, Credit

DAILY, FILE = "daily ", "board "
"""Prefixes of group keys: before a daily's category, and before a file's board key. A level's group
key is its tag. Another player's group key starts with their name and a newline."""
TIME = Column(N_("Time"), lambda figures, ms: ms, lambda ms: precise_time(round(ms)))
STARS = Column.of(N_("Stars"), "stars")
BY_TIME = Ranking(lambda ms: ms, precise_time)


class GroupEntry(Struct, frozen=True):
    group: str
    counts: bool
    """Whether the game counts toward the win rate and streaks. A repeated random board does not."""
    mark: int | None
    """The game's ranked value, or None if it is not eligible for the top ten."""


def places_of(spec: AnySpec, outcome: Outcome, credit: Credit = PLAYED_HERE) -> list[GroupEntry]:
    if credit.mine:
        return _own_places(spec, outcome)
    place = _own_places(spec, replace(outcome, fresh=True))[0]
    return [GroupEntry(f"{credit.player}\n{place.group}", True, place.mark)]


def _own_places(spec: AnySpec, outcome: Outcome) -> list[GroupEntry]:
    if spec.level_of(outcome.tag):
        mark = outcome.time_ms if ranking_of(spec, outcome.tag) is BY_TIME else outcome.value
        return [GroupEntry(outcome.tag, True, mark if outcome.is_fair_win else None)]
    if board_name(outcome):
        return [GroupEntry(FILE + outcome.board, True, outcome.value)]
    groups = [outcome.category]
    if daily.day_of(outcome.tag):
        groups.append(DAILY + outcome.category)
    mark = outcome.value if outcome.fresh else None
    return [GroupEntry(group, outcome.fresh, mark) for group in groups]


def board_name(outcome: Outcome) -> str:
    """The name of a level or a board file. Empty for a foreign game, whose `name` is its player."""
    return outcome.name if foreign.program_of(outcome.tag) in ("", foreign.OURS) else ""


def parts_of(group: str) -> tuple[str, str]:
    """Split a group key into its player (empty for one's own games) and the rest of the key."""
    player, _, board = group.rpartition("\n")
    return player, board


def ranking_of(spec: AnySpec, group: str) -> Ranking:
    """How a group is ranked. Scored levels go by time, since every win may have the same score."""
    is_a_level = spec.level_of(parts_of(group)[1])
    return BY_TIME if is_a_level and spec.ranking.higher_is_better else spec.ranking


def columns_of(spec: AnySpec, group: str) -> tuple[Column, ...]:
    if not (spec.campaign and (number := spec.level_of(parts_of(group)[1]))):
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
