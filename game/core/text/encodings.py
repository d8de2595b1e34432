"""Telling which encoding a text file was saved in."""

import codecs
import re

GBK, WESTERN = "gbk", "cp1252"
NAMES = {GBK: "GBK", WESTERN: "Windows-1252"}
"""Those that can only be guessed at: what Chinese and Western Windows editors save."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_WESTERN_PUNCTUATION = set("\u00a0‘’“”–—…•«»·×°")  # noqa: RUF001


def encoding_of(content: bytes) -> str:
    """One that decodes it, leaving any byte-order mark in. Windows-1252 is the last resort."""
    marked = (encoding for mark, encoding in _MARKS if content.startswith(mark))
    likely = next(marked, "utf-8")
    if likely == "utf-8" and content[:200].count(0) > len(content[:200]) // 3:
        likely = "utf-16-be" if content[0] == 0 else "utf-16-le"
    if _decodes(content, likely):
        return likely
    return GBK if _decodes(content, GBK) and _looks_chinese(content) else WESTERN


def _decodes(content: bytes, encoding: str) -> bool:
    try:
        content.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _looks_chinese(content: bytes) -> bool:
    """Much Western text is valid GBK too, but its bytes above 127 come singly, or inside a word."""
    for run in re.finditer(rb"([A-Za-z]?)([\x80-\xff]{2,})(?=([A-Za-z]?))", content[: 2**20]):
        as_western = run[2].decode(WESTERN, errors="replace")
        letters = [mark for mark in as_western if mark not in _WESTERN_PUNCTUATION]
        in_a_word = bool(run[1] or run[3]) and len(letters) <= 2 and "".join(letters).isalpha()
        if letters and not in_a_word:
            return True
    return False
