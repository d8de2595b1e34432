"""The folder that holds a player's settings, games and packs."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    if chosen := os.environ.get("GRIDCADE_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("gridcade", appauthor=False)
