"""Making, adding to, installing, zipping and removing the player's packs."""

import io
import json
import re
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path, PurePosixPath

from game.core.errors import GridcadeError, OptionError
from game.core.jobs import complete
from game.core.words import _, language_code, one_line
from game.formats.files import (
    free_path,
    mend_toml,
    read_bytes,
    rewritten,
    write_bytes,
    writing_folder,
)
from game.packs import finding, manifest, translation
from game.packs.contents import files_in
from game.packs.manifest import Strip
from game.packs.names import LOCALE, MANIFEST, asset_names, colour_names, is_used, key_of, meant_by
from game.packs.pack import Pack
from game.packs.templates import template

EXAMPLE = finding.SHIPPED.parent / "levels" / "example.txt"
FIRST_PICTURES = (
    "snake/head",
    "snake/ribbon",
    "snake/food",
    "maze/player",
    "maze/goal",
    "mines/flag",
)
FIRST_COLOURS = ("background", "panel", "raised", "hover", "text", "muted", "accent", "on_accent")
TEMPLATE = """\
format = 2
name = {name}
author = ""

# true keeps pixels square when pictures are enlarged.
# pixel_art = true

[colours]
{first}

# To change one of these, take the # from the start of its line.
{others}

# A picture that holds several frames in a row, and how long each of them shows.
[strips]
# "maze/player_walk_east" = {{ frames = 4, ms = 120 }}

# How the pictures in the folder `particles` fly. Lengths are in percent of a cell.
[particles]
# eat = {{ count = 8, size = 35, reach = 120, fall = 40, ms = 500 }}
"""


def new(name: str) -> Path:
    """Make a small pack to start from, and return its folder."""
    if not re.fullmatch(r'(?!__)[^\\/:*?"<>|.][^\\/:*?"<>|]{0,79}', name) or name != one_line(name):
        rule = _(
            '{name!r} cannot name a pack: use up to 80 characters, none of \\/:*?"<>|, '
            "and neither a dot nor __ first"
        )
        raise OptionError(rule.format(name=name))
    if taken := next(finding.named(name), None):
        raise GridcadeError(_("{path} already exists; choose another name").format(path=taken))
    usual = Pack()
    lines = {n: f'{n} = "#{bytes(usual.colour(n)[:3]).hex()}"' for n in colour_names()}
    text = TEMPLATE.format(
        name=json.dumps(name, ensure_ascii=False),
        first="\n".join(lines.pop(each) for each in FIRST_COLOURS),
        others="\n".join(f"# {line}" for line in sorted(lines.values())),
    )
    files = {MANIFEST: text.encode(), "levels/example.txt": read_bytes(EXAMPLE)}
    folder = complete(writing_folder(finding.users_folder() / name, files))
    add(folder, FIRST_PICTURES)
    return folder


def check_is_editable(path: Path) -> None:
    if finding.is_shipped(path) or not path.is_dir():
        message = _("{name} is not a folder of your own; make a new pack first")
        raise GridcadeError(message.format(name=finding.name_of(path)))


def add(folder: Path, names: Iterable[str]) -> list[Path]:
    """Copy pictures and sounds into a pack from beneath it. A folder's name means all in it."""
    check_is_editable(folder)
    pack, added = Pack(folder, unread=True), []
    for key in [key for name in names for key in _keys_for(name)]:
        if own := pack.layers[0].files.get(key):
            added.append(folder / own.name)
            continue
        ending, content, strip = _copy_of(pack, key)
        write_bytes(path := folder / PurePosixPath(key).with_suffix(ending), content)
        added.append(path)
        if strip:
            _describe_strip(folder / MANIFEST, key.removesuffix(".png"), strip)
    return added


def _describe_strip(path: Path, name: str, strip: Strip) -> None:
    import tomlkit  # It keeps the file's comments.

    def change(text: str) -> str:
        document, line = tomlkit.parse(mend_toml(text)), tomlkit.inline_table()
        line.update(asdict(strip))
        document.setdefault("strips", tomlkit.table())[name] = line
        return tomlkit.dumps(document)

    write_bytes(path, rewritten(read_bytes(path) if path.exists() else b"", change))


