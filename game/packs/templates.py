"""Pictures to start from, for those that no pack has: each is the plain look, ready to paint on."""

from PIL import Image, ImageDraw

from game.packs.names import SURFACES, colour_beneath, with_usual
from game.packs.pack import Pack
from systems.render.bands import band, band_width

TILE = 128


def template(pack: Pack, name: str) -> Image.Image:
    folder, _slash, last = with_usual(name, "/")[-1].partition("/")
    if last == "background":
        return Image.new("RGBA", (1600, 1000), pack.colour("background"))
    if last.startswith("ribbon"):
        return Pack().picture(name).image
    if last == "wall_joined":
        return _joined(pack, name.removesuffix("_joined"), is_thin=folder == "maze")
    if name in SURFACES or last == "frame":
        image = Image.new("RGBA", (96, 96))
        colour = pack.colour(colour_beneath(name))
        ImageDraw.Draw(image).rounded_rectangle((0, 0, 95, 95), 20, colour, pack.colour("muted"), 3)
        return image
    return pack.picture("ui/spark_1" if folder == "particles" else "ui/star").image


def _joined(pack: Pack, wall: str, is_thin: bool) -> Image.Image:
    thickness = band_width(TILE, pack.wall_thickness if is_thin else 0.8)
    stretch = pack.picture(wall).image.resize((TILE, thickness))
    sheet = Image.new("RGBA", (4 * TILE, 4 * TILE))
    for sides in range(16):
        sheet.paste(band(stretch, sides, pack.pixel_art), (sides % 4 * TILE, sides // 4 * TILE))
    return sheet
