"""Translating and formatting text for people to read."""

import gettext
from collections.abc import Iterable

FULL_WIDTH_STOPS = ("。", "！", "？", "）")  # noqa: RUF001

_translations = gettext.NullTranslations()


def use(translations: gettext.NullTranslations) -> None:
    global _translations
    _translations = translations


def _(message: str) -> str:
    """The message in the current language."""
    return _translations.gettext(message)


def N_(message: str) -> str:  # noqa: N802 - the name that translation tools look for
    """Mark a message that is translated later, where it is shown."""
    return message


def ngettext(one: str, many: str, count: int) -> str:
    return _translations.ngettext(one, many, count)


def clock_text(ms: int) -> str:
    """A time as a stopwatch shows it: 1:05 or 2:01:05."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def precise_time(ms: int) -> str:
    return f"{clock_text(ms)}.{ms % 1000 // 10:02}"


def one_line(text: str) -> str:
    """Untrusted text, with spaces for any characters that could move a cursor or start a line."""
    return "".join(letter if letter.isprintable() else " " for letter in text).strip()


def as_sentence(cause: str) -> str:
    """An error's message as a sentence, with a capital letter and a full stop."""
    is_whole = cause.endswith((".", "?", "。", "\uff1f"))
    return cause[:1].upper() + cause[1:] + ("" if is_whole else _("."))


def in_a_row(*sentences: str) -> str:
    """Join the non-empty sentences with spaces, except after Chinese stops, which need none."""
    text = ""
    for sentence in filter(None, sentences):
        text += sentence if not text or text.endswith(FULL_WIDTH_STOPS) else f" {sentence}"
    return text


def language_code(text: str) -> str:
    """A language as gettext writes it: `pt-br` and `pt_BR.UTF-8` are both `pt_BR`."""
    language, *region = text.strip().split(":")[0].split(".")[0].replace("-", "_").split("_", 1)
    return "_".join([language.lower(), *map(str.upper, region)])


def joined(parts: Iterable[str]) -> str:
    """Join the non-empty parts of a label with dots."""
    return " · ".join(filter(None, parts))
