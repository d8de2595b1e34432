"""The pictures of Snake's run. A card shows its boon at work. Every pack has these same ones."""

from assets.source.meadow import characters, snakes, things
from assets.source.meadow.landscape import Prop
from assets.source.meadow.pen import (
    BARK,
    BLUE,
    GOLD,
    INK,
    RED,
    WHITE,
    Pen,
    box,
    darker,
    letters,
    lighter,
    oval,
    rounded,
    star,
    thick,
)
from game.snake.run import arenas

CARD_COLOURS = ("#d9f4c4", "#ffe9a0")
"""Behind a card that comes with a twist, and behind a rare one."""
MEDAL_COLOURS = ("#d98a4e", "#cfd6e6", GOLD)


def _put(pen: Pen, prop: Prop, x: float, y: float, size: float, turn: float = 0) -> Pen:
    with pen.at(x, y, size, turn):
        prop(pen)
    return pen


def _snake(pen: Pen, body: str, x: float, y: float, turn: float = 0, mood: str = "") -> Pen:
    """A body along a line, and its head."""
    pen.solid(thick(body, 17), BLUE, 2.2)
    return _put(pen, lambda pen: snakes.head(pen, BLUE, mood), x, y, 0.34, turn)


def _words(pen: Pen, text: str, x: float, y: float, size: float = 30, colour: str = GOLD) -> Pen:
    return _put(pen, lambda pen: pen.flat(letters(text, size), colour, 2.6), x, y, 1)


def _eating(pen: Pen, food: Prop, text: str) -> Pen:
    _put(pen, food, 22, 10, 0.5)
    return _words(_snake(pen, "M-42,26 Q-34,10 -20,10", -18, 10, mood="open"), text, 10, -27)


def skin(pen: Pen) -> Pen:
    heart = "M0,36 C-54,0 -38,-46 0,-18 C38,-46 54,0 0,36 Z"
    with pen.solid(heart, lighter(BLUE, 0.3), 3.4).inside(heart):
        for row, y in enumerate((-16, -2, 12)):
            scales = " ".join(
                f"M{x - 9},{y} Q{x},{y + 14} {x + 9},{y}" for x in range(row % 2 * 9 - 36, 40, 18)
            )
            pen.line(scales, "#ffffffb0", 3)
    return pen


def hole(pen: Pen) -> Pen:
    pen.glow(0, 4, 50, "#fff6a0").solid(oval(0, 14, 44, 28), "#a5713f", 3).fill(
        oval(0, 14, 33, 19), INK
    )
    return pen.solid(rounded("M-7,-40 L7,-40 L7,-18 L19,-18 L0,6 L-19,-18 L-7,-18 Z", 2), GOLD, 2.6)


def _skates(pen: Pen) -> Pen:
    _put(pen, things.ice, 0, 6, 0.72)
    return _words(_snake(pen, "M-40,22 L-4,22 Q8,22 8,10 L8,-14", 8, -16, -90), "++", -22, -24)


def _ram(pen: Pen) -> Pen:
    for x, y, turn in ((26, -18, 30), (30, 22, -40)):
        _put(pen, things.boulder, x, y, 0.32, turn)
    return _snake(_put(pen, things.crash, 14, 2, 0.5), "M-42,2 L-12,2", -10, 2)


def _windfall(pen: Pen) -> Pen:
    for x, y in ((-27, -12), (0, -27), (27, -12)):
        _put(pen, things.apple, x, y, 0.34)
    return _put(pen, things.crate, 0, 20, 0.55)


def _pair(pen: Pen) -> Pen:
    return things.twin(_put(pen, things.apple, 0, 0, 0.7), 1)


def _slipstream(pen: Pen) -> Pen:
    _put(_put(pen, _pair, -23, -18, 0.42), _pair, -14, 22, 0.42)
    return _put(_snake(pen, "M-10,22 L16,22", 18, 22), _clock, 22, -20, 0.46)


def _two_heads(pen: Pen) -> Pen:
    _snake(pen, "M-22,18 L22,18", 24, 18)
    return _words(_snake(pen, "M-22,18 L0,18", -24, 18, 180), "×8", 0, -22, 36)


def _matador(pen: Pen) -> Pen:
    _put(_put(pen, characters.minotaur, -12, -10, 0.56, -14), things.crash, -22, -32, 0.26)
    _put(pen, things.golden_apple, 24, -28, 0.34)
    return _snake(pen, "M-38,28 L16,28 Q30,28 30,14 L30,0", 30, -2, -90)


