"""The source of a release, from git's history, to compare today's with."""

import subprocess

from tests.window.desktop import ROOT

VERSION_1, VERSION_2 = "74b3679", "71411b8"


def unpack_release(folder, commit=VERSION_1):
    """False if this copy of the project has no history."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode == 0:
        subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return archive.returncode == 0
