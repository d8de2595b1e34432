"""The definition of every setting, by section, and `Preferences`, which reads and changes them."""

from collections.abc import Callable, Mapping
from typing import Any

from game.catalog import BUILT_IN, GAMES, plug_ins
from game.core.options import Choice, Number, Setting, Switch, Text
from game.core.values import replace
from game.core.words import N_, language_code
from game.packs.finding import DEFAULT, FIRST_DEFAULT
from game.packs.names import LOCALE
from game.printing import choices
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.input.bindings import CONTROLS, Keys

LARGEST_WINDOW = 16384
LANGUAGES = (N_("auto"), "en", "zh_CN")


class Language(Choice):
    """Besides ours, any language's code will do, since a pack may bring it."""

    def read(self, value: object) -> Any:
        is_a_code = LOCALE.fullmatch(f"locale/{str(value).lower()}.po")
        return language_code(str(value)) if is_a_code else super().read(value)


DISPLAY = (
    Setting(Switch("fullscreen", N_("Fullscreen"), ""), False),
    Setting(
        Number("width", N_("Width"), "Of the window; 0 suits the screen.", 0, LARGEST_WINDOW), 0
    ),
    Setting(Number("height", N_("Height"), "", 0, LARGEST_WINDOW), 0),
    Setting(Number("scale", N_("Interface scale"), "Percent.", 70, 150), 100, step=10),
    Setting(Text("pack", N_("Pack"), "A name from `gridcade pack list`, or a path."), DEFAULT),
    Setting(
        Language("language", N_("Language"), "Or one that the pack brings.", LANGUAGES), "auto"
    ),
    Setting(Switch("reduced_motion", N_("Reduced motion"), ""), False),
)
HAS_SEEN_MEADOW = Setting(Switch("has_seen_meadow", "has_seen_meadow", ""), False, is_listed=False)
"""Whether a player who had the first default pack has been offered the present one."""
SOUND = (
    Setting(Number("volume", N_("Volume"), "Percent.", 0, 100), 80, step=5),
    Setting(Number("music", N_("Music"), "Percent.", 0, 100), 50, step=5),
    Setting(Switch("mute", N_("Mute"), ""), False),
)
PLAY = (
    Setting(
        Switch("quick_restart", N_("Restart without asking"), "Even in the middle of a game."),
        False,
    ),
)
_OURS = {control.action for name in BUILT_IN for control in GAMES[name].controls}
_ADDED = {f"game_{spec.name}" for spec in plug_ins()}
_ADDED |= {control.action for spec in plug_ins() for control in spec.controls} - _OURS
KEYS = tuple(
    Setting(Keys(action, control.label, ""), control.keys, is_listed=action not in _ADDED)
    for action, control in CONTROLS.items()
)
OF_GAMES = {
    name: tuple(replace(setting, is_listed=name in BUILT_IN) for setting in spec.settings)
    for name, spec in GAMES.items()
    if spec.settings
}
PRINT = tuple(
    replace(setting, is_listed=False)
    for spec in [spec for spec in GAMES.values() if spec.printing][:1]
    for setting in (*choices.for_boards(spec), *choices.PAGE, choices.NAMES)
)
"""What was last chosen on the Print page."""

SECTIONS = {
    "display": (*DISPLAY, HAS_SEEN_MEADOW),
    "sound": SOUND,
    "play": PLAY,
    "print": PRINT,
    **OF_GAMES,
    "keys": KEYS,
}


class Preferences:
    """The settings as scenes see them: a change takes effect at once, and is remembered."""

    def __init__(
        self, settings: Settings, store: Store, apply: Callable[[Mapping[str, object]], None]
    ) -> None:
        self._settings, self._store, self._apply = settings, store, apply

    def __getitem__(self, section: str) -> Mapping[str, Any]:
        return self._settings.values.get(section, {})

    @property
    def may_offer_the_new_look(self) -> bool:
        display = self["display"]
        return display["pack"] == FIRST_DEFAULT and not display["has_seen_meadow"]

    def change(self, section: str, **values: object) -> None:
        if values.get("pack") == FIRST_DEFAULT:  # It has been chosen in full view of the others.
            values["has_seen_meadow"] = True
        self._store.run(self._settings.change(section, **values))
        self._apply(values)
