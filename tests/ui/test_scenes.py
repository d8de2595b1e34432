"""What must hold on every page. A tour takes seconds, so each one checks several things."""

import re
from itertools import combinations

import pytest

from tests.ui.tour import tour


def overlap(first, second):
    across = min(first.right, second.right) - max(first.x, second.x)
    return across > 2 and min(first.bottom, second.bottom) - max(first.y, second.y) > 2


def check_that_nothing_clips_or_overlaps(ui, scene):
    area, written = ui.page().area, ui.written()
    for text, ink, has_room in written:
        inside = area.holds(ink.x, ink.y) and area.holds(ink.right, ink.bottom)
        assert has_room and inside, (scene, text)
    for (text, ink, _), (other, other_ink, _) in combinations(written, 2):
        assert not overlap(ink, other_ink), (scene, text, other)


def check_that_all_is_translated(ui, scene):
    from game.ui.platform import key_names

    keys = (key for keys in ui.app.shell.bindings.bound.values() for key in keys)
    names = {cap for key in keys for cap in key_names.caps(key)}
    names |= {"Gridcade", "Delete", "Num", "BV", "meadow", "ZiNi", "STNB", "PDF"}
    names |= {"Minesweeper", "Arbiter", "collection", "old", "cut", "rmv"}  # The tour's own files.
    texts = ui.texts()
    english = {word for text in texts for word in re.findall("[A-Za-z]{2,}", text)}
    assert english <= names or scene == "a pack's files", scene
    assert not [text for text in texts if "。 " in text], scene


def check_that_the_mouse_can_work_every_spot(ui, scene):
    page = ui.page()
    for spot in page.spots:
        assert page.at(*spot.rect.pixels(page.paint.scale).centre) is spot, (scene, spot.name)
        assert spot.press or spot.slide or spot.type or spot.name == "face", (scene, spot.name)


def check_that_a_notice_covers_no_button(ui, scene):
    ui.app.notices.say("Sound off")
    ui.app.draw()
    page, notice = ui.page(), ui.app.notices._pixels
    covered = [spot.name for spot in page.spots if overlap(spot.rect.pixels(page.scale), notice)]
    assert not covered, scene
    ui.app.notices.clear_brief()


@pytest.mark.parametrize(
    "size, scale, language",
    [
        ((640, 480), 100, "en"),
        ((640, 480), 100, "zh_CN"),
        pytest.param((1280, 720), 150, "zh_CN", marks=pytest.mark.long),
        pytest.param((1920, 1080), 100, "en", marks=pytest.mark.long),
        pytest.param((1280, 720), 150, "en", marks=pytest.mark.long),
        pytest.param((1920, 1080), 100, "zh_CN", marks=pytest.mark.long),
    ],
)
def test_every_page_fits_in_each_language(ui, size, scale, language):
    from game.core import typefaces

    if language != "en" and not typefaces.chinese(bold=False):
        pytest.skip("needs the package fonts-noto-cjk")
    ui.resize(*size)
    ui.set("display", language=language, scale=scale)
    for scene in tour(ui):
        check_that_nothing_clips_or_overlaps(ui, scene)
        check_that_the_mouse_can_work_every_spot(ui, scene)
        if language != "en":
            check_that_all_is_translated(ui, scene)
        elif size == (640, 480):
            check_that_a_notice_covers_no_button(ui, scene)


def check_that_arrows_reach_every_spot(ui, name, prefix):
    ui.app.shell.bindings.pad = bool(prefix)  # Its prompts are shorter, so more buttons may fit.
    spots = {spot.name: spot for spot in ui.page().spots if spot.focusable}
    scene, reached = ui.scene, [ui.scene.focus]
    for spot in reached:
        for way in ("up", "down") if spots[spot].nudge else ("up", "down", "left", "right"):
            scene.focus = spot
            ui.app.keyboard.down(prefix + way, 0 if prefix else None)
            ui.app.let_go()
            reached += [scene.focus] if scene.focus not in reached else []
    assert set(reached) == set(spots), name
    scene.focus, ui.app.shell.bindings.pad = reached[0], False
    return reached


@pytest.mark.parametrize("device", ["", "pad_"])
@pytest.mark.long
def test_arrows_or_a_controller_reach_every_spot_and_show_the_focus(ui, device):
    ui.resize(640, 480)
    for name in tour(ui):
        if not (scene := ui.scene).is_menu:
            continue
        if len(reached := check_that_arrows_reach_every_spot(ui, name, device)) > 1:
            before, scene.focus = ui.picture(), reached[-1]
            assert ui.picture() != before, name
            scene.focus = reached[0]
