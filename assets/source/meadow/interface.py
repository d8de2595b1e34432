"""Buttons, panels, the logo, icons, and what flies from an event."""

from assets.source.meadow import characters, minefield, things
from assets.source.meadow.pen import (
    BARK,
    BLUE,
    BOTH,
    CREAM,
    GOLD,
    INK,
    IRON,
    LEAF,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Pen,
    box,
    darker,
    joined,
    letters,
    lighter,
    moved,
    oval,
    rounded,
    star,
    thick,
)

OUTLINE = "#6b3f1e"
_STAR = moved(rounded(star(39, 20), 5), 0, 3)
_TICK = "M-28,3 L-9,22 L29,-20"


def button(face: str, lip: str, edge: str) -> Pen:
    """Like every surface, it is cut in thirds each way."""
    pen = (
        Pen(96, zoom=1.5).fill(box(-48, -48, 48, 48, 27), edge).fill(box(-44, -44, 44, 44, 23), lip)
    )
    return pen.fill(box(-44, -44, 44, 36, 23), (lighter(face, 0.45), face, face))


def plaque() -> Pen:
    pen = Pen(96, zoom=2.5).fill(box(-45, -42, 45, 46, 22), "#1c143060", 1.2)
    pen.fill(box(-47, -48, 47, 44, 23), OUTLINE).fill(
        box(-44.6, -45.6, 44.6, 41.4, 20.6), "#e0a45e"
    )
    return pen.fill(box(-41.6, -42.6, 41.6, 37, 17.6), "#fdefd0")


def banner(colour: str) -> Pen:
    pen = Pen(480, 110, 2)
    for side in BOTH:
        with pen.at(side=side):
            pen.solid("M170,-20 L234,-16 L214,16 L234,48 L170,46 Z", darker(colour, 0.16), 3.5)
            pen.fill("M170,46 L170,26 L198,26 Z", darker(colour, 0.56))
    cloth = "M-198,-38 Q0,-58 198,-38 L198,28 Q0,12 -198,28 Z"
    return pen.solid(moved(cloth, 0, 4), colour, 3.5).line(
        "M-186,-26 Q0,-45 186,-26", "#ffffff50", 4
    )


def logo() -> Pen:
    """Each letter is a little out of line, and the three games' things sit among them."""
    pen, x = Pen(560, 150, 2), -222.0
    placed = []
    for number, letter in enumerate("Gridcade"):
        shape = letters(letter, 116)
        bounds = shape.computeTightBounds()
        rise = 46 - bounds.height() / 2 - 5 * (number % 2)
        placed.append(moved(shape, x + bounds.width() / 2, rise))
        x += bounds.width() + 3
    word = moved(joined(*placed), -(x - 222) / 2, 0)
    pen.line(moved(word, 0, 11), "#1c143050", 24, 4)
    for drop in (7, 4, 0):
        pen.line(moved(word, 0, drop), "#5b2c12", 22)
    pen.line(moved(word, 0, 3), "#d9741c", 4).fill(word, ("#fff9b8", "#ffd23f", "#ffa22b"))
    with pen.at(-254, 30, 0.5, -14):
        things.apple(pen)
    with pen.at(256, 24, 0.62, 10):
        things.flag(pen)
    return pen


def icon() -> Pen:
    pen = Pen(zoom=2.56).solid(box(-46, -46, 46, 46, 22), "#7fce52")
    with pen.inside(box(-46, -46, 46, 46, 22)), pen.at(0, 15, 1.15):
        return characters.fox(pen)


