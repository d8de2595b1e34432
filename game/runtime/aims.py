"""What a level's stars are given for, whether it is a campaign level or a player's own."""

from collections.abc import Callable

from msgspec import Struct

from game.core.campaign import marks_for, stars_for
from game.core.jobs import Job
from game.core.values import replace
from game.core.words import _
from game.runtime.deal import Deal

OWN = "own "
"""The prefix of the tag of a level from My levels. The level's par follows it."""


class Aim(Struct, frozen=True):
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


def aim_of(deal: Deal) -> Aim | None:
    campaign, judging = deal.spec.campaign, deal.spec.judging
    if campaign and (number := campaign.number(deal.tag)):
        level, label = campaign.levels[number - 1], campaign.label_at(number)
        sentence = campaign.aim_at(number)
        return Aim(level.marks, campaign.measure, campaign.figure[0], label, sentence, level.lesson)
    text = deal.tag.removeprefix(OWN)
    if judging and is_own(deal.tag) and text.isdecimal() and (par := int(text)):
        label, sentence = judging.words(deal.layout)
        sentence = _(sentence).format(count=par)
        return Aim(marks_for(par), judging.measure, judging.figure, label, sentence)
    return None
