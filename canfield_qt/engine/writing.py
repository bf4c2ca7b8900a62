"""Positions and games as text."""

import re
from collections.abc import Iterable
from functools import cache

from canfield_qt.engine.cards import RANK_LETTERS
from canfield_qt.engine.family import Rules
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Position


def _line(key: str, values: Iterable[object]) -> str:
    return " ".join([f"{key}:", *map(str, values)]) + "\n"


def _heading(rules: Rules) -> str:
    # The draw comes first, so that a release without the family refuses a relative's file.
    return _line("Draw", [rules.draw]) + ("" if rules.is_canfield else _line("Rules", [rules.key]))


def write_position(position: Position) -> str:
    counts_passes = position.rules.passes not in (None, 1)
    return "".join(
        [
            _heading(position.rules),
            _line("Pass", [position.pass_number]) if counts_passes else "",
            _line("Base", [RANK_LETTERS[position.base]]),
            _line("Foundations", sorted(filter(None, map(position.top, FOUNDATIONS)))),
            _line("Reserve", position.reserve),
            *(_line(f"Column {column.number}", position.cards(column)) for column in COLUMNS),
            _line("Waste", position.waste),
            _line("Stock", position.stock),
        ]
    )


def write_start(game: Game) -> str:
    if game.deal_number is None:
        return write_position(game.start)
    return _heading(game.start.rules) + _line("Deal", [game.deal_number])


def write_game(game: Game) -> str:
    """The start and the moves of the current line."""
    moves = " ".join(["Moves:", *map(cache(str), game.moves())])
    lines = re.findall(r"\S.{0,79}(?= |$)", moves)  # For a long game, textwrap takes seconds.
    return write_start(game) + "\n".join(lines) + "\n"
