"""Bringing twists into play, and serving food with or without them."""

import esper

from components.twists import ApplesEaten, Twist, Twists
from systems.snake.food import serve_food
from systems.snake.twists.hunter import release_hunter
from systems.snake.twists.ice import lay_ice
from systems.snake.twists.serving import serve_twisted_food
from systems.world import GAME


def bring_in(twist: Twist, again: bool = False) -> None:
    """Set out what a twist needs, if anything. `again` is for a new round, which keeps the ice."""
    if twist is Twist.WALLS:
        esper.add_component(GAME, ApplesEaten())
    elif twist is Twist.HUNTER:
        release_hunter()
    elif twist is Twist.ICE and not again:
        lay_ice()


def serve() -> bool:
    """Top the food up. False if the board is left with no food at all."""
    return serve_twisted_food() if esper.has_component(GAME, Twists) else serve_food()
