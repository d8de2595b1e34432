"""Saving a whole esper world as bytes, so that a long recording need not be run from its start.

A checkpoint is only a cache. One that does not match today's components is passed over, and the
commands are run instead.
"""

from collections import defaultdict
from dataclasses import fields
from typing import Any

import esper
import msgspec
from msgspec import Raw, Struct

from components.commands import Inbox, Orders
from game.runtime.deal import Deal
from game.runtime.simulation import Simulation
from systems.undo.copies import component_type

MOST_CELLS = 10_000
"""On a larger board a checkpoint would take longer than a frame, and none is needed for speed."""


class _Column(Struct):
    """Every component of one type."""

    module: str
    name: str
    shape: str
    entities: list[int]
    components: Raw


def take(simulation: Simulation) -> bytes | None:
    """Make a checkpoint; `None` if the board is too large or commands are still waiting."""
    layout = simulation.deal.layout
    if layout.width * layout.height > MOST_CELLS or simulation.get(Inbox).entries:
        return None
    if any(orders.entries for _, orders in esper.get_component(Orders)):
        return None
    owners: dict[type, dict[int, object]] = defaultdict(dict)
    for entity in esper.get_entities():
        component: object
        for component in esper.components_for_entity(entity):
            owners[type(component)][entity] = component
    columns = [
        _Column(kind.__module__, kind.__name__, _shape(kind), list(found), _pack([*found.values()]))
        for kind, found in owners.items()
    ]
    return bytes(_pack(columns))


def restore(deal: Deal, checkpoint: bytes) -> Simulation | None:
    entities: dict[int, list[object]] = defaultdict(list)
    try:
        for column in msgspec.msgpack.decode(checkpoint, type=list[_Column]):
            kind: Any = component_type(column.module, column.name)
            if kind is None or _shape(kind) != column.shape:
                return None
            components = msgspec.msgpack.decode(column.components, type=list[kind])
            for entity, component in zip(column.entities, components, strict=True):
                entities[entity].append(component)
    except (msgspec.DecodeError, ValueError):
        return None
    simulation = Simulation(deal)
    for entity in range(1, max(entities) + 1):  # esper numbers entities itself, in order.
        esper.create_entity(*entities.get(entity, ()))
        if entity not in entities:
            esper.delete_entity(entity, immediate=True)
    return simulation


def _pack(value: object) -> Raw:
    return Raw(msgspec.msgpack.encode(value))


def _shape(kind: Any) -> str:
    return " ".join(f"{field.name}:{field.type}" for field in fields(kind))
