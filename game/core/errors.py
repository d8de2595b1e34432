"""Errors that are the user's to hear about. Each message is one line that names the cause."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.core.words import _

Complain = Callable[[str], object]
"""Is told of a problem that does not stop the work."""


class GridcadeError(Exception):
    """A file or state that cannot be used."""

    exit_status = 1


class OptionError(GridcadeError):
    """An option that is wrong, by itself or with the others."""

    exit_status = 2


@contextmanager
def about(source: object) -> Iterator[None]:
    """Start the message of any such error with the file or code that it is about."""
    try:
        yield
    except GridcadeError as error:
        raise GridcadeError(f"{source}: {error}") from error


class TooNewError(GridcadeError):
    """Nothing is wrong with the file, and a later version will open it."""


def newer() -> GridcadeError:
    return TooNewError(_("made by a newer Gridcade; update to open it"))


def cut_short() -> GridcadeError:
    return GridcadeError(_("cut short: the end of the file is missing"))
