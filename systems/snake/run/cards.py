"""Offering three cards, and taking one. Each is a boon, and most come with a twist."""

from collections.abc import Sequence
from random import Random

import esper

from components import boons
from components.common import Chance
from components.events import EventKind
from components.run import Card, RunState
from components.twists import Twist, Twists
from systems.chance import take
from systems.snake.arcade import stand_still, take_choice
from systems.snake.run.stages import serve_or_dig_burrow
from systems.snake.twists.serving import clear_food, set_up_twist
from systems.world import GAME, emit, playing, the

CARDS: dict[Card, tuple[type, Twist | None]] = {
    Card.TRUFFLES: (boons.Truffles, Twist.POISON),
    Card.SKATES: (boons.Skates, Twist.ICE),
    Card.RAM: (boons.Ram, Twist.WALLS),
    Card.MOUSER: (boons.Mouser, Twist.MICE),
    Card.WINDFALL: (boons.Windfall, Twist.CRATES),
    Card.SLIPSTREAM: (boons.Slipstream, Twist.PORTALS),
    Card.TWO_HEADS: (boons.TwoHeads, Twist.REVERSE),
    Card.MATADOR: (boons.Matador, Twist.HUNTER),
    Card.THICK_SKIN: (boons.ThickSkin, None),
    Card.TONGUE: (boons.Tongue, None),
    Card.COIL: (boons.Coil, None),
    Card.LIZARD: (boons.Lizard, None),
    Card.PLENTY: (boons.Plenty, Twist.WALLS),
    Card.MIDAS: (boons.Midas, Twist.HUNTER),
    Card.CALM: (boons.Calm, Twist.MICE),
    Card.LEAN: (boons.Lean, Twist.POISON),
    Card.PATIENCE: (boons.Patience, Twist.CRATES),
    Card.HARVEST: (boons.Harvest, Twist.PORTALS),
}
"""Each card's boon and twist."""
ON_OFFER = 3
RARE_SHARE = 0.5
"""The share of offers in which one card is a boon alone."""
WHEN = ((0, 0.15), (0, 0.55), (1, 0), (1, 0.5), (2, 0), (2, 0.5), (3, 0))
"""The stage of each offer, and how much of the way through it."""


def draw(deck: Sequence[Card], rng: Random, count: int) -> list[Card]:
    """Some cards, no two of which have the same twist."""
    rare, usual = (
        [card for card in deck if bool(CARDS[card][1]) == kind] for kind in (False, True)
    )
    drawn = [take(rng, rare)] if rare and rng.random() < RARE_SHARE else []
    while len(drawn) < count and (usual or rare):
        drawn.insert(0, card := take(rng, usual or rare))
        usual = [other for other in usual if CARDS[other][1] != CARDS[card][1]]
    return drawn


def add_card(card: Card) -> Twist | None:
    """Put a card in the build. Returns its twist, if that is new."""
    run, chosen, (boon, twist) = the(RunState), the(Twists).chosen, CARDS[card]
    run.cards.append(card)
    run.deck.remove(card)
    esper.add_component(GAME, boon())
    if twist is None or twist in chosen:
        return None
    chosen.append(twist)
    return twist


class CardOfferSystem(esper.Processor):
    """Reads `Chance`; changes `RunState`, `Snake`, `Timer` and `Clock`.

    An offer comes from the seed and the deck alone, so the same choices bring the same offers.
    """

    def process(self) -> None:
        run = the(RunState)
        if run.offers_made == len(WHEN) or run.offer or not playing():
            return
        stage, share = WHEN[run.offers_made]
        if (run.stage, run.eaten) >= (stage, share * run.quotas[stage]):
            run.offer = draw(run.deck, Random(the(Chance).seed << 3 | run.offers_made), ON_OFFER)
            run.offers_made += 1
            stand_still()
            emit(EventKind.OFFER)


class CardTakingSystem(esper.Processor):
    """Reads `Choose` in `Orders`; changes `RunState`, `Twists` and the food, and adds a boon.

    While cards are on offer no other command counts.
    """

    def process(self) -> None:
        if card := take_choice(the(RunState).offer):
            clear_food()
            if twist := add_card(card):
                set_up_twist(twist)
            serve_or_dig_burrow()
            emit(EventKind.TWIST)
