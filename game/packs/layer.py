"""One layer of a pack: a single folder, zip or skin. A `Pack` is a stack of layers."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import Any

from game.core.errors import GridcadeError
from game.core.values import replace
from game.core.words import _
from game.formats.files import in_order, read_bytes
from game.packs import manifest, media, skin, sounds, translation
from game.packs.contents import File, files_in, stamps_in, unwrapped
from game.packs.finding import DEFAULT, SHIPPED, is_shipped, name_of
from game.packs.manifest import Manifest, Strip
from game.packs.names import (
    LEVELS,
    MANIFEST,
    PICTURES,
    SOUNDS,
    colour_names,
    is_used,
    key_of,
    meant_by,
    places,
)
from systems.render.picture import Picture

SMALL_PICTURE = 32
"""A picture of this many pixels a side, or fewer, is taken for pixel art."""
_OTHER_SOUNDS = (".m4a", ".aac", ".opus", ".wma", ".aif", ".aiff", ".mid")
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


def _is_asset(name: str) -> bool:
    return is_used(key_of(name)) or name.startswith(LEVELS)


def _is_untouched(name: str, file: File) -> bool:
    """Whether a file is an unchanged copy of the default pack's. Such copies are ignored."""
    usual = SHIPPED / DEFAULT / name
    with suppress(OSError, GridcadeError):
        return (
            name != MANIFEST
            and usual.stat().st_size == file.stamp[0]
            and read_bytes(usual) == file.read()
        )
    return False


@cache
def _usual_colours() -> dict[str, tuple[int, int, int, int]]:
    return manifest.read(read_bytes(SHIPPED / DEFAULT / MANIFEST), None).colours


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
        """The layer's files, by their keys."""
        self._named: list[tuple[str, File]] = []
        self._values: dict[str, tuple[object, Any]] = {}
        """By key: what each value was read from, and the value."""
        self._kept = dict(before._values) if before else {}
        self._room = media.MAX_PIXELS
        self.manifest = Manifest()
        if path.suffix.lower() == ".bmp" and not path.is_dir():
            self.manifest, images = skin.cut(read_bytes(path))
            self._values = {name: (None, Picture((image,))) for name, image in images.items()}
        else:
            self._named = unwrapped(files_in(path), _is_asset)
            self.files = {key_of(name): file for name, file in self._named}
            self.manifest = self.get(MANIFEST) or Manifest()
            if self.is_format_2 and not self.manifest.values.get("base") and not is_shipped(path):
                self._named = [pair for pair in self._named if not _is_untouched(*pair)]
                changed = self.manifest.colours.items() - _usual_colours().items()
                self.manifest = replace(self.manifest, colours=dict(changed))
            self.files = {key_of(name): file for name, file in sorted(self._named, key=self._rank)}
            self.problems += map(partial(Problem, self.where(MANIFEST)), self.manifest.errors)
            self.problems += (
                Problem(self.where(MANIFEST), text, False) for text in self.manifest.unknown
            )

    @property
    def is_format_2(self) -> bool:
        return bool(self.manifest.values.get("format", 1) >= 2)

    @property
    def keeps_its_first_look(self) -> bool:
        """Whether it is a player's pack of format 1, which must go on looking as it did."""
        return not self.is_format_2 and not is_shipped(self.path)

    def _rank(self, named: tuple[str, File]) -> int:
        """Which of two files with one key is used: the higher. In format 1, the PNG or WAV."""
        ending, endings = "." + named[0].lower().rpartition(".")[2], (*PICTURES, *SOUNDS)
        place = endings.index(ending) if ending in endings else 0
        return -place if self.is_format_2 else place

    @property
    def keys(self) -> set[str]:
        """The keys of its files, less those that have turned out to be broken."""
        known = self._values
        return (self.files.keys() | known) - {key for key in known if not known[key][1]}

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

    def has(self, name: str) -> bool:
        """Whether the layer has a usable file of this name."""
        return self._is_read_afresh(name) or bool(self.get(name))

    def _is_read_afresh(self, name: str) -> bool:
        """A shipped background or map is not kept, since each would take megabytes."""
        is_ours = is_shipped(self.path) and name in self.files
        return (
            is_ours and name.endswith(("/background.png", "/map.png")) and name not in self._values
        )

    def get(self, name: str) -> Any:
        """A file's decoded content, or None if the layer has no usable file of that name."""
        if self._is_read_afresh(name):
            with suppress(GridcadeError):  # If it is broken, that is reported below.
                return self._read(name, self.files[name], None)
        if name not in self._values and (file := self.files.get(name)):
            source = (file, self.manifest.strips.get(name.removesuffix(".png")))
            read_from, value = self._kept.get(name, (None, None))
            try:
                value = value if source == read_from else self._read(name, *source)
                self._values[name] = (source, value)
            except GridcadeError as error:
                self.problems.append(Problem(self.where(name), str(error)))
                self._values[name] = (None, value)
            if isinstance(value, Picture):
                self._room -= len(value.frames) * value.image.width * value.image.height
            elif value and name.endswith(".po"):
                self.problems += map(partial(Problem, self.where(name)), value[1])
        return self._values.get(name, (None, None))[1]

    def _read(self, name: str, file: File, strip: Strip | None) -> Any:
        if name == MANIFEST:
            return manifest.read(file.read(), colour_names())
        if name.endswith(".png"):
            is_large = any(
                part in name
                for part in ("/background", "_joined", "/ribbon", "/map", "/logo", "/banner")
            )
            return media.picture(file.read(), strip, is_large, self._room)
        if name.endswith(".wav"):
            return (sounds.music if name.startswith("music/") else sounds.effect)(file.read())
        return (translation.read if name.endswith(".po") else media.font)(file.read())

    def assets(self) -> list[str]:
        """The names of the layer's files that Gridcade uses as assets."""
        return list(filter(is_used, self.files))

    def check(self) -> None:
        """Read every file now, and add to `problems` those that are broken or have no use."""
        for name in self.assets():
            self.get(name)
        self.check_names()

    def check_names(self) -> None:
        """Add to `problems` the files that have no use. None of them is read."""
        for name, file in self._named:
            key, (stem, dot, ending) = key_of(name), name.lower().rpartition(".")
            place = str(self.path / file.name)
            if is_used(key):
                if self.is_format_2 and self.files[key] is not file:
                    cause = _("{name} is used in its place").format(name=self.files[key].name)
                    self.problems.append(Problem(place, cause, unusable=False))
            elif dot + ending in _OTHER_SOUNDS:
                self.problems.append(Problem(place, str(sounds.unplayable())))
            elif is_used(f"{stem}.png"):
                if f"{stem}.png" not in self.files:  # Otherwise it is the artist's working file.
                    self.problems.append(Problem(place, _("save this picture as PNG")))
            elif not key.startswith((LEVELS, *NOTES)) and not is_used(f"{stem}.po"):
                self.problems.append(
                    Problem(str(self.path), manifest.unknown(file.name, meant_by(key)), False)
                )
        pictures = [key.removesuffix(".png") for key in self.files]
        unknown = [name for name in self.manifest.strips if name not in pictures]
        unknown += (name for name in self.manifest.sprays if not is_used(f"particles/{name}.png"))
        for name in unknown:
            cause = manifest.unknown(name, pictures)
            self.problems.append(Problem(self.where(MANIFEST), cause, unusable=False))
        for name in self.manifest.drifts.keys() - places():
            cause = manifest.unknown(name, places())
            self.problems.append(Problem(self.where(MANIFEST), cause, unusable=False))
