"""The keys that ask for help on a board, and the line under the board that answers them."""

from functools import partial

from game.core.aids import Chances
from game.core.controls import Prompt
from game.core.words import N_, _, in_a_row
from game.runtime.outcome import star_goal_of
from game.runtime.session import Session
from game.ui.play import chrome
from game.ui.play.aid_worker import AidWorker
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL
from systems.render.chances import colour_of, in_percent

LEGEND = (0, 25, 50, 75, 100)
PILOT_SPEEDS = (1, 2, 5, 10, 25, 100)
NO_WAY_OUT = N_("No way out from here, and no harm done.")
GO_BACK = N_("No way out from here, but Undo is free.")
WAYS_BACK = (Prompt(("undo",), N_("Undo")), Prompt(("again",), N_("Restart")))
PILOT_PROMPTS = (Prompt(("slower", "faster"), N_("Speed")), Prompt(("autopilot",), N_("Take over")))


def act(action: str, session: Session, aids: AidWorker) -> bool:
    """Carry out a hint, overlay or autopilot action. False if the action was not handled."""
    if session.ended:
        return False
    if action == "hint" and aids.has_more_steps:
        aids.steps_read += 1
    elif action == "hint_back":
        aids.steps_read = max(0, aids.steps_read - 1)
    elif action == "hint" and aids.hint and not aids.hint.is_free:
        for command in aids.take_hint():
            session.send(command)
    elif action == "hint" and session.spec.aids.hint:
        aids.ask_for_hint()
    elif action == "overlay" and session.spec.aids.chances:
        aids.overlay = not aids.overlay
    elif action == "autopilot" and session.pilot:
        session.stop()  # A moving game then waits for the player.
        session.pilot = None
        session.show()
    elif action == "autopilot":
        session.start_autopilot()
    elif action in ("slower", "faster") and session.pilot:
        index = PILOT_SPEEDS.index(session.speed) + (1 if action == "faster" else -1)
        session.speed = PILOT_SPEEDS[min(max(index, 0), len(PILOT_SPEEDS) - 1)]
    else:
        return False
    return True


def compose(page: Page, session: Session, aids: AidWorker, has_a_tip: bool = False) -> bool:
    """Draw the autopilot's, hint's or overlay's line under the board. False if there is none.

    `has_a_tip` says that a free hint is shown beside the board.
    """
    if session.pilot:
        lead = _("Autopilot at {speed}×").format(speed=session.speed)
        chrome.prompts(page, PILOT_PROMPTS, lead)
    elif aids.thinking:
        chrome.sentence(page, _("Thinking…"))
    elif aids.hint and aids.hint.is_free:
        cost = _("Press {key} again for the next move, which costs all but one star.")
        if not star_goal_of(session.simulation.deal):
            cost = _("Press {key} again for the next move; then this game can set no record.")
        cost = cost.format(key="+".join(page.caps("hint")))
        lead = _(GO_BACK) if aids.is_hopeless else aids.idea * (not has_a_tip)
        chrome.sentence(page, in_a_row(lead, cost), partial(page.act, "hint"))
    elif aids.hint and aids.step and (aids.hint.commands or aids.has_more_steps):
        again = _("Press {key} or click here to do it.")
        if aids.has_more_steps:
            again = _("Step {step} of {count}: press {key} for the next.")
        if aids.has_more_steps and aids.steps_read and page.caps("hint_back"):
            again = _("Step {step} of {count}: {key} goes on, {back} back.")
        key, back = ("+".join(page.caps(action)) for action in ("hint", "hint_back"))
        again = again.format(
            key=key, back=back, step=aids.steps_read + 1, count=len(aids.hint.steps)
        )
        chrome.sentence(page, in_a_row(aids.step.text, again), partial(page.act, "hint"))
    elif aids.hint:
        chrome.sentence(page, aids.hint.text)
    elif aids.chances and not aids.chances.exact:
        chrome.sentence(page, _("Too large to work out fully: only 0 and 100 are exact."))
    elif aids.chances:
        _legend(page, aids.chances)
    elif aids.is_hopeless and not session.over:
        chrome.prompts(page, WAYS_BACK, _(NO_WAY_OUT))
    else:
        return False
    return True


def _legend(page: Page, chances: Chances) -> None:
    if page.has_notice:
        return
    paint, lead, rest = page.paint, _("Chance of a mine, in percent:"), ""
    if chances.elsewhere is not None:
        rest = _("Away from the numbers: {percent}%").format(percent=in_percent(chances.elsewhere))
    before, after = (paint.width(text, SMALL) + 16 for text in (lead, rest))
    row = page.area.foot(chrome.PROMPTS_HEIGHT).middle(before + 40 * len(LEGEND) + after, 24)
    paint.backing(row.inset(-12, -5))
    paint.text(lead, row.left_end(before), SMALL, "muted")
    swatches = row.trim(left=before, right=after).columns(len(LEGEND), 4)
    for percent, swatch in zip(LEGEND, swatches, strict=True):
        if paint.live:
            paint.batch.fill(swatch.pixels(page.scale), colour_of(paint.art, percent), 4)
        paint.text(str(percent), swatch, SMALL, "on_accent", "centre")
    paint.text(rest, row.right_end(after), SMALL, "text", "right")
