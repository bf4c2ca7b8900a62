"""Games from text. Whatever the input, the only error raised is NotationError."""

import re
from functools import cache
from itertools import chain, pairwise
from typing import BinaryIO

from canfield_qt.engine.assists import finishing_move
from canfield_qt.engine.cards import DECK, RANKS, Card, Cards, Suit, card_of
from canfield_qt.engine.deal import LAST_DEAL
from canfield_qt.engine.family import MODES, RELATIVES, Building, Rules
from canfield_qt.engine.game import TURNS_PER_CHECKPOINT, Game
from canfield_qt.engine.outcome import Turn
from canfield_qt.engine.position import Position
from canfield_qt.engine.problems import NotationError, Problem
from canfield_qt.engine.replay import Replay
from canfield_qt.engine.rules import IllegalMoveError, Move, Objection, play
from canfield_qt.engine.scanning import (
    COLUMN_KEYS,
    PILE_KEYS,
    FileLine,
    decode,
    entries,
    scan_cards,
    scan_moves,
    scan_rank,
)

MAX_BYTES = 5_000_000


def read_file(file: BinaryIO) -> Game:
    """Read a game from an open file, never taking in more than the size limit."""
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise NotationError(Problem.TOO_LARGE, 1)
    return read_game(decode(data))


def read_game(text: str) -> Game:
    found = entries(text)
    game = _start({key: lines[0] for key, lines in found.items()})
    _replay(game, found.get("Moves", []))
    return _with_ending_joined(game) if game.position.is_won else game


def _replay(game: Game, lines: list[FileLine]) -> None:
    """Give a new game these moves, with each safe card joined to the action before it."""
    stop = (replay := Replay()).stop_at(game.start)
    turns: list[Turn] = []
    known: dict[int, Position] = {}
    alone = cache(lambda move: (move,))  # A million draws can share one tuple.
    for entry in lines:
        for move in scan_moves(entry):
            if move not in stop.safe:
                if len(turns) % TURNS_PER_CHECKPOINT == 0:
                    known[len(turns)] = stop.position
                turns.append(alone(move))
            elif turns:
                turns[-1] += (move,)
            else:
                game.append(move, new_turn=False)
            try:
                stop = stop[move]
            except IllegalMoveError as error:
                problem = _problem_of(error.reason, game.start.rules)
                raise NotationError(problem, entry.line, move) from None
    game.load(turns, known, len(turns))
    game.seen |= replay.seen
    replay.forget()


def _problem_of(objection: Objection, rules: Rules) -> Problem:
    if objection is not Objection.DOES_NOT_BUILD:
        return Problem[objection.name]
    return {
        Building.ALTERNATE_COLOURS: Problem.DOES_NOT_BUILD,
        Building.ANY_SUIT: Problem.NOT_ONE_LOWER,
        Building.SAME_SUIT: Problem.NOT_IN_SUIT,
    }[rules.building]


def _with_ending_joined(game: Game) -> Game:
    """The won game, in which an ending that auto-finish would play is no action of the player's."""
    first = game.done
    while first and _finishes(game.position_after(first - 1), game.turns[first - 1]):
        first -= 1
    ending = list(chain.from_iterable(game.turns[first:]))
    game.go_to(first)
    for move in ending:
        game.append(move, new_turn=False)
    game.best_dropped = None
    return game


def _finishes(position: Position, turn: Turn) -> bool:
    for move in turn:
        if move != finishing_move(position):
            return False
        position = play(position, move).position
    return True


def read_moves(text: str) -> tuple[Move, ...]:
    """Moves such as "draw 7H-F 6S-2", whether legal or not."""
    return tuple(scan_moves(FileLine(1, text)))


def read_deal_number(text: str) -> int | None:
    """A deal number, with or without separators between its thousands; None if it is none."""
    if not re.fullmatch(r"\d{1,16}|\d{1,3}(?:[,.'\s]\d{3}){1,2}", text):
        return None
    number = int(re.sub(r"\D", "", text))
    return number if 1 <= number <= LAST_DEAL else None


