"""Sets of levels: the player's folders, the levels of packs, and the zips that pass between."""

import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from msgspec import Struct

from game.catalog import GAMES
from game.core import sources
from game.core.deal import Deal, deal
from game.core.errors import Complain, GridcadeError, about
from game.core.files import file_name, read_bytes
from game.core.jobs import Job, part
from game.core.spec import AnySpec
from game.core.words import _, one_line
from game.packs import finding
from game.packs.contents import File
from game.packs.layer import LEVELS, MANIFEST, Layer
from game.packs.pack import Pack
from game.storage import levels

Files = Sequence[tuple[str, File]]
"""Each after its place, for messages."""


class Level(Struct, frozen=True, eq=False):
    deal: Deal
    file: File
    path: Path | None
    """If it is the player's to change."""


class LevelSet(Struct, frozen=True, eq=False):
    title: str
    levels: Sequence[Level]
    folder: Path | None = None


def reading(spec: AnySpec, in_use: Pack, warn: Complain) -> Job[list[LevelSet]]:
    """The player's own first, even if there are none; then the sets that have any."""
    own = levels.folder_of(spec.name)
    places = [(_("My own"), own)]
    places += (
        (_(levels.RECEIVED) if path.name == levels.RECEIVED else path.name, path)
        for path in levels.listed(own)
        if path.is_dir()
    )
    found: list[tuple[str, Files, Path | None]] = [
        (title, [*_in_folder(folder)], folder) for title, folder in places
    ]
    worn = {layer.path: layer for layer in in_use.layers}
    for path in dict.fromkeys((*worn, *finding.packs_in(finding.users_folder()))):
        with suppress(GridcadeError):  # `pack list` says what is wrong with it.
            if path.parent != finding.SHIPPED:
                layer = worn.get(path) or Layer(path)
                found.append((layer.title, _in_pack(layer), None))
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


def _in_pack(layer: Layer, prefix: str = LEVELS) -> Files:
    return [(layer.where(name), layer.files[name]) for name in layer.boards(prefix)]


def _levels(files: Files, folder: Path | None, warn: Complain) -> Job[list[Level]]:
    found = []
    for number, (place, file) in enumerate(files):
        shares = (number / len(files), (number + 1) / len(files))
        try:
            with about(place):
                board = yield from part(sources.parsing(GAMES, file.read(), file.name), *shares)
                if isinstance(board, sources.Recipe):
                    board = yield from part(deal(board.spec, board.setup), *shares)
                    board = replace(board, name=PurePosixPath(file.name).stem)
        except GridcadeError as error:
            warn(str(error))
            continue
        if isinstance(board, Deal):
            found.append(Level(board, file, folder and folder / file.name))
    return found


def zipped(title: str, some: Sequence[Level]) -> bytes:
    """A pack that holds only levels, so that it also works wherever a pack does."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, f"format = 1\nname = {json.dumps(title, ensure_ascii=False)}\n")
        for number, level in enumerate(some, 1):
            name = f"{number:0{len(str(len(some)))}} {file_name(level.deal.name)}.txt"
            archive.writestr(LEVELS + name, levels.text_of(level.deal))
    return content.getvalue()


def is_a_set(path: Path) -> bool:
    """A zip of boards, which changes nothing of the look. Raises `GridcadeError` for a bad zip."""
    if path.suffix.lower() != ".zip":
        return False
    with about(path):
        layer = Layer(path)
    names = [file.name.lower() for _place, file in _in_pack(layer, "")]
    has_a_look = layer.manifest.colours or layer.manifest.values.keys() - {
        "format",
        "name",
        "author",
    }
    return bool(names) and not has_a_look and all(LEVELS in n or n.endswith(".txt") for n in names)


def installing(path: Path, warn: Complain) -> Job[tuple[AnySpec, Path]]:
    """Returns the game and the folder of its first level."""
    layer = Layer(path)
    found = yield from part(_levels(_in_pack(layer, ""), None, warn), 0, 0.8)
    if not found:
        raise GridcadeError(_("it holds no level that can be read"))
    folders = []
    for level in found:
        folders.append(levels.folder_of(level.deal.spec.name) / file_name(layer.title))
        levels.keep(folders[-1], PurePosixPath(level.file.name).name, level.file.read())
        yield 0.8 + 0.2 * len(folders) / len(found)
    return found[0].deal.spec, folders[0]
