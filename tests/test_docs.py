"""The README's commands and the manual's examples are real."""

import ast
import re
import shlex
from collections import Counter
from importlib import import_module

import click
import pytest

from game.cli.main import COMMANDS
from game.cli.main import gridcade as command_line
from tests.window.desktop import ROOT

PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
}
EXAMPLES = [
    (line, printed)
    for page in PAGES.values()
    for line, printed in re.findall(r"^\$ gridcade (.*)\n([^$`]*)", page, re.MULTILINE)
]


@pytest.mark.parametrize("line, printed", EXAMPLES, ids=[line for line, _ in EXAMPLES])
def test_an_example_prints_what_the_manual_shows(gridcade, line, printed):
    assert gridcade("", *shlex.split(line)) == (0, printed, "")


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^ +(.*?) +# test$", PAGES["README.md"], re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text().replace(" --quiet", "")


def test_every_link_leads_somewhere():
    for name, page in PAGES.items():
        for target in re.findall(r"\]\(([^)#]+)", page):
            is_outside = target.startswith("https://")
            assert (
                is_outside or ((ROOT if name == "README.md" else ROOT / "docs") / target).exists()
            ), target


def test_the_manual_names_every_command_and_flag():
    page = PAGES["command-line.md"]
    for name in COMMANDS:
        command = command_line.get_command(None, name)
        assert f"gridcade {name}" in page
        for option in (part for part in command.params if isinstance(part, click.Option)):
            assert any(flag in page for flag in (*option.opts, *option.secondary_opts)), option.name


def test_each_name_to_rely_on_is_where_the_manual_says():
    table = PAGES["adding-a-mechanic.md"].partition("| Module | Names |")[2]
    rows = re.findall(r"(?m)^\| (`.*`) \| (.*) \|$", table)
    assert len(rows) > 5
    for places, names in rows:
        first, *others = re.findall("`(.*?)`", places)
        modules = [first, *(first.rpartition(".")[0] + other for other in others)]
        for module, group in zip(modules, names.split(";"), strict=True):
            assert all(hasattr(import_module(module), n) for n in re.findall("`(.*?)`", group))


def test_every_system_says_what_it_reads():
    found = [
        node
        for path in (ROOT / "systems").rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef) and node.name.endswith("System")
    ]
    assert len(found) > 40
    assert [n.name for n in found if not (ast.get_docstring(n) or "").startswith("Reads ")] == []


def test_no_folder_of_source_is_a_heap():
    tops = ("game", "systems", "components")
    files = Counter(path.parent for top in tops for path in (ROOT / top).rglob("[!_]*.py"))
    assert [folder for folder, count in files.items() if count > 20] == []
