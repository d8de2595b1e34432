"""Maze's legend: the start, the goal and gems, and the things that its mechanics add."""

import pkgutil
from collections.abc import Collection, Iterable
from importlib import import_module

from components.commands import Orders
from components.common import Mover, Timer
from components.events import EventKind
from components.looks import Layer
from components.maze import Goal, Walker
from components.traits import Collectible
from game.core.errors import GridcadeError
from game.core.legend import Legend, Thing
from game.core.words import N_, _
from game.maze import mechanics
from game.maze.mechanic import Mechanic
from systems.maze.pipeline import pipeline

START, GOAL, GEM = "S", "G", "$"
WITH_FIELDS = START + GOAL + GEM
"""The marks that a `MazeLayout` has fields for."""


def _found() -> list[Mechanic]:
    names = (module.name for module in pkgutil.iter_modules(mechanics.__path__))
    found = {name: import_module(f"{mechanics.__name__}.{name}").MECHANIC for name in names}
    in_order = sorted(found, key=lambda name: found[name].number)
    for number, name in enumerate(in_order):
        if found[name].number != number:
            raise GridcadeError(f"game/maze/mechanics/{name}.py: its number must be {number}")
    return [found[name] for name in in_order]


MECHANICS = {mechanic.name: mechanic for mechanic in _found()}
MECHANIC_OF = {mark: mechanic for mechanic in MECHANICS.values() for mark in mechanic.things}
PUZZLE_MARKS = "".join(MECHANIC_OF)
NEED_GAME_LINE = "".join(mark for mark, each in MECHANIC_OF.items() if each.needs_game_line)
PAIRED = "".join(mark for mark, mechanic in MECHANIC_OF.items() if mechanic.is_paired)
SINGLE = "".join(mark for mark, mechanic in MECHANIC_OF.items() if mechanic.is_single)
PURE_RULES = {mark: mechanic.rule for mark, mechanic in MECHANIC_OF.items() if mechanic.rule}
PIPELINE = pipeline([mechanic.systems for mechanic in MECHANICS.values()], PURE_RULES)
LEGEND: Legend = {
    START: Thing(
        N_("You"),
        N_("Walk to the flag."),
        "maze/player",
        Layer.ACTOR,
        lambda: (Walker(), Orders(), Timer(), Mover(event=EventKind.STEP)),
        also="A",
    ),
    GOAL: Thing(
        N_("Goal"), N_("Reach it to win."), "maze/goal", Layer.ITEM, lambda: (Goal(),), also="BEF"
    ),
    GEM: Thing(
        N_("Gem"),
        N_("The flag opens once you have them all."),
        "maze/gem",
        Layer.ITEM,
        lambda: (Collectible(),),
    ),
    **{mark: mechanic.things[mark] for mark, mechanic in MECHANIC_OF.items()},
}


def mechanics_with(marks: Iterable[str]) -> list[Mechanic]:
    """The mechanics that these marks belong to, in their order."""
    present = set(marks)
    return [each for each in MECHANICS.values() if not present.isdisjoint(each.things)]


def why_no_fog(marks: Iterable[str]) -> str:
    """Why a maze with these marks cannot have fog; empty if it can."""
    return next((_(each.not_in_fog) for each in mechanics_with(marks) if each.not_in_fog), "")


def why_incomplete(marks: Collection[str]) -> str:
    """Why these marks cannot be a board's, if a mechanic needs others as well; or else empty."""
    lacking = (each for each in mechanics_with(marks) if not each.things.keys() <= set(marks))
    return next((_(each.if_incomplete) for each in lacking if each.if_incomplete), "")
