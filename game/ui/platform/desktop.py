"""Handing a file to whatever the desktop opens it with."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path


def show(path: Path) -> bool:
    """Open a file or folder in the desktop's own program. False if nothing can be launched."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet, env = subprocess.DEVNULL, dict(os.environ)
            if getattr(sys, "frozen", False):  # Keep the bundled libraries from other programs.
                env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
            subprocess.Popen([opener, path], stdout=quiet, stderr=quiet, env=env)
        return True
    return False
