"""Snake's run in the window: its page, its cards, and feats that outlast it."""

from components.run import Card, Deed, Deeds, RunState
from game.snake.run.cards import WORDS
from systems.snake.bodies import heads
from systems.snake.run.cards import add_card


def start(ui):
    ui.press("ways snake", "The run", "play")
    return ui.loaded()


def crash_out(ui):
    for key in ("up", "left", "up"):
        ui.keys(key)
        ui.wait(3)
    assert ui.scene.session.over


def test_a_locked_rank_says_what_opens_it(ui):
    ui.press("ways snake", "The run", "rank 3")
    assert "Win at rank 2." in ui.texts()
    ui.press("play")
    assert ui.loaded().deal.setup.rank == "1"


def test_a_card_is_taken_by_its_name(ui):
    run = start(ui).get(RunState)
    run.eaten = run.quotas[0] // 2
    ui.keys("right")
    ui.wait(0.3)
    wanted = run.offer[1]
    ui.press(WORDS[wanted][0])
    ui.wait(0.1)
    assert (run.cards, run.offer) == ([wanted], [])


def test_a_feat_is_told_in_the_results_and_its_card_is_in_every_later_run(ui):
    game = start(ui)
    assert Card.PATIENCE not in game.get(RunState).deck
    game.get(Deeds).best |= {Deed.IN_ONE_COMBO: 25, Deed.LENGTH: 45}
    crash_out(ui)
    said = " ".join(ui.texts())
    assert "Unlocked: Patience" in said and "Next: Grow to a length of 50." in said
    ui.keys("f2")
    assert Card.PATIENCE in ui.loaded().get(RunState).deck
    ui.restart()
    assert Card.PATIENCE in start(ui).get(RunState).deck


def test_a_pause_just_after_a_crash_does_not_lose_the_next_key(ui):
    game = start(ui)
    ui.keys("up")
    while game.get(RunState).skins:
        ui.wait()
    ui.keys("escape", "escape")
    ui.wait(0.6)
    before = heads()
    ui.keys("right")
    assert heads() != before


def test_the_results_count_what_each_card_did(ui):
    game = start(ui)
    add_card(Card.RAM)
    game.get(Deeds).events[Card.RAM] = 137
    crash_out(ui)
    assert "137" in ui.texts()
