"""The look that a world of levels gives to a game's boards."""

import esper

from components.looks import InWorld
from game.core.campaign import World
from game.core.spec import AnySpec
from game.runtime.deal import Deal
from game.runtime.simulation import Simulation
from systems.render.art import Art, Artwork, Colour
from systems.render.picture import Drift, Picture, Spray
from systems.world import GAME

MOST_KEPT = 2


class _InWorld:
    """Asks for `maze/garden/wall` in place of `maze/wall`, so that no view knows of worlds."""

    def __init__(self, usual: Artwork, game: str, world: str) -> None:
        self.pixel_art, self.wall_thickness = usual.pixel_art, usual.wall_thickness
        self._usual, self._game, self._world = usual, game, world

    def picture(self, name: str) -> Picture:
        return self._usual.picture(self._renamed(name, "/"))

    def colour(self, name: str) -> Colour:
        return self._usual.colour(self._renamed(name, "_"))

    def spray(self, event: str) -> Spray:
        return self._usual.spray(event)

    def drift(self, place: str) -> Drift:
        return self._usual.drift(place)

    def _renamed(self, name: str, between: str) -> str:
        first, *rest = name.split(between)
        return between.join([first, self._world, *rest]) if first == self._game else name


def _art_in(art: Art, game: str, world: str) -> Art:
    """Only the latest few worlds keep their textures, since the atlas has room for only so many."""
    kept, key = art.of_worlds, (game, world)
    if key not in kept:
        kept[key] = Art(_InWorld(art.look, game, world), art.lettering, art.clock)
    kept[key] = kept.pop(key)
    if len(kept) > MOST_KEPT:
        kept.pop(next(iter(kept))).forget()
    return kept[key]


def world_of(deal: Deal) -> World | None:
    """A level's world. Any other board in an outline has that of its game's shapes, if any."""
    campaign, number = deal.spec.campaign, deal.spec.level_of(deal.tag)
    if campaign and not number and deal.spec.shapes and deal.layout.geometry.mask:
        return next((w for w in campaign.worlds if w.name == deal.spec.shapes.demo.world), None)
    return campaign.world_of(number) if campaign and number else None


def world_now(simulation: Simulation) -> World | None:
    """As `world_of`, for a game that may go from one world to another."""
    simulation.enter()
    campaign, now = simulation.deal.spec.campaign, esper.try_component(GAME, InWorld)
    if campaign and now:
        return next((world for world in campaign.worlds if world.name == now.name), None)
    return world_of(simulation.deal)


def art_for(art: Art, simulation: Simulation, otherwise: str = "") -> Art:
    name = world.name if (world := world_now(simulation)) else otherwise
    return _art_in(art, simulation.deal.spec.name, name) if name else art


def accent_of(spec: AnySpec, world: World | None) -> str:
    return f"{spec.name}_{world.name}" if world and world.name else spec.name
