import re

import pytest

from assets.source import translations
from game.core.words import in_a_row


@pytest.mark.parametrize("path", translations.CATALOGS, ids=lambda path: path.parts[-3])
def test_every_message_is_translated_with_its_blanks_and_compiled(path):
    catalog = translations.read(path)
    for message in list(translations.messages())[1:]:
        english, found = message.id, catalog.get(message.id)
        assert found, english
        text = found.string[0] if found.pluralizable else found.string
        english = english[1] if found.pluralizable else english
        assert text and sorted(re.findall("{.*?}", text)) == sorted(re.findall("{.*?}", english))
    assert path.with_suffix(".mo").read_bytes() == translations.compiled(catalog)


@pytest.mark.parametrize(
    "name, language",
    [("zh_CN.UTF-8", "zh_CN"), ("zh_SG", "zh_CN"), ("zh_TW.UTF-8", "en"), ("fr_FR", "en")],
)
def test_it_follows_the_system_language(window, monkeypatch, name, language):
    from game.ui.platform.language import system_language

    monkeypatch.setenv("LANGUAGE", name)
    assert system_language() == language


def test_with_no_chinese_font_it_stays_in_english_and_shows_no_empty_boxes(ui, monkeypatch):
    monkeypatch.setattr("game.core.typefaces.chinese", lambda bold: None)
    ui.set("display", language="zh_CN")
    ui.wait()
    assert "Maze" in ui.texts() and "fonts-noto-cjk" in ui.app.notices.texts[0]
    fonts = ui.app.theme.painter.fonts
    assert fonts.texture("a迷宫", 16, False).image == fonts.texture("a??", 16, False).image


def test_sentences_are_parted_by_a_space_except_after_chinese_punctuation():
    assert in_a_row("One.", "", "Two.") == "One. Two."
    assert in_a_row("", "一。", "二？", "R1 C2", "三。") == "一。二？R1 C2 三。"  # noqa: RUF001
