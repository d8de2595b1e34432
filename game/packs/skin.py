"""A Minesweeper X skin: one 144×122 picture that holds the cells, counters and faces."""

from itertools import product

from PIL import Image

from game.core.errors import GridcadeError
from game.core.words import _
from game.packs import media
from game.packs.manifest import Manifest

SIZE = (144, 122)
_SECOND_ROW = ("cover", "pressed", "mine", "flag", "wrong_flag", "exploded", "question")
_FACES = ("face", "face_surprised", "face_lost", "face_won", "face_pressed")
_BACKGROUND = (70, 82)
_COUNTER = (28, 82, 69, 107)
_FRAME_COLUMNS = (*range(12), 13, *range(15, 27))
_FRAME_ROWS = (*range(82, 88), *range(101, 107), 108, *range(110, 122))
"""Our counters are not inside the frame, so the window's top edge is joined to the board's."""

# Each picture's left, top, width and height.
PLACES = {
    **{str(clue or "open"): (16 * clue, 0, 16, 16) for clue in range(9)},
    **{name: (16 * place, 16, 16, 16) for place, name in enumerate(_SECOND_ROW)},
    "hover": (0, 16, 16, 16),
    **{f"digit_{digit}": (12 * digit, 33, 11, 21) for digit in range(10)},
    **{name: (27 * place, 55, 26, 26) for place, name in enumerate(_FACES)},
}


def cut(content: bytes) -> tuple[Manifest, dict[str, Image.Image]]:
    """Cut a skin into the manifest and pictures of a pack that builds on `classic`."""
    try:
        sheet = media.picture(content).image.convert("RGB").convert("RGBA")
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
        pictures[name] = _in_its_box(sheet, picture) if name.startswith("digit") else picture
    pictures |= {"counter": sheet.crop(_COUNTER), "frame": _frame(sheet)}
    return manifest, {f"mines/{name}.png": picture for name, picture in pictures.items()}


def _in_its_box(sheet: Image.Image, digit: Image.Image) -> Image.Image:
    """Put a digit on the counter's background, since the sheet omits the gap between digits."""
    left, top = _COUNTER[0] + 14, _COUNTER[1] + 1
    picture = sheet.crop((left, top, left + 13, top + 23))
    picture.paste(digit, (1, 1))
    return picture


def _frame(sheet: Image.Image) -> Image.Image:
    frame = Image.new("RGBA", (len(_FRAME_COLUMNS), len(_FRAME_ROWS)))
    for (row, y), (column, x) in product(enumerate(_FRAME_ROWS), enumerate(_FRAME_COLUMNS)):
        frame.paste(sheet.crop((x, y, x + 1, y + 1)), (column, row))
    return frame
