"""The names of a pack's files: which have a use, and what stands in for one that is missing.

A file goes by its *key*: its name in lower case, with the usual ending for its kind.
"""

import difflib
import re
from collections.abc import Collection
from contextlib import suppress
from functools import cache

from components.events import EventKind
from components.looks import Layer
from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.formats.files import read_bytes
from game.packs import manifest
from game.packs.contents import files_in
from game.packs.finding import DEFAULT, FIRST_DEFAULT, SHIPPED, of_plug_ins
from systems.render.picture import DOINGS, FACINGS

MANIFEST = "pack.toml"
LEVELS = "levels/"
FONTS, DISPLAY_FONTS = ("font.ttf", "font.otf"), ("font_display.ttf", "font_display.otf")
PICTURES = (".gif", ".webp", ".jpg", ".jpeg", ".png")
SOUNDS = (".ogg", ".flac", ".mp3", ".wav")
"""Each kind's endings. Of two files with one name, the first is used."""
LOCALE = re.compile(r"locale/([a-z]{2,3}(?:[-_][a-z0-9]{2,8})?)\.po")
SURFACES = {
    "ui/button": "raised",
    "ui/button_hover": "hover",
    "ui/button_primary": "accent",
    "ui/panel": "panel",
    "ui/plaque": "panel",
}
"""The pictures of buttons and panels, and the colour of the plain box that each replaces."""
PLAINER_COLOURS = {
    "on_primary": "on_accent",
    "points": "text",
    "outline": "background",
    "dim": "background",
}
"""For a colour that a pack leaves out, another of its own that stands in."""
_OF_A_PLACE = ("background", "drift", "scenery", "frame", "emblem", "map")
_EXTRAS = (
    *(
        "ui/background",
        "ui/drift",
        "ui/logo",
        "ui/banner",
        "ui/banner_lost",
        "ui/stone",
        "ui/stone_won",
        "ui/stone_shut",
    ),
    *("maze/wall_joined", "snake/wall_joined", "snake/frame_open", "mines/cover_flat"),
)

_POSED = re.compile(rf"(.*?)(?:_({'|'.join(DOINGS)}))?(?:_({'|'.join(FACINGS)}))?")
_PLAINER = (
    (r"_v\d+$", ""),
    (r"_(?:joined|portrait)$", ""),
    (r"(/head(?:_\d)?)_(?:left|right|open)$", r"\1"),
    (r"/ribbon(_\d)?$", r"/body\1"),
    (r"/ribbon(_\d)?$", r"/tail\1"),
    (r"/cover_flat$", "/cover"),
    (r"/banner_lost$", "/banner"),
    (r"/plaque$", "/panel"),
    (r"button_hover$", "button"),
    (r"^[^/]+/background$", "ui/background"),
)
_PLAINER_FROM_2 = (
    ("/head_crashed", "/head"),
    ("/floor_alt$", "/floor"),
    ("/player_caught", "/player"),
)
"""A pack of format 1 gets these variants from the pack beneath it, as it always has."""


def key_of(name: str) -> str:
    stem, dot, ending = name.lower().rpartition(".")
    if dot + ending in PICTURES and not stem.startswith(LEVELS):
        return f"{stem}.png"
    return f"{stem}.wav" if dot + ending in SOUNDS else name.lower()


@cache
def asset_names() -> frozenset[str]:
    """The keys of all files in Midnight and in plug-ins' assets, which every pack inherits."""
    folders = (SHIPPED / FIRST_DEFAULT, *of_plug_ins())
    files = (file for folder in folders for file in files_in(folder))
    return frozenset(
        [*(key_of(file.name) for file in files if not file.name.startswith(LEVELS)), *FONTS]
    )


def _worlds(game: str) -> list[str]:
    campaign = GAMES[game].campaign if game in GAMES else None
    return [world.name for world in campaign.worlds if world.name] if campaign else []


@cache
def optional_names() -> frozenset[str]:
    """The keys that a pack may add, and that nothing is drawn or played for otherwise."""
    pictures = [*SURFACES, *_EXTRAS, *(f"{game}/{name}" for game in GAMES for name in _OF_A_PLACE)]
    pictures += (f"particles/{kind}" for kind in EventKind)
    sounds = [*(f"music/{name}" for name in places()), *(f"sounds/{kind}" for kind in EventKind)]
    keys = [*(f"{name}.png" for name in pictures), *(f"{name}.wav" for name in sounds)]
    return frozenset([*keys, *DISPLAY_FONTS])


@cache
def colour_names() -> frozenset[str]:
    names = set(GAMES)
    for folder in (SHIPPED / DEFAULT, SHIPPED / FIRST_DEFAULT, *of_plug_ins()):
        with suppress(GridcadeError):  # Its own layer reports that.
            names.update(manifest.read(read_bytes(folder / MANIFEST), None).colours)
    return frozenset(names)


