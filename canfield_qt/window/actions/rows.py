"""Short ways to write a row of the table."""

from collections.abc import Callable

from canfield_qt.engine.position import COLUMNS, Pile
from canfield_qt.input.actions import Action
from canfield_qt.window.parts import Parts

Run = Callable[[Parts], object]


def action(
    id: str, source: str, keys: str, run: Run, enabled: Run = lambda _: True, **traits: bool
) -> Action:
    """`keys` are parted by spaces."""
    return Action(id, source, tuple(keys.split()), run, enabled, 0, **traits)


def per_column(
    id: str, source: str, prefix: str, run: Callable[[Pile], Run], enabled: Run = lambda _: True
) -> list[Action]:
    return [
        Action(f"{id}_{n}", source, (f"{prefix}{n}",), run(column), enabled, n)
        for n, column in enumerate(COLUMNS, start=1)
    ]


def is_unfinished(parts: Parts) -> bool:
    return not parts.position.is_won
