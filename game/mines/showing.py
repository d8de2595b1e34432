"""Minesweeper's ways to play, illustrated rules and descriptions of a setup."""

from components.events import EventKind
from components.grids import make_grid
from components.mines import Button, Press, Reveal
from game.core.showing import Demo, Way
from game.core.words import N_, _, ngettext
from game.mines.controls import clicks
from game.mines.layout import (
    ANY,
    EASY,
    EVIL,
    HARD,
    MEDIUM,
    NO_GUESS,
    OPENING,
    SAFE_RULE,
    MinesSetup,
)
from game.shapes.choices import describe_shape

CARD = Demo(
    {"width": 9, "height": 7, "mines": 11, "seed": 3, "first_click": OPENING},
    (Reveal(), *(Press(Button.RIGHT, cell) for cell in ((3, 1), (7, 3), (3, 5)))),
)
_STEPS = (
    ((1, 2), [(0, 2), (1, 3), (0, 3)]),
    ((5, 2), [(6, 1)]),
    ((6, 0), [(6, 2), (7, 1), (7, 0), (7, 2), (5, 3), (6, 3), (7, 3)]),
    ((3, 4), [(4, 4), (5, 4), (2, 4), (1, 4)]),
    ((0, 4), [(1, 5), (0, 5), (2, 5), (3, 5), (4, 5), (5, 5), (6, 4), (7, 5)]),
)
"""Each flag of the game on the card, and the cells that are opened after it."""
_PLAYED = [
    click
    for flag, safe in _STEPS
    for click in clicks(Button.RIGHT, flag) + clicks(Button.LEFT, *safe)
]
SHOWPIECE = Demo(
    {},
    clicks(Button.LEFT, (2, 0)) + _PLAYED[:2],
    "......*.\n........\n.*...*..\n........\n*..*...*\n......*.",
    ticks=15,
    then=_PLAYED[2:],
)
WAYS = (
    Way(
        N_("No guessing"),
        N_("Every board can be cleared by logic alone."),
        CARD,
        {"grade": ANY},
        ("grade",),
        {
            EASY: N_("One number at a time is always enough."),
            MEDIUM: N_("Somewhere, two numbers must be compared."),
            HARD: N_("Once or twice, it takes a chain or counting."),
            EVIL: N_("Three times or more, it takes a chain or counting."),
        },
    ),
    Way(
        N_("With guesses"),
        N_("Mines at random, as in the original. Some boards need luck."),
        Demo(
            {"width": 9, "height": 7, "mines": 14, "seed": 4, "first_click": OPENING},
            clicks(Button.LEFT, (4, 3)),
        ),
        {"first_click": SAFE_RULE},
    ),
)

SHAPES = Way(
    N_("Shapes"),
    N_("Hexagons, hearts and stars, or any picture."),
    Demo(
        {
            "width": 7,
            "height": 7,
            "mines": 7,
            "seed": 2,
            "grid": "hex",
            "outline": "hexagon",
            "first_click": OPENING,
        },
        clicks(Button.LEFT, (3, 3)),
    ),
)

_CORNERS = ".*...\n.....\n...*."
_ONE = "*....\n..*..\n*...*"
_CHORD = ".*..*\n.....\n*...*"
_MIDDLE = clicks(Button.LEFT, (2, 1))
RULES = {
    N_(
        "Open every cell that has no mine. A number counts the mines in the eight cells around "
        "it: diagonals count too."
    ): Demo({}, _MIDDLE + clicks(Button.RIGHT, (1, 0), (3, 2)), _CORNERS),
    N_(
        "Left-click reveals a cell and right-click flags it. The first reveal is always safe."
    ): Demo({}, clicks(Button.LEFT, (4, 0)) + clicks(Button.RIGHT, (2, 1)), _ONE),
    N_(
        "When a number has all its flags, click it to open its other neighbours. That is a chord."
    ): Demo(
        {},
        _MIDDLE + clicks(Button.RIGHT, (1, 0)),
        _CHORD,
        {cell: "mines/hint_safe" for cell in make_grid(5, 3).around((2, 1)) if cell != (1, 0)},
    ),
    N_("A wrong flag does no harm by itself. It is a chord with a wrong flag that loses."): Demo(
        {}, _MIDDLE + clicks(Button.RIGHT, (3, 0)) + clicks(Button.MIDDLE, (2, 1)), _CHORD
    ),
    N_("A no-guess board can always be cleared by logic. If you are stuck, ask for a hint."): Demo(
        {},
        clicks(Button.LEFT, (4, 1)),
        "*....\n..*..\n*....",
        {(3, 0): "mines/hint_clue", (3, 1): "mines/hint_clue", (2, 2): "mines/hint_safe"},
    ),
    N_("A board that marks a start cell must be opened there."): Demo(
        {}, (), "*....\n..S..\n....*"
    ),
}
SHAPE_RULES = {
    N_("On hexagons, a number counts the mines in the six cells that touch it."): Demo(
        {},
        clicks(Button.LEFT, (1, 1)) + clicks(Button.RIGHT, (2, 0), (0, 1)),
        "grid: hex\n#.*\n*..\n#..",
    ),
    N_(
        "Beyond an outline there are no cells, and so no mines. Each shape has records of its own."
    ): Demo({"seed": 1, "outline": "heart"}, [Reveal()], ticks=3),
}

REMARKS = {EventKind.NUDGE.value: N_("This board starts at the star. Open that cell first.")}
_RULE_WORDS = {
    NO_GUESS: N_("No guessing"),
    OPENING: N_("Opening first, may need guesses"),
    SAFE_RULE: N_("With guesses"),
}


def describe(setup: MinesSetup, board: str) -> list[str]:
    """Words that describe a setup. A size is given its mine count, which a preset implies."""
    is_size = "×" in board
    count = (
        [ngettext("{count} mine", "{count} mines", setup.mines).format(count=setup.mines)]
        if is_size
        else []
    )
    rule = _(_RULE_WORDS[setup.first_click])
    if setup.guess_mode:
        rule = _("Special guessing rules (mode {number})").format(number=setup.guess_mode)
    size = [f"{setup.width}×{setup.height}"] if board == _("ranked").capitalize() else []
    promise = rule if setup.grade == ANY else _(setup.grade).capitalize()
    return [*describe_shape(setup), board, *size, *count, promise]
