"""The colours that each shipped pack's pictures are drawn in."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Palette:
    ink: str
    paper: str
    good: str
    bad: str
    star: str
    accents: tuple[str, str, str]
    weight: float = 1
    """How large and thick numerals are, against the usual."""

    maze_floor: str
    maze_wall: str
    fog: str
    trail: str
    trail_dim: str
    player: tuple[str, str]
    """Its rim and its face."""
    goal: str
    pole: str
    gem: str
    ghost: str

    ice: tuple[str, str]
    """The sheet, and its glints."""
    arrow: str
    warps: tuple[str, ...]
    key: str
    door: tuple[str, str]
    """Its wood, and the grain."""
    beast: tuple[str, str, str]
    """The Minotaur's hide, muzzle and horns."""
    worlds: dict[str, tuple[str, str, str]]
    """Each puzzle world's floor, wall, and the detail on its wall."""

    cover: tuple[str, str]
    """A shut tile's top, and the lip below it."""
    hover: tuple[str, str]
    pressed: str
    opened: str
    wrong: tuple[str, str]
    """A wrong flag's tile, and the flag."""
    mine: str
    face: str
    clues: tuple[str, ...]

    field: tuple[str, str]
    block: tuple[str, str]
    snakes: tuple[tuple[str, str], ...]
    """Each player's body and head."""
    food: tuple[str, str]
    portals: tuple[str, str, str]
    toadstool: tuple[str, str]
    """Its cap and its stalk."""
    mouse: tuple[str, str]
    crate: tuple[str, str]
    """Its planks, and the dark between them."""
    snake_worlds: dict[str, tuple[str, str, str]]
    """As `worlds`."""

    garden: tuple[str, str, str]
    """The first maze world's soil, hedge and leaves."""
    orchard: tuple[str, str, str, str]
    """The first Snake world's two grasses, its brick and its mortar."""


MIDNIGHT = Palette(
    ink="#10131c",
    paper="#eef1f8",
    good="#5fdc8b",
    bad="#ff6473",
    star="#ffe08a",
    accents=("#ffb84d", "#5cc2ff", "#5fdc8b"),
    maze_floor="#181c2a",
    maze_wall="#76839f",
    fog="#0c0e16",
    trail="#d99a3a",
    trail_dim="#463c33",
    player=("#ffb84d", "#ffd38c"),
    goal="#24503f",
    pole="#eef1f8",
    gem="#5cc2ff",
    ghost="#b9c6ffb0",
    ice=("#2c5a80", "#6fb0dc"),
    arrow="#b9c3dc",
    warps=("#f08bd8", "#52dfd6", "#b9a0ff", "#ff9d6b", "#c6e86a"),
    key="#ffd75e",
    door=("#7a4a2b", "#5c361e"),
    beast=("#d4494f", "#f29a8e", "#f4ecd8"),
    worlds={
        "glacier": ("#141b28", "#d5e8f7", "#9dbedb"),
        "junction": ("#1a1728", "#6f62b0", "#b3a6f2"),
        "keep": ("#1c1c1e", "#918b80", "#4d4942"),
        "labyrinth": ("#221a17", "#c9975f", "#8a4f33"),
        "harbour": ("#141d24", "#5f93b0", "#2f5166"),
        "temple": ("#161f17", "#86a36b", "#4a6139"),
        "citadel": ("#121f22", "#c7a94f", "#6f5c26"),
    },
    cover=("#425a85", "#314468"),
    hover=("#5472a6", "#3c5480"),
    pressed="#28344f",
    opened="#212738",
    wrong=("#4a2733", "#a9707f"),
    mine="#c9d1e4",
    face="#ffd166",
    clues=("#62c3ff", "#63dd92", "#ff7f8a", "#b9a0ff", "#ffc061", "#52dfd6", "#f0f3fa", "#a3adc4"),
    field=("#171c29", "#1b2130"),
    block=("#56638a", "#414b6a"),
    snakes=(
        ("#3dbb6e", "#5fdc8b"),
        ("#9678f0", "#b9a0ff"),
        ("#e8963a", "#ffb84d"),
        ("#3fa3e0", "#7fd0ff"),
    ),
    toadstool=("#b45cf0", "#e6dcc8"),
    mouse=("#d5d9e6", "#ff9fb0"),
    crate=("#d9a05b", "#4a3018"),
    snake_worlds={
        "burrow": ("#1d1713", "#6b4d35", "#8a6a4c"),
        "larder": ("#151d22", "#7f9faa", "#4a636c"),
        "arena": ("#221d14", "#b09a6c", "#7d6a42"),
    },
    food=("#ff6473", "#ffb3ba"),
    portals=("#5cc2ff", "#ffb84d", "#f08bd8"),
    garden=("#16201c", "#4f8a52", "#78b565"),
    orchard=("#211c1a", "#272120", "#a5654a", "#5a382b"),
)

