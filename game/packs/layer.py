"""One layer of a pack: a single folder, zip or skin. A `Pack` is a stack of layers."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import Any

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.words import _
from game.formats.files import in_order, read_bytes
from game.packs import manifest, media, sheet, sounds
from game.packs.contents import File, files_in, stamps_in, unwrapped
from game.packs.finding import DEFAULT, SHIPPED, name_of, of_plug_ins
from game.packs.manifest import Manifest

MANIFEST = "pack.toml"
FONTS = ("font.ttf", "font.otf")
LEVELS = "levels/"
SMALL_PICTURE = 32
_SOUND_ENDINGS = (".ogg", ".mp3", ".flac", ".m4a", ".aac", ".opus", ".wma", ".aif", ".aiff", ".mid")
NOTES = ("readme", "license", "licence", "copying", "credits", "preview", "screenshot")
_NOTE = re.compile(rf"({'|'.join(NOTES)})s?([-_.].*|\d*)")


@dataclass(frozen=True)
class Problem:
    file: str
    cause: str
    unusable: bool = True
    """False for a file or a name that is merely passed over."""

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}"


@cache
def asset_names() -> frozenset[str]:
    """The names that a pack may replace: the files of the default pack and of added games."""
    files = (file for folder in (SHIPPED / DEFAULT, *of_plug_ins()) for file in files_in(folder))
    return frozenset([*(file.name for file in files if not file.name.startswith(LEVELS)), *FONTS])


@cache
def colour_names() -> frozenset[str]:
    names = set(GAMES)
    for folder in (SHIPPED / DEFAULT, *of_plug_ins()):
        with suppress(GridcadeError):  # The folder's own layer reports a bad manifest.
            names.update(manifest.read(read_bytes(folder / MANIFEST), None).colours)
    return frozenset(names)


def _is_asset(name: str) -> bool:
    return name in asset_names() or name.startswith(LEVELS)


def may_be_a_note(name: str) -> bool:
    """Whether a file is named like a readme, so that its not being a board is no error."""
    return bool(_NOTE.fullmatch(PurePosixPath(name.lower()).stem))


def stamp_of(path: Path) -> object:
    """A value that changes whenever any of a pack's files does."""
    try:
        if path.is_dir():
            return stamps_in(path)
        facts = path.stat()
    except OSError as error:
        return str(error)
    return facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns


class PackLayer:
    def __init__(self, path: Path, before: "PackLayer | None" = None) -> None:
        """`before` is this layer before a reload: a file now broken keeps its old value."""
        self.path = path
        self.problems: list[Problem] = []
        self.files: dict[str, File] = {}
        """The layer's files, by lower-case name."""
        self._named: list[tuple[str, File]] = []
        self._values: dict[str, tuple[File | None, Any]] = {}
        self._kept = dict(before._values) if before else {}
        if path.suffix.lower() == ".bmp" and not path.is_dir():
            self.manifest, pictures = sheet.cut(read_bytes(path))
            self._values = {name: (None, picture) for name, picture in pictures.items()}
        else:
            self._named = unwrapped(files_in(path), _is_asset)
            self.files = {name.lower(): file for name, file in self._named}
            self.manifest = self.get(MANIFEST) or Manifest()
            self.problems += map(partial(Problem, self.where(MANIFEST)), self.manifest.errors)
            self.problems += (
                Problem(self.where(MANIFEST), text, False) for text in self.manifest.unknown
            )

    @property
    def title(self) -> str:
        return str(self.manifest.values.get("name") or name_of(self.path))

    def boards(self, folder: str = LEVELS) -> list[tuple[str, File]]:
        """The files under a folder, each paired with its name there, in playing order."""
        inside = (pair for pair in self._named if pair[0].lower().startswith(folder))
        found = [(name[len(folder) :], file) for name, file in inside if name.lower() != MANIFEST]
        return sorted(found, key=lambda pair: list(map(in_order, pair[0].split("/"))))

    def where(self, name: str) -> str:
        return str(self.path / (self.files[name].name if name in self.files else name))

    def get(self, name: str) -> Any:
        """A file's decoded content, or None if the layer has no usable file of that name."""
        if name not in self._values and (file := self.files.get(name)):
            read_from, value = self._kept.get(name, (None, None))
            try:
                self._values[name] = (file, value if file == read_from else self._read(name, file))
            except GridcadeError as error:
                self.problems.append(Problem(self.where(name), str(error)))
                self._values[name] = (None, value)
        return self._values.get(name, (None, None))[1]

    def _read(self, name: str, file: File) -> Any:
        if name == MANIFEST:
            return manifest.read(file.read(), colour_names())
        if name.endswith(".png"):
            return media.picture(file.read())
        return sounds.effect(file.read()) if name.endswith(".wav") else media.font(file.read())

    def assets(self) -> list[str]:
        """The names of the layer's files that Gridcade uses as assets."""
        return [name for name in self.files if name in asset_names()]

    def check(self) -> None:
        """Read every file now, and add to `problems` those that are broken or have no use."""
        for name in self.assets():
            self.get(name)
        self.check_names()

    def check_names(self) -> None:
        """Add to `problems` the files that have no use. None of them is read."""
        for name in (name for name in self.files if name not in asset_names()):
            stem, dot, ending = name.rpartition(".")
            if dot + ending in _SOUND_ENDINGS:
                self.problems.append(Problem(self.where(name), str(sounds.unplayable())))
            elif f"{stem}.png" in asset_names():
                if f"{stem}.png" not in self.files:  # Otherwise it is the artist's working file.
                    self.problems.append(Problem(self.where(name), _("save this picture as PNG")))
            elif not name.startswith((LEVELS, *NOTES)):
                cause = manifest.unknown(self.files[name].name, asset_names())
                self.problems.append(Problem(str(self.path), cause, unusable=False))
