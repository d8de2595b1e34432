"""Opening what comes from outside: the command line, a code, or files dropped on the window."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.catalog import GAMES
from game.core.errors import GridcadeError, about
from game.core.jobs import Job
from game.core.options import PICTURE
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _, in_a_row, ngettext, one_line
from game.formats import sources
from game.formats.files import read_bytes
from game.formats.level_code import is_editable
from game.formats.sources import Playable, Recipe, Replay
from game.packs import level_sets, managing
from game.packs.finding import looks_like_a_pack
from game.packs.level_sets import Installed
from game.packs.names import MANIFEST
from game.packs.pack import Pack
from game.runtime.deal import Deal, choose
from game.shapes.stencil import ENDINGS, of_picture
from game.storage import collection, levels
from game.ui.scenes.coach.review import watch
from game.ui.scenes.editor.opening import edit_file, is_editing
from game.ui.scenes.menus.my_levels import MyLevelsScene
from game.ui.scenes.menus.shapes import ShapesScene
from game.ui.scenes.statistics.importing import ImportScene
from game.ui.shell import Screen, Shell

MOST_NOTES = 4
"""How many notes about an opened file to show. `gridcade analyze` gives them all."""


def begin(shell: Shell, first: AnySpec | Playable) -> None:
    """Go to what the command line, a code or a dropped file asks for."""
    if isinstance(first, Replay):
        shell.go_to_menu()
        watch(shell, first.recording)
    elif isinstance(first, Recipe):
        shell.play(first.spec, first.setup)
    elif isinstance(first, Deal):
        shell.open_games[first.spec.name].open(first)
        shell.play(first.spec)
        if first.notes:
            shell.notices.tell(in_a_row(*first.notes[:MOST_NOTES]))
    else:
        shell.open_games[first.name].setup = choose(first)
        shell.play(first)


def receive(shell: Shell, source: Playable) -> None:
    """Play or watch what a code or a file holds, asking first if that would give up a game."""
    if isinstance(source, Replay):
        begin(shell, source)
        return
    play = partial(shell.replace_game, source.spec, partial(_play_and_keep, shell, source))
    if shell.open_games[source.spec.name].has_looked:
        play()
    else:  # At launch, the database has yet to say whether there is a saved game to ask about.
        shell.store.later(lambda db: None, lambda _none: play())


def _play_and_keep(shell: Shell, source: Playable) -> None:
    """A board that the editor could open is also kept in My levels."""
    if not (isinstance(source, Deal) and is_editable(source)):
        begin(shell, source)
        return
    deal = replace(source, name=source.name or _("Sent level"))
    shell.play_own(deal, [deal])

    def tell(is_new: bool) -> None:
        kept = _("“{name}” is kept in My levels.").format(name=one_line(deal.name))
        if said := in_a_row(*deal.notes[:MOST_NOTES], kept if is_new else ""):
            shell.notices.tell(said)

    shell.store.run(partial(levels.receive, deal), tell)


def open_dropped(shell: Shell, paths: Sequence[Path]) -> None:
    notices = shell.notices
    path = paths[0]
    try:
        if len(paths) == 1 and isinstance(shell.scene, Screen) and shell.scene.take_file(path):
            shell.redraw()
        elif _is_a_collection(paths):
            shell.open(ImportScene(shell, paths))
        elif level_sets.is_a_set(path):
            shell.wait_for("", _installing(paths), partial(_show_set, shell))
        elif looks_like_a_pack(path):
            shell.wait_for("", _installing_pack(shell, path), partial(_use_pack, shell))
        elif is_editing(shell):
            edit_file(shell, path)
        else:
            shell.wait_for(path.name, _reading(path), partial(_take, shell))
    except GridcadeError as error:
        notices.warn(str(error))


def _reading(path: Path) -> Job[Playable | str]:
    """What a file holds. A picture that is no drawing of a maze gives an outline."""
    try:
        return (yield from sources.read_playable_job(GAMES, str(path)))
    except GridcadeError:
        if path.suffix.lower() not in ENDINGS:
            raise
    return of_picture(read_bytes(path)).text(PICTURE)


def _take(shell: Shell, found: Playable | str) -> None:
    if isinstance(found, str):
        spec = next(each for each in (shell.scene.spec, *GAMES.values()) if each and each.shapes)
        shell.open_only(ShapesScene(shell, spec, found))
    else:
        receive(shell, found)


def _installing_pack(shell: Shell, path: Path) -> Job[str | None]:
    Pack(path, unread=True)  # Refuse a bad one at once.
    return (yield from shell.store.running(partial(managing.install, path)))


def _use_pack(shell: Shell, name: str | None) -> None:
    if name:
        shell.preferences.change("display", pack=name)
        shell.notices.say(_("“{name}” is installed, and in use.").format(name=shell.theme.title), 3)


def _installing(paths: Sequence[Path]) -> Job[tuple[list[Installed], list[str]]]:
    """Install every set among the paths. Returns the sets, and what was wrong with any file."""
    found: list[Installed] = []
    problems: list[str] = []
    for path in paths:
        try:
            if level_sets.is_a_set(path):
                with about(path.name):
                    found += yield from level_sets.installing(path, problems.append)
        except GridcadeError as error:
            problems.append(str(error).removeprefix(f"{path.parent}{os.sep}"))
    return found, problems


def _show_set(shell: Shell, result: tuple[list[Installed], list[str]]) -> None:
    found, problems = result
    lines = [
        ngettext(
            "{game}: “{name}” is kept in My levels, with {count} level.",
            "{game}: “{name}” is kept in My levels, with {count} levels.",
            each.levels,
        ).format(game=_(each.spec.title), name=each.folder.name, count=each.levels)
        for each in found
    ]
    if found:
        shell.open_only(MyLevelsScene(shell, found[0].spec, found[0].folder))
    if len(lines) > 1 or (lines and problems):
        left_out = [
            _("Left out: {cause}.").format(cause=one_line(each)[-150:]) for each in problems
        ]
        shell.ask(
            _("My levels"),
            in_a_row(*lines[:MOST_NOTES], *left_out[:MOST_NOTES]),
            {},
            way_out=_("Close"),
        )
        problems = problems[MOST_NOTES:]
    elif lines:
        shell.notices.say(lines[0], 4)
    for problem in problems:
        shell.notices.warn(problem)


def _is_a_collection(paths: Sequence[Path]) -> bool:
    """Whether the paths are several replays, or a folder of replays that is not a pack."""
    if len(paths) == 1 and (collection.is_replay(paths[0]) or os.path.lexists(paths[0] / MANIFEST)):
        return False
    return any(
        collection.holds_replays(path) if os.path.isdir(path) else collection.is_replay(path)  # noqa: PTH112
        for path in paths[: collection.MOST_GLANCED_AT]
    )
