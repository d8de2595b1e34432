"""Every picture in a pack: soft, rounded shapes in a theme's colours."""

from assets.source import puzzles, shapes, snakes
from assets.source.icons import icons
from assets.source.numerals import numeral
from assets.source.sketch import Sketch, arc, blend, star
from assets.source.themes import Palette


def pictures(theme: Palette) -> dict[str, Sketch]:
    groups = {"maze": _maze, "mines": _mines, "snake": _snake, "ui": _ui}
    return {
        f"{group}/{name}": art for group in groups for name, art in groups[group](theme).items()
    }


def _maze(theme: Palette) -> dict[str, Sketch]:
    player = Sketch().disc(0.5, 0.5, 0.33, theme.player[0]).disc(0.5, 0.5, 0.27, theme.player[1])
    for x in (0.41, 0.59):
        player.line([(x, 0.43), (x, 0.5)], 0.075, theme.ink)
    cloth = theme.paper if theme.goal == theme.good else theme.good
    lock = Sketch().line(
        [(0.37, 0.5), *arc(0.5, 0.37, 0.13, 0.14, 180, 360), (0.63, 0.5)], 0.07, theme.pole
    )
    lock.box(0.26, 0.45, 0.74, 0.8, theme.good, 0.07).disc(0.5, 0.62, 0.06, theme.maze_floor)
    outline = [(0.5, 0.78), (0.22, 0.43), (0.35, 0.27), (0.65, 0.27), (0.78, 0.43)]
    gem = Sketch().shape(outline, theme.gem, 0.02)
    gem.shape([(0.38, 0.43), (0.5, 0.28), (0.62, 0.43), (0.5, 0.72)], theme.paper)
    return {
        "floor": Sketch(theme.maze_floor),
        "wall": Sketch(theme.maze_wall),
        "rock": Sketch(theme.maze_wall),
        "bridge": Sketch(theme.trail_dim[:7] + "99"),
        "fog": Sketch(theme.fog),
        "trail": Sketch(theme.trail),
        "trail_dim": Sketch(theme.trail_dim),
        "shortest": Sketch(theme.good + "66"),
        "hint": Sketch().line([(0.42, 0.31), (0.61, 0.5), (0.42, 0.69)], 0.13, theme.good),
        "start": shapes.ring(0.25, 0.07, theme.trail),
        "player": player,
        "ghost": shapes.ghost(theme.ghost, theme.ink + "c0"),
        "goal": shapes.flag(Sketch().disc(0.5, 0.5, 0.39, theme.goal), cloth, theme.pole),
        "goal_locked": lock,
        "gem": gem,
        "garden/floor": _soil(theme),
        "garden/wall": _hedge(theme),
        **puzzles.things(theme),
        **puzzles.worlds(theme),
    }


def _soil(theme: Palette) -> Sketch:
    soil, hedge, _ = theme.garden
    tufts = Sketch(soil)
    faint = blend(soil, hedge, 0.14)
    for x, y in ((0.27, 0.32), (0.72, 0.75)):
        tufts.line([(x - 0.04, y - 0.06), (x, y), (x + 0.04, y - 0.06)], 0.025, faint)
    return tufts


def _hedge(theme: Palette) -> Sketch:
    """It is squashed to a wall's thickness, which makes the leaves round."""
    _, hedge, leaves = theme.garden
    sketch = Sketch(hedge)
    for x, y in ((0.12, 0.35), (0.31, 0.68), (0.69, 0.32), (0.88, 0.65)):
        sketch.shape(arc(x, y, 0.045, 0.22, 0, 360), leaves)
    return sketch


def _tile(colour: str) -> Sketch:
    return Sketch().box(0.035, 0.035, 0.965, 0.965, colour, 0.15)


def _raised(top: str, lip: str) -> Sketch:
    return _tile(lip).box(0.035, 0.035, 0.965, 0.905, top, 0.15)


