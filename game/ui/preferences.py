"""Every setting, by its section of the settings file."""

from game.catalog import GAMES
from game.core.options import Number, Setting, Switch
from game.core.words import N_

LARGEST_WINDOW = 16384

DISPLAY = (
    Setting(Switch("fullscreen", N_("Fullscreen"), ""), False),
    Setting(
        Number("width", N_("Width"), "Of the window; 0 suits the screen.", 0, LARGEST_WINDOW), 0
    ),
    Setting(Number("height", N_("Height"), "", 0, LARGEST_WINDOW), 0),
)

SECTIONS = {"display": DISPLAY} | {
    name: spec.settings for name, spec in GAMES.items() if spec.settings
}
