"""A pack, with the ones that it builds on: every picture, colour and sound in the window."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from PIL import Image

from game.catalog import GAMES
from game.core.errors import GridcadeError, about
from game.core.jobs import Job, complete
from game.core.words import _
from game.packs import media
from game.packs.contents import File
from game.packs.finding import DEFAULT, SHIPPED, name_of, named, of_plug_ins
from game.packs.layer import FONTS, SMALL_PICTURE, PackLayer, Problem, stamp_of

MAX_LAYERS = 8
_EXPRESSION = re.compile(r"(/head(?:_\d)?)_(?:left|right|open)$")
"""Matches a snake head's expression. A pack that lacks the expression uses its own plain head."""
QUICK_BYTES, QUICK_PIXELS = 4 * 2**20, 4 * 2**20


class Pack:
    def __init__(
        self, path: Path = SHIPPED / DEFAULT, before: "Pack | None" = None, *, unread: bool = False
    ) -> None:
        """Load a pack and its bases. Raises `GridcadeError` if it cannot be used at all.

        Shipped files are read when first needed, to start quickly. A player's files are read now,
        as is every file on a reload, when `before` is the pack's previous state. With `unread`,
        the caller must run `reading` instead.
        """
        self.path = path
        self.stamps: dict[Path, object] = {}
        self.layers: list[PackLayer] = []
        old = {layer.path: layer for layer in before.layers} if before else {}
        following: Path | None = path
        while following:
            self.stamps[following] = stamp_of(following)
            with about(following):
                layer = PackLayer(following, old.get(following))
                self.layers.append(layer)
                following = self._base_of(layer)
        self._checked = [layer for layer in self.layers if before or layer.path.parent != SHIPPED]
        self.pixel_art = bool(self._setting("pixel_art"))
        self.wall_thickness: float = (self._setting("wall_thickness") or 13) / 100
        self.layers += map(PackLayer, of_plug_ins())
        if not unread:
            complete(self.reading())
        self._colours: dict[str, tuple[int, int, int, int]] = {}

    def _names_to_read(self) -> list[str]:
        return list(dict.fromkeys(name for layer in self._checked for name in layer.assets()))

    def reading(self) -> Job[Self]:
        """Decode the pack's files, one a step. A file hidden by a higher layer is never decoded."""
        names = self._names_to_read()
        for count, name in enumerate(names, 1):
            self._first(name)
            yield count / len(names)
        for layer in self._checked:
            layer.check_names()
        return self

    @property
    def is_large(self) -> bool:
        """Whether reading the pack's files would take long enough to stall the window."""
        files = [
            next(layer.files[name] for layer in self._checked if name in layer.files)
            for name in self._names_to_read()
        ]
        if sum(file.stamp[0] for file in files) > QUICK_BYTES:
            return True
        pictures = (file for file in files if file.name.lower().endswith(".png"))
        return sum(map(_pixels_in, pictures)) > QUICK_PIXELS

    def _base_of(self, layer: PackLayer) -> Path | None:
        used = [other.path.resolve() for other in self.layers]
        if not (base := layer.manifest.values.get("base")):
            return None if (SHIPPED / DEFAULT) in used else SHIPPED / DEFAULT
        if "/" in base or "\\" in base or base.startswith("."):
            message = _("base must be a pack's name; {name} leads outside the pack")
            raise GridcadeError(message.format(name=base))
        found = list(named(base, layer.path.parent))
        if not found:
            raise GridcadeError(_("it builds on {name}, which is not installed").format(name=base))
        fresh = next((path for path in found if path.resolve() not in used), None)
        if fresh is None:
            names = " → ".join([*(name_of(other.path) for other in self.layers), base])
            raise GridcadeError(
                _("packs build on each other in a circle: {names}").format(names=names)
            )
        if len(used) >= MAX_LAYERS:
            raise GridcadeError(_("it builds on more than {count} packs").format(count=MAX_LAYERS))
        return fresh

    def _setting(self, name: str) -> Any:
        values = (layer.manifest.values for layer in self.layers)
        return next((found[name] for found in values if name in found), None)

    def _first(self, *names: str) -> tuple[PackLayer, Any]:
        found = ((layer, layer.get(name)) for layer in self.layers for name in names)
        return next((pair for pair in found if pair[1] is not None), (self.layers[-1], None))

    @property
    def title(self) -> str:
        return self.layers[0].title

    @property
    def problems(self) -> list[Problem]:
        return [problem for layer in self.layers for problem in layer.problems]

    def picture(self, name: str) -> tuple[Image.Image, bool]:
        """A picture, and whether its pixels are to stay square."""
        names = _with_usual(name, "/")
        names += [plain for each in names if (plain := _EXPRESSION.sub(r"\1", each)) != each]
        layer, image = self._first(*(f"{each}.png" for each in names))
        if image is None:
            layer.problems.append(Problem(f"{name}.png", _("no pack has this picture")))
            image = Image.new("RGBA", (1, 1), self.colour("muted"))
        return image, layer.manifest.values.get("pixel_art", max(image.size) <= SMALL_PICTURE)

    def colour(self, name: str) -> tuple[int, int, int, int]:
        """A colour by name. A game that the pack has no colours for gets the general ones."""
        if name not in self._colours:
            self._colours[name] = self._find_colour(name)
        return self._colours[name]

    def _find_colour(self, name: str) -> tuple[int, int, int, int]:
        general = "panel" if name.endswith("_frame") else "accent"
        for names in (_with_usual(name, "_"), [general]):
            for colours in (layer.manifest.colours for layer in self.layers):
                if found := next((colours[each] for each in names if each in colours), None):
                    return found
        return 128, 128, 128, 255

    def sound(self, name: str) -> bytes | None:
        content: bytes | None = self._first(f"sounds/{name}.wav")[1]
        return content

    def font(self) -> bytes | None:
        content: bytes | None = self._first(*FONTS)[1]
        return content

    def levels(self) -> Iterator[tuple[str, File]]:
        """Each level's full path, for messages, and its file."""
        return (
            (str(layer.path / file.name), file)
            for layer in self.layers
            for _name, file in layer.boards()
        )


def _with_usual(name: str, between: str) -> list[str]:
    """The names to try for an asset: its own and, if it is a world's, the game's usual one.

    The first pack that has either is used, so one that knows nothing of worlds restyles them too.
    """
    game, *rest = name.split(between)
    campaign = GAMES[game].campaign if game in GAMES else None
    if campaign and any(rest[:1] == [world.name] for world in campaign.worlds):
        return [name, between.join([game, *rest[1:]])]
    return [name]


def _pixels_in(file: File) -> int:
    try:
        return media.pixels_in(file.read())
    except GridcadeError:
        return 0
