"""The folder that holds a player's settings, games and packs."""

import os
import re
from pathlib import Path

import platformdirs

_OWN = re.compile(
    r"settings\.toml|(games|practice)(?=[.-]).*(\.db|-wal|-shm|-journal|\.json|\.damaged)",
    re.IGNORECASE,
)


def home() -> Path:
    if chosen := os.environ.get("GRIDCADE_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("gridcade", appauthor=False)


def exports_folder() -> Path:
    """The folder for exported files, somewhere that people will find them again."""
    if os.environ.get("GRIDCADE_HOME"):
        return home() / "exports"
    return platformdirs.user_documents_path() / "Gridcade"


def is_own_file(path: Path) -> bool:
    """Whether a path is, or would be, the settings file or one of the database's files."""
    try:
        place = Path(os.path.realpath(path))
        own = [*home().glob("games*.db*"), *home().glob("settings.toml")]
        if any(place == Path(os.path.realpath(file)) for file in own):  # They may be links.
            return True
        return bool(_OWN.fullmatch(place.name)) and (
            place.parent == home().resolve() or place.parent.samefile(home())
        )
    except (OSError, ValueError):
        return False
