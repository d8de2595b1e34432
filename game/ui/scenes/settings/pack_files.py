"""Every picture and sound of the pack in use, with its file's name and the pack it came from."""

from functools import partial

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.words import _, joined, one_line
from game.formats.files import in_order
from game.packs import managing
from game.packs.finding import is_shipped
from game.packs.layer import PackLayer
from game.packs.names import asset_names, optional_names
from game.packs.pack import Pack
from game.ui.input.hotspot import Hotspot
from game.ui.shell import Screen, Shell
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, ROW, Pager, button, face, tabs
from systems.render.rect import Rect

ACROSS, DOWN = 7, 4


class PackFilesScene(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._folders = (*GAMES, "ui", "particles", "sounds", "music")
        self._chosen = ""
        self._show(self._folders[0])

    @property
    def music(self) -> str:
        is_music = self._chosen.startswith("music/")
        return _stem(self._chosen).removeprefix("music/") if is_music else ""

    def _show(self, folder: str, number: int = 0) -> None:
        """List a folder: the pack's own files first, and last those that no pack has."""
        if not self._chosen.startswith(f"{folder}/"):
            self._chosen = ""
        self._folder, self._pack = folder, self.shell.theme.pack
        pack = self._pack
        keys = {
            *asset_names(),
            *optional_names(),
            *(k for each in pack.layers for k in each.assets()),
        }
        having = {key: _layer_of(pack, key) for key in keys if key.startswith(f"{folder}/")}

        def rank(key: str) -> tuple[object, ...]:
            return (
                key not in pack.layers[0].files,
                having[key] is None,
                key.count("/"),
                in_order(key),
            )

        self._pager = Pager(
            [(key, having[key]) for key in sorted(having, key=rank)], ACROSS * DOWN, number
        )

    def update(self, seconds: float) -> None:
        if self._pack is not self.shell.theme.pack:
            self._show(self._folder, self._pager.number)

    def turn_page(self, step: int) -> None:
        self._pager.turn(step)

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((one_line(self.shell.theme.title), _("Files"))))
        folders = {f"{name}/": partial(self._show, name) for name in self._folders}
        tabs(page, body.top(ROW), folders, f"{self._folder}/")
        room = body.trim(top=ROW + 12, bottom=ROW + 16)
        rows = (room.row(n, (room.height + GAP) / DOWN - GAP, GAP) for n in range(DOWN))
        places = (place for row in rows for place in row.columns(ACROSS, GAP))
        for (key, layer), place in zip(self._pager.shown, places, strict=False):
            self._compose_file(page, place, key, layer)
        self._compose_chosen(page, body.foot(ROW + 4))
        self._pager.compose(page, top.trim(right=144).right_end(160))
        back_button(page, top, self.shell.back)

    def _compose_file(self, page: Page, rect: Rect, key: str, layer: PackLayer | None) -> None:
        paint, name, room = page.paint, _stem(key), rect.inset(GAP).trim(bottom=38)
        face(
            page,
            Hotspot(key, rect, partial(self._choose, key)),
            "hover" if key == self._chosen else "panel",
        )
        if layer and key.endswith(".png"):
            width, height = paint.art.picture(name).image.size
            scale = min(room.width / width, room.height / height)
            paint.box(spot := room.middle(width * scale, height * scale), "raised", 0)
            paint.picture(name, spot)
        else:
            paint.text(
                "♪" if layer else "–", room, HEADING, page.accent if layer else "muted", "centre"
            )
        words, is_own = rect.inset(2, 4).foot(38), layer is self._pack.layers[0]
        label = name.partition("/")[2]
        if paint.width(label, SMALL_BOLD) > words.width:
            # Names that are alike differ at their ends.
            label = "…" + label[-paint.most(label[::-1], words.width - 20, SMALL_BOLD) :]
        paint.text(label, words.top(20), SMALL_BOLD, align="centre")
        source = one_line(layer.title) if layer else _("none")
        paint.text(source, words.foot(18), SMALL, page.accent if is_own else "muted", "centre")

    def _compose_chosen(self, page: Page, rect: Rect) -> None:
        paint, key = page.paint, self._chosen
        if not key:
            paint.text(
                _("Choose a file to hear it, or to copy it into your pack."), rect, SMALL, "muted"
            )
            return
        words, layer = rect.trim(right=256), _layer_of(self._pack, key)
        name, line = (
            key.replace(".wav", ".ogg"),
            _("No pack has this. Save a file of this name in yours."),
        )
        if layer:
            source = self._pack.source(_stem(key)) if key.endswith(".png") else None
            name = layer.files[key].name if key in layer.files else key
            line = one_line(layer.where(f"{source[1]}.png" if source else key))
        paint.text(name, words.top(24), STRONG)
        paint.text(line, words.foot(20), SMALL, "muted")
        is_own = key in self._pack.layers[0].files and not is_shipped(self._pack.path)
        if not is_own and (layer or key.endswith(".png")):
            label = _("Copy it into my pack") if layer else _("Start from a template")
            button(page, rect.right_end(240).middle(240, ROW), label, self._copy, name="copy")

    def _choose(self, key: str) -> None:
        self._chosen = key
        if key.startswith("sounds/"):
            self.shell.sound(_stem(key).removeprefix("sounds/"))

    def _copy(self) -> None:
        try:
            (path,) = managing.add(self._pack.path, [self._chosen])
        except GridcadeError as error:
            self.shell.notices.say(str(error), 5)
        else:
            self.shell.notices.say(_("Saved: {path}").format(path=path), 5)


def _stem(key: str) -> str:
    return key.rpartition(".")[0]


def _layer_of(pack: Pack, key: str) -> PackLayer | None:
    if key.endswith("_joined.png") or not key.endswith(".png"):
        return next((layer for layer in pack.layers if key in layer.keys), None)
    source = pack.source(_stem(key))
    return source[0] if source else None