def trophy() -> Pen:
    pen = Pen(zoom=3.84).shadow(30, 44)
    for side in BOTH:
        pen.solid(
            thick(f"M{side * 24},-30 C{side * 50},-34 {side * 44},0 {side * 16},2", 6), GOLD, 2
        )
    pen.solid(box(-6, 8, 6, 30), darker(GOLD, 0.1), 2).solid(box(-23, 28, 23, 43, 4), BARK, 2)
    pen.solid("M-28,-41 L28,-41 C30,-4 16,14 0,14 C-16,14 -30,-4 -28,-41 Z", GOLD, 2)
    with pen.at(0, -17, 0.32):
        pen.fill(_STAR, CREAM)
    return pen.shine("M-21,-33 Q-21,-14 -16,-5", 3.4)


def _calendar() -> Pen:
    pen = Pen().solid(box(-37, -34, 37, 40, 10), WHITE, 3, OUTLINE)
    with pen.inside(box(-37, -34, 37, 40, 10)):
        pen.fill(box(-40, -40, 40, -12), RED)
    for side in BOTH:
        pen.flat(thick(f"M{side * 18},-42 L{side * 18},-28", 6), STONE, 2)
    with pen.at(0, 12, 0.45):
        return pen.solid(_STAR, GOLD, 5)


def _book() -> Pen:
    pen = Pen().solid(box(-45, -22, 45, 36, 6), BLUE)
    for side in BOTH:
        with pen.at(side=side):
            pen.solid("M0,-24 Q18,-36 39,-30 L39,26 Q18,21 0,30 Z", CREAM, 2.2, OUTLINE)
            pen.line("M9,-13 L30,-17 M9,0 L30,-4 M9,13 L24,10", "#c9ab7c", 3.4)
    return pen


def _sliders() -> Pen:
    pen = Pen()
    for y, x, colour in ((-27, 16, RED), (0, -18, BLUE), (27, 6, LEAF)):
        pen.line(f"M-40,{y} L40,{y}", IRON, 7).solid(oval(x, y, 10), colour)
    return pen


def _printer() -> Pen:
    pen = Pen().flat(box(-24, -40, 24, -10, 3), WHITE).solid(box(-42, -20, 42, 22, 9), TEAL)
    pen.flat(box(-26, 2, 26, 42, 3), WHITE).fill(oval(31, -9, 4), GOLD)
    return pen.line("M-17,11 L-17,33 L8,33 M-6,11 L17,11 L17,23 L-4,23", INK, 3)


def _icons() -> dict[str, Pen]:
    arrow = "M-42,-42 L-42,30 L-23,12 L-8,41 L4,35 L-10,8 L14,8 Z"
    art = {
        "icon": icon(),
        "trophy": trophy(),
        "calendar": _calendar(),
        "book": _book(),
        "sliders": _sliders(),
        "printer": _printer(),
        "padlock": things.padlock(Pen()),
        "star": Pen().solid(_STAR, GOLD, 4).shine("M-7,-14 L-2,-25", 4),
        "star_empty": Pen().line(_STAR, "#a88d5f", 7).fill(_STAR, "#e3d0a8"),
        "tick": Pen().solid(thick(_TICK, 18), "#35c46f", 4),
        "folder": Pen().flat(joined(box(-42, -34, -4, 0, 6), box(-42, -24, 42, 34, 7)), WOOD),
        "target": Pen().solid(oval(0, 0, 42), RED).line(oval(0, 0, 27), WHITE, 10),
        "lens": Pen().solid(thick("M12,12 L36,36", 13), BARK).solid(oval(-9, -9, 32), GOLD),
        "wall": Pen().solid(thick("M-30,32 L-30,-28 L30,-28 L30,8 L4,8", 17), LEAF),
        "eraser": Pen(),
        "ring": Pen().line(oval(0, 0, 43.5), WHITE, 7),
        "cursor": Pen().line(box(-47, -47, 47, 47, 10), WHITE, 6),
        "pointer": Pen().line(arrow, INK, 13).fill(arrow, WHITE),
        "click_left": Pen().flat(thick(oval(0, 0, 37), 9), GOLD),
        "click_right": Pen().flat(thick(star(40, 28, 4), 9), RED),
        "click_middle": Pen().flat(joined(thick(oval(0, 0, 37), 9), oval(0, 0, 16)), BLUE),
    }
    art["folder"].flat(box(-33, -17, 33, 10, 3), WHITE, 2).solid(box(-42, -8, 42, 36, 7), GOLD)
    art["target"].fill(oval(0, 0, 10), WHITE)
    art["lens"].flat(oval(-9, -9, 23), "#c9efff", 2).shine("M-24,-10 Q-23,-22 -11,-24")
    with (pen := art["eraser"]).at(turn=-42):
        pen.solid(box(-38, -19, 38, 19, 8), PINK).solid(box(-8, -20, 39, 20, 5), BLUE)
    art["spark_1"] = Pen().flat(_STAR, GOLD, 5)
    art["spark_2"] = Pen().flat(thick("M-26,22 C-20,-30 20,30 26,-22", 20), PINK, 4)
    art["spark_3"] = things.sparkle(Pen(), "#7fe3ff")
    return art