def _tongue(pen: Pen) -> Pen:
    _put(pen.line("M-22,-8 Q-4,-26 24,-12", RED, 5), things.apple, 28, -12, 0.4)
    return _snake(pen, "M-22,40 L-22,2", -22, 0, -90)


def _coil(pen: Pen) -> Pen:
    _put(pen, things.apple, 0, 2, 0.36)
    return _snake(pen, "M14,-28 C44,-14 36,32 0,32 C-40,32 -40,-24 -10,-28", -8, -28)


def _lizard(pen: Pen) -> Pen:
    pen.solid(thick("M-34,30 Q-40,14 -32,2", 13), lighter(BLUE, 0.45), 2)
    _snake(pen, "M-10,-14 Q6,-34 24,-20 Q38,0 10,12", 6, 12, 170)
    return _put(pen, things.crash, -22, -6, 0.3)


def _plenty(pen: Pen) -> Pen:
    for x, y in ((0, -18), (-20, 16), (20, 16)):
        _put(pen, things.apple, x, y, 0.48)
    return pen


def _clock(pen: Pen) -> Pen:
    pen.solid(oval(0, 0, 38), WHITE, 4, INK).fill("M0,0 L0,-32 Q30,-30 32,0 Z", lighter(RED, 0.4))
    return pen.line("M0,-24 L0,0 L18,0", INK, 6)


def _calm(pen: Pen) -> Pen:
    _put(_put(pen, things.boulder, 26, 20, 0.45), _clock, 0, -22, 0.48)
    return _snake(pen, "M-40,20 L-16,20", -14, 20)


def _lean(pen: Pen) -> Pen:
    _words(_put(pen, things.apple, -20, -20, 0.4), "½", 18, -20, 36, WHITE)
    return _snake(pen, "M-34,22 Q-20,8 -6,22 Q4,30 18,20", 20, 20)


def _card(draw: Prop, is_rare: bool = False) -> Pen:
    pen = Pen(zoom=1.9).solid(box(-46, -46, 46, 46, 22), CARD_COLOURS[is_rare], 2.6)
    return _put(pen, draw, 0, 0, 0.9)


def _plan(name: str) -> Pen:
    pen = Pen(zoom=1.28).solid(box(-46, -41, 46, 41, 8), "#b7e275", 3, BARK)
    for x, y in arenas.walls_of(name):
        pen.fill(box(5 * x - 43, 5 * y - 38, 5 * x - 37, 5 * y - 32, 1), BARK)
    return pen


def _medal(colour: str) -> Pen:
    pen = (
        Pen(zoom=0.96).solid("M-26,-46 L26,-46 L8,-6 L-8,-6 Z", RED).solid(oval(0, 12, 33), colour)
    )
    return _put(pen, lambda pen: pen.fill(rounded(star(20, 9), 2), darker(colour, 0.3)), 0, 12, 1)


def pictures() -> dict[str, Pen]:
    cards = {
        "truffles": _card(lambda pen: _eating(pen, things.toadstool, "+")),
        "skates": _card(_skates),
        "ram": _card(_ram),
        "mouser": _card(lambda pen: _eating(pen, characters.mouse, "×3")),
        "windfall": _card(_windfall),
        "slipstream": _card(_slipstream),
        "two_heads": _card(_two_heads),
        "matador": _card(_matador),
        "thick_skin": _card(lambda pen: _words(_put(pen, skin, 0, 4, 1), "+", 26, -24, 44), True),
        "tongue": _card(_tongue, True),
        "coil": _card(_coil, True),
        "lizard": _card(_lizard, True),
        "plenty": _card(_plenty),
        "midas": _card(lambda pen: _eating(pen, things.golden_apple, "×2")),
        "calm": _card(_calm),
        "lean": _card(_lean),
        "patience": _card(lambda pen: _words(_put(pen, _clock, -8, 8, 0.85), "×2", 22, -26)),
        "harvest": _card(
            lambda pen: _words(
                _put(_put(pen, _pair, -22, 14, 0.48), _pair, 22, 14, 0.48), "+ +", 0, -26
            )
        ),
    }
    return {
        **{f"snake/card_{name}": pen for name, pen in cards.items()},
        **{f"snake/plan_{name}": _plan(name) for name in arenas.WORLD_OF},
        **{f"ui/medal_{place}": _medal(colour) for place, colour in enumerate(MEDAL_COLOURS, 1)},
        "snake/skin": skin(Pen()),
        "snake/hole": hole(Pen()),
    }
