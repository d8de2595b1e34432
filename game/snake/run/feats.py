"""The run's feats. Each asks for a different way to play, within one run."""

from collections.abc import Callable

from components.events import EventKind
from components.run import Card, Deed, Deeds, RunState
from game.core.feats import Feat, Feats
from game.core.words import N_
from game.snake.run import cards
from game.snake.run.plan import MODE, PATTERNS
from systems.snake.run.finale import TRAPS
from systems.snake.run.stages import FINALE
from systems.world import the

Prize = tuple[str, str, str, str, str]
"""An option, its value, and that value's name, picture and line."""
Progress = Callable[[], int]


def _best(deed: Deed) -> Progress:
    return lambda: the(Deeds).best.get(deed, 0)


def _times(kind: str) -> Progress:
    return lambda: the(Deeds).events.get(kind, 0)


def _card(card: Card) -> Prize:
    title, line = cards.WORDS[card]
    return "unlocked", card.value, title, cards.picture_of(card), line


def _arena(name: str, title: str) -> Prize:
    return "unlocked", name, title, f"snake/plan_{name}", ""


def _pattern(player: int, title: str) -> Prize:
    return "pattern", PATTERNS[player], title, f"snake/head_{player + 1}_portrait", ""


def _win(rank: int, title: str, line: str, prize: str) -> Feat:
    """The feat of winning at a rank. Its progress counts the stages and traps that are done."""

    def progress() -> int:
        run = the(RunState)
        return (run.stage + run.traps) * (run.rank >= rank)

    return Feat(title, line, FINALE + TRAPS, progress, "rank", str(rank + 1), prize, "ui/trophy")


FEATS = Feats(
    (
        _win(1, N_("First Win"), N_("Win a run."), N_("Rank 2")),
        _win(2, N_("Second Wind"), N_("Win at rank 2."), N_("Rank 3")),
        _win(3, N_("Old Hand"), N_("Win at rank 3."), N_("Rank 4")),
        _win(4, N_("Champion"), N_("Win at rank 4."), N_("Rank 5")),
        _win(5, N_("Legend"), N_("Win at rank 5."), N_("Glory")),
        Feat(
            N_("On a Roll"),
            N_("Eat {count} apples in one combo."),
            25,
            _best(Deed.IN_ONE_COMBO),
            *_card(Card.PATIENCE),
        ),
        Feat(
            N_("Gold Digger"),
            N_("Eat {count} golden apples."),
            30,
            _times(EventKind.GOLDEN),
            *_card(Card.MIDAS),
        ),
        Feat(
            N_("Plain Fare"),
            N_("Finish a stage with no golden apple."),
            1,
            _best(Deed.PLAIN_STAGES),
            *_card(Card.LEAN),
        ),
        Feat(
            N_("Sprinter"),
            N_("Finish a stage in ten moves an apple."),
            1,
            _best(Deed.QUICK_STAGES),
            *_card(Card.PLENTY),
        ),
        Feat(
            N_("Bullfighter"),
            N_("Daze the hunter {count} times, as a Matador."),
            25,
            _times(Card.MATADOR),
            *_card(Card.CALM),
        ),
        Feat(
            N_("Last Legs"),
            N_("Reach a burrow after the first with no spare skin."),
            1,
            _best(Deed.RISKY_STAGES),
            *_card(Card.HARVEST),
        ),
        Feat(
            N_("Not a Scratch"),
            N_("Finish a stage after the first with no crash."),
            1,
            _best(Deed.CLEAN_STAGES),
            *_arena("grove", N_("The Grove arena")),
        ),
        Feat(
            N_("Southpaw"),
            N_("Eat {count} apples without turning right."),
            8,
            _best(Deed.WITHOUT_A_RIGHT_TURN),
            *_arena("fences", N_("The Fences arena")),
        ),
        Feat(
            N_("Wallflower"),
            N_("Keep to the edge for {count} moves."),
            60,
            _best(Deed.ALONG_THE_EDGE),
            *_arena("den", N_("The Den arena")),
        ),
        Feat(
            N_("Forager"),
            N_("Eat {count} truffles."),
            50,
            _times(Card.TRUFFLES),
            *_arena("roots", N_("The Roots arena")),
        ),
        Feat(
            N_("Featherweight"),
            N_("Reach a burrow after the first at length 12 or less."),
            1,
            _best(Deed.LIGHT_STAGES),
            *_arena("pantry", N_("The Pantry arena")),
        ),
        Feat(
            N_("Demolition"),
            N_("Smash {count} blocks."),
            25,
            _times(Card.RAM),
            *_arena("mousetraps", N_("The Mousetraps arena")),
        ),
        Feat(
            N_("Figure Skater"),
            N_("Melt {count} cells of ice, on Skates."),
            80,
            _times(Card.SKATES),
            *_arena("stands", N_("The Stands arena")),
        ),
        Feat(
            N_("Lasso"),
            N_("Trap the Minotaur within 60 moves."),
            1,
            _best(Deed.QUICK_TRAPS),
            *_arena("gauntlet", N_("The Gauntlet arena")),
        ),
        Feat(
            N_("Big Squeeze"),
            N_("Eat {count} things between your coils, as a Constrictor."),
            30,
            _times(Card.COIL),
            *_pattern(1, N_("A spotted snake")),
        ),
        Feat(
            N_("Tall Tale"),
            N_("Grow to a length of {count}."),
            50,
            _best(Deed.LENGTH),
            *_pattern(2, N_("A banded snake")),
        ),
        Feat(
            N_("Jackpot"),
            N_("Score {count} with one mouthful."),
            150,
            _best(Deed.POINTS_AT_ONCE),
            *_pattern(3, N_("A striped snake")),
        ),
    ),
    applies=lambda setup: setup.mode == MODE,
    pool="unlocked",
    rules=N_("The run"),
)
