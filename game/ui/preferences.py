"""Every setting, by its section of the settings file."""

from game.catalog import GAMES
from game.core.options import Choice, Number, Setting, Switch, Text
from game.core.words import N_
from game.packs.finding import DEFAULT
from game.ui.bindings import CONTROLS, Keys

LARGEST_WINDOW = 16384
LANGUAGES = (N_("auto"), "en", "zh_CN")

DISPLAY = (
    Setting(Switch("fullscreen", N_("Fullscreen"), ""), False),
    Setting(
        Number("width", N_("Width"), "Of the window; 0 suits the screen.", 0, LARGEST_WINDOW), 0
    ),
    Setting(Number("height", N_("Height"), "", 0, LARGEST_WINDOW), 0),
    Setting(Number("scale", N_("Interface scale"), "Percent.", 70, 150), 100, step=10),
    Setting(Text("pack", N_("Pack"), "A name from `gridcade pack list`, or a path."), DEFAULT),
    Setting(Choice("language", N_("Language"), "", LANGUAGES), "auto"),
    Setting(Switch("reduced_motion", N_("Reduced motion"), ""), False),
)
SOUND = (
    Setting(Number("volume", N_("Volume"), "Percent.", 0, 100), 80, step=5),
    Setting(Switch("mute", N_("Mute"), ""), False),
)
KEYS = tuple(
    Setting(Keys(action, control.label, ""), control.keys) for action, control in CONTROLS.items()
)

OF_GAMES = {name: spec.settings for name, spec in GAMES.items() if spec.settings}
SECTIONS = {"display": DISPLAY, "sound": SOUND, **OF_GAMES, "keys": KEYS}
