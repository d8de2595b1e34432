"""What each card of the run is called, and what it says."""

from components.run import Card
from game.core.words import N_

WORDS = {
    Card.TRUFFLES: (N_("Truffles"), N_("Toadstools do no harm, and score as apples do.")),
    Card.SKATES: (N_("Skates"), N_("You steer on ice. Each cell you cross scores, and melts.")),
    Card.RAM: (
        N_("Battering Ram"),
        N_("At a combo of ×5, you smash blocks and inner walls."),
    ),
    Card.MOUSER: (N_("Mouser"), N_("Stare a mouse down and it comes to you. Mice score triple.")),
    Card.WINDFALL: (N_("Windfall"), N_("A broken crate spills two more apples.")),
    Card.SLIPSTREAM: (N_("Slipstream"), N_("Each jump slows time, and keeps you short.")),
    Card.TWO_HEADS: (
        N_("Two Heads"),
        N_("Once a stage, a crash only turns you round. Combos go to ×8."),
    ),
    Card.MATADOR: (N_("Matador"), N_("Brush past the hunter to daze it. It drops a golden apple.")),
    Card.THICK_SKIN: (N_("Thick Skin"), N_("A spare skin now, and another at each burrow.")),
    Card.TONGUE: (
        N_("Long Tongue"),
        N_("You snatch food two cells to either side, and do not grow."),
    ),
    Card.COIL: (
        N_("Constrictor"),
        N_("Whatever lies between your coils is eaten, for triple points."),
    ),
    Card.LIZARD: (
        N_("Lizard's Tail"),
        N_("Bite yourself safely: your tail drops off, and every piece scores."),
    ),
    Card.PLENTY: (N_("Plenty"), N_("Two more apples are out at once.")),
    Card.MIDAS: (N_("Midas"), N_("Golden apples come twice as often, and score double.")),
    Card.CALM: (N_("Cool Head"), N_("Time slows down when a crash is just ahead.")),
    Card.LEAN: (N_("Lean"), N_("Once you are long, every second apple adds no length.")),
    Card.PATIENCE: (N_("Patience"), N_("A combo lasts twice as long.")),
    Card.HARVEST: (N_("Harvest"), N_("Both apples of a pair score.")),
}
CATCHES = {
    Card.TRUFFLES: N_("A toadstool grows beside each apple."),
    Card.SKATES: N_("Patches of ice cover the ground."),
}
"""What to say of a card's twist, where the boon makes its usual words untrue."""
LOCKED = tuple(Card)[12:]
"""The cards that a feat must unlock."""


def picture_of(card: Card) -> str:
    return f"snake/card_{card}"
