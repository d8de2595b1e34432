"""Choosing the window's language, and finding out the system's."""

import ctypes
import gettext
import locale
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game.core import words
from game.ui.platform import typefaces

LOCALES = Path(__file__).resolve().parents[3] / "assets" / "locale"
CHINESE = "zh_CN"
NO_FONT = (
    "Chinese needs a CJK font, so Gridcade is in English. Install Noto Sans CJK SC "
    "(on Debian or Ubuntu: apt install fonts-noto-cjk)."
)


def speak(language: str) -> str | None:
    """Switch to `en`, `zh_CN` or `auto`. Returns a message if that cannot be done."""
    language = system_language() if language == "auto" else language
    possible = language != CHINESE or typefaces.chinese(bold=False) is not None
    wanted = [language if possible else "en"]
    words.use(gettext.translation("gridcade", LOCALES, wanted, fallback=True))
    return None if possible else NO_FONT


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or _platform_locale()
    simplified = re.match(r"zh(?![-_](TW|HK|MO|Hant))|Chinese \(Simplified\)", name, re.IGNORECASE)
    return CHINESE if simplified else "en"


def _platform_locale() -> str:
    with suppress(OSError, ValueError):
        if sys.platform == "darwin":  # A program started from the Finder gets no LANG.
            command = ["defaults", "read", "-g", "AppleLocale"]
            return subprocess.run(command, capture_output=True, text=True).stdout
        if sys.platform == "win32":  # The locale follows the regional format instead.
            return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        return locale.getlocale()[0] or ""
    return ""
