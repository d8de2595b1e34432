"""Errors to show to the user. Each message is one line that names the cause."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.core.words import _

Complain = Callable[[str], object]
"""A callback that reports a problem which does not stop the work."""


class GridcadeError(Exception):
    """A file or state that cannot be used."""

    exit_status = 1


class OptionError(GridcadeError):
    """An option that is wrong, by itself or with the others."""

    exit_status = 2


@contextmanager
def about(source: object) -> Iterator[None]:
    """Prefix the message of any `GridcadeError` raised inside with the file or code concerned."""
    try:
        yield
    except GridcadeError as error:
        raise GridcadeError(f"{source}: {error}") from error


class TooNewError(GridcadeError):
    """Nothing is wrong with the file: a later version, or an added game, will open it."""


def newer() -> GridcadeError:
    return TooNewError(_("made by a newer Gridcade; update to open it"))


def cut_short() -> GridcadeError:
    return GridcadeError(_("cut short: the end of the file is missing"))
