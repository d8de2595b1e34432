"""The window's own actions and their default keys. Each game's actions are in its spec."""

from game.catalog import GAMES
from game.core.controls import MOVES, Control
from game.core.values import replace
from game.core.words import N_

EVERYWHERE = (
    *(
        Control(f"game_{spec.name}", spec.title, (str(number),) if number < 10 else ())
        for number, spec in enumerate(GAMES.values(), 1)
    ),
    Control("next_game", N_("Next game"), ("ctrl+tab",), pad="pad_leftshoulder"),
    Control("menu", N_("Menu"), ("escape",), pad="pad_start"),
    Control("help", N_("Help"), ("f1",), pad="pad_back"),
    Control("fullscreen", N_("Fullscreen"), ("f11", "alt+enter")),
    Control("reload", N_("Reload the pack"), ("f5",)),
    Control("mute", N_("Mute"), ("m", "f8")),
    Control("screenshot", N_("Screenshot"), ("f12",)),
    Control("quit", N_("Quit"), ("ctrl+q",)),
)

CAMERA = (
    Control(
        "zoom_in",
        N_("Zoom in"),
        ("plus", "equal", "shift+plus", "shift+equal", "num_add"),
        pad="pad_righttrigger",
    ),
    Control("zoom_out", N_("Zoom out"), ("minus", "num_subtract"), pad="pad_lefttrigger"),
    Control("pan_up", N_("Pan up"), ("ctrl+up",), pad="pad_look_up"),
    Control("pan_down", N_("Pan down"), ("ctrl+down",), pad="pad_look_down"),
    Control("pan_left", N_("Pan left"), ("ctrl+left",), pad="pad_look_left"),
    Control("pan_right", N_("Pan right"), ("ctrl+right",), pad="pad_look_right"),
    Control("home", N_("Back to the player"), ("home",), pad="pad_rightstick"),
)

OVERLAY = Control("overlay", N_("Odds"), ("o", "f6"), pad="pad_rightshoulder+pad_y")
SPEED = (
    Control("slower", N_("Slower"), ("comma",), pad="pad_rightshoulder+pad_lefttrigger"),
    Control("faster", N_("Faster"), ("period",), pad="pad_rightshoulder+pad_righttrigger"),
)

ON_A_BOARD = (
    Control("pause", N_("Pause"), ("p", "pause")),
    Control("new", N_("New board"), ("f2",)),
    Control("again", N_("Same board"), ("r", "f3")),
    Control("copy", N_("Copy the share code"), ("c", "ctrl+c")),
    Control("hint", N_("Hint"), ("h", "f4"), pad="pad_y"),
    Control("hint_back", N_("A hint's step before"), ("shift+h",)),
    OVERLAY,
    Control("autopilot", N_("Autopilot"), ("f9",), pad="pad_leftstick"),
    *SPEED,
    *CAMERA,
)

IN_A_REPLAY = (
    Control("replay_pause", N_("Pause a replay"), ("p", "pause")),
    *SPEED,
    OVERLAY,
    Control("jump_back", N_("Jump back"), ("pageup",)),
    Control("jump_on", N_("Jump on"), ("pagedown",)),
    Control("take_over", N_("Take over"), ("t",), pad="pad_x"),
)

TRY = Control("try_level", N_("Try a level"), ("t", "f7"), pad="pad_y")
IN_A_TRIAL = (TRY, *(c for c in ON_A_BOARD if c.action == "again"), *CAMERA)
IN_THE_EDITOR = (
    *MOVES,
    *(c for spec in GAMES.values() for c in spec.controls if c.action.startswith("run_")),
    Control("paint", N_("Draw"), ("space", "enter"), pad="pad_a"),
    Control("erase", N_("Erase"), ("delete", "backspace"), pad="pad_x"),
    Control("previous_tool", N_("Previous tool"), ("q", "shift+tab"), pad="pad_lefttrigger"),
    Control("next_tool", N_("Next tool"), ("e", "tab"), pad="pad_righttrigger"),
    Control("edit_undo", N_("Undo an edit"), ("ctrl+z",), pad="pad_b"),
    Control("edit_redo", N_("Redo"), ("ctrl+y", "ctrl+shift+z"), pad="pad_rightshoulder+pad_b"),
    Control("edit_mirror", N_("Mirror"), ("x",)),
    Control("edit_flip", N_("Flip"), ("y",)),
    Control("edit_turn", N_("Turn"), ("r",)),
    Control("edit_copy", N_("Duplicate"), ("ctrl+d",)),
    Control("save", N_("Save"), ("ctrl+s",), pad="pad_rightshoulder+pad_a"),
    TRY,
    *(
        replace(c, pad="pad_leftstick" * (c.action == "hint"))
        for c in ON_A_BOARD
        if c.action in ("hint", "copy")
    ),
    *(replace(c, pad="") if c.action.startswith("zoom") else c for c in CAMERA),
)

IN_MENUS = {
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "tab": "next",
    "shift+tab": "previous",
    "enter": "select",
    "space": "select",
    "escape": "menu",
    "pad_a": "select",
    "pad_b": "menu",
} | {f"pad_{way}": way for way in ("up", "down", "left", "right")}
"""Keys that drive menus whatever the bindings are, so that no setting can lock a player out."""

REPEATING = {"up", "down", "left", "right", "undo", "redo", "edit_undo", "edit_redo"} | {
    c.action for c in CAMERA
} - {"home"}
