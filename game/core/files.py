"""Reading and writing people's files."""

import codecs
import os
import re
import tomllib
from pathlib import Path

from game.core.errors import GridcadeError
from game.core.words import _

MAX_FILE_BYTES = 32 * 2**20
_PASTED = str.maketrans("\u00a0\u201c\u201d", ' ""')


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


def decode_text(content: bytes) -> str:
    """Text as any editor may have saved it, with plain line ends."""
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif content[:200].count(0) > len(content[:200]) // 3:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")  # What old Windows editors save.
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def mend_toml(text: str) -> str:
    """TOML without the slips of pasting and typing, if it cannot be read as it stands."""
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        text = re.sub(r"(?m)^[ \t]*```\w*[ \t]*$", "", text).translate(_PASTED)
        text = re.sub(
            r"(?m)^([ \t]*[\w-]+ *= *)(#[\da-fA-F]{6}|[^\W\d][\w-]*)(?= *(#.*)?$)", _quoted, text
        )
    return text


def _quoted(bare: re.Match[str]) -> str:
    word = bare[2].lower()
    return bare[1] + (word if word in ("true", "false") else f'"{bare[2]}"')


def write_bytes(path: Path, content: bytes) -> None:
    """Replace a file whole, or leave it as it was."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            path.write_bytes(content)
            return
        target = path.resolve()
        if not target.parent.exists():
            target.parent.mkdir(parents=True)
        draft = target.with_name(f".gridcade-{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                if target.exists():
                    os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        message = _("{path}: cannot be written: {cause}")
        raise GridcadeError(message.format(path=path, cause=error.strerror)) from error
