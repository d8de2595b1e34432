"""A pack, with the ones that it builds on: every picture, colour and sound in the window."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, Self

from PIL import Image, ImageOps

from game.core.errors import GridcadeError, about
from game.core.jobs import Job, complete
from game.core.values import replace
from game.core.words import _, language_code
from game.formats.files import read_bytes
from game.packs import media
from game.packs.contents import File
from game.packs.finding import (
    DEFAULT,
    FIRST_DEFAULT,
    SHIPPED,
    is_shipped,
    name_of,
    named,
    of_plug_ins,
)
from game.packs.layer import SMALL_PICTURE, PackLayer, Problem, stamp_of
from game.packs.names import (
    DISPLAY_FONTS,
    FONTS,
    LOCALE,
    PICTURES,
    PLAINER_COLOURS,
    colour_beneath,
    facing_of,
    is_mirrored,
    is_optional,
    split_pose,
    stand_in,
    with_usual,
)
from systems.render.picture import Drift, Picture, Spray

MAX_LAYERS = 8
QUICK_BYTES, QUICK_PIXELS = 4 * 2**20, 4 * 2**20


class Pack:
    """A stack of layers. Each picture, colour and sound comes from the top one that has it."""

    def __init__(
        self, path: Path = SHIPPED / DEFAULT, before: "Pack | None" = None, *, unread: bool = False
    ) -> None:
        """Load a pack and its bases. Raises `GridcadeError` if it cannot be used at all.

        Shipped files are read when first needed, to start quickly. A player's files are read now;
        with `unread`, the caller must run `reading` instead. On a reload, `before` is the pack's
        previous state.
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
        self._checked = [layer for layer in self.layers if not is_shipped(layer.path)]
        self.pixel_art = bool(self._setting("pixel_art"))
        self.wall_thickness: float = (self._setting("wall_thickness") or 13) / 100
        self.has_rounded_font = bool(self._setting("rounded_font"))
        self.layers += map(PackLayer, of_plug_ins())
        if not unread:
            complete(self.reading())
        self._colours: dict[str, tuple[int, int, int, int]] = {}

    def _names_to_read(self) -> list[str]:
        return list(dict.fromkeys(name for layer in self._checked for name in layer.assets()))

    def reading(self) -> Job[Self]:
        """Decode the pack's files, one a step. A file hidden by a higher layer is never decoded."""
        names = self._names_to_read()
        for done, name in enumerate(names, 1):
            self._first(name)
            yield done / len(names)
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
        pictures = (file for file in files if file.name.lower().endswith(PICTURES))
        return sum(media.pixels_in(file.read) for file in pictures) > QUICK_PIXELS

    def _base_of(self, layer: PackLayer) -> Path | None:
        used = [other.path.resolve() for other in self.layers]
        if not (base := layer.manifest.values.get("base")):
            usual = SHIPPED / (DEFAULT if layer.is_format_2 else FIRST_DEFAULT)
            return None if usual in used else usual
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

    def source(self, name: str) -> tuple[PackLayer, str] | None:
        """The layer that a picture comes from, and its name there.

        A layer that changes a colour wants it seen, so it hides the pictures beneath that would
        cover it. One with a background of its own hides what drifted over the old one.
        """
        colour = colour_beneath(name)
        for layer in self.layers:
            if "/ribbon" in name and layer.keeps_its_first_look and f"{name}.png" not in layer.keys:
                name = name.replace("/ribbon", "/body")
            while found := stand_in(name, layer.keys, layer.is_format_2):
                if layer.has(f"{found}.png"):  # If it is broken, the next best is tried.
                    return layer, found
            scene = name.endswith("/drift") and name.removesuffix("drift") + "background"
            if colour in layer.manifest.colours or (scene and stand_in(scene, layer.keys, True)):
                break
        return None

    def picture(self, name: str) -> Picture:
        if not (source := self.source(name)):
            if not is_optional(name):
                problem = Problem(f"{name}.png", _("no pack has this picture"))
                self.layers[-1].problems.append(problem)
            return Picture((Image.new("RGBA", (1, 1), self.colour("muted")),))
        layer, found = source
        picture: Picture | None = layer.get(f"{found}.png")
        if picture is None:  # It has only now turned out to be broken.
            return self.picture(name)
        frames, stem = picture.frames, found.removesuffix("_v1")
        side = max(picture.image.size) // (4 if found.endswith("_joined") else 1)
        if is_mirrored(facing_of(found, layer.files), split_pose(name)[2]):
            frames, found = tuple(map(ImageOps.mirror, frames)), f"{found} mirrored"
        elif "/digit_" in found and self._is_recoloured(layer, picture):
            frames = tuple(_in_colour(frame, self.colour("text")) for frame in frames)
        return replace(
            picture,
            frames=frames,
            name=found,
            is_sharp=layer.manifest.values.get("pixel_art", side <= SMALL_PICTURE),
            variants=next(n for n in count(1) if not self._has_variant(stem, n + 1, layer)),
            is_format_2=layer.is_format_2,
        )

    def _has_variant(self, name: str, number: int, layer: PackLayer) -> bool:
        """Whether a picture's own pack has that variant of it, or a pack above has added it."""
        layers = self.layers[: self.layers.index(layer) + 1]
        return any(f"{name}_v{number}.png" in each.files for each in layers)

    def _is_recoloured(self, layer: PackLayer, digit: Picture) -> bool:
        """Whether a counter's digit stands bare on the bar, which a higher pack has recoloured."""
        above = self.layers[: self.layers.index(layer)]
        is_clear = digit.image.getchannel("A").getpixel((0, 0)) == 0
        return is_clear and any(
            each.is_format_2 and "text" in each.manifest.colours for each in above
        )

    def spray(self, event: str) -> Spray:
        sprays = (layer.manifest.sprays.get(event) for layer in self.layers)
        return next(filter(None, sprays), Spray())

    def drift(self, place: str) -> Drift:
        names = with_usual(place, "_")
        drifts = (layer.manifest.drifts.get(name) for layer in self.layers for name in names)
        return next(filter(None, drifts), Drift())

    def colour(self, name: str) -> tuple[int, int, int, int]:
        """A colour by name. A game that the pack has no colours for gets the general ones."""
        if name not in self._colours:
            self._colours[name] = self._find_colour(name)
        return self._colours[name]

    def _find_colour(self, name: str) -> tuple[int, int, int, int]:
        general = "panel" if name.endswith("_frame") else "accent"
        for names in ([*with_usual(name, "_"), PLAINER_COLOURS.get(name, name)], [general]):
            for colours in (layer.manifest.colours for layer in self.layers):
                if found := next((colours[each] for each in names if each in colours), None):
                    return found
        return 128, 128, 128, 255

    def sound(self, name: str) -> bytes | None:
        content: bytes | None = self._first(f"sounds/{name}.wav")[1]
        return content

    def music(self, place: str) -> bytes | None:
        """The file for `menu`, a game, or a world such as `maze_glacier`."""
        names = [f"music/{name}.wav" for name in with_usual(place, "_")]
        content: bytes | None = self._first(*names)[1] or _usual_music(*names)
        return content

    def fonts(self) -> tuple[bytes | None, bytes | None]:
        """The font for text, and the one for headings and figures."""
        for_headings = self._first(*DISPLAY_FONTS, *FONTS)[1]
        return self._first(*FONTS)[1], for_headings

    def languages(self) -> dict[str, str]:
        """The key of each translation, by its language: `de` or `pt_BR`."""
        found = filter(
            None, (LOCALE.fullmatch(key) for layer in self.layers for key in layer.files)
        )
        return {language_code(each[1]): each[0] for each in found}

    def translations(self, language: str) -> list[bytes]:
        """A language's compiled translations, the top pack's first."""
        found = (layer.get(self.languages().get(language, "")) for layer in self.layers)
        return [compiled for compiled, _problems in filter(None, found)]

    def levels(self) -> Iterator[tuple[str, File]]:
        """Each level's full path, for messages, and its file."""
        return (
            (str(layer.path / file.name), file)
            for layer in self.layers
            for _name, file in layer.boards()
        )


@lru_cache(1)
def _usual_music(*names: str) -> bytes | None:
    """The default pack's music, which plays in every pack that has none of its own."""
    paths = ((SHIPPED / DEFAULT / name).with_suffix(".ogg") for name in names)
    return next((read_bytes(path) for path in paths if path.is_file()), None)


def _in_colour(image: Image.Image, colour: tuple[int, int, int, int]) -> Image.Image:
    plain = Image.new("RGBA", image.size, colour)
    plain.putalpha(image.getchannel("A"))
    return plain
