"""Finding packs by name or path, among the shipped ones and the player's."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.catalog import plug_ins
from game.core.errors import GridcadeError, OptionError
from game.core.words import _
from game.storage.home import home

SHIPPED = Path(__file__).resolve().parents[2] / "assets" / "packs"
DEFAULT = "meadow"
FIRST_DEFAULT = "midnight"
"""What a pack builds on unless it says `format = 2`, so that its look never changes."""
ENDINGS = (".zip", ".bmp")


def is_shipped(path: Path) -> bool:
    return path.parent == SHIPPED


def users_folder() -> Path:
    return home() / "packs"


def looks_like_a_pack(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS or os.path.isdir(path)  # noqa: PTH112 - never raises


def name_of(path: Path) -> str:
    return path.stem if path.suffix.lower() in ENDINGS else path.name


def packs_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        shown = (path for path in folder.iterdir() if not path.name.startswith((".", "__")))
        return sorted(filter(looks_like_a_pack, shown))
    return []


def installed() -> dict[str, Path]:
    """Packs by name, the default first. A player's pack replaces a shipped one of the same name."""
    paths = (SHIPPED / DEFAULT, *packs_in(SHIPPED), *packs_in(users_folder()))
    return {name_of(path): path for path in paths}


def named(name: str, *folders: Path) -> Iterator[Path]:
    for folder in (users_folder(), SHIPPED, *folders):
        for path in packs_in(folder):
            if name.casefold() in (path.name.casefold(), name_of(path).casefold()):
                yield path


def find(name_or_path: str) -> Path:
    if found := next(named(name_or_path), None):
        return found
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 - never raises
    if name_or_path and os.path.lexists(path):
        return path.absolute()
    if path.name != name_or_path or path.suffix:
        raise GridcadeError(_("{path}: there is no such pack").format(path=path))
    message = _("no pack is called {name!r}; there are {names}")
    raise OptionError(message.format(name=name_or_path, names=", ".join(installed())))


def of_plug_ins() -> list[Path]:
    """The asset folders of plug-in games. They are the lowest layers of every pack."""
    return [spec.assets for spec in plug_ins() if spec.assets]
