"""Choosing the font that prints each character, and measuring text."""

import unicodedata
from functools import cache
from itertools import groupby
from typing import Any

from game.core import typefaces
from game.core.errors import GridcadeError
from game.core.words import _

CHINESE, JAPANESE, KOREAN = "STSong-Light", "HeiseiMin-W3", "HYSMyeongJo-Medium"
"""These fonts are not embedded: every PDF reader substitutes fonts of its own for them."""
HOLDS = {CHINESE: "gbk", JAPANESE: "cp932", KOREAN: "cp949"}
"""For each font, a code page with the characters that the font has."""
RIGHT_TO_LEFT = ("R", "AL", "AN")


@cache
def _latin(bold: bool) -> Any:
    from reportlab.pdfbase import pdfmetrics, ttfonts  # Slow to import, so not at launch.

    name = "Liberation-Bold" if bold else "Liberation-Regular"
    font = ttfonts.TTFont(name, str(typefaces.latin(bold).file))
    pdfmetrics.registerFont(font)
    return font


@cache
def _registered(name: str) -> str:
    from reportlab.pdfbase import cidfonts, pdfmetrics

    pdfmetrics.registerFont(cidfonts.UnicodeCIDFont(name))
    return name


def _east_asian_fonts(text: str) -> list[str]:
    """The fonts to try, in order. Kana or Hangul decide which forms of shared characters to use."""
    scripts = {unicodedata.name(letter, "")[:6] for letter in text if not letter.isascii()}
    first = (
        KOREAN if "HANGUL" in scripts else JAPANESE if scripts & {"HIRAGA", "KATAKA"} else CHINESE
    )
    return [first, *HOLDS]


def _font_for(letter: str, bold: bool, east_asian: list[str]) -> str:
    """Choose a letter's font. Scripts that join, stack or run right to left cannot be set."""
    if unicodedata.bidirectional(letter) not in RIGHT_TO_LEFT and not unicodedata.combining(letter):
        if ord(letter) in _latin(bold).face.charToGlyph:
            return str(_latin(bold).fontName)
        for font in east_asian:
            if letter.encode(HOLDS[font], "ignore"):
                return _registered(font)
    message = _(
        "{letter} ({name}) cannot be printed; use Latin, Greek, Cyrillic, Chinese, Japanese "
        "or Korean"
    )
    name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
    raise GridcadeError(message.format(letter=letter, name=name))


def runs(text: str, bold: bool = False) -> list[tuple[str, str]]:
    """Split text into (font, text) runs. Raises `GridcadeError` if it cannot be printed."""
    text = unicodedata.normalize("NFC", text)
    east_asian = _east_asian_fonts(text)
    stretches = groupby(text, lambda letter: _font_for(letter, bold, east_asian))
    return [(font, "".join(letters)) for font, letters in stretches]


def width(text: str, size: float, bold: bool = False) -> float:
    from reportlab.pdfbase import pdfmetrics

    return sum(pdfmetrics.stringWidth(run, font, size) for font, run in runs(text, bold))
