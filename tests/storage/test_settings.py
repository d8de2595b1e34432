import pytest

from game.core.errors import GridcadeError
from game.core.options import Choice, Number, Setting, Switch, Text
from game.storage.settings import Settings

SECTIONS = {
    "sound": (
        Setting(Number("volume", "Volume", "", 0, 100), 70),
        Setting(Switch("mute", "Mute", ""), False),
        Setting(Choice("language", "Language", "", ("en", "zh_CN")), "en"),
    )
}


@pytest.fixture
def load(tmp_path):
    def load(text=None, encoding="utf-8"):
        if text is not None:
            (tmp_path / "settings.toml").write_bytes(text.encode(encoding))
        return Settings(tmp_path, SECTIONS)

    return load


def test_the_first_file_lists_every_setting_and_reads_back_clean(load):
    load().create()
    assert "volume = 70" in load().path.read_text()
    assert load().problems == []


def test_a_change_keeps_comments_and_what_was_edited_meanwhile(load):
    settings = load("[sound]\nvolume = 10\n")
    settings.path.write_text("# mine\n[sound]\nvolume = 20  # quiet\nmute = true # shh\n")
    settings.change("sound", volume=30)()
    assert settings.path.read_text() == "# mine\n[sound]\nvolume = 30  # quiet\nmute = true # shh\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_and_type_it_reads_like_a_clean_one(load, encoding):
    settings = load(
        '# café\r\n[sound]\r\nvolume = "40%"\r\nmute = "Yes"\r\nlanguage = "zh-cn"', encoding
    )
    assert (settings["sound"], settings.problems) == (
        {"volume": 40, "mute": True, "language": "zh_CN"},
        [],
    )


def test_one_bad_setting_falls_back_alone_and_is_named(load):
    settings = load("[sound]\nvolume = 400\nmute = true\n")
    assert (settings["sound"]["volume"], settings["sound"]["mute"]) == (70, True)
    assert len(settings.problems) == 1 and "sound.volume" in settings.problems[0]


@pytest.mark.parametrize("text", ["[sound]\nvolum = 1", "volume = 1"])
def test_a_misspelt_or_misplaced_setting_gets_a_suggestion(load, text):
    assert "did you mean volume under [sound]?" in load(text).problems[0]


@pytest.mark.parametrize(
    "text, words", [("[sound]\nvolume = = 3", "line 2"), ("version = 2", "newer")]
)
def test_a_corrupt_or_newer_file_is_never_overwritten(load, text, words):
    settings = load(text)
    assert words in settings.problems[0] and "left alone" in settings.problems[0]
    settings.create()
    with pytest.raises(GridcadeError):
        settings.change("sound", volume=5)()
    assert (settings.path.read_text(), settings["sound"]["volume"]) == (text, 5)


def test_slips_of_pasting_and_typing_are_mended(load):
    settings = load(
        "```toml\n[sound]\nvolume\u00a0= 40\nmute = True\nlanguage = zh_CN # mine\n```\n"
    )
    assert (settings["sound"], settings.problems) == (
        {"volume": 40, "mute": True, "language": "zh_CN"},
        [],
    )


@pytest.mark.parametrize(
    "comment, encoding",
    [
        ("音量设置", "gbk"),
        ("Lautstärke “leise”", "cp1252"),
        ("音量", "shift_jis"),
        ("音量", "utf-16"),
    ],
)
@pytest.mark.parametrize("slip", ["", "pack = “classic”"])
def test_a_comment_keeps_its_bytes_whatever_it_was_saved_in(home, comment, encoding, slip):
    sections = {
        "sound": (Setting(Number("volume", "", "", 0, 99), 1), Setting(Text("pack", "", ""), ""))
    }
    text = f"# {comment}\r\n[sound]\r\nvolume = 10  # {comment}\r\n"
    slip = slip if encoding != "shift_jis" else ""
    home.mkdir()
    (home / "settings.toml").write_bytes((text + slip).encode(encoding))
    settings = Settings(home, sections)
    settings.change("sound", volume=25)()
    assert (settings.problems, settings["sound"]["pack"]) == ([], slip[8:-1])
    assert (
        (home / "settings.toml").read_bytes().startswith(text.replace("10", "25").encode(encoding))
    )
