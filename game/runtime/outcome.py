"""How a game ended, as the history keeps it, and what a level's stars are given for."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import fields

from components.common import Result, Status
from game.core.campaign import marks_for, stars_for
from game.core.jobs import Job
from game.core.options import Setup
from game.core.spec import AnySpec
from game.core.values import decode, replace
from game.core.words import N_, _
from game.runtime.deal import Deal, without_seed_or_spots
from game.runtime.simulation import Simulation

OWN = "own "
"""The prefix of the tag of a level from My levels. The level's par follows it."""


class StarGoal(Struct, frozen=True):
    marks: tuple[int, int]
    """The highest values of the measure that earn three stars, and two."""
    measure: Callable[[], int]
    figure: str
    label: str
    sentence: str
    """The sentence that says what earns three stars, already translated."""
    lesson: str = ""

    def stars(self, assisted: bool) -> int:
        return stars_for(self.measure, self.marks, assisted)


def is_own(tag: str) -> bool:
    return tag.startswith(OWN)


def as_own_level(deal: Deal) -> Job[Deal]:
    par = (yield from deal.spec.judging.par(deal)) if deal.spec.judging else 0
    return replace(deal, tag=f"{OWN}{par}")


def star_goal_of(deal: Deal) -> StarGoal | None:
    campaign, judging = deal.spec.campaign, deal.spec.judging
    if campaign and (number := campaign.number(deal.tag)):
        level, label = campaign.levels[number - 1], campaign.label_at(number)
        sentence = campaign.aim_at(number)
        return StarGoal(
            level.marks, campaign.measure, campaign.figure[0], label, sentence, level.lesson
        )
    text = deal.tag.removeprefix(OWN)
    if judging and is_own(deal.tag) and text.isdecimal() and (par := int(text)):
        label, sentence = judging.words(deal.layout)
        sentence = _(sentence).format(count=par)
        return StarGoal(marks_for(par), judging.measure, judging.figure, label, sentence)
    return None


def idea_of(deal: Deal) -> str:
    """A level's own hint, in the player's language if it is one of the game's."""
    campaign = deal.spec.campaign
    if campaign and (number := campaign.number(deal.tag)):
        idea = campaign.levels[number - 1].idea
        return idea and _(idea)
    return deal.hint


ABANDONED = N_("abandoned")
RESULTS = (N_("won"), N_("lost"), ABANDONED)


@dataclass(frozen=True)
class Outcome:
    game: str
    preset: str
    result: str
    time_ms: int
    assisted: bool
    figures: dict[str, int]
    width: int
    height: int
    name: str
    tag: str
    category: str
    """The key that the game's records are kept under."""
    board: str
    """A hash of the board, which is the same for every game played on it."""
    fresh: bool
    value: int | None
    """The score by the game's ranking, if this game can set a record."""
    stars: int = 0
    """The stars earned, if the board is a level."""

    @property
    def is_fair_win(self) -> bool:
        return self.result == "won" and not self.assisted

    def fields(self) -> dict[str, Any]:
        """The outcome as a dictionary, under the names that scripts rely on."""
        names = ("game", "preset", "result", "time_ms", "assisted")
        extras = {
            "width": self.width,
            "height": self.height,
            "name": self.name,
            "stars": self.stars,
        }
        return {name: getattr(self, name) for name in names} | self.figures | extras


def outcome_of(simulation: Simulation, ms: int) -> Outcome:
    """A simulation's outcome. `ms` is the play clock, for a game that was left unfinished."""
    deal, status, time_ms = simulation.deal, simulation.get(Status), simulation.elapsed(ms)
    spec, over = deal.spec, status.result is not Result.PLAYING
    aim = star_goal_of(deal)
    return Outcome(
        game=spec.name,
        preset=deal.preset,
        result=str(status.result) if over else ABANDONED,
        time_ms=time_ms,
        assisted=status.assisted,
        figures=spec.figures() | ({aim.figure: aim.measure()} if aim else {}),
        width=deal.layout.width,
        height=deal.layout.height,
        name=deal.name,
        tag=deal.tag,
        category=category_key(spec, spec.speed.category(deal.setup)),
        board=board_key(simulation.same_board()),
        fresh=deal.fresh,
        value=spec.ranking.value(time_ms) if over and not status.assisted else None,
        stars=aim.stars(status.assisted) if aim and status.result is Result.WON else 0,
    )


def board_fields(spec: AnySpec, setup: Setup) -> dict[str, Any]:
    """The options and seed that a board was made from, under the names that scripts rely on."""
    stored = msgspec.to_builtins(setup)  # It leaves out the defaults.
    told = (o.name for o in spec.options if o.name in stored or not o.only_if_chosen)
    options = {name: getattr(setup, name) for name in told}
    return {"options": options, "seed": setup.seed}


def category_key(spec: AnySpec, setup: Setup) -> str:
    """The key that a setup's records are kept under."""
    usual = {field.name: field.default for field in fields(setup)}
    same = {option.name: usual[option.name] for option in spec.options if not option.splits_records}
    return options_key(spec, replace(setup, **same))


def options_key(spec: AnySpec, setup: Setup) -> str:
    return msgspec.json.encode(without_seed_or_spots(spec, setup), order="sorted").decode()


def board_key(deal: Deal) -> str:
    content = deal.spec.name.encode() + msgspec.json.encode(deal.layout, order="sorted")
    return hashlib.sha256(content).hexdigest()[:24]


def setup_of(spec: AnySpec, category: str) -> Setup:
    setup: Setup = decode(category.encode(), spec.types[0])
    return setup
