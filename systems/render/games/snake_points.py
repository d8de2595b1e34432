"""The numbers that Snake shows on its board: points as they are scored, the combo, and seats."""

import math
from collections.abc import Iterator
from functools import partial

import esper
from arcade import Texture

from components.grid import UP, Cell, Direction, Point
from components.snake import Snake
from components.twists import Arcade
from systems.render.art import WHITE, faded
from systems.render.effects import Afterimage, soar
from systems.render.view import BoardView
from systems.snake.arcade import multiplier
from systems.world import GAME, playing, the

COMBO_HIDES_SECONDS = 0.55
"""How long the combo gives way to the points that have just been scored."""


class SnakePoints:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._scores = {entity: snake.score for entity, snake in esper.get_component(Snake)}
        self.scored_at: list[Cell] = []
        """Where anything has scored since the last frame."""
        self._fed_at = dict.fromkeys(self._scores, -math.inf)

    def combo_tags(self) -> Iterator[Texture]:
        return map(self._combo_tag, range(2, the(Arcade).most_combo + 1))

    def _combo_tag(self, combo: int) -> Texture:
        return self._label(f"×{combo}", "points", self._view.camera.cell * 3 // 4)

    def since_scoring(self, snake: int) -> float:
        """The seconds since a snake last scored."""
        return self._view.time - self._fed_at[snake]

    def put_seat(self, number: int, head: Cell) -> None:
        (x, y), cell = head, self._view.camera.cell
        tag = self._label(str(number), "points", cell * 3 // 2)
        top = y - 0.7 if y else y + 1.7
        self._view.actors.put(tag, (x + 0.5) * cell - tag.width // 2, top * cell - tag.height // 2)

    def raise_gain(self, snake: int, score: int, head: Cell, heading: Direction) -> None:
        view, gain, self._scores[snake] = self._view, score - self._scores[snake], score
        if gain and self.scored_at and view.frame.motion:
            x, y = min(self.scored_at, key=lambda cell: math.dist(cell, head))
            text = partial(self._label, f"{gain:+}", "points" if gain > 0 else "danger")
            # It rises beside a snake that is going up, which would otherwise run into it.
            aside = (1 if x < view.board.width - 1 else -1) * (heading == UP)
            view.afterimages.showing.append(Afterimage(text, (x + aside, max(y, 2)), soar, 0.8))
            self._fed_at[snake] = view.time

    def put_combo(self, head: Point) -> None:
        """Show a combo beside the head, where the player is looking. It fades as it runs out."""
        view, arcade = self._view, esper.try_component(GAME, Arcade)
        is_hidden = min(map(self.since_scoring, self._scores)) < COMBO_HIDES_SECONDS
        if arcade and arcade.combo > 1 and multiplier() and playing() and not is_hidden:
            cell, (x, y) = view.camera.cell, head
            tag = self._combo_tag(arcade.combo)
            x += 1.45 if x < view.board.width - 2 else -0.45
            y += -0.35 if y >= 1 else 1.35
            left, top = round(x * cell - tag.width / 2), round(y * cell - tag.height / 2)
            view.actors.put(tag, left, top, faded(WHITE, 0.35 + arcade.combo_moves / 8))

    def _label(self, text: str, colour: str, cell: int) -> Texture:
        size = max(round(14 * self._view.camera.scale), cell * 4 // 5)
        outline = "outline" if colour == "points" else "background"
        return self._view.art.label(text, colour, size, outline)
