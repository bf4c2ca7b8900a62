"""Internal: a game with all its history as one text, for the database.

It is JSON, and a turn in it is game text. All but the end of a very long game is compressed in
parts, each with the position after it, so that neither a save nor a resume replays the game.
"""

import base64
import json
import zlib
from functools import cache
from typing import Any

from canfield_qt.engine.cards import DECK, Cards, Suit
from canfield_qt.engine.family import Rules
from canfield_qt.engine.game import Game, PackedPart
from canfield_qt.engine.outcome import Turn
from canfield_qt.engine.position import Position
from canfield_qt.engine.problems import NotationError
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import IllegalMoveError
from canfield_qt.engine.writing import write_start

_TURNS_PER_PART = 2048
_GARBLED = (ArithmeticError, AttributeError, LookupError, TypeError, zlib.error)


def pack(game: Game) -> str:
    """For a very long game, later calls reuse the work of the first, on its copies too."""
    whole = {
        "start": write_start(game),
        "seen": sum(1 << card for card in game.seen),
        "restarts": game.restarts,
        "line": _pack_line(game),
        "before_restart": game.before_restart and _pack_line(game.before_restart),
        "best_dropped": game.best_dropped and _pack_line(game.best_dropped),
    }
    return json.dumps(whole, separators=(",", ":"))


def unpack(text: str) -> Game:
    """Raises ValueError unless the text is a packed game."""
    try:
        whole = json.loads(text)
        start = read_game(whole["start"])
        start.seen = {card for card in DECK if whole["seen"] >> card & 1}
        start.restarts = int(whole.get("restarts", 0))
        game, before, best = (
            whole.get(name) and _unpack_line(start.copy(), whole[name])
            for name in ("line", "before_restart", "best_dropped")
        )
        game.before_restart, game.best_dropped = before, best
    except (*_GARBLED, NotationError, IllegalMoveError) as error:
        raise ValueError("not a packed game") from error
    assert isinstance(game, Game)
    return game


def _pack_line(game: Game) -> dict[str, Any]:
    # Parts count from the start, so that the parts still fit once a restart makes turns of the
    # opening.
    skipped, parts, first = len(game.opening), [], 0
    for end in range(_TURNS_PER_PART - skipped, len(game.turns), _TURNS_PER_PART):
        turns, position = game.turns[first:end], game.position_after(end)
        part = game.packed.get(end + skipped)
        if part is None or (part.turns, part.position) != (turns, position):
            content = json.dumps([_text(turns), _position_as_lists(position)])
            text = base64.b64encode(zlib.compress(content.encode(), 1)).decode()
            part = game.packed[end + skipped] = PackedPart(turns, position, text)
        parts.append(part.text)
        first = end
    return {
        "opening": _text([game.opening]),
        "parts": parts,
        "turns": _text(game.turns[first:]),
        "splits": game.splits,
        "autoplay": game.autoplay_from,
        "done": game.done,
    }


def _unpack_line(game: Game, line: dict[str, Any]) -> Game:
    for move in read_moves(line["opening"]):
        game.append(move, new_turn=False)
    read_turn, known = cache(read_moves), {}
    turns: list[Turn] = []
    for text in line["parts"]:
        moves, position = json.loads(zlib.decompress(base64.b64decode(text)))
        after = _position_from(game.start.rules, *position[1:])
        part = PackedPart([*map(read_turn, moves.split(","))], after, text)
        turns += part.turns
        known[len(turns)] = part.position
        game.packed[len(turns) + len(game.opening)] = part
    turns += map(read_turn, line["turns"].split(",")) if line["turns"] else ()
    game.load(turns, known, line["done"])
    game.splits = {int(turn): tuple(starts) for turn, starts in line["splits"].items()}
    game.autoplay_from = {int(turn): was_on for turn, was_on in line.get("autoplay", {}).items()}
    game.position_after(len(turns))  # Proves the turns that no part holds.
    return game


def _text(turns: list[Turn]) -> str:
    return ",".join(map(cache(lambda turn: " ".join(map(str, turn))), turns))


def _position_as_lists(p: Position) -> list[Any]:
    piles = [p.reserve, p.waste, p.stock, *p.columns]
    return [p.draw, p.base, p.up, p.suit_order, piles, p.pass_number]


def _position_from(
    rules: Rules,
    base: int,
    up: list[int],
    order: list[int],
    piles: list[list[int]],
    pass_number: int = 1,
) -> Position:
    cards: list[Cards] = [tuple(DECK[card] for card in pile) for pile in piles]
    reserve, waste, stock, *columns = cards
    suits = tuple(map(Suit, order))
    return Position(
        rules, base, tuple(up), reserve, tuple(columns), waste, stock, suits, pass_number
    )
