"""The default pack: soft rounded shapes on deep blue-grey, with one accent a game."""

from assets.source import shapes
from assets.source.numerals import numeral
from assets.source.sketch import Sketch, star

GROUND, INK, WHITE = "#12151f", "#10131c", "#eef1f8"
AMBER, SKY, GREEN, RED = "#ffb84d", "#5cc2ff", "#5fdc8b", "#ff6473"
CLUES = ("#62c3ff", "#63dd92", "#ff7f8a", "#b9a0ff", "#ffc061", "#52dfd6", "#f0f3fa", "#a3adc4")


def pictures() -> dict[str, Sketch]:
    groups = {"maze": _maze(), "mines": _mines(), "snake": _snake(), "ui": _ui()}
    return {f"{group}/{name}": art for group in groups for name, art in groups[group].items()}


def _maze() -> dict[str, Sketch]:
    player = Sketch().disc(0.5, 0.5, 0.33, AMBER).disc(0.5, 0.5, 0.27, "#ffd38c")
    for x in (0.41, 0.59):
        player.line([(x, 0.43), (x, 0.5)], 0.075, INK)
    goal = Sketch().disc(0.5, 0.5, 0.39, "#24503f")
    return {
        "floor": Sketch("#181c2a"),
        "wall": Sketch("#76839f"),
        "trail": Sketch("#d99a3a"),
        "trail_dim": Sketch("#463c33"),
        "start": shapes.ring(0.25, 0.07, "#d99a3a"),
        "player": player,
        "ghost": shapes.ghost("#b9c6ffb0", "#10131cc0"),
        "goal": shapes.flag(goal, GREEN, WHITE),
    }


def _tile(colour: str) -> Sketch:
    return Sketch().box(0.035, 0.035, 0.965, 0.965, colour, 0.15)


def _cover(top: str, lip: str) -> Sketch:
    return _tile(lip).box(0.035, 0.035, 0.965, 0.905, top, 0.15)


def _mines() -> dict[str, Sketch]:
    faded_flag = shapes.flag(_tile("#4a2733"), "#8d6470", "#8d6470")
    art = {
        "cover": _cover("#425a85", "#314468"),
        "hover": _cover("#5472a6", "#3c5480"),
        "pressed": _tile("#28344f"),
        "open": _tile("#212738"),
        "flag": shapes.flag(Sketch(), RED, WHITE),
        "wrong_flag": shapes.cross(faded_flag, 0.24, 0.085, WHITE),
        "mine": shapes.mine(Sketch(), "#c9d1e4", "#212738"),
        "exploded": shapes.mine(_tile(RED), INK, RED),
        "question": shapes.question(Sketch(), WHITE),
        "cursor": shapes.frame(WHITE, 0.07, 0.18),
        "start": Sketch().shape(star(0.5, 0.49, 0.25, 0.12, 5), "#ffe08a", 0.025),
        "face": shapes.face(Sketch(), "", "#ffd166", INK),
    }
    for mood in ("surprised", "won", "lost", "pressed"):
        skin = "#d9ab45" if mood == "pressed" else "#ffd166"
        art[f"face_{mood}"] = shapes.face(Sketch(), mood, skin, INK)
    for digit, colour in enumerate(CLUES, 1):
        art[str(digit)] = numeral(Sketch(), digit, (0.5, 0.5), 0.43, 0.1, colour)
    for digit in range(10):
        art[f"digit_{digit}"] = numeral(Sketch(aspect=0.56), digit, (0.28, 0.5), 0.54, 0.1, WHITE)
    return art


def _snake() -> dict[str, Sketch]:
    return {
        "floor": Sketch("#171c29"),
        "floor_alt": Sketch("#1b2130"),
        "body": Sketch("#3dbb6e"),
        "head": shapes.snake_head(GREEN, WHITE, INK),
        "head_crashed": shapes.snake_head(GREEN, WHITE, INK, crashed=True),
        "tail": shapes.snake_tail("#3dbb6e"),
        "food": shapes.apple(RED, "#ffb3ba", GREEN),
        "crash": shapes.crash(RED, "#ffe08a"),
    }


def _ui() -> dict[str, Sketch]:
    icon = Sketch().box(0, 0, 1, 1, GROUND, 0.22)
    for index, colour in enumerate((AMBER, SKY, GREEN, "#39425c")):
        x, y = 0.15 + index % 2 * 0.38, 0.15 + index // 2 * 0.38
        icon.box(x, y, x + 0.32, y + 0.32, colour, 0.08)
    art = {"icon": icon}
    for number, colour in enumerate((AMBER, SKY, GREEN), 1):
        art[f"spark_{number}"] = Sketch().shape(star(0.5, 0.5, 0.46, 0.2, 4), colour, 0.03)
    return art
