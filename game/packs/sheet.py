"""A Minesweeper X skin: one 144×122 picture that holds the cells, counters and faces."""

from PIL import Image, ImageOps

from game.core.errors import GridcadeError
from game.core.words import _
from game.packs import media
from game.packs.manifest import Manifest

SIZE = (144, 122)
_SECOND_ROW = ("cover", "pressed", "mine", "flag", "wrong_flag", "exploded", "question")
_FACES = ("face", "face_surprised", "face_lost", "face_won", "face_pressed")
_BACKGROUND = (70, 82)

# Each picture's left, top, width and height.
PLACES = {
    **{str(clue or "open"): (16 * clue, 0, 16, 16) for clue in range(9)},
    **{name: (16 * place, 16, 16, 16) for place, name in enumerate(_SECOND_ROW)},
    "hover": (0, 16, 16, 16),
    **{f"digit_{digit}": (12 * digit, 33, 11, 21) for digit in range(10)},
    **{name: (27 * place, 55, 26, 26) for place, name in enumerate(_FACES)},
}


def cut(content: bytes) -> tuple[Manifest, dict[str, Image.Image]]:
    """The skin as a pack that builds on `classic`."""
    try:
        sheet = media.picture(content).convert("RGB").convert("RGBA")
    except GridcadeError as error:
        raise GridcadeError(_("not a folder, a whole zip or a Minesweeper X skin")) from error
    if sheet.size != SIZE:
        raise GridcadeError(_("a Minesweeper X skin must be 144×122 pixels"))
    x, y = _BACKGROUND
    red, green, blue, alpha = sheet.crop((x, y, x + 1, y + 1)).tobytes()
    manifest = Manifest(
        {"base": "classic", "pixel_art": True}, {"mines_frame": (red, green, blue, alpha)}
    )
    pictures = {}
    for name, (x, y, width, height) in PLACES.items():
        picture = sheet.crop((x, y, x + width, y + height))
        if name.startswith("digit"):  # The sheet leaves out the gap that goes between them.
            picture = ImageOps.expand(picture, 1, tuple(picture.tobytes()[:4]))
        pictures[f"mines/{name}.png"] = picture
    return manifest, pictures
