"""Level sets: listing them from the player's folders and packs; zipping and installing them."""

import io
import json
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple

from msgspec import Struct

from game.catalog import GAMES
from game.core.errors import Complain, GridcadeError, about
from game.core.jobs import Job, part
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _, one_line
from game.formats import sources
from game.formats.files import file_name, free_path, read_bytes, write_bytes, writing_folder
from game.packs import finding
from game.packs.contents import File
from game.packs.layer import PackLayer, may_be_a_note
from game.packs.names import LEVELS, MANIFEST
from game.packs.pack import Pack
from game.runtime.deal import Deal, deal
from game.storage import levels

Files = list[tuple[str, File]]
"""Files, each paired with the full path to show in messages."""
BOARD_ENDINGS = (".txt", ".mbf", ".abf")


class LevelInSet(Struct, frozen=True, eq=False):
    deal: Deal
    file: File
    path: Path | None
    """The level's path, if it is in the player's own folders and so may be changed."""


class LevelSet(Struct, frozen=True, eq=False):
    title: str
    levels: Sequence[LevelInSet]
    folder: Path | None = None


def reading(spec: AnySpec, in_use: Pack, warn: Complain) -> Job[list[LevelSet]]:
    """A game's level sets: the player's own first, even if empty, then those that have levels."""
    own = levels.folder_of(spec.name)
    places = [(_("My own"), own)]
    places += (
        (
            _(levels.RECEIVED) if path == own / levels.RECEIVED else _title(path.relative_to(own)),
            path,
        )
        for path in levels.folders_in(own)
    )
    found: list[tuple[str, Files, Path | None]] = [
        (title, [*_in_folder(folder)], folder) for title, folder in places
    ]
    layers_in_use = {layer.path: layer for layer in in_use.layers}
    for path in dict.fromkeys((*layers_in_use, *finding.packs_in(finding.users_folder()))):
        with suppress(GridcadeError):  # `pack list` says what is wrong with it.
            if not finding.is_shipped(path):
                layer = layers_in_use.get(path) or PackLayer(path)
                for inner, files in _by_folder(layer).items():
                    found.append((_title(inner, layer.title), files, None))
        yield 0
    sets = []
    for number, (title, files, folder) in enumerate(found):
        read = yield from part(
            _levels(files, folder, warn), number / len(found), (number + 1) / len(found)
        )
        if (ours := [level for level in read if level.deal.spec is spec]) or folder == own:
            sets.append(LevelSet(one_line(title), ours, folder))
    return sets


def _in_folder(folder: Path) -> Iterator[tuple[str, File]]:
    for path in levels.listed(folder):
        if path.is_file():
            yield str(path), File(path.name, (0, 0), partial(read_bytes, path))


def _title(folder: PurePath, within: str = "") -> str:
    return " · ".join(filter(None, (within, *folder.parts)))


def _shared_depth(folders: Iterable[PurePath]) -> int:
    """How many leading folders all these paths have in common."""
    depths = zip(*(folder.parts for folder in folders), strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, depths)))


def _by_folder(layer: PackLayer) -> dict[PurePath, Files]:
    """A layer's levels by folder, one set each. Names omit the folders that hold all the files."""
    found: dict[PurePath, Files] = {}
    for name, file in layer.boards():
        found.setdefault(PurePosixPath(name).parent, []).append((str(layer.path / file.name), file))
    shared = _shared_depth(found)
    return {PurePosixPath(*folder.parts[shared:]): files for folder, files in found.items()}


def _levels(files: Files, folder: Path | None, warn: Complain) -> Job[list[LevelInSet]]:
    found = []
    for number, (place, file) in enumerate(files):
        shares = (number / len(files), (number + 1) / len(files))
        try:
            with about(place):
                board = yield from part(
                    sources.from_bytes_job(GAMES, file.read(), file.name), *shares
                )
                if isinstance(board, sources.Recipe):
                    board = yield from part(deal(board.spec, board.setup), *shares)
                    board = replace(board, name=PurePosixPath(file.name).stem)
                if not isinstance(board, Deal):
                    raise GridcadeError(_("it is no board to play"))
        except GridcadeError as error:
            if not may_be_a_note(file.name):
                warn(str(error))
            continue
        found.append(LevelInSet(board, file, folder and folder / file.name))
    return found


def zipped(title: str, some: Sequence[LevelInSet]) -> bytes:
    """Zip levels as a pack that holds nothing else, so that the zip works wherever a pack does."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, f"format = 1\nname = {json.dumps(title, ensure_ascii=False)}\n")
        for number, level in enumerate(some, 1):
            name = f"{number:0{len(str(len(some)))}} {file_name(level.deal.name)}.txt"
            archive.writestr(LEVELS + name, levels.text_of(level.deal))
    return content.getvalue()


def is_a_set(path: Path) -> bool:
    """Whether a path is a zip of boards with no styling. Raises `GridcadeError` for a bad zip."""
    if path.suffix.lower() != ".zip":
        return False
    with about(path):
        layer = PackLayer(path)
    names = [name.lower() for name, _file in layer.boards("") if not may_be_a_note(name)]
    settings = layer.manifest.values.keys() - {"format", "name", "author"}
    has_a_look = layer.manifest.colours or settings or set(layer.assets()) - {MANIFEST}
    return not has_a_look and any(LEVELS in n or n.endswith(BOARD_ENDINGS) for n in names)


class Installed(NamedTuple):
    spec: AnySpec
    folder: Path
    """The folder of the set's first level."""
    levels: int


def installing(path: Path, warn: Complain) -> Job[list[Installed]]:
    """Put a zip's levels in My levels, a set for each game."""
    layer = PackLayer(path)
    files = [(str(path / file.name), file) for _name, file in layer.boards("")]
    found = yield from part(_levels(files, None, warn), 0, 0.8)
    if not found:
        raise GridcadeError(_("it holds no level that can be read"))
    sets = []
    for spec in dict.fromkeys(level.deal.spec for level in found):
        ours = _file_names([level.file for level in found if level.deal.spec is spec])
        folder = yield from part(_install(spec, file_name(layer.title), ours), 0.8, 1)
        sets.append(Installed(spec, (folder / next(iter(ours))).parent, len(ours)))
    return sets


def _file_names(files: Sequence[File]) -> dict[str, bytes]:
    """Each file's content, under a name that is valid and unique on every system."""
    paths = [PurePosixPath(file.name) for file in files]
    shared = _shared_depth(path.parent for path in paths)
    named, seen, taken = {}, Counter[str](), set[str]()
    for path, file in zip(paths, files, strict=True):
        name = stem = "/".join(map(file_name, (*path.parent.parts[shared:], path.stem)))
        while name.casefold() in taken:
            seen[stem.casefold()] += 1
            name = f"{stem} {seen[stem.casefold()] + 1}"
        taken.add(name.casefold())
        named[name + re.sub(r"[^.\w]", "_", path.suffix[:16])] = file.read()
    return named


def _install(spec: AnySpec, title: str, files: Mapping[str, bytes]) -> Job[Path]:
    """Write a set into a new folder, whole or not at all; or add to an earlier copy of the set."""
    own = levels.folder_of(spec.name)
    for folder in (each for each in levels.listed(own) if each.name.startswith(title)):
        with suppress(OSError):
            there = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
            shared = there & files.keys()
            if shared in (there, files.keys()) and all(
                (folder / name).read_bytes() == files[name] for name in shared
            ):
                for name in files.keys() - shared:
                    write_bytes(folder / name, files[name])
                    yield 0
                return folder
    return (yield from writing_folder(free_path(own, title, ""), files))
