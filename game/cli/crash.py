"""Writing a crash log for an exception that nothing else handled."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.storage.home import home


def report(error: BaseException) -> str:
    """Write a log file, and return a line that names it."""
    at = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(at.filename).name}, line {at.lineno}"
    cause = f"something went wrong ({type(error).__name__}: {error}) in {place}"
    lines = [f"{sys.argv}\n{platform.platform()}, Python {platform.python_version()}\n\n"]
    lines += traceback.format_exception(error)
    for folder in (home(), Path(tempfile.gettempdir())):
        path = folder / f"crash-{datetime.now():%Y%m%d-%H%M%S}.log"
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(lines), encoding="utf-8", errors="replace")
            return f"{cause}. The details are in {path}"
    return cause
