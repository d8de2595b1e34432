"""Names for boards and options, as the window shows them."""

from collections.abc import Iterable

from msgspec.structs import asdict

from game.core.campaign import Campaign
from game.core.options import Setup, Switch
from game.core.spec import AnySpec
from game.core.words import _, one_line
from game.formats import foreign
from game.runtime import daily
from game.runtime.deal import CUSTOM, Deal, choose, preset_of
from game.storage.db.records import Day


def joined(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def explained(name: str, line: str) -> str:
    return _("{name}: {line}").format(name=_(name), line=line)


def value_label(value: str) -> str:
    """A preset's or a choice's name."""
    return _(value).capitalize()


def setup_label(spec: AnySpec, setup: Setup) -> str:
    """A setup's label: its preset or its size, then the game's words for its other options."""
    preset = preset_of(spec, asdict(setup))
    board = f"{setup.width}×{setup.height}" if preset == CUSTOM else value_label(preset)
    if spec.describe:
        return joined(spec.describe(setup, board))
    usual, parts = choose(spec, None if preset == CUSTOM else preset), [board]
    for option in spec.options:
        if (value := getattr(setup, option.name)) != getattr(usual, option.name):
            text = (_("On") if value else _("Off")) if isinstance(option, Switch) else _(str(value))
            parts.append(f"{_(option.label)}: {text}")
    return joined(parts)


def level_label(campaign: Campaign, number: int) -> str:
    world, name = campaign.world_of(number), campaign.levels[number - 1].name
    title = _(world.title) if world.name else _("Level")
    return joined((f"{title} {world.place_of(number)}", name and _(name)))


def tag_label(spec: AnySpec, tag: str) -> str:
    """The label of a level or a daily. Empty for any other board."""
    if spec.campaign and (number := spec.campaign.number(tag)):
        return level_label(spec.campaign, number)
    return joined((_("Daily"), day.isoformat())) if (day := daily.day_of(tag)) else ""


def deal_label(deal: Deal) -> str:
    """The label of a board: its level, daily, name or setup."""
    tagged, board = tag_label(deal.spec, deal.tag), setup_label(deal.spec, deal.setup)
    if program := foreign.program_of(deal.tag):
        return one_line(deal.name if deal.name and not foreign.player_of(deal) else program)
    if daily.day_of(deal.tag):
        return joined((tagged, board))
    return tagged or one_line(deal.name) or joined((board, _("Known board") * (not deal.fresh)))


def day_label(spec: AnySpec, day: Day | None) -> str:
    """The label of a daily's result: not done, done, or the best result."""
    if day is None:
        return _("Not done")
    return _("Done") if day.best is None else spec.ranking.show(day.best)
