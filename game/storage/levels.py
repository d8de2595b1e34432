"""The player's own levels, and those that they were sent: text files, a folder to a game."""

from contextlib import suppress
from pathlib import Path

from game.core.deal import Deal
from game.core.files import file_name, free_path, in_order, write_bytes
from game.core.words import N_, one_line
from game.storage.home import home

RECEIVED = N_("Received")
"""The set for levels that came one at a time."""


def folder_of(game: str) -> Path:
    return home() / "levels" / game


def listed(folder: Path) -> list[Path]:
    with suppress(OSError):
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        return sorted(
            (path for path in shown if not path.name.endswith("~")),
            key=lambda path: in_order(path.name),
        )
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
