"""An event's name is also its sound's, so a misspelt one would only be silent."""

import ast
import re

from components.events import EventKind
from game.packs.names import asset_names
from tests.window.desktop import ROOT

KINDS = {kind.value for kind in EventKind}


def test_each_kind_is_spelt_as_its_name():
    assert all(kind.value == kind.name.lower() for kind in EventKind)


def test_every_sound_is_an_events_or_a_menus():
    sounds = {name[7:-4] for name in asset_names() if name.startswith("sounds/")}
    assert sounds - KINDS == {"focus", "select", "record", "star", "hint", "draw"}


def test_no_event_is_emitted_or_looked_for_by_a_bare_string():
    for path in (path for top in ("systems", "game") for path in (ROOT / top).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            source = ast.unparse(node) if isinstance(node, ast.Call | ast.Compare) else ""
            assert not re.match(r"emit\('|event\.kind (==|!=|in|not in) \(?'", source), path


def test_the_manual_lists_every_kind():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    table = page.partition("## Events")[2].partition("\n## ")[0]
    assert set(re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\|(.*?)\|", table)))) == KINDS
