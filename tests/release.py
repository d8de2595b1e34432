"""The source of 1.0, from git's history, to compare today's with."""

import subprocess

from tests.window.desktop import ROOT

COMMIT = "74b3679"


def unpack_release(folder):
    """False if this copy of the project has no history."""
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    if archive.returncode == 0:
        subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return archive.returncode == 0
