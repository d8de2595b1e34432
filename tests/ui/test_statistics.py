import pytest

from game.storage.stats import listing
from tests.helpers import won_maze
from tests.storage.keeping import keep

SECONDS = [30, 12, 45, 20, 18, 25]


@pytest.fixture
def shown(ui):
    """Each game is on the maze whose seed is its time."""
    for seconds in SECONDS:
        keep(ui.app.store, won_maze(seed=seconds), time_ms=seconds * 1000, value=seconds * 1000)
    keep(ui.app.store, won_maze(seed=99), result="abandoned", value=None, time_ms=1000)
    ui.press("Trophies", "Statistics")
    return ui


def times(ui):
    return [int(text[2:4]) for text in ui.texts() if text.startswith("0:")]


def test_the_overview_in_words_and_figures(shown):
    texts = shown.texts()
    assert "You have won 6 of 7 games (86%)." in texts
    assert "No streak just now. Your longest streak is 6." in texts
    assert texts[texts.index("Average of 5") + 1] == "0:24.00"
    assert times(shown)[-6:] == sorted(SECONDS)


@pytest.mark.parametrize(
    "presses, seed", [(["best 2"], 18), (["point 2"], 45), (["view 1", "game 1"], 25)]
)
def test_a_record_a_point_or_a_row_opens_its_replay(shown, presses, seed):
    shown.press(*presses)
    assert shown.scene.playback.simulation.deal.setup.seed == seed


def test_the_keys_reach_each_point_of_the_chart(shown):
    shown.scene.focus = "chart"
    shown.keys("left", "left", "enter")
    assert shown.scene.playback.simulation.deal.setup.seed == 20


def test_the_list_sorts_either_way_and_filters(shown):
    shown.press("view 1", "sort Time")
    assert times(shown) == [1, *sorted(SECONDS)]
    shown.press("sort Time", "filter 1")
    assert times(shown) == sorted(SECONDS, reverse=True)


def test_a_long_history_is_indexed_a_batch_at_a_time(ui, monkeypatch):
    monkeypatch.setattr(listing, "BATCH", 1)
    for seed in range(12):
        keep(ui.app.store, won_maze(seed=seed))
    ui.press("Trophies", "Statistics")
    ui.wait(1)
    assert "You have won 12 of 12 games (100%)." in ui.texts()


@pytest.mark.parametrize(
    "low, high, axis",
    [(41_200, 48_900, range(40_000, 52_000, 2000)), (7, 7, range(7, 9)), (0, 3, range(4))],
)
def test_the_axis_fits_the_data(ui, low, high, axis):
    from game.ui.scenes.statistics.overview import axis_for

    assert axis_for(low, high) == axis


def test_one_game_has_an_axis_whose_labels_differ(ui):
    keep(ui.app.store, won_maze(), time_ms=450, value=450)
    ui.press("Trophies", "Statistics")
    assert {"0:00.45", "0:00.46"} <= set(ui.texts())


def test_the_boards_tab_gives_each_best_and_leads_to_it(shown):
    keep(shown.app.store, won_maze(width=5, height=4), time_ms=3000, value=3000)
    shown.keys("escape")
    shown.press("Statistics", "view 2")
    assert times(shown) == [3, 12]
    shown.press("board row 2")
    assert "You have won 6 of 7 games (86%)." in shown.texts()
