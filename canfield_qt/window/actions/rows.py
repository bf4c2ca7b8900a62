"""A row of the table of actions, and short ways to write one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypedDict, Unpack

from canfield_qt.engine.position import COLUMNS, Pile
from canfield_qt.input.actions import Action
from canfield_qt.input.dispatcher import Handler
from canfield_qt.model.activities.activity import Stage
from canfield_qt.window.actions.parts import Parts

Run = Callable[[Parts], object]


@dataclass(frozen=True, kw_only=True)
class Row(Action):
    run: Run
    enabled: Run
    is_on: Callable[[Parts], bool] | None = None

    def handler(self, parts: Parts) -> Handler:
        is_on = partial(self.is_on, parts) if self.is_on else None
        return Handler(partial(self.run, parts), partial(self.enabled, parts), is_on)


class _Traits(TypedDict, total=False):
    stages: Stage
    repeats: bool
    at_cursor: bool
    is_button: bool
    is_switch: bool
    was: tuple[str, ...]
    is_on: Callable[[Parts], bool]


def action(
    id: str,
    source: str,
    keys: str,
    run: Run,
    enabled: Run = lambda _: True,
    **traits: Unpack[_Traits],
) -> Row:
    """`keys` are parted by spaces."""
    return Row(id=id, source=source, keys=tuple(keys.split()), run=run, enabled=enabled, **traits)


def per_column(
    id: str, source: str, prefix: str, run: Callable[[Pile], Run], **traits: Unpack[_Traits]
) -> list[Row]:
    return [
        replace(action(f"{id}_{n}", source, f"{prefix}{n}", run(column), **traits), number=n)
        for n, column in enumerate(COLUMNS, start=1)
    ]


def is_unfinished(parts: Parts) -> bool:
    return not parts.position.is_won
