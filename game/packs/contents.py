"""The files in a pack, whether it is a folder or a zip. Nothing outside it can be reached."""

import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.core.errors import GridcadeError
from game.core.words import _
from game.formats.files import MAX_FILE_BYTES, decode_text, over_limit, read_bytes, unreadable

MAX_FILES = 2000
MAX_UNPACKED_BYTES = 128 * 2**20
_IS_UTF_8 = 0x800
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class File:
    name: str
    """The file's path within the pack, with its capitals as written."""
    stamp: tuple[int, int]
    """The file's size, and a number that changes when its content does."""
    read: Callable[[], bytes] = field(compare=False)


def files_in(path: Path) -> list[File]:
    """The files in a folder or a zip, sorted by name."""
    try:
        files = list(_in_folder(path) if path.is_dir() else _in_zip(read_bytes(path)))
    except OSError as error:
        raise unreadable(error) from error
    if len(files) > MAX_FILES:
        raise _too_many()
    if sum(file.stamp[0] for file in files) > MAX_UNPACKED_BYTES:
        size = MAX_UNPACKED_BYTES // 2**20
        raise GridcadeError(_("its files come to more than {size} MB").format(size=size))
    return sorted(files, key=lambda file: file.name)


def unwrapped(files: list[File], is_asset: Callable[[str], bool]) -> list[tuple[str, File]]:
    """Pair each file with its name, less any folders that are wrapped round the whole pack."""
    inner = found = [(file.name, file) for file in files]
    while inner and not any(is_asset(name.lower()) for name, _file in inner):
        if len({name.partition("/")[0].lower() for name, _file in inner if "/" in name}) != 1:
            return found
        inner = [(name.partition("/")[2], file) for name, file in inner if "/" in name]
    return inner or found


def stamps_in(folder: Path) -> dict[str, object]:
    """Each file's size and times, for spotting changes. This is polled, so it must stay cheap."""
    folders, found = [str(folder)], dict[str, object]()
    for inner in folders:
        with os.scandir(inner) as entries:
            for entry in entries:
                if len(found) + len(folders) > MAX_FILES + 1:
                    return found
                if _is_clutter(entry.name):
                    continue
                try:
                    facts = entry.stat()
                except OSError:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                else:
                    found[entry.path] = facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns
    return found


def _is_clutter(part: str) -> bool:
    """Whether a name is that of a hidden or temporary file left by a system or an editor."""
    return part.startswith(".") or part.endswith(("~", ".tmp")) or part.lower() in _CLUTTER


def _too_many() -> GridcadeError:
    return GridcadeError(_("it has more than {count} files").format(count=MAX_FILES))


def _leaves(name: str) -> GridcadeError:
    return GridcadeError(_("{name} leads outside the pack").format(name=name[:200]))


def _in_folder(root: Path) -> Iterator[File]:
    root, folders, count = root.resolve(), [""], 0
    for folder in folders:
        with os.scandir(root / folder) as entries:
            for entry in (entry for entry in entries if not _is_clutter(entry.name)):
                name, count = folder + entry.name, count + 1
                if count > MAX_FILES:
                    raise _too_many()
                if entry.is_symlink() and not Path(os.path.realpath(entry)).is_relative_to(root):
                    raise _leaves(name)
                with suppress(OSError):  # It has just been moved, or is a link to nothing.
                    if entry.is_dir():
                        folders.append(name + "/")
                    elif entry.is_file():
                        facts = entry.stat()
                        stamp = (facts.st_size, facts.st_mtime_ns ^ facts.st_ctime_ns << 1)
                        yield File(name, stamp, partial(_read_in, root, name))


def _read_in(root: Path, name: str) -> bytes:
    """The path is made only now, as making one for each of a pack's files would slow the launch."""
    return read_bytes(root / name)


def _in_zip(content: bytes) -> Iterator[File]:
    if content.count(b"PK\1\2") > 2 * MAX_FILES:  # Counted before the list is built.
        raise _too_many()
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise GridcadeError(_("not a folder, a whole zip or a Minesweeper X skin")) from error
    for info in archive.infolist():
        name = _name_in(info).replace("\\", "/")
        parts = [part for part in name.split("/") if part != "."]
        if (
            name.startswith("/")
            or ".." in parts
            or name[1:2] == ":"
            or stat.S_ISLNK(info.external_attr >> 16)
        ):
            raise _leaves(name)
        if parts and parts[-1] and not any(map(_is_clutter, parts)):
            yield File("/".join(parts), (info.file_size, info.CRC), partial(_unzip, archive, info))


def _name_in(info: zipfile.ZipInfo) -> str:
    """A zip entry's name. Chinese Windows and macOS use their own encodings without saying so."""
    if info.flag_bits & _IS_UTF_8 or info.filename != info.orig_filename:
        return info.filename
    return decode_text(info.filename.encode("cp437"))


def _unzip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    if info.file_size > MAX_FILE_BYTES:
        raise over_limit(MAX_FILE_BYTES)
    # Only these two can be unpacked a bounded amount at a time.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or info.flag_bits & 1:
        raise GridcadeError(_("zip it again with no password and the usual compression"))
    try:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise GridcadeError(_("damaged: {cause}").format(cause=error)) from error
