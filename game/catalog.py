"""The games: our three, and then those that installed packages add. The order gives the hotkeys."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import entry_points
from pathlib import Path

from game.core.spec import AnySpec, GameSpec
from game.core.words import _
from game.maze.spec import MAZE
from game.mines.spec import MINES
from game.snake.spec import SNAKE

GAMES: dict[str, AnySpec] = {spec.name: spec for spec in (MAZE, MINES, SNAKE)}
BUILT_IN = tuple(GAMES)
PROBLEMS: list[str] = []
"""Why each plug-in was left out. Whoever tells the player empties the list."""
RESERVED = (
    *("version", "display", "sound", "play", "keys", "print"),
    *("ui", "menu", "sounds", "music", "particles", "levels", "locale"),
)
"""Sections of the settings and folders of a pack, where games' names stand too."""


def plug_ins() -> list[AnySpec]:
    return [spec for name, spec in GAMES.items() if name not in BUILT_IN]


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Note whatever goes wrong in a plug-in's code, so that the other games still work."""
    try:
        yield
    except (Exception, SystemExit) as error:
        message = _("The added game “{name}” was left out: {cause}")
        places = (
            each for each in traceback.extract_tb(error.__traceback__) if _is_theirs(each.filename)
        )
        where = [f" ({place.filename}, line {place.lineno})" for place in places][-1:]
        cause = "".join([f"{type(error).__name__}: {error}", *where])
        PROBLEMS.append(message.format(name=name, cause=cause))


def _is_theirs(file: str) -> bool:
    """Whether a file is a plug-in's own, and not Gridcade's or Python's."""
    ours = [Path(__file__).parents[1] / folder for folder in ("game", "systems", "components")]
    is_pythons = Path(file).is_relative_to(Path(re.__file__).parents[1]) and "-packages" not in file
    return not (file.startswith("<") or is_pythons or any(map(Path(file).is_relative_to, ours)))


def _checked(spec: object) -> AnySpec:
    if not isinstance(spec, GameSpec):
        raise TypeError("its entry point must be a GameSpec")
    if not re.fullmatch("[a-z][a-z0-9]{1,19}", spec.name) or spec.name in RESERVED:
        raise ValueError(f"a name is 2 to 20 small letters or digits, and none of {RESERVED}")
    for other in GAMES.values():
        if other.name.startswith(spec.name) or spec.name.startswith(other.name):
            raise ValueError(f"share codes could not tell {spec.name} from {other.name}")
        kinds = {option.name: type(option) for option in other.options}
        for option in spec.options:
            if not isinstance(option, kinds.get(option.name, object)):
                raise ValueError(f"{other.name} has {option.flag} too, as another kind of option")
    if spec.assets and not spec.assets.is_dir():
        raise ValueError(f"{spec.assets} is not a folder")
    return spec


for _entry in sorted(entry_points(group="gridcade.games"), key=lambda entry: entry.name):
    with loading(_entry.name):
        _spec = _checked(_entry.load())
        GAMES[_spec.name] = _spec
