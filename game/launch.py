"""The entry point."""

import io
import sys
from pathlib import Path


def main() -> None:
    # Installed, the source folders sit inside the package `gridcade`. They import each other by
    # their plain names, so their parent must come first on the path.
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe cannot hold every name in its code page.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    from game.cli.main import run

    if sys.stderr is None:
        from game.cli.windowless import run_without_a_console

        sys.exit(run_without_a_console(lambda: run(sys.argv[1:])))
    sys.exit(run(sys.argv[1:]))