@cache
def characters() -> frozenset[str]:
    """The pictures that may have poses. Any of an added game's may."""
    things = (thing for spec in GAMES.values() for thing in spec.legend.values())
    names = {thing.picture for thing in things if thing.layer is Layer.ACTOR}
    names |= {"snake/mouse", "snake/hunter", "snake/head", *(f"snake/head_{n}" for n in (2, 3, 4))}
    added = (file.name for folder in of_plug_ins() for file in files_in(folder))
    return frozenset(names | {name.rpartition(".")[0].lower() for name in added})


def split_pose(name: str) -> tuple[str, str, str]:
    """A character's plain name, what it is doing and the way that it faces. Either may be empty."""
    plain, doing, facing = _POSED.fullmatch(name).groups("")  # type: ignore[union-attr]
    return (name, "", "") if name.startswith("particles/") else (plain, doing, facing)


def with_usual(name: str, between: str) -> list[str]:
    """A world's name, and then its game's general one: `maze/glacier/wall`, `maze/wall`."""
    game, *rest = name.split(between)
    return [name, between.join([game, *rest[1:]])] if rest and rest[0] in _worlds(game) else [name]


def is_used(key: str) -> bool:
    if not key.endswith(".png"):
        return key in asset_names() or key in optional_names() or bool(LOCALE.fullmatch(key))
    name = re.sub(r"_v[1-9]\d?$", "", with_usual(key.removesuffix(".png"), "/")[-1])
    known = f"{name}.png" in asset_names() or f"{name}.png" in optional_names()
    return known or split_pose(name.removesuffix("_portrait"))[0] in characters()


def colour_beneath(name: str) -> str:
    """The colour that shows where no pack has this picture, if there is one."""
    folder, _slash, last = with_usual(name, "/")[-1].partition("/")
    beneath = {"background": "background", "drift": "background", "frame": f"{folder}_frame"}
    return SURFACES.get(name) or beneath.get(last, "")


def places() -> list[str]:
    """The menu, each game, and each world, such as `maze_glacier`."""
    return ["menu", *GAMES, *(f"{game}_{world}" for game in GAMES for world in _worlds(game))]


def is_optional(name: str) -> bool:
    """Whether a picture is only looked for, so that nothing is wrong if no pack has it."""
    is_listed = f"{with_usual(name, '/')[-1]}.png" in optional_names()
    is_pose = split_pose(name)[0] != name
    return is_listed or is_pose or name.startswith("particles/") or name.endswith("_joined")


def stand_in(name: str, keys: Collection[str], is_format_2: bool) -> str | None:
    """The picture among one pack's own that is shown for a name, if it has any.

    Each pack is asked in turn, so its plain picture wins over a variant from a pack beneath it.
    """
    names = with_usual(name, "/")
    for pattern, plainer in (*_PLAINER, *(_PLAINER_FROM_2 if is_format_2 else ())):
        names += [re.sub(pattern, plainer, each) for each in names if re.search(pattern, each)]
    for each in names:
        if f"{each}.png" in keys:
            return each
        plain, doing, facing = split_pose(each)
        stems = (key.removesuffix(".png") for key in keys if key.startswith(plain))
        poses = [stem for stem in stems if split_pose(stem)[0] == plain or stem == f"{plain}_v1"]
        if poses:
            return max(poses, key=lambda stem: _likeness(*split_pose(stem)[1:], doing, facing))
    return None


def facing_of(name: str, keys: Collection[str]) -> str:
    """The way that a picture faces. With only poses to the east beside it, a plain one does too."""
    plain, _doing, facing = split_pose(name)
    if facing or "/head" in plain:  # A snake's plain head is turned.
        return facing
    poses = (split_pose(key.removesuffix(".png")) for key in keys if key.startswith(plain))
    return "east" if {way for its, _, way in poses if its == plain and way} == {"east"} else ""


def meant_by(key: str) -> list[str]:
    """Names to suggest for a file that has no use. A pose keeps its ending, in compass words."""
    name = key.rpartition(".")[0]
    for word, facing in zip(("up|back", "right", "down|front", "left"), FACINGS, strict=True):
        name = re.sub(f"_({word})$", f"_{facing}", name)
    plain = split_pose(name)[0]
    posed = [f"{each}{name.removeprefix(plain)}.png" for each in characters() if plain != name]
    return (posed if difflib.get_close_matches(plain, characters(), 1, 0.85) else []) or sorted(
        asset_names() | optional_names()
    )


def is_mirrored(facing: str, wanted: str) -> bool:
    return {facing, wanted} == {"east", "west"}


def _likeness(doing: str, facing: str, wanted_doing: str, wanted_facing: str) -> tuple[int, int]:
    """How well one pose stands in for another. What it is doing counts for a little more."""
    acts = {"": 4, "walk": 6 * (wanted_doing == "slide"), wanted_doing: 8}.get(doing, 0)
    faces = {"south": 1, "": 4, wanted_facing: 7}.get(
        facing, 6 * is_mirrored(facing, wanted_facing)
    )
    return acts + faces, acts
