"""Choosing the window's language, and finding out the system's."""

import ctypes
import gettext
import io
import locale
import os
import re
import subprocess
import sys
from contextlib import suppress

from game.core import typefaces, words
from game.packs.pack import Pack
from game.packs.translation import LOCALES

CHINESE = "zh_CN"
NO_FONT = (
    "Chinese needs a CJK font, so Gridcade is in English. Install Noto Sans CJK SC "
    "(on Debian or Ubuntu: apt install fonts-noto-cjk)."
)


def switch_to(language: str, pack: Pack | None = None) -> str | None:
    """Switch to a language, or `auto`. Returns a message if that cannot be done.

    A message is looked for in the pack's translations, and then in ours.
    """
    language = system_language(pack) if language == "auto" else language
    if language == CHINESE and typefaces.chinese(bold=False) is None:
        words.use(gettext.NullTranslations())
        return NO_FONT
    chain = gettext.NullTranslations()
    for compiled in pack.translations(language) if pack else ():
        chain.add_fallback(gettext.GNUTranslations(io.BytesIO(compiled)))
    chain.add_fallback(gettext.translation("gridcade", LOCALES, [language], fallback=True))
    words.use(chain)
    return None


def system_language(pack: Pack | None = None) -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or _platform_locale()
    for code in (words.language_code(name), words.language_code(name).partition("_")[0]):
        if pack and code in pack.languages():
            return code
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
