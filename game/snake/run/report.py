"""A run's bar, its offers and its results."""

import esper

from components.events import EventKind
from components.run import Burrow, Card, Deeds, RunState
from components.twists import Choose, Twists
from game.core.feats import FIGURE, MEDALS
from game.core.report import Bar, Figure, Summary
from game.core.showing import Answer, Question
from game.core.words import N_, _, in_a_row, joined
from game.snake.legend import TWISTS
from game.snake.run.cards import CATCHES, WORDS, picture_of
from game.snake.run.feats import FEATS
from game.snake.run.plan import RULES
from systems.snake.arcade import multiplier
from systems.snake.bodies import the_snake
from systems.snake.run.cards import CARDS
from systems.snake.run.finale import TRAPS
from systems.snake.run.stages import FINALE
from systems.world import the

STAGES = (
    N_("The Orchard"),
    N_("The Burrow"),
    N_("The Larder"),
    N_("The Arena"),
    N_("The Minotaur"),
)
LONG_ENOUGH = 14
"""A length at which a loop round the Minotaur has some room to spare."""


def medal(run: RunState) -> int:
    """A daily run's medal: 1 for the third stage, 2 for the finale, and 3 for a win."""
    return (run.stage >= 2) + (run.stage == FINALE) + (run.traps == TRAPS)


def figures(run: RunState) -> dict[str, int]:
    found = {"rank": run.rank, "stage": run.stage + 1, "traps": run.traps, FIGURE: FEATS.done_now()}
    return found | ({"medal": medal(run)} if run.rule else {})


def badges(run: RunState) -> tuple[str, ...]:
    return tuple(map(picture_of, run.cards))


def _traps(run: RunState) -> Figure:
    return Figure(_("Traps"), f"{run.traps} / {TRAPS}")


def bar(run: RunState, usual: Bar, is_waiting: bool) -> Bar:
    """`usual` is the arcade's bar, whose score and combo a run shares."""
    score, combo, _multiplier = usual.figures
    last, due = (run.points_for_skin(run.skins_earned + n) for n in (0, 1))
    to_a_skin, at = max(0, the_snake()[1].score - last) / (due - last), _("Next at {score}")
    skins = Figure(_("Spare skins"), str(run.skins), to_a_skin, share_label=at.format(score=due))
    if run.stage == FINALE:
        aim, length = _traps(run), the_snake()[1].length
        ready = _("Long enough") if length >= LONG_ENOUGH else _("Keep eating")
        combo = Figure(_("Length"), str(length), min(1, length / LONG_ENOUGH), share_label=ready)
    else:
        score = Figure(_("Score ×{count}").format(count=multiplier()), score.text)
        quota = run.quotas[run.stage]
        where = _("Stage {number} of {count}").format(number=run.stage + 1, count=FINALE)
        eaten = min(run.eaten, quota)
        aim = Figure(_("Apples"), f"{eaten} / {quota}", eaten / quota, share_label=where)
    has_just_come = (
        run.stage > 0 and not the(Deeds).stage_events.get(EventKind.SLITHER) and not run.offer
    )
    headline = _("Trapped!") if run.traps else _(STAGES[run.stage])
    return Bar(
        (score, aim, combo, skins),
        note=_note(run, is_waiting),
        headline=headline if has_just_come else "",
        badges=badges(run),
        badge_words=tuple(map(_held, run.cards)),
        combo=usual.combo,
    )


def _held(card: Card) -> tuple[str, str]:
    (title, line), twist = WORDS[card], CARDS[card][1]
    catch = [_("Twist: {name}").format(name=_(TWISTS[twist].name))] if twist else []
    return joined((_(title), *catch)), _(line)


def _note(run: RunState, is_waiting: bool) -> str:
    if run.stage == FINALE and the_snake()[1].length < LONG_ENOUGH:
        return _("Eat until you are long enough to loop round the Minotaur.")
    if run.stage == FINALE:
        return _("Now loop your body all the way round the Minotaur!")
    if esper.get_component(Burrow):
        return _("The burrow is open. Dive in!")
    if not is_waiting or run.offer:
        return ""
    if run.stage or run.eaten or the(Deeds).events.get(EventKind.SHED):
        return _("Steer to go on.") if run.skins else _("No spare skin is left. Steer to go on.")
    if run.rule:
        medals = _("Reach the third stage for bronze, the Minotaur for silver, and win for gold.")
        return in_a_row(_(RULES[run.rule]), medals)
    return _(
        "Steer to start. Eat to open the burrow. A crash costs a spare skin, and points earn more."
    )


def question(run: RunState) -> Question:
    def answer(place: int, card: Card) -> Answer:
        (title, line), twist = WORDS[card], CARDS[card][1]
        if twist is None or twist in the(Twists).chosen:
            catch = ("ui/star", _("No new twist comes with it."))
        else:
            catch = (TWISTS[twist].picture, _(CATCHES.get(card, TWISTS[twist].help)))
        return Answer(_(title), _(line), picture_of(card), Choose(place), catch)

    line = _("Apples score ×{count}, and each new twist adds one to that.")
    answers = tuple(answer(*each) for each in enumerate(run.offer))
    return Question(_("Take a card"), line.format(count=multiplier()), answers)


def summary(run: RunState, usual: Summary) -> Summary:
    score, *_others, time = usual.figures
    if run.stage == FINALE:
        reached = _traps(run)
    else:
        far = f"{min(run.eaten, run.quotas[run.stage])} / {run.quotas[run.stage]}"
        reached = Figure(_("Stage {number}").format(number=run.stage + 1), far)
    won = _(MEDALS[medal(run)]) if run.rule and medal(run) else ""
    return Summary(
        won or usual.headline,
        usual.detail,
        (score, reached, time),
        badges=badges(run),
        badge_counts=tuple(the(Deeds).events.get(card, 0) for card in run.cards),
    )
