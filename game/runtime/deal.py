"""Turning a player's choices into a setup, and a setup into a board that is ready to play."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import asdict

from game.core import campaign
from game.core.errors import GridcadeError, OptionError
from game.core.jobs import Job
from game.core.layout import Layout
from game.core.options import MAX_SEED, MAX_SIDE, Choice, Number, Option, Setup, Spot
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import N_, _, one_line

CUSTOM = N_("custom")
SEED = Number("seed", N_("Seed"), "The same seed and options give the same board.", 0, MAX_SEED)


class GaveUpError(GridcadeError):
    """A generator ran out of budget. The error offers another setup to try instead."""

    def __init__(self, message: str, offer: str = "", instead: Setup | None = None) -> None:
        super().__init__(message)
        self.offer, self.instead = offer, instead


@dataclass(frozen=True)
class Deal:
    """A board, and the setup that it was made from."""

    spec: AnySpec
    setup: Setup
    layout: Layout
    fresh: bool = False
    """Whether the board is new to the player. If not, its games compete only with each other."""
    name: str = ""
    tag: str = ""
    """The daily or level that the game counts toward, such as `daily 2026-12-25`."""
    rules: int = 0
    """The version of the rules to play by. If left out, the newest."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """Notes on what was assumed or ignored in reading the board from a file."""
    author: str = ""
    hint: str = ""
    """The level's idea in its author's words, which a player may ask for at no cost."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", self.rules or self.spec.rules_version)

    def anew(self) -> "Deal":
        """The same board for another game, which is played by the newest rules."""
        return replace(self, fresh=False, rules=self.spec.rules_version)

    @property
    def words(self) -> dict[str, str]:
        """Its name, author and hint, as the fields of a level's file. Any may be empty."""
        return {"name": one_line(self.name), "author": self.author, "hint": self.hint}

    def header(self) -> bytes:
        """The lines for its `words`, to go above the board in a file."""
        return "".join(f"{key}: {value}\n" for key, value in self.words.items() if value).encode()

    @property
    def preset(self) -> str:
        return preset_of(self.spec, asdict(self.setup))


def size_options(spec: AnySpec) -> tuple[Option, ...]:
    return (
        Number("width", N_("Width"), "", spec.min_size[0], MAX_SIDE),
        Number("height", N_("Height"), "", spec.min_size[1], MAX_SIDE),
    )


def choose(spec: AnySpec, preset: str | None = None, **changes: Any) -> Setup:
    """The setup for a preset with some options changed. Raises `OptionError` if there is none."""
    preset = next(iter(spec.presets)) if preset is None else preset
    Choice("preset", N_("Preset"), "", tuple(spec.presets)).check(preset)
    options = {option.name: option for option in (*size_options(spec), SEED, *spec.options)}
    for name, value in changes.items():
        if name not in options:
            flags = ", ".join(option.flag for option in spec.options)
            raise OptionError(
                _("{game} has no option {flag}; its own are {flags}").format(
                    game=_(spec.title), flag=Option(name, "", "").flag, flags=flags
                )
            )
        options[name].check(value)
    setup: Setup = spec.settle(spec.presets[preset], changes)
    return setup


def preset_of(spec: AnySpec, values: Mapping[str, Any]) -> str:
    """The preset that a setup's values amount to, however they were asked for."""
    for name, preset in spec.presets.items():
        if all(values[key] == value for key, value in preset.items()):
            return name
    return CUSTOM


def without_seed_or_spots(spec: AnySpec, setup: Setup) -> Setup:
    """The setup without what ties it to one board: its seed and any marked cell."""
    spots = {option.name: None for option in spec.options if isinstance(option, Spot)}
    return replace(setup, seed=None, **spots)


def random_seed() -> int:
    return secrets.randbits(32)


def deal(spec: AnySpec, setup: Setup, tag: str = "") -> Job[Deal]:
    """Make the board for a setup, with a new seed if it has none.

    A board whose seed was chosen could have been studied first. A daily's is chosen by its date.
    """
    fresh = setup.seed is None or bool(tag)
    if setup.seed is None:
        setup = replace(spec.unseeded(setup), seed=random_seed())
    return Deal(spec, setup, (yield from spec.generate(setup)), fresh, tag=tag)


def deal_level(spec: AnySpec, number: int) -> Job[Deal]:
    assert spec.campaign
    setup, layout = yield from spec.campaign.levels[number - 1].make()
    world = spec.campaign.world_of(number)
    name = f"{'Level' if 1 in world.numbers else world.title} {world.place_of(number)}"
    return Deal(spec, setup, layout, name=name, tag=campaign.tag_for(number))
