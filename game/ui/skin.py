"""How the window looks, sounds and speaks, kept in step with the settings."""

from collections.abc import Callable

from game.packs.pack import Pack
from game.storage.settings import Settings
from game.ui import language
from game.ui.audio import Audio
from game.ui.fonts import Fonts
from game.ui.painter import Painter
from systems.render.art import Art


class Skin:
    def __init__(self, settings: Settings, warn: Callable[[str], None]) -> None:
        self._settings, self._warn = settings, warn
        self._language = ""
        self.wear(Pack())

    def wear(self, pack: Pack) -> None:
        self.art = Art(pack)
        self.painter = Painter(self.art, Fonts())
        self.audio = Audio(pack.sound)
        self.follow_settings()

    def follow_settings(self) -> None:
        display, sound = self._settings["display"], self._settings["sound"]
        self.audio.volume = 0 if sound["mute"] else sound["volume"] / 100
        self.painter.motion = not display["reduced_motion"]
        if display["language"] != self._language:
            self._language = display["language"]
            if problem := language.speak(self._language):
                self._warn(problem)
