import re
from itertools import combinations

import pytest

from tests.ui.tour import tour


def overlap(first, second):
    across = min(first.right, second.right) - max(first.x, second.x)
    return across > 2 and min(first.bottom, second.bottom) - max(first.y, second.y) > 2


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize(
    "size, scale", [((640, 480), 100), ((1280, 720), 150), ((1920, 1080), 100)]
)
def test_nothing_clips_or_overlaps(ui, monkeypatch, language, size, scale):
    ui.resize(*size)
    ui.set("display", language=language, scale=scale)
    for scene in tour(ui):
        area, written = ui.page().area, ui.written()
        for text, ink, has_room in written:
            inside = area.holds(ink.x, ink.y) and area.holds(ink.right, ink.bottom)
            assert has_room and inside, (scene, text)
        for (text, ink, _), (other, other_ink, _) in combinations(written, 2):
            assert not overlap(ink, other_ink), (scene, text, other)


def test_no_message_in_the_window_is_left_untranslated(ui, monkeypatch):
    from game.ui.platform import key_names, typefaces

    if not typefaces.chinese(bold=False):
        pytest.skip("needs the package fonts-noto-cjk")
    ui.set("display", language="zh_CN")
    caps = {
        cap
        for names in ui.app.shell.bindings.bound.values()
        for n in names
        for cap in key_names.caps(n)
    }
    names = caps | {"Gridcade", "Delete", "Num", "BV", "Midnight", "midnight", "ZiNi", "STNB"}
    names |= {"PDF"}
    names |= {"Minesweeper", "Arbiter", "collection", "old", "cut", "rmv"}  # The tour's own files.
    for scene in tour(ui):
        english = {word for text in ui.texts() for word in re.findall("[A-Za-z]{2,}", text)}
        assert english <= names or scene == "a pack's files", scene
        assert not [text for text in ui.texts() if "。 " in text], scene


@pytest.mark.parametrize("prefix", ["", "pad_"])
def test_arrows_or_a_controller_reach_every_spot_and_show_the_focus(ui, prefix):
    for name in tour(ui):
        scene = ui.scene
        if not scene.is_menu:
            continue
        spots = {spot.name: spot for spot in ui.page().spots if spot.focusable}
        first, reached = scene.focus, [scene.focus]
        for spot in reached:
            for way in ("up", "down") if spots[spot].nudge else ("up", "down", "left", "right"):
                scene.focus = spot
                ui.app.keyboard.down(prefix + way, 0 if prefix else None)
                ui.app.let_go()
                reached += [scene.focus] if scene.focus not in reached else []
        assert set(reached) == set(spots), name
        if not prefix and len(spots) > 1:
            before = ui.picture()
            scene.focus = first if scene.focus != first else reached[-1]
            assert ui.picture() != before, name
        scene.focus, ui.app.shell.bindings.pad = first, False


def test_the_mouse_alone_can_work_every_spot(ui):
    for name in tour(ui):
        page = ui.page()
        for spot in page.spots:
            under = page.at(*spot.rect.pixels(page.paint.scale).centre)
            assert under is spot, (name, spot.name)
            assert spot.press or spot.slide or spot.type or spot.name == "face", (name, spot.name)
