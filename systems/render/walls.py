"""Walls that lie between cells."""

from collections.abc import Callable

from arcade import Texture

from components.grid import DOWN, LEFT, RIGHT, UP, Cell
from systems.render.art import Art, Band, band_width
from systems.render.camera import Camera


def post(
    art: Art, camera: Camera, picture: str, sides: Callable[[Cell], int], corner: Cell
) -> Texture:
    """The walls that meet at a cell's top-left corner."""
    x, y = corner
    here, left, above, across = map(sides, ((x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)))
    arms = (
        UP * bool(above & LEFT or across & RIGHT)
        | DOWN * bool(here & LEFT or left & RIGHT)
        | LEFT * bool(left & UP or across & DOWN)
        | RIGHT * bool(here & UP or above & DOWN)
    )
    size = camera.cell
    thickness = min(band_width(size, art.look.wall_thickness), 2 * camera.frame - size % 2)
    return art.tile(size, Band(picture, arms, thickness))
