"""Textures that move. Each changes its pixels in the atlas, so no sprite has to be touched."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import arcade
from arcade import Texture
from arcade.hitbox import algo_bounding_box
from arcade.texture_atlas import TextureAtlasBase
from PIL import Image

from systems.render.picture import Picture

EASE_SECONDS = 1.5
AMBIENT_MS = 30
MOST_KEPT_PIXELS = 2**20
"""How much of its frames one texture keeps. Past this, each is made again when it comes round."""


@dataclass
class AnimationClock:
    now: float = 0
    """In milliseconds. It stands at 0 under reduced motion, and when the program is at rest."""
    due: float = math.inf
    """When something that was drawn on the last frame will next change."""
    liveliness: float = 0
    """How much of their movement things have that move by themselves. It eases to 0 at rest."""

    def advance(self, seconds: float, is_awake: bool) -> bool:
        """Move on by a frame. True if something that is on the screen has changed."""
        before = self.liveliness
        self.liveliness = min(max(before + seconds / EASE_SECONDS * (1 if is_awake else -1), 0), 1)
        self.now = self.now + 1000 * seconds if self.liveliness else 0
        has_stopped = bool(before) and not self.liveliness and self.due < math.inf
        return has_stopped or self.now >= self.due

    def keep_moving(self) -> None:
        """Ask for another frame soon, for something that moves smoothly by itself."""
        self.due = min(self.due, self.now + AMBIENT_MS)


class MovingTexture(Texture):
    def __init__(
        self,
        image: Image.Image,
        name: str,
        make: Callable[[], Image.Image],
        pictures: Sequence[Picture],
        clock: AnimationClock,
    ) -> None:
        """`make` draws it as it is now, from `pictures`. `image` is what that has just given."""
        super().__init__(image, hash=name, hit_box_algorithm=algo_bounding_box)
        self._make, self._pictures, self._clock = make, pictures, clock
        self._frames = self._frames_now()
        self._kept = {self._frames: image}

    def _frames_now(self) -> tuple[int, ...]:
        return tuple(picture.frame_at(self._clock.now) for picture in self._pictures)

    def catch_up(self, atlas: TextureAtlasBase) -> bool:
        """Show the current frame. True if that has changed its pixels."""
        clock, frames = self._clock, self._frames_now()
        clock.due = min(clock.due, *(each.next_change(clock.now) for each in self._pictures))
        if frames == self._frames:
            return False
        self._frames, self.image = frames, self._kept.get(frames) or self._make()
        if len(self._kept) * self.width * self.height < MOST_KEPT_PIXELS:
            self._kept[frames] = self.image
        if atlas.has_texture(self):
            atlas.update_texture_image(self)
        return True


def animate(textures: Iterable[MovingTexture], atlas: TextureAtlasBase | None = None) -> bool:
    """Bring the textures that are about to be drawn up to date. True if any has changed."""
    atlas = atlas or arcade.get_window().ctx.default_atlas
    return sum(texture.catch_up(atlas) for texture in set(textures)) > 0
