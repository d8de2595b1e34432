"""Saving a picture of the window."""

import io
from datetime import datetime
from pathlib import Path

import arcade

from game.formats.files import write_bytes
from game.storage.home import home
from game.storage.store import Store
from systems.render.batch import aim


def save_screenshot(store: Store) -> Path:
    """Of what has just been drawn. Returns where it is being written."""
    aim()
    picture = arcade.get_image().convert("RGB")
    path = home() / "screenshots" / f"{datetime.now():%Y%m%d-%H%M%S-%f}.png"

    def write() -> None:
        content = io.BytesIO()
        picture.save(content, "PNG")
        write_bytes(path, content.getvalue())

    store.write_file(write)
    return path
