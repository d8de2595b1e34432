"""Finding things in a screenshot by Midnight's plain colours."""

from PIL import Image, ImageChops, ImageColor

from game.packs.finding import SHIPPED
from game.packs.pack import Pack
from tests.window.desktop import until

MIDNIGHT = Pack(SHIPPED / "midnight")
SETTINGS = """
[display]
pack = "midnight"
has_seen_meadow = true
[sound]
music = 0
"""


def keep_plain(home):
    """Settle on a pack in which nothing moves or sounds by itself."""
    home.mkdir(parents=True, exist_ok=True)
    if not (home / "settings.toml").exists():
        (home / "settings.toml").write_text(SETTINGS)


def mask(picture, colour):
    rgb = ImageColor.getrgb(colour) if colour.startswith("#") else MIDNIGHT.colour(colour)[:3]
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, rgb))
    return (
        difference.point(lambda value: 255 * (value > 0))
        .convert("L")
        .point(lambda v: 255 * (v == 0))
    )


def area_of(picture, colour):
    return mask(picture, colour).histogram()[255]


def shows_results(program, game):
    """Wait for the large button, in the game's accent, that the results begin with."""
    until(lambda: area_of(program.picture(), game) > 2500, "the results")
    return program.still()


def cells(program, width, height):
    """A function from a cell of a Minesweeper board to the pixel at its middle."""
    picture = program.still()
    shut_or_open = ImageChops.lighter(mask(picture, "#425a85"), mask(picture, "#212738"))
    shut_or_open.paste(0, (0, 0, picture.width, picture.height // 14))
    shut_or_open = shut_or_open.reduce(4).point(lambda value: 255 * (value == 255))
    left, top, right, bottom = (4 * edge for edge in shut_or_open.getbbox())
    return lambda x, y: (
        left + (x + 0.5) * (right - left) / width,
        top + (y + 0.5) * (bottom - top) / height,
    )
