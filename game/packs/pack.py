"""A pack: the pictures and colours of everything on screen."""

import tomllib
from pathlib import Path

from PIL import Image, ImageColor

from game.core.errors import GridcadeError

SHIPPED = Path(__file__).resolve().parents[2] / "assets" / "packs"
DEFAULT = "midnight"


class Pack:
    def __init__(self, folder: Path = SHIPPED / DEFAULT) -> None:
        self._folder = folder
        manifest = tomllib.loads((folder / "pack.toml").read_text(encoding="utf-8-sig"))
        self.pixel_art: bool = manifest["pixel_art"]
        self._colours = {
            name: ImageColor.getrgb(text) for name, text in manifest["colours"].items()
        }

    def picture(self, name: str) -> Image.Image:
        path = self._folder / f"{name}.png"
        try:
            with Image.open(path) as image:
                picture: Image.Image = image.convert("RGBA")
                return picture
        except OSError as error:
            raise GridcadeError(f"{path}: cannot be read as a PNG picture") from error

    def colour(self, name: str) -> tuple[int, int, int, int]:
        red, green, blue, *_ = self._colours[name]
        return red, green, blue, 255

    def sound(self, name: str) -> bytes | None:
        path = self._folder / "sounds" / f"{name}.wav"
        return path.read_bytes() if path.exists() else None