CLASSIC = Palette(
    ink="#000000",
    paper="#ffffff",
    good="#009a2e",
    bad="#ee0000",
    star="#e0a000",
    accents=("#1f4fe0", "#ee0000", "#009a2e"),
    maze_floor="#ffffff",
    maze_wall="#20222b",
    fog="#9a9a9a",
    trail="#6f9bff",
    trail_dim="#d5dcea",
    player=("#1238b8", "#2a5cf0"),
    goal="#009a2e",
    pole="#000000",
    gem="#d0189c",
    ghost="#7a7a8ab0",
    ice=("#8fb4f0", "#ffffff"),
    arrow="#3b4256",
    warps=("#c0148e", "#007b7b", "#6a28c8", "#c24e00", "#3f7a00"),
    key="#d99a00",
    door=("#6b3a12", "#4a2609"),
    beast=("#b81d1d", "#f0968c", "#6b5a3a"),
    worlds={
        "glacier": ("#fbfdff", "#1f4e79", "#163a5c"),
        "junction": ("#f5f1ff", "#3d2a85", "#8d7ad6"),
        "keep": ("#efece4", "#4a463f", "#b5b0a4"),
        "labyrinth": ("#fbeed6", "#8a3c18", "#e0a060"),
        "harbour": ("#f3f0e6", "#23506e", "#9cc3da"),
        "temple": ("#f0f4e2", "#3c5a24", "#a9c47f"),
        "citadel": ("#eaf6f2", "#174a4a", "#d9b44a"),
    },
    cover=("#c0c0c0", "#808080"),
    hover=("#d2d2d2", "#808080"),
    pressed="#c0c0c0",
    opened="#c0c0c0",
    wrong=("#c0c0c0", "#000000"),
    mine="#000000",
    face="#ffee00",
    clues=("#0000ff", "#007b00", "#e00000", "#00007b", "#7b2000", "#007b7b", "#000000", "#6b6b6b"),
    field=("#4fe6ee", "#47dde6"),
    block=("#4b4f5c", "#2c2f38"),
    snakes=(
        ("#e01818", "#0a9a28"),
        ("#6a28c8", "#8a48e8"),
        ("#ffd400", "#f0a000"),
        ("#ffffff", "#c8c8d0"),
    ),
    toadstool=("#7a12b8", "#fff2d0"),
    mouse=("#5a5a66", "#ff9fb0"),
    crate=("#a8651a", "#3d2208"),
    snake_worlds={
        "burrow": ("#e8cfa4", "#6b4322", "#8f6238"),
        "larder": ("#f0f4ec", "#3f6f8f", "#cfe0ea"),
        "arena": ("#f2e2a8", "#8a6a3a", "#5a4220"),
    },
    food=("#1238e0", "#8fa8ff"),
    portals=("#000000", "#d0189c", "#7b4a00"),
    garden=("#f6f1dc", "#1d6b2a", "#3f9a45"),
    orchard=("#e6e39a", "#dedb8e", "#9c4a2c", "#4e2416"),
)

# Sky blue, yellow and orange stay apart in the common kinds of colour blindness.
CONTRAST = Palette(
    ink="#000000",
    paper="#ffffff",
    good="#56b4ff",
    bad="#ff8c1a",
    star="#f5e642",
    accents=("#f5e642", "#56b4ff", "#ff8c1a"),
    weight=1.32,
    maze_floor="#000000",
    maze_wall="#ffffff",
    fog="#333333",
    trail="#f5e642",
    trail_dim="#666666",
    player=("#f5e642", "#f5e642"),
    goal="#000000",
    pole="#ffffff",
    gem="#56b4ff",
    ghost="#ffffffb0",
    ice=("#0b3d6b", "#56b4ff"),
    arrow="#ffffff",
    warps=("#e9a0d0", "#56b4ff", "#ffffff", "#ff8c1a", "#f5e642"),
    key="#f5e642",
    door=("#000000", "#ffffff"),
    beast=("#ff8c1a", "#ffd0a0", "#ffffff"),
    worlds={
        "glacier": ("#000000", "#ffffff", "#cfe9ff"),
        "junction": ("#08001a", "#e6dcff", "#ffffff"),
        "keep": ("#000000", "#ffffff", "#000000"),
        "labyrinth": ("#140800", "#ffe2c2", "#ffffff"),
        "harbour": ("#000a14", "#d0ecff", "#ffffff"),
        "temple": ("#041000", "#e2ffc8", "#ffffff"),
        "citadel": ("#001212", "#fff6b0", "#ffffff"),
    },
    cover=("#5c5c5c", "#ffffff"),
    hover=("#7a7a7a", "#ffffff"),
    pressed="#262626",
    opened="#000000",
    wrong=("#000000", "#ff8c1a"),
    mine="#ffffff",
    face="#f5e642",
    clues=("#56b4ff", "#f5e642", "#ff8c1a", "#ffffff", "#e9a0d0", "#56b4ff", "#f5e642", "#ffffff"),
    field=("#000000", "#161616"),
    block=("#ffffff", "#b0b0b0"),
    snakes=(
        ("#ffffff", "#f5e642"),
        ("#56b4ff", "#56b4ff"),
        ("#f5e642", "#ff8c1a"),
        ("#e9a0d0", "#e9a0d0"),
    ),
    toadstool=("#c060ff", "#ffffff"),
    mouse=("#ffffff", "#ff8c1a"),
    crate=("#ffffff", "#000000"),
    snake_worlds={
        "burrow": ("#000000", "#e0b890", "#000000"),
        "larder": ("#000000", "#cfe9ff", "#000000"),
        "arena": ("#000000", "#fff6b0", "#000000"),
    },
    food=("#ff8c1a", "#ffffff"),
    portals=("#56b4ff", "#f5e642", "#e9a0d0"),
    garden=("#001208", "#d8ffd8", "#ffffff"),
    orchard=("#000000", "#1a1208", "#ffe2c2", "#000000"),
)