def _mines(theme: Palette) -> dict[str, Sketch]:
    wrong_flag = shapes.flag(_tile(theme.wrong[0]), theme.wrong[1], theme.wrong[1])
    safe = shapes.frame(theme.good, 0.09, 0.18)
    safe.line([(0.32, 0.52), (0.45, 0.65), (0.69, 0.37)], 0.1, theme.good)
    mined = shapes.frame(theme.bad, 0.09, 0.18).line([(0.5, 0.29), (0.5, 0.53)], 0.12, theme.bad)
    art = {
        "cover": _raised(*theme.cover),
        "hover": _raised(*theme.hover),
        "pressed": _tile(theme.pressed),
        "open": _tile(theme.opened),
        "flag": shapes.flag(Sketch(), theme.bad, theme.pole),
        "wrong_flag": shapes.cross(wrong_flag, 0.27, 0.065, theme.paper),
        "mine": shapes.mine(Sketch(), theme.mine, theme.opened),
        "exploded": shapes.mine(_tile(theme.bad), theme.ink, theme.bad),
        "question": shapes.question(Sketch(), theme.pole),
        "cursor": shapes.frame(theme.pole, 0.07, 0.18),
        "start": Sketch().shape(star(0.5, 0.49, 0.25, 0.12, 5), theme.star, 0.025),
        "hint_clue": shapes.ring(0.46, 0.07, theme.star),
        "hint_safe": safe,
        "hint_slip": shapes.cross(Sketch(), 0.22, 0.09, theme.bad),
        "hint_mine": mined.disc(0.5, 0.71, 0.07, theme.bad),
        "hint_known": shapes.mine(Sketch(), theme.pole + "b0", "#0000").scaled(0.9),
        "hint_supposed": shapes.question(Sketch().disc(0.5, 0.5, 0.4, theme.bad), theme.ink),
        "hint_if_safe": Sketch().line([(0.32, 0.52), (0.45, 0.65), (0.69, 0.37)], 0.07, theme.pole),
        "hint_if_mine": shapes.mine(Sketch(), theme.bad, "#0000").scaled(0.8),
        "frame": Sketch(),
        "counter": Sketch(),
        "face": shapes.face(Sketch(), "", theme.face, theme.ink),
    }
    for mood in ("surprised", "won", "lost", "pressed"):
        art[f"face_{mood}"] = shapes.face(Sketch(), mood, theme.face, theme.ink)
    height, stroke = 0.43 * theme.weight, 0.1 * theme.weight
    for digit, colour in enumerate(theme.clues, 1):
        art[str(digit)] = numeral(Sketch(), digit, (0.5, 0.5), height, stroke, colour)
    for digit in range(10):
        art[f"digit_{digit}"] = numeral(
            Sketch(aspect=0.56), digit, (0.28, 0.5), 0.54, stroke, theme.paper
        )
    return art


def _snake(theme: Palette) -> dict[str, Sketch]:
    art = {
        "floor": Sketch(theme.field[0]),
        "floor_alt": Sketch(theme.field[1]),
        "wall": _raised(*theme.block),
        "orchard/floor": Sketch(theme.orchard[0]),
        "orchard/floor_alt": Sketch(theme.orchard[1]),
        "orchard/wall": snakes.bricks(*theme.orchard[2:]),
        "food": shapes.apple(*theme.food, theme.good),
        "crash": shapes.crash(theme.bad, theme.star),
        **snakes.snakes(theme),
        **snakes.things(theme),
        **snakes.worlds(theme),
    }
    for number, colour in enumerate(theme.portals, 1):
        portal = shapes.ring(0.46, 0.1, colour)
        for dot in range(number):  # Pairs are told by their dots as well as their colour.
            portal.disc(0.5 + (dot - (number - 1) / 2) * 0.19, 0.5, 0.07, colour)
        art[f"portal_{number}"] = portal
        art[f"twin_{number}"] = twin = shapes.ring(0.49, 0.07, colour)
        for dot in range(number):
            twin.disc(
                *arc(0.5, 0.5, 0.41, 0.41, 90 + 26 * (dot - (number - 1) / 2), 0)[0], 0.085, colour
            )
    return art


def _pointer(theme: Palette) -> dict[str, Sketch]:
    arrow = [(0.08, 0.08), (0.08, 0.82), (0.28, 0.63), (0.44, 0.92), (0.54, 0.87), (0.39, 0.58)]
    arrow.append((0.64, 0.58))
    diamond = [(0.5, 0.1), (0.9, 0.5), (0.5, 0.9), (0.1, 0.5), (0.5, 0.1)]
    return {
        "pointer": Sketch().shape(arrow, "#000000", 0.07).shape(arrow, "#ffffff"),
        "click_left": shapes.ring(0.42, 0.1, theme.star),
        "click_right": Sketch().line(diamond, 0.1, theme.bad),
        "click_middle": shapes.ring(0.42, 0.1, theme.good).disc(0.5, 0.5, 0.18, theme.good),
    }


def _ui(theme: Palette) -> dict[str, Sketch]:
    icon = Sketch().box(0, 0, 1, 1, theme.ink, 0.22)
    for index, colour in enumerate((*theme.accents, theme.block[0])):
        x, y = 0.15 + index % 2 * 0.38, 0.15 + index // 2 * 0.38
        icon.box(x, y, x + 0.32, y + 0.32, colour, 0.08)
    points = star(0.5, 0.53, 0.43, 0.2, 5)
    art = {
        "icon": icon,
        "star": Sketch().shape(points, theme.star, 0.04),
        "star_empty": Sketch().line([*points, points[0]], 0.07, theme.maze_wall),
        **icons(theme),
        **_pointer(theme),
    }
    for number, colour in enumerate(theme.accents, 1):
        art[f"spark_{number}"] = Sketch().shape(star(0.5, 0.5, 0.46, 0.2, 4), colour, 0.03)
    return art
