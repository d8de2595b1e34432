"""The boards that a pack brings for one game, read a slice at a time."""

from collections.abc import Callable

from game.catalog import GAMES
from game.core import sources
from game.core.deal import Deal
from game.core.errors import GridcadeError, about
from game.core.jobs import Job, part
from game.core.spec import AnySpec
from game.packs.pack import Pack


def reading(pack: Pack, spec: AnySpec, warn: Callable[[str], None]) -> Job[list[Deal]]:
    files, boards = list(pack.levels()), []
    for number, (place, file) in enumerate(files):
        shares = (number / len(files), (number + 1) / len(files))
        try:
            with about(place):
                found = yield from part(sources.parsing(GAMES, file.read(), file.name), *shares)
        except GridcadeError as error:
            warn(str(error))
            continue
        if isinstance(found, Deal) and found.spec is spec:
            boards.append(found)
    return boards
