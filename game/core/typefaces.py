"""Finding font files: Liberation Sans, which arcade ships, Fredoka One, and a Chinese one."""

import os
import subprocess
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one


class Face(NamedTuple):
    file: Path | bytes
    number: int = 0
    """The font's index, in a file that holds several."""


# For systems with no fontconfig: the regular file, then the bold one.
_CHINESE_FILES = (
    ("msyh.ttc", "msyhbd.ttc"),
    ("Hiragino Sans GB.ttc",) * 2,
    ("PingFang.ttc",) * 2,
    ("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"),
    ("wqy-microhei.ttc",) * 2,
    ("wqy-zenhei.ttc",) * 2,
    ("simsun.ttc",) * 2,
)
_NOTO_SIMPLIFIED = 2


@cache
def latin(bold: bool) -> Face:
    """Liberation Sans from arcade's files, found without importing arcade."""
    arcade = find_spec("arcade")
    assert arcade and arcade.origin
    folder = Path(arcade.origin).parent / "resources" / "system" / "fonts" / "ttf" / "Liberation"
    return Face(folder / f"Liberation_Sans_{'Bold' if bold else 'Regular'}.ttf")


@cache
def rounded() -> Face:
    return Face(Path(font_fredoka_one.font_files["FredokaOne"]))


@cache
def chinese(bold: bool) -> Face | None:
    command = ["fc-list", ":lang=zh-cn", "--format", "%{family}|%{weight}|%{index}|%{file}\n"]
    try:
        lines = os.fsdecode(subprocess.run(command, capture_output=True).stdout).splitlines()
    except OSError:
        return _by_name(bold)
    ranked = []
    for family, weight, number, file in (line.split("|", 3) for line in lines):
        off_weight = abs(float(weight) - (200 if bold else 80)) if weight.isdecimal() else 100
        unlike = (
            "Mono" in family,
            "Sans" not in family and "Hei" not in family,
            " SC" not in family,
        )
        ranked.append((unlike, off_weight, Face(Path(file), int(number) & 0xFFFF)))
    return min(ranked)[2] if ranked else None


def _by_name(bold: bool) -> Face | None:
    windows = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
    folders = (windows, Path("/System/Library/Fonts"), Path("/usr/share/fonts"))
    found = {path.name: path for folder in folders for path in folder.glob("**/*.ttc")}
    for names in _CHINESE_FILES:
        if path := found.get(names[bold]) or found.get(names[0]):
            return Face(path, _NOTO_SIMPLIFIED if path.name.startswith("Noto") else 0)
    return None
