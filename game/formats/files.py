"""File helpers: size-limited reads, atomic writes, text encodings and portable file names."""

import errno
import os
import re
import secrets
import shutil
import stat
import threading
import tomllib
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path

from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.words import _, one_line

MAX_FILE_BYTES = 32 * 2**20
UNICODE = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
CODE_PAGES = ("gb18030", "cp1252", "cp1251", "cp1250", "cp932", "big5")
"""The encodings of Windows in China, Western Europe, Russia, Central Europe, Japan and Taiwan."""
_STREAMS = (stat.S_IFIFO, stat.S_IFCHR, stat.S_IFSOCK)
_BEFORE_COMMENT = re.compile('^(?:[^#"“”\n]++|["“”][^"“”\n]*+["“”])*+', re.MULTILINE)
_PASTED = str.maketrans("\u00a0\u201c\u201d", ' ""')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > limit
            content = b"" if too_large else file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise unreadable(error) from error
    if too_large or len(content) > limit:
        raise over_limit(limit)
    return content


def unreadable(error: Exception) -> GridcadeError:
    cause = getattr(error, "strerror", error)
    return GridcadeError(_("cannot be read: {cause}").format(cause=cause))


def over_limit(limit: int) -> GridcadeError:
    return GridcadeError(_("larger than the limit of {size} MB").format(size=limit // 2**20))


def encoding_of(content: bytes) -> str:
    """Guess an encoding from the non-ASCII lines alone; the rest would drown out a short name."""
    telling = [line for line in content.split(b"\n") if not line.isascii() or 0 in line]
    if not telling:
        return "utf-8"
    import chardet  # Slow to import, and not needed for what Gridcade ships.

    found = chardet.detect(b"\n".join(telling), include_encodings=UNICODE + CODE_PAGES)
    return found["encoding"] or "utf-8"


def decode_text(content: bytes) -> str:
    """Decode text in whatever encoding an editor saved it, and normalise its line ends."""
    return plain(content.decode(encoding_of(content), errors="replace"))


def plain(text: str) -> str:
    """Text with Unix line ends, and without a byte-order mark or a DOS end-of-file mark."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def rewritten(content: bytes, change: Callable[[str], str]) -> bytes:
    """A text file with a change made to it, in the encoding and line ends that it had.

    So what the change leaves alone keeps its bytes, even if the encoding was guessed wrongly.
    """
    encoding = encoding_of(content)
    before = content.decode(encoding, errors="surrogateescape")
    after = change(plain(before))
    if "\r\n" in before:
        after = after.replace("\n", "\r\n")
    try:
        return after.encode(encoding, errors="surrogateescape")
    except UnicodeEncodeError:  # The change has a character that the old encoding lacks.
        return after.encode(errors="replace")


def mend_toml(text: str) -> str:
    """Fix code fences, curly quotes, no-break spaces and unquoted values in invalid TOML."""
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        text = re.sub(r"(?m)^[ \t]*```\w*[ \t]*$", "", text)
        text = _BEFORE_COMMENT.sub(lambda part: part[0].translate(_PASTED), text)
        text = re.sub(
            r"(?m)^([ \t]*[\w-]+ *= *)(#[\da-fA-F]{6}|[^\W\d][\w-]*)(?= *(#.*)?$)", _quoted, text
        )
    return text


def _quoted(bare: re.Match[str]) -> str:
    word = bare[2].lower()
    return bare[1] + (word if word in ("true", "false") else f'"{bare[2]}"')


def is_stream(path: Path) -> bool:
    """Whether a path is a pipe, a device, or a name for one of this program's own outputs."""
    try:
        return _own_output(path) is not None or stat.S_IFMT(path.stat().st_mode) in _STREAMS
    except OSError:
        return False


def _own_output(path: Path) -> int | None:
    """The descriptor of, say, `/dev/stdout`: reopening would fail on a socket, or empty a file."""
    found = re.fullmatch(r"/dev/(stdout|stderr)|/(?:dev|proc/self)/fd/(\d{1,4})", path.as_posix())
    if not found:
        return None
    return int(found[2]) if found[2] else {"stdout": 1, "stderr": 2}[found[1]]


def write_bytes(path: Path, content: bytes, lasting: bool = False) -> None:
    """Replace a file atomically. With `lasting`, even a new file is synced against a power cut."""
    try:
        if (number := _own_output(path)) is not None:
            with os.fdopen(number, "wb", closefd=False) as output:
                output.write(content)
        elif path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content, lasting)
    except (OSError, RuntimeError) as error:  # The second is for links that lead in a circle.
        message = _("{path}: cannot be written: {cause}")
        cause = getattr(error, "strerror", error)
        raise GridcadeError(message.format(path=path, cause=cause)) from error


def _replace(target: Path, content: bytes, lasting: bool) -> None:
    if not target.parent.exists():
        target.parent.mkdir(parents=True)
    exists = target.exists()
    if exists and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".gridcade-{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with draft.open("wb") as file:
            if exists:  # Before anything is in it, since the file may be private.
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(content)
            file.flush()
            if exists or lasting:
                os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def file_name(name: str) -> str:
    """The nearest thing to `name` that every system allows as a file name."""
    plain = re.sub(r'[\\/:*?"<>|]', "_", one_line(name))[:60].strip(". ") or "level"
    return f"_{plain}" if _DEVICES.fullmatch(plain) else plain


def writing_folder(folder: Path, files: Mapping[str, bytes]) -> Job[Path]:
    """Write a new folder of files, whole or not at all."""
    hidden = folder.with_name(f".installing-{secrets.token_hex(4)}")
    try:
        for number, (name, content) in enumerate(files.items()):
            write_bytes(hidden / name, content)
            yield number / len(files)
        hidden.mkdir(parents=True, exist_ok=True)
        return hidden.rename(folder)
    except OSError as error:
        raise GridcadeError(f"{folder}: {error.strerror}") from error
    finally:
        shutil.rmtree(hidden, ignore_errors=True)


def free_path(folder: Path, stem: str, ending: str) -> Path:
    paths = (folder / f"{stem}{f' {n}' * (n > 1)}{ending}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def in_order(name: str) -> list[str | int]:
    """A sort key for file names that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", os.path.splitext(name)[0].casefold())  # noqa: PTH122
    return [int(part) if n % 2 else part for n, part in enumerate(parts)]
