"""Copying an entity to bytes and restoring it, whatever components it has."""

import sys
from dataclasses import is_dataclass
from typing import Any

import esper
from msgspec import Raw, msgpack

from components.journal import Removed
from components.lasting import Lasting


def component_type(module: str, name: str) -> Any:
    """The class of component with this name, if there is one. Nothing is imported to find it."""
    kind = getattr(sys.modules.get(module), name, None)
    return kind if is_dataclass(kind) else None


def copy_of(entity: int) -> bytes:
    """An entity's components as bytes, except `Lasting` ones; empty if there is no such entity."""
    if not esper.entity_exists(entity) or esper.has_component(entity, Removed):
        return b""
    parts = sorted(_undoable_components(entity), key=lambda part: type(part).__name__)
    return msgpack.encode([(type(part).__module__, type(part).__name__, part) for part in parts])


def put_back(entity: int, copy: bytes) -> None:
    """Make an entity as it was when it was copied, even if that removes it or brings it back."""
    if esper.entity_exists(entity):
        strip(entity)
    if not copy:
        return
    esper.remove_component(entity, Removed)
    for module, name, packed in msgpack.decode(copy, type=list[tuple[str, str, Raw]]):
        esper.add_component(entity, msgpack.decode(packed, type=component_type(module, name)))


def strip(entity: int) -> None:
    """Take away an entity's components but keep its number, which esper would never give again."""
    for part in _undoable_components(entity):
        esper.remove_component(entity, type(part))
    esper.add_component(entity, Removed())


def _undoable_components(entity: int) -> list[object]:
    parts: tuple[object, ...] = esper.components_for_entity(entity)
    return [part for part in parts if not isinstance(part, Lasting)]
