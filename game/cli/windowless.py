"""Running where there is no console to print to, as `Gridcade.exe` does."""

import ctypes
import io
import sys
from collections.abc import Callable
from contextlib import suppress

from game.core.errors import GridcadeError
from game.formats.files import write_bytes
from game.storage.home import home

LOG = "gridcade.log"
ERROR_ICON = 0x10


def run_without_a_console(run: Callable[[], int]) -> int:
    """Call `run`, logging its output. On Windows, a failure's last line goes in a message box."""
    sys.stdout = sys.stderr = printed = io.StringIO()
    status = run()
    if text := printed.getvalue().strip():
        message = text.splitlines()[-1].removeprefix("gridcade: ")
        with suppress(GridcadeError):
            write_bytes(home() / LOG, f"{text}\n".encode(errors="replace"))
            message += f"\n\n{home() / LOG}"
        if status and sys.platform == "win32":
            ctypes.windll.user32.MessageBoxW(
                None, message[:1].upper() + message[1:], "Gridcade", ERROR_ICON
            )
    return status
