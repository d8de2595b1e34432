"""Text for people to read."""

import gettext

_translations = gettext.NullTranslations()


def _(message: str) -> str:
    """The message in the current language."""
    return _translations.gettext(message)


def N_(message: str) -> str:  # noqa: N802 - the name that translation tools look for
    """Mark a message that is translated later, where it is shown."""
    return message


def ngettext(one: str, many: str, count: int) -> str:
    return _translations.ngettext(one, many, count)


def clock_text(ms: int, decimals: int = 0) -> str:
    """A time as a stopwatch shows it: 1:05, 1:05.27 or 2:01:05."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    whole = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{whole}.{f'{ms % 1000:03}'[:decimals]}" if decimals else whole
