"""The gallery of packs: choosing one by its look, and making, sharing or removing one."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from arcade import Texture
from PIL import Image, ImageDraw, ImageOps

from game.core.errors import GridcadeError
from game.core.options import Text
from game.core.words import N_, _, joined, one_line
from game.packs import finding, managing
from game.packs.layer import stamp_of
from game.packs.pack import Pack
from game.ui.input.hotspot import Hotspot
from game.ui.scenes.settings.pack_files import PackFilesScene
from game.ui.scenes.sharing import reveal, save_file
from game.ui.shell import Shell
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL, STRONG
from game.ui.toolkit.theme import title_of
from game.ui.toolkit.widgets import GAP, ROW, Action, Pager, button, face
from systems.render.art import Art, texture_of
from systems.render.rect import Rect

ACROSS, DOWN = 3, 2
LOOK_EVERY = 1.0
NAME = Text("name", N_("Name"), N_("My pack"))
SAMPLE = (
    ("maze/floor maze/player", "maze/floor maze/gem", "maze/floor maze/goal"),
    ("mines/cover mines/flag", "mines/open mines/1", "mines/open mines/mine"),
    ("snake/floor snake/body", "snake/floor_alt snake/head", "snake/floor snake/food"),
)
"""The tiles of a preview, each as its pictures from the bottom up."""


class _Card:
    """One pack in the gallery. Only the pictures of its preview are read."""

    def __init__(self, name: str, path: Path) -> None:
        self.name, self.path, self.stamp = name, path, stamp_of(path)
        self.pack: Pack | None = None
        self.preview: Texture | None = None
        try:
            self.pack = Pack(path, unread=True)
            self.title, self.line = (
                title_of(self.pack),
                self.pack.layers[0].manifest.values.get("author", ""),
            )
            if self.pack.title.casefold() != name.casefold():  # Two copies may have one title.
                self.line = joined((self.line, Path(name).name))
        except GridcadeError as error:
            self.title, self.line = name, str(error).removeprefix(f"{path}: ")


class PacksPanel:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._wait = shell, 0.0
        self._cards: dict[Path, _Card] = {}
        self.pager = Pager[_Card]((), ACROSS * DOWN)

    def update(self, seconds: float) -> None:
        """Follow the packs' folder, which the player may be changing."""
        self._wait -= seconds
        if self._wait > 0:
            return
        self._wait, before, shown = LOOK_EVERY, self._cards, self.pager.shown
        found, in_use = finding.installed(), self._shell.theme.pack.path
        if in_use not in found.values():
            found[str(in_use)] = in_use
        fresh = {
            p: card for p, card in before.items() if card not in shown or card.stamp == stamp_of(p)
        }
        self._cards = {path: fresh.get(path) or _Card(name, path) for name, path in found.items()}
        if self._cards != before:
            is_moved = self._cards.keys() != before.keys()
            number = (
                list(self._cards).index(in_use) // (ACROSS * DOWN)
                if is_moved
                else self.pager.number
            )
            self.pager = Pager(list(self._cards.values()), ACROSS * DOWN, number)
            self._shell.redraw()

    def compose(self, page: Page, room: Rect) -> None:
        if not self._cards:
            self.update(LOOK_EVERY)
        gallery, path = room.trim(bottom=2 * ROW + 20), self._shell.theme.pack.path
        rows = (gallery.row(n, (gallery.height - 12) / DOWN, 12) for n in range(DOWN))
        places = (place for row in rows for place in row.columns(ACROSS, 12))
        has_drawn = False
        for card, place in zip(self.pager.shown, places, strict=False):
            has_drawn |= self._compose_card(
                page, place, card, card.path == path, may_draw=not has_drawn
            )
        line = room.trim(bottom=ROW + GAP).foot(ROW)
        hint = _("To install a pack, drop it on this window.")
        page.paint.text(hint, line.trim(right=168), SMALL, "muted")
        self.pager.compose(page, line.right_end(160))
        offers: dict[str, tuple[str, Action]] = {
            "new pack": (_("New pack…"), self._ask_for_a_name),
            "sheet": (_("See its files"), self._shell.link(PackFilesScene)),
            "folder": (_("Open the folder"), partial(self._open_folder, path)),
        }
        if not finding.is_shipped(path):
            offers["zip"] = (_("Save as a zip"), partial(self._zip, path))
        if path.parent == finding.users_folder():
            offers["remove"] = (_("Remove…"), partial(self._ask_to_remove, path))
        for (name, (label, press)), place in zip(
            offers.items(), room.foot(ROW).columns(5, GAP), strict=False
        ):
            button(page, place, label, press, name=name)

    def _compose_card(
        self, page: Page, rect: Rect, card: _Card, is_used: bool, may_draw: bool
    ) -> bool:
        """True if its preview had to be drawn. That is done for one card a frame."""
        paint, picture, words = (
            page.paint,
            rect.inset(GAP).trim(bottom=48),
            rect.inset(12, GAP).foot(44),
        )
        choose = partial(self._shell.preferences.change, "display", pack=card.name)
        face(page, Hotspot(f"pack {card.name}", rect, choose))
        paint.text(one_line(card.title), words.top(24).trim(right=32), STRONG)
        paint.text(one_line(card.line), words.foot(20), SMALL, "muted" if card.pack else "danger")
        if is_used:
            paint.picture("ui/tick", words.top(24).right_end(24))
        width, height = map(int, picture.pixels(page.scale)[2:])
        is_stale = (
            paint.live and card.pack and not (card.preview and card.preview.size == (width, height))
        )
        if is_stale and card.pack and may_draw:
            card.preview = texture_of(_preview(Art(card.pack, paint.fonts.image), width, height))
            self._shell.redraw()
        if card.preview:
            paint.texture(card.preview, picture)
        return bool(is_stale)

    def _ask_for_a_name(self) -> None:
        def make(values: Mapping[str, Any]) -> None:
            try:
                folder = managing.new(values["name"].strip() or _(NAME.help))
            except GridcadeError as error:
                self._shell.notices.warn(str(error))
                return
            self._shell.preferences.change("display", pack=folder.name)
            self._wait = 0
            line = _("Change a picture in {folder} and save it. The game shows it at once.")
            answers = {_("Open the folder"): partial(reveal, self._shell, folder)}
            self._shell.ask(
                _("Your pack is in use"), line.format(folder=folder), answers, way_out=_("Close")
            )

        self._shell.ask_for(_("New pack"), [NAME], {"name": ""}, make)

    def _open_folder(self, path: Path) -> None:
        """The pack's own folder, if it is the player's to change; or else the one for packs."""
        if finding.is_shipped(path) or not path.is_dir():
            path = finding.users_folder()
            with suppress(OSError):
                path.mkdir(parents=True, exist_ok=True)
        reveal(self._shell, path)

    def _zip(self, path: Path) -> None:
        ending = ".zip" if path.is_dir() else path.suffix
        save_file(self._shell, finding.name_of(path), ending, partial(managing.zipped, path))

    def _ask_to_remove(self, path: Path) -> None:
        def remove() -> None:
            self._shell.preferences.change("display", pack=finding.DEFAULT)
            self._wait = 0
            try:
                self._shell.notices.say(
                    _("It was moved to {path}").format(path=managing.remove(path)), 5
                )
            except GridcadeError as error:
                self._shell.notices.warn(str(error))

        answers = {_("Remove it"): remove}
        self._shell.ask(_("Remove this pack?"), one_line(str(path)), answers, careful=True)