def _start(keys: dict[str, FileLine]) -> Game:
    first_line = min((entry.line for entry in keys.values()), default=1)
    position_lines = [keys[key].line for key in ("Pass", "Base", *PILE_KEYS) if key in keys]
    rules = _rules(keys)
    if "Deal" not in keys and not position_lines:
        raise NotationError(Problem.NO_START, first_line)
    if rules is None:
        raise NotationError(Problem.MISSING_KEY, first_line, "Draw")
    if "Deal" not in keys:
        if "Base" not in keys:
            raise NotationError(Problem.MISSING_KEY, first_line, "Base")
        return Game(_position(keys, rules, max(position_lines)))
    if position_lines:
        raise NotationError(Problem.TWO_STARTS, max(keys["Deal"].line, min(position_lines)))
    number = read_deal_number(keys["Deal"].text)
    if number is None:
        raise NotationError(Problem.BAD_DEAL, *keys["Deal"])
    return Game.dealt(number, rules)


def _rules(keys: dict[str, FileLine]) -> Rules | None:
    """The game that the text names, if it names one."""
    draw, name = keys.get("Draw"), keys.get("Rules")
    if draw and draw.text not in map(str, MODES):
        raise NotationError(Problem.BAD_DRAW, *draw)
    if name is None or (key := name.text.casefold().replace("canfield", "").strip()) == "":
        return MODES[int(draw.text)] if draw else None
    if key not in RELATIVES:
        raise NotationError(Problem.BAD_RULES, *name, ", ".join(RELATIVES))
    rules = RELATIVES[key]
    if draw and int(draw.text) != rules.draw:
        raise NotationError(Problem.DRAW_DISAGREES, draw.line, rules.key, rules.draw)
    return rules


def _pass_number(entry: FileLine | None, rules: Rules) -> int:
    if entry is None:
        return 1
    if rules.passes is None:
        raise NotationError(Problem.PASS_NOT_COUNTED, entry.line)
    if entry.text not in map(str, range(1, rules.passes + 1)):
        raise NotationError(Problem.BAD_PASS, *entry, rules.passes)
    return int(entry.text)


def _position(keys: dict[str, FileLine], rules: Rules, last_line: int) -> Position:
    base = scan_rank(keys["Base"])
    piles: dict[str, Cards] = dict.fromkeys(PILE_KEYS, ())
    up = [0] * len(Suit)
    placed: set[Card] = set()
    for key, entry in keys.items():
        if key not in piles:
            continue
        cards = piles[key] = tuple(scan_cards(entry))
        if key == "Foundations":
            for top in cards:
                if up[top.suit]:
                    raise NotationError(Problem.DOUBLED_SUIT, entry.line, top)
                up[top.suit] = (top.rank - base) % RANKS + 1
            cards = tuple(card_of(suit, base + n) for suit in Suit for n in range(up[suit]))
        for card in cards:
            if card in placed:
                raise NotationError(Problem.DOUBLED_CARD, entry.line, card)
            placed.add(card)
    if missing := [str(card) for card in DECK if card not in placed]:
        raise NotationError(Problem.MISSING_CARDS, last_line, " ".join(missing))

    for number, key in enumerate(COLUMN_KEYS, start=1):
        if rules.refills and piles["Reserve"] and not piles[key]:
            line = keys.get(key, keys["Reserve"]).line
            raise NotationError(Problem.GAP_BESIDE_RESERVE, line, number)
        for under, card in pairwise(piles[key]):
            if not rules.builds_on(card, under):
                raise NotationError(Problem.OUT_OF_SEQUENCE, keys[key].line, card, under)
    return Position(
        rules=rules,
        base=base,
        up=tuple(up),
        reserve=piles["Reserve"],
        columns=tuple(piles[key] for key in COLUMN_KEYS),
        waste=piles["Waste"],
        stock=piles["Stock"],
        suit_order=tuple(sorted(top.suit for top in piles["Foundations"])),
        pass_number=_pass_number(keys.get("Pass"), rules),
    )
