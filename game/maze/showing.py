"""Maze's modes, help pages and thumbnails, and the words that describe a setup."""

import math

import esper

from components.commands import Aim, Undo
from components.common import Board
from components.events import EventKind
from components.maze import Fog, Seen, Wait
from game.core.controls import moves
from game.core.showing import Demo, Way
from game.core.words import N_, _, ngettext
from game.maze.choices import ANY, EASY, FIRST_FIVE, HARD, MEDIUM, TRICKY, MazeSetup, usual_size
from game.maze.legend import MECHANICS
from game.shapes.choices import describe_shape
from systems.maze.player import player
from systems.world import GAME, cell_of, the

CARD = Demo({"width": 9, "height": 7, "seed": 3}, moves("RRRLLLDDDRURRDLD"))
SHOWPIECE = Demo(
    {},
    moves("R"),
    text="""
+-+-+-+-+-+
|~ ~ ~ S  |
+ + + +-+ +
|M ~|G|~|~|
+ + + + + +
|~   ~|~|~|
+ + + + + +
|    ~ ~ ~|
+-+-+-+-+-+
""",
    ticks=44,
    then=(*moves("DL"), Wait(), *moves("RULLDRDRU")),
    world="glacier",
)
_PUZZLE = """
+-+-+-+-+-+-+
|S ~ ~ ~|K 1|
+-+ + + + + +
|1|~ ~      |
+ +-+ + +-+-+
|  > ~  |M  |
+ + + + +-+-+
|      D   G|
+-+-+-+-+-+-+
"""
WAYS = (
    Way(
        N_("Puzzle"),
        N_("A new one every time, in any mix of the mechanics."),
        Demo({}, text=_PUZZLE),
        {"puzzle": ("minotaur",)},
        choices=("puzzle",),
        boards={name: {"difficulty": name} for name in (EASY, MEDIUM, HARD, TRICKY)},
    ),
    Way(N_("Plain maze"), N_("Find the way from corner to corner."), CARD),
    Way(
        N_("Gems"),
        N_("Plan a route that takes in four gems."),
        Demo({"width": 9, "height": 7, "seed": 5, "gems": 4, "loops": 30}),
        {"gems": 4, "loops": 30},
    ),
    Way(
        N_("Fog"),
        N_("See only along the corridors."),
        Demo({"width": 9, "height": 7, "seed": 3, "fog": True}, CARD.commands),
        {"fog": True},
    ),
)

SHAPES = Way(
    N_("Shapes"),
    N_("Circles, hexagons, animals, or your own name."),
    Demo({"width": 10, "height": 10, "seed": 2, "grid": "circle"}, world="islands"),
)

_SMALL = """
+-+-+-+-+-+
|S      | |
+-+-+-+ + +
|         |
+ +-+-+-+-+
|        G|
+-+-+-+-+-+
"""
RULES = {
    N_("Walk to the flag in as few steps as you can. The clock starts with your first step."): Demo(
        {}, moves("RRRDLL"), _SMALL
    ),
    N_("A tap is one step, and holding a key repeats it. A run stops at the next junction."): Demo(
        {}, moves("RRRD"), _SMALL
    ),
    N_("With the mouse, click further along a corridor or drag through it."): Demo(
        {}, moves("R"), _SMALL, {(3, 1): "mines/cursor"}
    ),
    N_("In a plain maze, undo walks one step back, and counts as a step."): Demo(
        {}, [*moves("RRRDRU"), Undo(), Undo()], _SMALL
    ),
    N_("Gems must all be collected before the flag opens."): Demo(
        {}, moves("RR"), _SMALL.replace("| |", "|$|")
    ),
    N_("In fog you see only along corridors, and remember what you saw."): Demo(
        {}, moves("RRR"), "fog: yes" + _SMALL
    ),
}


_SLIDE_PAST = """
+-+-+-+-+-+
|S ~ ~ ~ ~|
+ +-+-+-+ +
|      M|~|
+-+-+-+-+ +
|G ~ ~ ~ ~|
+-+-+-+-+-+
"""
PUZZLE_RULES = {
    **{each.help: Demo({}, text=each.example) for each in MECHANICS.values() if each.example},
    N_(
        "A slide or a wait is one turn, and fewest turns is best. Undo is free, even when caught."
    ): Demo({}, text=_SLIDE_PAST),
}
SHAPE_RULES = {
    N_(
        "An arrow takes the open passage that is nearest to its direction. At a fork, small keys "
        "show what to press."
    ): SHAPES.demo,
    N_("To go slantwise, hold two arrows together, or use the corners of the number pad."): Demo(
        {"width": 6, "height": 5, "seed": 2, "grid": "hex"}, [Aim(45, runs=True)], ticks=30
    ),
    N_(
        "Drop a picture on the window to make a maze in its shape. Bridges join separate pieces."
    ): Demo({"seed": 1, "outline": "fish"}),
}

REMARKS = {
    EventKind.TOO_FAR.value: N_("Click along a passage that leads from here, or drag your way."),
    EventKind.NUDGE.value: N_("The flag opens once you have every gem."),
    **{event: line for each in MECHANICS.values() for event, line in each.remarks.items()},
}


def describe(setup: MazeSetup, board: str) -> list[str]:
    words = [board]
    if setup.difficulty != ANY:
        is_usual = (setup.width, setup.height) == usual_size(setup)
        words = [
            _(setup.difficulty).capitalize(),
            *([] if is_usual else [f"{setup.width}×{setup.height}"]),
        ]
    if setup.puzzle == FIRST_FIVE:
        words.insert(0, _("All five mechanics"))
    elif setup.puzzle:
        words.insert(0, _(", ").join(_(name).capitalize() for name in setup.puzzle))
    words[:0] = describe_shape(setup)
    if setup.algorithm != MazeSetup(width=1, height=1).algorithm:
        words.append(_(setup.algorithm).capitalize())
    if setup.gems:
        words.append(ngettext("{count} gem", "{count} gems", setup.gems).format(count=setup.gems))
    if setup.loops:
        words.append(_("{count}% loops").format(count=setup.loops))
    return [*words, _("Fog")] if setup.fog else words


def pose() -> None:
    """Reveal the part of a foggy maze nearest the start, or its thumbnail would be blank."""
    if esper.has_component(GAME, Fog):
        board, grid = the(Board), the(Board).grid
        start, reach = (
            grid.centre(cell_of(player())),
            0.6 * math.dist(grid.bounds[:2], grid.bounds[2:]),
        )
        for entity in board.cells:
            if math.dist(start, grid.centre(cell_of(entity))) < reach:
                esper.add_component(entity, Seen())
