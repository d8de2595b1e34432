"""The command-line options that choose a board. Each game's own options come from its spec."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import starmap
from pathlib import Path
from typing import Any

import click

from game.catalog import GAMES
from game.cli.window import F, given
from game.core.options import (
    MAX_SIDE,
    Choice,
    Number,
    Option,
    Outline,
    Setup,
    Several,
    Spot,
    Switch,
    Text,
)
from game.core.spec import AnySpec
from game.runtime.deal import SEED, choose
from game.shapes.choices import WORD, outline_in
from game.shapes.stencil import ENDINGS
from game.shapes.words import tidied


class Pair(click.ParamType[tuple[int, int]]):
    """Two whole numbers, as in 30x16 or 4,4."""

    def __init__(self, name: str, between: str, example: str) -> None:
        self.name = name
        self._pattern = re.compile(rf"\s*(-?\d{{1,18}})\s*[{between}]\s*(-?\d{{1,18}})\s*")
        self._example = example

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, int]:
        if not (match := self._pattern.fullmatch(value)):
            self.fail(f"{value!r} should be {self.name}, such as {self._example}", param, ctx)
        return int(match[1]), int(match[2])


def board_options(command: F) -> F:
    """Add the GAME argument and every game's board options to a command."""
    game = click.argument(
        "spec",
        metavar="GAME",
        type=click.Choice(list(GAMES), case_sensitive=False),
        callback=lambda context, parameter, name: GAMES[name],
    )
    return game(with_options_of(list(GAMES.values()), command))


def with_options_of(specs: Sequence[AnySpec], command: F) -> F:
    presets = "; ".join(f"{spec.name}: {', '.join(spec.presets)}" for spec in specs)
    size = Pair("WxH", "xX×*", f"30x16, with each side from 1 to {MAX_SIDE}")
    parameters = [
        click.option("--preset", metavar="NAME", type=str.lower, help=presets + "."),
        click.option("--size", metavar="WxH", type=size, help="Width and height in cells."),
        click.option("--seed", metavar="N", type=int, help=SEED.help),
    ]
    by_flag: dict[str, list[tuple[AnySpec, Option]]] = {}
    for spec in specs:
        for option in spec.options:
            by_flag.setdefault(option.flag, []).append((spec, option))
    parameters += [_flag(same[0][1], " ".join(starmap(_help, same))) for same in by_flag.values()]
    for parameter in reversed(parameters):
        command = parameter(command)
    return command


def _help(spec: AnySpec, option: Option) -> str:
    text = f"{spec.title}: {option.help}"
    if isinstance(option, Several):
        return f"{text} Any of {','.join(option.values)}, with commas."
    return (
        f"{text} One of {', '.join(option.values)}."
        if isinstance(option, Choice | Outline)
        else text
    )


def _flag(option: Option, help_text: str) -> Callable[[F], F]:
    match option:
        case Number():
            return click.option(option.flag, metavar="N", type=int, help=help_text)
        case Choice():
            return click.option(option.flag, metavar="NAME", type=str.lower, help=help_text)
        case Several():
            return click.option(option.flag, metavar="LIST", help=help_text)
        case Outline():
            return click.option(option.flag, metavar="NAME|PICTURE", help=help_text)
        case Text():
            return click.option(option.flag, metavar="TEXT", help=help_text)
        case Switch():
            return click.option(
                f"{option.flag}/--no-{option.flag[2:]}", default=None, help=help_text
            )
        case Spot():
            return click.option(option.flag, type=Pair("X,Y", ",", "4,4"), help=help_text)
    raise TypeError(option)


def setup_from(spec: AnySpec, options: Mapping[str, Any]) -> Setup:
    return choose(spec, **changes_from(spec, options))


def changes_from(spec: AnySpec, options: Mapping[str, Any]) -> dict[str, Any]:
    changes = given(options)
    if "size" in changes:
        changes["width"], changes["height"] = changes.pop("size")
    for option in spec.options:
        if isinstance(option, Several) and option.name in changes:
            changes[option.name] = option.read(changes[option.name])
        elif isinstance(option, Outline) and option.name in changes:
            changes[option.name] = _outline(option, changes[option.name])
        elif option is WORD and option.name in changes:
            changes[option.name] = tidied(changes[option.name])
    return changes


@lru_cache(1)  # `generate --count` asks for each board.
def _outline(option: Outline, argument: str) -> str:
    if argument.lower() in option.values:
        return argument.lower()
    is_a_file = os.path.lexists(argument) or argument.lower().endswith(ENDINGS)
    return outline_in(Path(argument)) if is_a_file else argument


def report_seed(seed: int, *flags: str) -> None:
    """Print a seed that was picked at random, so that the same boards can be made again."""
    click.echo(" ".join((f"seed: {seed}", *flags)), err=True)
