"""Saving a picture of the window."""

from __future__ import annotations

import io
from datetime import datetime
from typing import TYPE_CHECKING

import arcade

from game.core.files import write_bytes
from game.core.words import _
from game.storage.home import home
from systems.render.batch import aim

if TYPE_CHECKING:
    from game.ui.app import App


def take_screenshot(app: App) -> None:
    app.notices.hush()
    app.draw()
    aim()
    picture = arcade.get_image().convert("RGB")
    path = home() / "screenshots" / f"{datetime.now():%Y%m%d-%H%M%S-%f}.png"

    def write() -> None:
        content = io.BytesIO()
        picture.save(content, "PNG")
        write_bytes(path, content.getvalue())

    app.store.write_file(write)
    app.notices.say(_("Screenshot: {path}").format(path=path), 5)
    app.dirty = True
