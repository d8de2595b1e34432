"""The player's own levels, and those that they were sent: text files, a folder to a game."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.core.deal import Deal
from game.core.files import write_bytes
from game.core.words import N_, one_line
from game.storage.home import home

RECEIVED = N_("Received")
"""The set for levels that came one at a time."""
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def folder_of(game: str) -> Path:
    return home() / "levels" / game


def file_name(name: str) -> str:
    """As near to a name as every system allows."""
    plain = re.sub(r'[\\/:*?"<>|]', "_", one_line(name))[:60].strip(". ") or "level"
    return f"_{plain}" if _DEVICES.fullmatch(plain) else plain


def free_path(folder: Path, stem: str, ending: str) -> Path:
    paths = (folder / f"{stem}{f' {n}' * (n > 1)}{ending}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def listed(folder: Path) -> list[Path]:
    """In the order of their names, with 2 before 10."""

    def order(path: Path) -> list[str | int]:
        parts = re.split(r"([0-9]+)", path.stem.casefold())
        return [int(part) if n % 2 else part for n, part in enumerate(parts)]

    with suppress(OSError):
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        return sorted((path for path in shown if not path.name.endswith("~")), key=order)
    return []


def text_of(deal: Deal) -> bytes:
    written = deal.spec.writers[".txt"](deal.layout)
    game = b"" if written.startswith(b"game:") else f"game: {deal.spec.name}\n".encode()
    return f"name: {one_line(deal.name)}\n".encode() + game + written


def keep(folder: Path, name: str, content: bytes) -> None:
    """Beside whatever is there, unless the very same is."""
    for path in listed(folder):
        with suppress(OSError):
            if path.stat().st_size == len(content) and path.read_bytes() == content:
                return
    write_bytes(free_path(folder, file_name(Path(name).stem), Path(name).suffix), content)
