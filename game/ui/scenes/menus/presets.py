"""Setting up a way to play: its options, and then a size of board or who is playing."""

from collections.abc import Sequence
from functools import partial

from game.core.controls import Control
from game.core.options import Choice, Number, Setup, Several
from game.core.showing import Party, Seat, Way
from game.core.spec import AnySpec
from game.core.words import N_, _
from game.runtime.deal import choose
from game.ui.play.open_game import OpenGame
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.labels import joined, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, HEADING, SMALL
from game.ui.toolkit.widgets import (
    GAP,
    ROW,
    back_button,
    button,
    chips,
    chooser,
    cycled,
    dialog,
    figure_row,
    screen,
)
from systems.render.art import WHITE, faded
from systems.render.rect import Rect

CHIPS = 88


class WayChoices:
    def __init__(self, shell: Shell, open_game: OpenGame, way: Way) -> None:
        self.options = dict(way.options)
        self.shell, self._way = shell, way
        self._asked = [option for option in open_game.spec.options if option.name in way.choices]
        self._heights = [CHIPS if isinstance(option, Several) else ROW for option in self._asked]
        self.height = sum(height + 16 for height in self._heights)
        for option in self._asked:  # The mix that was played last.
            if isinstance(option, Several) and (last := getattr(open_game.setup, option.name)):
                self.options[option.name] = last

    def compose(self, page: Page, room: Rect) -> None:
        for option, height in zip(self._asked, self._heights, strict=True):
            row, value = room.top(height), self.options[option.name]
            if isinstance(option, Several):
                chips(page, row, option, value, partial(self._mix, option))
            elif isinstance(option, Choice):
                page.paint.text(_(option.label), row, BODY, "muted")
                nudge = partial(self._nudge, option)
                chooser(page, row.right_end(280), option.name, value_label(value), nudge)
            room = room.trim(top=height + 16)

    def _nudge(self, option: Choice, step: int) -> None:
        values = [value for value in option.values if value not in self._way.without]
        self.options[option.name] = cycled(values, self.options[option.name], step)

    def _mix(self, option: Several, chosen: tuple[str, ...]) -> None:
        if chosen or not self._way.options[option.name]:
            self.options[option.name] = chosen
        else:
            self.shell.notices.say(_("Keep at least one: switch another on first."))


class PresetsScene(GameScreen):
    overlay = True

    def __init__(self, shell: Shell, spec: AnySpec, way: Way) -> None:
        super().__init__(shell, spec)
        self._way = way
        self._boards = way.boards or {name: {"preset": name} for name in spec.presets}
        self._choices, self.focus = WayChoices(shell, self.open_game, way), next(iter(self._boards))

    def compose(self, page: Page) -> None:
        height = 28 + self._choices.height + len(self._boards) * (ROW + GAP) + ROW
        room = dialog(page, _(self._way.title), 720 if self._way.choices else 640, height)
        lines = (self._way.lines.get(str(value)) for value in self._choices.options.values())
        line = next(filter(None, lines), self._way.line)
        page.paint.text(_(line), room.trim(top=-12).top(24), SMALL, "muted")
        self._choices.compose(page, room.trim(top=28))
        room = room.trim(top=28 + self._choices.height)
        for number, (name, options) in enumerate(self._boards.items()):
            row = room.row(number, ROW, GAP)
            setup = choose(self.spec, **{**self._choices.options, **options})
            label, play = self._label(name, setup), partial(self._play, setup)
            button(page, row.trim(right=200), label, play, name=name, align="left")
            figure_row(page, row.right_end(176), _("Best"), self.open_game.progress.best(setup))
        button(page, room.foot(ROW).trim(right=200), _("Back"), self.shell.back)

    def _label(self, name: str, setup: Setup) -> str:
        spec = self.spec
        values = self._boards[name] if self._way.boards else spec.presets[name]
        more = (
            f"{_(o.label)} {values[o.name]}"
            for o in spec.options
            if isinstance(o, Number) and o.name in values
        )
        return joined((value_label(name), f"{setup.width}×{setup.height}", *more))

    def _play(self, setup: Setup) -> None:
        if self.open_game.confirm_replacing(repr(setup)):
            self.shell.play(self.spec, setup)


def open_way(shell: Shell, spec: AnySpec, way: Way) -> None:
    """Open the page for a way to play. One that leaves nothing to choose starts at once."""
    if way.party:
        shell.open(PartyScene(shell, spec, way, way.party))
    elif way.choices or len(way.boards) != 1:
        shell.open(PresetsScene(shell, spec, way))
    elif shell.open_games[spec.name].confirm_replacing(way.title):
        shell.play(spec, choose(spec, **way.options, **next(iter(way.boards.values()))))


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
        caps = ["Enter"] * page.focus.startswith(("seat", "play"))
        button(page, foot.right_end(280), _("Play"), self._play, caps, name="play")
        back_button(page, top, self.shell.back)

    def _compose_seat(self, page: Page, card: Rect, player: int, seat: Seat) -> None:
        paint, room, sitter = page.paint, card.inset(12), self._sitters[player]
        paint.panel(card)
        colour = page.accent if sitter == PERSON else "muted"
        paint.text(_(seat.title), room.top(32), HEADING, colour, "centre")
        middle = room.trim(top=32, bottom=ROW + 2 * GAP + 56)
        tint, side = faded(WHITE, 0.2 if sitter == EMPTY else 1), paint.whole(44)
        body = middle.middle(3 * side, side)
        for piece in range(2):
            stretch = Rect(body.x + piece * side, body.y, side, side).inset(0, side / 7)
            paint.picture(seat.body, stretch, tint)
        paint.picture(seat.head, body.right_end(side).moved(-side / 4, 0).inset(-side / 4), tint)
        caps = page.bindings.caps(*seat.actions, choice=seat.key, keyboard=True)
        keys = room.trim(bottom=ROW + GAP).foot(56)
        paint.caps(caps, keys.top(32).middle(paint.caps_width(caps), 32), "raised", colour)
        pad = _("or controller {number}").format(number=page.bindings.seats[player] + 1)
        paint.text(pad, keys.foot(24), SMALL, "muted", "centre")
        nudge = partial(self._nudge, player)
        chooser(page, room.foot(ROW), f"seat {player}", _(sitter), nudge)

    def _play(self) -> None:
        people = [sitter == PERSON for sitter in self._sitters if sitter != EMPTY]
        options = {**self._choices.options, **self._party.options(people)}
        if self.open_game.confirm_replacing("party"):
            self.shell.play(self.spec, choose(self.spec, **options))
