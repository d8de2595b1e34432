"""Names for boards and options, as the window shows them."""

import re
from datetime import date

from msgspec.structs import asdict

from game.core.campaign import Campaign
from game.core.options import Setup, Switch
from game.core.spec import AnySpec
from game.core.words import N_, _, joined, one_line
from game.formats import foreign
from game.runtime import daily
from game.runtime.deal import CUSTOM, Deal, choose, preset_of
from game.shapes.choices import GRID_TITLES
from game.storage.db.records import Day

MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July")),
    *(N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def month_label(day: date) -> str:
    return _("{month} {year}").format(month=_(MONTHS[day.month - 1]), year=day.year)


def date_label(day: date) -> str:
    month = _(MONTHS[day.month - 1])
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def short_date_label(text: str) -> str:
    """Rewrite any ISO date in a text, briefly enough for a table."""

    def written(found: re.Match[str]) -> str:
        year, month, day = map(int, found.groups())
        return _("{day} {month:.3} {year}").format(day=day, month=_(MONTHS[month - 1]), year=year)

    return re.sub(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)", written, text)


def explained(name: str, line: str) -> str:
    return _("{name}: {line}").format(name=_(name), line=line)


def value_label(value: str) -> str:
    """A preset's or a choice's name."""
    return _(GRID_TITLES.get(value, value)).capitalize()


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
    return joined((_("Daily"), date_label(day))) if (day := daily.day_of(tag)) else ""


def deal_label(deal: Deal) -> str:
    """The label of a board: its level, daily, name or setup."""
    tagged, board = tag_label(deal.spec, deal.tag), setup_label(deal.spec, deal.setup)
    if program := foreign.program_of(deal.tag):
        return one_line(deal.name if deal.name and not foreign.player_of(deal) else program)
    if daily.day_of(deal.tag):
        return joined((tagged, board))
    known = "" if deal.fresh else _("Known board")
    return tagged or one_line(deal.name) or joined((board, known))


def day_label(spec: AnySpec, day: Day | None) -> str:
    """The label of a daily's result: not done, done, or the best result."""
    if day is None:
        return _("Not done")
    return _("Done") if day.best is None else spec.ranking.show(day.best)
