"""Reading a pack's manifest, `pack.toml`: its settings and colours."""

import difflib
import tomllib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from PIL import ImageColor

from game.core.errors import GridcadeError, OptionError, newer
from game.core.options import Number, Switch, Text
from game.core.words import _, one_line
from game.formats.files import decode_text, mend_toml, over_limit
from systems.render.picture import Drift, Spray

FORMAT = 2
MAX_FRAMES = 240
MAX_BYTES = 2**20
FIELDS = {
    option.name: option
    for option in (
        Number("format", "format", "", 1, 2**31),
        Text("name", "name", ""),
        Text("author", "author", ""),
        Text("base", "base", ""),
        Switch("pixel_art", "pixel_art", ""),
        Switch("rounded_font", "rounded_font", ""),
        Number("wall_thickness", "wall_thickness", "", 1, 50),
    )
}
_OTHER_WORDS = {"colors": "colours", "builds_on": "base", "extends": "base"}


_STRIP = (Number("frames", "frames", "", 1, MAX_FRAMES), Number("ms", "ms", "", 20, 60_000))
_SPRAY = (
    Number("count", "count", "", 1, 60),
    Number("size", "size", "", 1, 400),
    Number("reach", "reach", "", 0, 2000),
    Number("fall", "fall", "", -2000, 2000),
    Number("ms", "ms", "", 20, 5000),
)
_DRIFT = (
    Number("count", "count", "", 0, 100),
    Number("size", "size", "", 1, 400),
    Number("across", "across", "", -2000, 2000),
    Number("down", "down", "", -2000, 2000),
    Number("sway", "sway", "", 0, 500),
)
_TABLES = ("colours", "strips", "particles", "drift")


@dataclass(frozen=True)
class Strip:
    """How a picture is cut into frames."""

    frames: int = 1
    ms: int = 100


@dataclass
class Manifest:
    values: dict[str, Any] = field(default_factory=dict)
    colours: dict[str, tuple[int, int, int, int]] = field(default_factory=dict)
    strips: dict[str, Strip] = field(default_factory=dict)
    """By the picture's name, with no ending."""
    sprays: dict[str, Spray] = field(default_factory=dict)
    drifts: dict[str, Drift] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    """A message for each value that cannot be used. The rest of the manifest still applies."""
    unknown: list[str] = field(default_factory=list)


def read(content: bytes, colour_names: Collection[str] | None) -> Manifest:
    """Parse a manifest. With `colour_names` None, as for the default pack, any name is allowed."""
    if len(content) > MAX_BYTES:
        raise over_limit(MAX_BYTES)
    try:
        document = tomllib.loads(mend_toml(decode_text(content)))
    except (ValueError, RecursionError) as error:
        raise GridcadeError(str(error)) from error
    manifest = Manifest()
    for written, value in document.items():
        name = written.lower().replace("-", "_")
        name = _OTHER_WORDS.get(name, name)
        if name == "colours" and isinstance(value, dict):
            _read_colours(manifest, value, colour_names)
        elif name == "strips" and isinstance(value, dict):
            manifest.strips = {n: Strip(**v) for n, v in _tables(manifest, value, _STRIP)}
        elif name == "particles" and isinstance(value, dict):
            manifest.sprays = {n: Spray(**v) for n, v in _tables(manifest, value, _SPRAY)}
        elif name == "drift" and isinstance(value, dict):
            manifest.drifts = {n: Drift(**v) for n, v in _tables(manifest, value, _DRIFT)}
        elif name not in FIELDS:
            manifest.unknown.append(unknown(written, [*FIELDS, *_TABLES]))
        else:
            try:
                manifest.values[name] = FIELDS[name].read(value)
            except OptionError as error:
                manifest.errors.append(str(error))
    if manifest.values.get("format", FORMAT) > FORMAT:
        raise newer()
    return manifest


def _tables(
    manifest: Manifest, table: dict[str, Any], options: Sequence[Number]
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each name's numbers. A number alone is the first of the options."""
    known = {option.name: option for option in options}
    for name, given in table.items():
        values = {}
        for key, value in (given if isinstance(given, dict) else {options[0].name: given}).items():
            try:
                values[key.lower()] = known[key.lower()].read(value)
            except KeyError:
                manifest.unknown.append(f"{name}: {unknown(key, known)}")
            except OptionError as error:
                manifest.errors.append(f"{name}: {error}")
        yield name.lower().replace("\\", "/").partition(".")[0], values


def _read_colours(manifest: Manifest, table: dict[str, Any], names: Collection[str] | None) -> None:
    for written, value in table.items():
        if names is not None and written.lower() not in names:
            manifest.unknown.append(unknown(written, names))
        elif colour := _colour(value):
            manifest.colours[written.lower()] = colour
        else:
            message = _('{name} must be a colour such as "#12151f", not {value!r}')
            manifest.errors.append(message.format(name=written, value=value))


def _colour(value: object) -> tuple[int, int, int, int] | None:
    text = f"rgb{tuple(value[:3])}" if isinstance(value, list) else str(value).strip()
    for attempt in (text, f"#{text}"):
        try:
            red, green, blue = ImageColor.getrgb(attempt)[:3]
        except ValueError:
            continue
        return (red, green, blue, 255) if max(red, green, blue) < 256 else None
    return None


def unknown(name: str, known: Collection[str]) -> str:
    message = _("{name} is not used").format(name=one_line(name)[:200])
    if near := difflib.get_close_matches(name[:200].lower(), known, 1):
        message += _("; did you mean {name}?").format(name=near[0])
    return message
