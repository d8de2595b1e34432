"""Makes the game's pictures and its sound. Run it again after changing them."""

import math
import struct
import wave
from pathlib import Path

from PIL import Image, ImageDraw

ASSETS = Path(__file__).parent / "gridcade_paint" / "assets"
SIDE = 512
"""Pictures are drawn large and then shrunk, which smooths their edges."""


def save(name: str, *shapes: tuple[tuple[int, int, int, int], int, str]) -> None:
    """Each shape is a box, the radius of its corners, and its colour."""
    picture = Image.new("RGBA", (SIDE, SIDE))
    for box, radius, colour in shapes:
        ImageDraw.Draw(picture).rounded_rectangle(box, radius, colour)
    picture.reduce(4).save(ASSETS / "paint" / f"{name}.png")


WHOLE = (0, 0, SIDE, SIDE)
save("wall", (WHOLE, 0, "#35304f"))
save("floor", (WHOLE, 0, "#d8d0c4"), ((12, 12, 500, 500), 48, "#f3ede2"))
save("painted", (WHOLE, 0, "#f0568c"), ((12, 12, 500, 500), 48, "#ff6b9d"))
save(
    "ball",
    ((76, 104, 436, 464), 180, "#b83a68"),
    ((76, 64, 436, 424), 180, "#ffc93c"),
    ((96, 72, 400, 376), 152, "#ffdd6b"),
    ((156, 120, 244, 208), 44, "#fffbe8"),
)

with wave.open(str(ASSETS / "sounds" / "splash.wav"), "wb") as sound:
    sound.setparams((1, 2, 22050, 0, "NONE", ""))
    for sample in range(1500):  # A drip: a tone that rises as it dies away.
        seconds, left = sample / 22050, 1 - sample / 1500
        level = math.sin(2 * math.pi * (420 + 3000 * seconds) * seconds) * left**2
        sound.writeframes(struct.pack("<h", round(7000 * level)))
