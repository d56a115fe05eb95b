"""Flet pairs an added and a removed control by their place. Two rows that move pass through one place,
and it would take a part of one for a part of the other: a crash, or a row that is drawn wrongly."""

from typing import Any

from flet.controls.object_patch import DiffBuilder


def keep_apart() -> None:
    DiffBuilder._index_key = _pairing_key  # type: ignore[method-assign, assignment]


def _pairing_key(_builder: DiffBuilder, item: Any, item_key: Any, path: list[Any]) -> Any:
    return item if item_key is None else object()