def _keys_for(name: str) -> list[str]:
    stem = name.lower().replace("\\", "/").strip("/")
    inside = sorted(key for key in asset_names() if key.rpartition("/")[0] == stem)
    keys = (key_of(stem), f"{stem}.png", f"{stem}.wav")
    if found := inside or [key for key in keys if is_used(key) and "/" in key][:1]:
        return found
    if stem == "particles":
        raise OptionError("name one event's particles, such as particles/eat")
    known = [key.rpartition(".")[0] for key in meant_by(f"{stem}.png")]
    raise OptionError(manifest.unknown(name, known))


def _copy_of(pack: Pack, key: str) -> tuple[str, bytes, Strip | None]:
    """The ending and content of the file that stands for a key now, or else of a template."""
    name, is_picture = key.rpartition(".")[0], key.endswith(".png")
    layer, found = (pack.source(name) if is_picture else None) or (None, name)
    if not is_picture:
        layer = next((each for each in pack.layers if key in each.files), None)
    if any((part in name) != (part in found) for part in ("_joined", "/ribbon")):
        layer = None
    if layer and (file := layer.files.get(found + key[-4:])):
        return (
            PurePosixPath(file.name).suffix.lower(),
            file.read(),
            layer.manifest.strips.get(found),
        )
    if not is_picture:
        message = _("There is no {name} to copy. Save one of your own in {folder}")
        raise GridcadeError(message.format(name=name, folder=pack.path / key.rpartition("/")[0]))
    image = pack.picture(name).image if layer else template(pack, name)  # A skin has no files.
    image.save(content := io.BytesIO(), "PNG")
    return ".png", content.getvalue(), None


def add_translation(folder: Path, language: str) -> Path:
    """Write the template for a language, or add the messages that its file lacks."""
    check_is_editable(folder)
    if not LOCALE.fullmatch(key := f"locale/{language.lower()}.po"):
        raise OptionError(f"{language!r} is not a language's code, such as de or pt_BR")
    language, own = language_code(language), Pack(folder, unread=True).layers[0].files.get(key)
    path = folder / (own.name if own else f"locale/{language}.po")
    write_bytes(path, translation.template(language, own.read() if own else b""))
    return path


def install(path: Path) -> str:
    """Copy a pack into the player's folder, unless it is there already. Returns its name there."""
    base = Pack(path, unread=True).layers[1:2]
    folder, name = finding.users_folder(), finding.name_of(path)
    if path.resolve().parent in (folder.resolve(), finding.SHIPPED):
        return name
    files = _contents(path)
    for other in finding.packs_in(folder):
        if other.name.startswith(name) and _holds(other, files):
            return finding.name_of(other)
    while any(finding.named(name)):  # Nothing that the player has is written over.
        name = re.sub(r"(?: (\d+))?$", lambda last: f" {int(last[1] or 1) + 1}", name, count=1)
    if path.is_dir():
        complete(writing_folder(folder / name, files))
    else:
        write_bytes(folder / f"{name}{path.suffix.lower()}", files[""])
    if base and base[0].path.parent == path.parent:
        install(base[0].path)  # It was found beside the pack, and must still be.
    return name


def _contents(path: Path) -> dict[str, bytes]:
    return {f.name: f.read() for f in files_in(path)} if path.is_dir() else {"": read_bytes(path)}


def _holds(path: Path, files: Mapping[str, bytes]) -> bool:
    try:
        return _contents(path) == files
    except GridcadeError:
        return False


def zipped(path: Path) -> bytes:
    """A pack as one file to pass on. A zip or a skin is that already."""
    if not path.is_dir():
        return read_bytes(path)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, file in _contents(path).items():
            archive.writestr(name, file)
    return content.getvalue()


def remove(path: Path) -> Path:
    """Move a pack to `packs/.removed`, where it can still be got back. Returns where it is."""
    try:
        (folder := finding.users_folder() / ".removed").mkdir(exist_ok=True)
        return path.rename(
            free_path(folder, finding.name_of(path), "" if path.is_dir() else path.suffix)
        )
    except OSError as error:
        raise GridcadeError(f"{path}: {error.strerror}") from error
