"""The page on which players join a party."""

from collections.abc import Sequence
from functools import partial

from game.core.controls import Control
from game.core.showing import Party, Seat, Way
from game.core.spec import AnySpec
from game.core.words import N_, _, joined
from game.runtime.deal import choose
from game.ui.scenes.menus.way_choices import WayChoices
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL
from game.ui.toolkit.widgets import GAP, ROW, button, chooser, cycled
from systems.render.art import WHITE, faded
from systems.render.rect import Rect

PERSON, COMPUTER, EMPTY = SITTERS = (N_("Person"), N_("Computer"), N_("Empty"))
FEWEST = 2


class PartyScene(GameScreen):
    clicks_focus = False
    """Clicks do not move the focus, so that Enter goes on starting the game."""

    def __init__(self, shell: Shell, spec: AnySpec, way: Way, party: Party) -> None:
        super().__init__(shell, spec)
        self._way, self._party = way, party
        self._choices = WayChoices(shell, self.open_game, way)
        self._sitters = [PERSON, *[COMPUTER] * (len(party.seats) - 1)]
        self.focus = "seat 1"  # So that the arrows, which are that seat's keys, join it.

    @property
    def controls(self) -> Sequence[Control]:
        return [control for control in self.spec.controls if control.player is not None]

    def act(self, action: str) -> None:
        """Pressing one of a seat's own keys joins it."""
        if control := next((c for c in self.controls if c.action == action), None):
            self._join(self.shell.player_of(control))
        else:
            super().act(action)

    def take_key(self, key: str, action: str | None) -> bool:
        """A controller's X takes the seat that has the focus, or else the first that is free."""
        if key == "enter" and self.focus.startswith("seat"):
            self._play()
            return True
        if key == "pad_x":
            free = (n for n, sitter in enumerate(self._sitters) if sitter != PERSON)
            focused = (n for n in range(len(self._sitters)) if self.focus == f"seat {n}")
            self._join(player := next(focused, next(free, 0)))
            self.shell.seat_the_controller(player)
        return key == "pad_x"

    def _join(self, player: int) -> None:
        self._seat(player, PERSON)
        self.shell.sound("select")

    def _seat(self, player: int, sitter: str) -> None:
        """Set who has a seat, and adjust the other seats so that the empty ones come last."""
        self._sitters[player] = sitter
        for other, its in enumerate(self._sitters):
            if other > player and sitter == EMPTY:
                self._sitters[other] = EMPTY
            elif other < player and its == EMPTY != sitter:
                self._sitters[other] = COMPUTER

    def _nudge(self, player: int, step: int) -> None:
        allowed = SITTERS[: player + 1] if player < FEWEST else SITTERS
        self._seat(player, cycled(allowed, self._sitters[player], step))

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _(self._way.title))), 640)
        below = self._choices.height + ROW + 16
        cards = body.trim(bottom=below).columns(len(self._sitters), 16)
        for player, (seat, card) in enumerate(zip(self._party.seats, cards, strict=True)):
            self._compose_seat(page, card, player, seat)
        self._choices.compose(page, body.foot(below).trim(top=16))
        foot = body.foot(ROW)
        line = _("To join, press your own left key, or X on a controller.")
        page.paint.text(line, foot.trim(right=296), SMALL, "muted")
        caps = ["Enter"] if page.focus.startswith(("seat", "play")) else []
        button(
            page, foot.right_end(280), _("Play"), self._play, caps, name="play", primary=bool(caps)
        )
        back_button(page, top, self.shell.back)

    def _compose_seat(self, page: Page, card: Rect, player: int, seat: Seat) -> None:
        paint, room, sitter = page.paint, card.inset(12), self._sitters[player]
        paint.panel(card)
        colour = page.accent if sitter == PERSON else "muted"
        paint.text(_(seat.title), room.top(32), HEADING, colour, "centre")
        middle = room.trim(top=32, bottom=ROW + 2 * GAP + 56)
        tint, side = (
            faded(WHITE, 0.2 if sitter == EMPTY else 1),
            min(middle.height, middle.width, 160),
        )
        paint.picture(f"{seat.head}_portrait", middle.middle(side, side), tint)
        caps = page.bindings.caps(*seat.actions, choice=seat.key, keyboard=True)
        keys = room.trim(bottom=ROW + GAP).foot(56)
        paint.caps(caps, keys.top(32).middle(paint.caps_width(caps), 32), "raised", colour)
        pad = _("or controller {number}").format(number=page.bindings.seats[player] + 1)
        paint.text(pad, keys.foot(24), SMALL, "muted", "centre")
        nudge = partial(self._nudge, player)
        chooser(page, room.foot(ROW), f"seat {player}", _(sitter), nudge)

    def _play(self) -> None:
        people = [sitter == PERSON for sitter in self._sitters if sitter != EMPTY]
        options = {**self._choices.options, **self._party.options(people, self._choices.options)}
        self.shell.play_new(self.spec, choose(self.spec, **options))
