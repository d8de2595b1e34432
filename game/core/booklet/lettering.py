"""Which font prints each character."""

from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

CHINESE = "STSong-Light"
"""It is not in the file: every PDF reader stands one of its own in for it."""
MISSING = "□"


@cache
def _latin(bold: bool) -> TTFont:
    """The window's own, found without importing arcade."""
    arcade, name = find_spec("arcade"), "Bold" if bold else "Regular"
    assert arcade and arcade.origin
    folder = Path(arcade.origin).parent / "resources" / "system" / "fonts" / "ttf" / "Liberation"
    font = TTFont(f"Liberation-{name}", str(folder / f"Liberation_Sans_{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


@cache
def _chinese() -> str:
    pdfmetrics.registerFont(UnicodeCIDFont(CHINESE))
    return CHINESE


def _font_for(letter: str, bold: bool) -> str | None:
    if ord(letter) in _latin(bold).face.charToGlyph:
        return _latin(bold).fontName
    return _chinese() if letter.encode("gbk", "ignore") else None


def unprintable(text: str) -> str:
    return "".join(dict.fromkeys(letter for letter in text if not _font_for(letter, False)))


def runs(text: str, bold: bool) -> list[tuple[str, str]]:
    """Each stretch of a text, after the name of its font."""
    text = "".join(letter if _font_for(letter, bold) else MISSING for letter in text)
    stretches = groupby(text, lambda letter: _font_for(letter, bold) or CHINESE)
    return [(font, "".join(letters)) for font, letters in stretches]


def width(text: str, size: float, bold: bool = False) -> float:
    return sum(pdfmetrics.stringWidth(run, font, size) for font, run in runs(text, bold))
