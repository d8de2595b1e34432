"""Errors that are the user's to hear about. Each message is one line that names the cause."""


class GridcadeError(Exception):
    """A file or state that cannot be used."""

    exit_status = 1


class OptionError(GridcadeError):
    """An option that is wrong, by itself or with the others."""

    exit_status = 2