def _preview(art: Art, width: int, height: int) -> Image.Image:
    """A few tiles of each game over the pack's background, beside a panel in its colours."""
    image = Image.new("RGBA", (width, height), art.colour("background"))
    if name := next(
        filter(
            art.has, ("ui/background", "maze/background", "snake/background", "mines/background")
        ),
        None,
    ):
        image.alpha_composite(ImageOps.fit(art.picture(name).image, image.size))
    cell = max(1, min(height * 2 // 7, width // 6))
    left, top = (width - cell * 11 // 2) // 2, (height - 3 * cell) // 2
    for y, x in product(range(3), repeat=2):
        for picture in SAMPLE[y][x].split():
            tall = cell * 2 // 3 if picture == "snake/body" else cell
            at = (left + x * cell, top + y * cell + (cell - tall) // 2)
            image.alpha_composite(art.scaled(picture, cell, tall), at)
    panel, draw = Rect(left + cell * 7 // 2, top, 2 * cell, 3 * cell - 1), ImageDraw.Draw(image)
    bars = (panel.inset(cell / 4).row(n, cell / 2, cell / 6) for n in range(4))
    for rect, colour in zip(
        (panel, *bars), ("panel", "text", "maze", "mines", "snake"), strict=True
    ):
        radius = 0 if art.look.pixel_art else cell // 6
        draw.rounded_rectangle(
            (rect.x, rect.y, rect.right, rect.bottom), radius, art.colour(colour)
        )
    return image
