"""Keys by name, such as `f2` or `ctrl+shift+tab`."""

import re
import sys

from pyglet.window import key

CTRL = key.MOD_CTRL | (key.MOD_COMMAND if sys.platform == "darwin" else 0)
ALT = key.MOD_ALT | (key.MOD_OPTION if sys.platform == "darwin" else 0)

COMMAND_KEYS = (key.LCOMMAND, key.RCOMMAND)
CTRL_KEYS = (key.LCTRL, key.RCTRL, *(COMMAND_KEYS if sys.platform == "darwin" else ()))

_MODIFIERS = (("ctrl", CTRL), ("alt", ALT), ("shift", key.MOD_SHIFT))
_MODIFIER_KEYS = {
    *range(key.LSHIFT, key.RWINDOWS + 1),
    *(key.LCOMMAND, key.RCOMMAND, key.LOPTION, key.ROPTION, key.NUMLOCK, key.FUNCTION),
}
_ALIASES = {"return": "enter", "num_enter": "enter"} | {
    f"num_{name}": name for name in ("up", "down", "left", "right", "home", "insert")
}
if sys.platform == "linux":
    _ALIASES["key23"] = "tab"  # With Shift, X11 gives Tab a symbol that pyglet does not know.
_NOT_TEXT = {"up", "down", "left", "right", "tab", "enter", "escape", "pageup", "pagedown"}
_CAPS = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "equal": "=",
    "plus": "+",
    "minus": "−",
    "comma": ",",
    "period": ".",
    "slash": "/",
    "ampersand": "&",
    "doublequote": '"',
    "num_add": "Num +",
    "num_subtract": "Num −",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "pad_leftshoulder": "LB",
    "pad_rightshoulder": "RB",
    "pad_lefttrigger": "LT",
    "pad_righttrigger": "RT",
    "pad_leftstick": "L3",
    "pad_rightstick": "R3",
    **{f"pad_look_{way}": "RS" for way in ("up", "down", "left", "right")},
    "ctrl": "Cmd" if sys.platform == "darwin" else "Ctrl",
}


def name(symbol: int, modifiers: int) -> str | None:
    """A key press's name, or None for a modifier alone. Caps Lock and Num Lock are ignored."""
    if symbol in _MODIFIER_KEYS:
        return None
    base = key.symbol_string(symbol).lower().lstrip("_")
    if base.startswith("user_key"):  # A key that pyglet knows only by its place on the keyboard.
        base = f"key{symbol >> 32}"
    held = [modifier for modifier, bits in _MODIFIERS if modifiers & bits]
    return "+".join([*held, _ALIASES.get(base, base)])


def base(name: str) -> str:
    return name.rpartition("+")[2]


def has_no_name(name: str) -> bool:
    """Whether pyglet knows a key only by its number, as it does a Cyrillic letter."""
    return re.fullmatch(r"key\d+", base(name)) is not None


def changes_with_shift(symbol: int) -> bool:
    """Whether a key can go down as one symbol and come up as another, as 1 and ! do."""
    return key.SPACE < symbol <= key.ASCIITILDE and not key.A <= symbol <= key.Z


def caps(name: str) -> list[str]:
    """What is printed on the keys to press."""
    if name == "ctrl+tab":  # On a Mac, Ctrl and Cmd are taken alike, but Cmd+Tab is the system's.
        return ["Ctrl", "Tab"]
    parts = (part if part in _CAPS else part.removeprefix("pad_") for part in name.split("+"))
    return [_CAPS.get(part, part.replace("_", " ").title()) for part in parts]


def parse(text: str) -> str | None:
    """Turn a key as a person might write it, such as `Ctrl + Z`, into its name, or else None."""
    *held, last = re.split(r"\+(?=.)", text.lower().replace(" ", ""))
    held = [{"control": "ctrl", "cmd": "ctrl", "option": "alt"}.get(name, name) for name in held]
    if len(last) == 1:
        last = key.symbol_string(ord(last)).lower().lstrip("_")
    last = (_ALIASES | {"esc": "escape", "del": "delete"}).get(last, last)
    known = hasattr(key, last.upper()) or hasattr(key, f"_{last}") or re.fullmatch(r"key\d+", last)
    modifiers = [modifier for modifier, _ in _MODIFIERS if modifier in held]
    return "+".join([*modifiers, last]) if known and len(modifiers) == len(held) else None


def is_text(name: str) -> bool:
    """Whether a key, with its modifiers, types a character."""
    if name.startswith("pad_") or "ctrl+" in name or "alt+" in name:
        return False
    return base(name) not in _NOT_TEXT and not re.fullmatch(r"f\d+", base(name))
