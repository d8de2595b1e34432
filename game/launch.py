"""The entry point."""

import sys
from pathlib import Path


def main() -> None:
    # Installed, the source folders sit inside the package `gridcade`. They import each other by
    # their plain names, so their parent must come first on the path.
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from game.cli.main import run

    sys.exit(run(sys.argv[1:]))