def _stone(colour: str) -> Pen:
    """A stepping stone on the map."""
    pen = Pen().shadow(46, 32).flat(joined(oval(0, 6, 44, 36), oval(0, -6, 44, 36)), darker(colour))
    return pen.fill(oval(0, -6, 44, 36), (lighter(colour, 0.5), colour))


def _particles() -> dict[str, Pen]:
    def small() -> Pen:
        return Pen(zoom=0.8)

    def puff(colour: str = WHITE) -> Pen:
        return small().fill(joined(oval(-16, 8, 24), oval(16, 10, 22), oval(0, -12, 26)), colour)

    def leaf(colour: str) -> Pen:
        return small().flat("M-36,24 Q-30,-34 36,-26 Q34,30 -36,24 Z", colour, 4)

    def drop(colour: str) -> Pen:
        return small().solid(oval(0, 0, 30), colour, 6)

    def twinkle(colour: str) -> Pen:
        return things.sparkle(small(), colour)

    art = {
        name: puff()
        for name in ("step", "stomp", "snort", "scurry", "push", "serve", "drop", "dig", "shed")
    }
    art |= {name: leaf(minefield.TURF) for name in ("reveal", "flag", "unflag")}
    art |= {
        name: twinkle("#ffe866")
        for name in ("eat", "key", "golden", "unlock", "lift", "boon", "skin", "trap")
    }
    art |= {name: small().flat(_STAR, GOLD, 6) for name in ("bump", "out")}
    return art | {
        "eat_v2": drop(CREAM),
        "reveal_v2": leaf(LEAF),
        "warp": twinkle("#d9b8ff"),
        "poison": drop(PURPLE),
        "smash": small().flat("M-40,-12 L34,-20 L42,4 L-30,18 Z", "#e3a85f", 5),
        "lose": puff("#b5aec8"),
        "lose_v2": puff("#6f688a"),
        "blast": puff("#6f688ac0"),
        "blast_v2": twinkle(ORANGE),
        "slide": twinkle(WHITE),
    }


def pictures() -> dict[str, Pen]:
    art = {
        "button": button("#fffaf0", "#e3c896", "#b08a55"),
        "button_hover": button("#fff3bd", "#efc868", "#a8782f"),
        "button_primary": button("#ffc93a", "#e8901f", "#8f4d12"),
        "panel": Pen(96, zoom=1.5).fill(box(-48, -48, 48, 48, 20), "#e6cd9c"),
        "plaque": plaque(),
        "logo": logo(),
        "banner": banner(LEAF),
        "banner_lost": banner("#6c6a92"),
        "stone": _stone(CREAM),
        "stone_won": _stone("#ffd24a"),
        "stone_shut": _stone("#c9c4cf"),
        **_icons(),
    }
    art["panel"].fill(box(-46, -46, 46, 43, 18), "#fffaee")
    named = {f"ui/{name}": pen for name, pen in art.items()}
    return named | {f"particles/{name}": pen for name, pen in _particles().items()}
