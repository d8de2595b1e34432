"""The player's own levels, and those that they were sent: text files, a folder to a game."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.core.errors import GridcadeError
from game.core.words import N_
from game.formats import sources
from game.formats.files import file_name, free_path, in_order, read_bytes, write_bytes
from game.runtime.deal import Deal
from game.storage.home import home

RECEIVED = N_("Received")
"""The folder for levels that were received singly rather than in a set."""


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
    return deal.header() + game + written


def folders_in(folder: Path) -> Iterator[Path]:
    """Every subfolder at any depth, parents first. A linked folder is listed but not entered."""
    for inner in (path for path in listed(folder) if path.is_dir()):
        yield inner
        yield from () if inner.is_symlink() else folders_in(inner)


def receive(deal: Deal) -> bool:
    """Keep a level that was sent, unless the player has that very board. True if it was new."""
    own, spec = folder_of(deal.spec.name), deal.spec
    for path in (*listed(own), *listed(own / RECEIVED)):
        with suppress(GridcadeError):
            found = sources.from_bytes({spec.name: spec}, read_bytes(path), path.name)
            if isinstance(found, Deal) and found.layout == deal.layout:
                return False
    write_bytes(free_path(own / RECEIVED, file_name(deal.name), ".txt"), text_of(deal))
    return True
