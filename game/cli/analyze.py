"""`gridcade analyze`: print the facts of boards, positions, share codes and replays."""

from typing import Any

import click

from components.grids import Grid
from game.catalog import GAMES
from game.cli.output import complain, json_option, print_fields, print_json, with_progress
from game.core.errors import GridcadeError, about
from game.core.jobs import Job, part
from game.formats import foreign, sources
from game.formats.level_code import code_of
from game.runtime.deal import deal
from game.runtime.playback import facts_of


@click.command()
@click.argument("arguments", metavar="FILE|CODE...", nargs=-1, required=True)
@json_option
@click.option("--passages", is_flag=True, help="List each pair of a maze's cells that is joined.")
def analyze(arguments: tuple[str, ...], as_json: bool, passages: bool) -> int:
    """Print the facts of boards, share codes and replays."""
    status = shown = 0
    for argument in arguments:
        try:
            with about(argument):
                fields = with_progress(facts(sources.read(GAMES, argument), passages))
        except GridcadeError as error:
            complain(str(error))
            status = error.exit_status
            continue
        if shown and not as_json:
            click.echo()
        (print_json if as_json else print_fields)({"source": argument} | fields)
        shown += 1
    return status


def facts(source: sources.Source, passages: bool = False) -> Job[dict[str, Any]]:
    if isinstance(source, sources.Replay):
        is_foreign = foreign.program_of(source.recording.deal.tag)
        player = source.recording.player or ("" if is_foreign else None)
        origin = {"id": source.number, "program": source.program, "player": player}
        found = yield from facts_of(source.recording)
        return origin | found | _cells(source.recording.deal.layout.geometry)
    spec = source.spec
    if isinstance(source, sources.Exercise):
        size = {"width": source.study.width, "height": source.study.height}
        return (
            {"game": spec.name}
            | size
            | (yield from source.study.facts())
            | {"notes": list(source.notes)}
        )
    if isinstance(source, sources.Recipe):
        source = yield from part(deal(spec, source.setup), 0, 0.5)
    layout = source.layout
    found = (yield from part(spec.files.analyze(layout), 0.5, 1)) if spec.files.analyze else {}
    return (
        {"game": spec.name, "width": layout.width, "height": layout.height, "name": source.name}
        | _cells(layout.geometry)
        | found
        | {"code": code_of(source), "notes": list(source.notes)}
        | ({"passages": spec.files.passages(layout)} if passages and spec.files.passages else {})
    )


def _cells(grid: Grid) -> dict[str, Any]:
    return {"grid": grid.name, "cells": grid.count}
