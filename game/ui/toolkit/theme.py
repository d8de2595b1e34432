"""`Theme`: the art, fonts, sound and language, kept in step with the settings and pack files."""

from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.words import N_, _, one_line
from game.packs.finding import find
from game.packs.pack import Pack
from game.packs.watcher import Loading, Watcher
from game.storage.settings import Settings
from game.ui.platform import language
from game.ui.sound.audio import Audio
from game.ui.toolkit.fonts import Fonts
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.painter import Painter
from systems.render.art import Art

MOST_NOTICES = 3
"""How many of a pack's problems to show. `gridcade pack check` lists them all."""
SHIPPED_TITLES = (N_("Meadow"), N_("Midnight"), N_("Classic"), N_("Contrast"))


def title_of(pack: Pack) -> str:
    return _(pack.title) if pack.title in SHIPPED_TITLES else pack.title


class Theme:
    art: Art
    painter: Painter

    def __init__(self, settings: Settings, notices: Notices) -> None:
        self._settings, self._notices = settings, notices
        self._language: str | None = None
        self._chosen: str | None = None
        self._watcher: Watcher | None = None
        self._loading: Loading | None = None
        self._reported: list[str] = []
        self.audio = Audio(lambda name: self.pack.sound(name))
        self.follow_settings()

    def follow_settings(self, is_picked: bool = False) -> None:
        """`is_picked` tries the pack again even if it is the same one, which may have failed."""
        display = self._settings["display"]
        if display["language"] != self._language:
            self._language = display["language"]
            if problem := language.switch_to(self._language, getattr(self, "pack", None)):
                self._notices.warn(problem)
        if is_picked or display["pack"] != self._chosen:
            self._chosen = display["pack"]
            try:
                self._change_to(Pack(find(display["pack"]), unread=True))
            except GridcadeError as error:
                self.use_pack(Pack())
                self._notices.warn(_("Using the default pack. {cause}").format(cause=error))
        self._apply_settings()

    def _change_to(self, pack: Pack) -> None:
        """Switch packs. While a large one loads, the old one shows, or at launch the default."""
        if not pack.is_large:
            self.use_pack(complete(pack.reading()))
            return
        self.use_pack(Pack() if self._watcher is None else self.pack)
        self._loading = Loading(pack)

    @property
    def title(self) -> str:
        """The title of the chosen pack, even while it is being read."""
        return title_of((self._loading or self).pack)

    def use_pack(self, pack: Pack) -> None:
        self._stop_reading()
        self._watcher = Watcher(pack, self._notices.warn)
        self._build_art(pack)

    def _build_art(self, pack: Pack) -> None:
        self._notices.withdraw(self._reported)
        self.pack, self._reported = pack, []
        if hasattr(self, "painter"):
            self._forget_textures()
        language.switch_to(self._settings["display"]["language"], pack)
        fonts = Fonts(*pack.fonts(), pack.has_rounded_font)
        self.art = Art(pack, fonts.image)
        self.painter = Painter(self.art, fonts)
        self._apply_settings()

    def _forget_textures(self) -> None:
        self.art.forget()
        self.painter.fonts.texture.cache_clear()

    def _apply_settings(self) -> None:
        sound = self._settings["sound"]
        self.painter.kept.clear()
        self.audio.set_volume(
            *(0 if sound["mute"] else sound[n] / 100 for n in ("volume", "music"))
        )
        self.painter.motion = not self._settings["display"]["reduced_motion"]

    def update(self, seconds: float, is_awake: bool = True) -> bool:
        """Take up a reloaded pack, and report its problems. True if the look has changed."""
        if (loading := self._loading) and loading.done:
            self.use_pack(loading.pack)
            self._notices.say(_("Pack: {name}").format(name=one_line(self.title)))
            return True
        if loading:
            self._tell_progress(loading.progress)
        newest = self._watcher.pack if self._watcher else self.pack
        if changed := newest is not self.pack:
            self._build_art(newest)
        for problem in list(dict.fromkeys(map(str, self.pack.problems)))[:MOST_NOTICES]:
            if problem not in self._reported:
                self._reported.append(problem)
                self._notices.warn(problem)
        if not self.painter.motion:
            self.art.clock.now = self.art.clock.liveliness = 0
        return self.art.clock.advance(seconds, is_awake and self.painter.motion) or changed

    def _tell_progress(self, share: float) -> None:
        """Show how much of the pack has been read, behind any other notice so as to hide none."""
        text = _("Reading the pack {name}: {share:.0%}").format(
            name=one_line(self.title), share=share
        )
        self._notices.progress = (text, share)

    def reload(self) -> None:
        self._notices.say(_("Pack reloaded"))
        if self._watcher:
            self._watcher.reload()

    def close(self) -> None:
        self._stop_reading()
        self._forget_textures()
        self.audio.close()

    def _stop_reading(self) -> None:
        if self._loading:
            self._loading.stop()
            self._loading = self._notices.progress = None
        if self._watcher:
            self._watcher.stop()
