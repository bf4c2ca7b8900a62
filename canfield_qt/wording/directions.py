"""What can be done, and with which keys."""

from collections.abc import Callable, Iterator, Sequence

from canfield_qt.engine.cards import Cards
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import DRAW, Move, is_legal, movable
from canfield_qt.model.choices import distinct_moves
from canfield_qt.model.move_keys import actions_for, pile_action
from canfield_qt.wording import moves, piles
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.keys import key_in_words
from canfield_qt.wording.names import card_name

KeyOf = Callable[[str], str]  # It gives an action's key as it is shown, or nothing.


def press(actions: Sequence[str], key_of: KeyOf) -> str:
    """How to make a move from its `actions_for`. Empty if one of them has no key."""
    keys = [key_in_words(key_of(action)) for action in actions]
    if not all(keys):
        return ""
    if len(keys) == 1:
        #: One key.
        return translate("Directions", "Press {keys}.").format(keys=keys[0])
    if len(keys) == 2:
        #: Two keys, which pick a card up and put it down.
        text = translate("Directions", "Press {pick}, then {put}.")
    else:
        #: Three keys. Each press of {more} takes one more card of the column.
        text = translate(
            "Directions", "Press {pick}, then {more} %Ln time(s), then {put}.", None, len(keys) - 2
        )
    return text.format(pick=keys[0], more=keys[1], put=keys[-1])


def with_keys(position: Position, move: Move, key_of: KeyOf) -> str:
    return message(moves.choice(position, move), press(actions_for(position, move), key_of))


def legal_moves(position: Position, key_of: KeyOf) -> str:
    offered = distinct_moves(position)
    if not offered:
        return translate("Directions", "There is no legal move.")
    return message(*(with_keys(position, move, key_of) for move in offered))


def at_pile(position: Position, pile: Pile, key_of: KeyOf) -> str:
    """What can be done with the cursor on a pile, and nothing held."""
    if position.is_won:
        #: In all of these, {key} is a key on the keyboard, such as "Enter" or "Shift+F".
        sentences = [_key_to("new", translate("Directions", "{key} starts a new game."), key_of)]
    else:
        sentences = [piles.in_short(position, pile), *_on_pile(position, pile, key_of)]
        #: It reads them out.
        text = translate("Directions", "{key} tells every legal move.")
        sentences.append(_key_to("ask_moves", text, key_of))
        sentences.append(_key_to("hint", translate("Directions", "{key} gives a hint."), key_of))
    opens_help = translate("Directions", "{key} opens the help, with every key.")
    return message(*sentences, _key_to("help", opens_help, key_of))


def _on_pile(position: Position, pile: Pile, key_of: KeyOf) -> Iterator[str]:
    cards = movable(position, pile)
    if pile.is_foundation:
        yield piles.foundations(position)
        text = translate("Directions", "{key} sends up every card that can go.")
        yield _key_to("send_up", text, key_of)
    elif cards:
        own = [move for move in distinct_moves(position) if move.card in cards]
        yield from (with_keys(position, move, key_of) for move in own)
        if not own:
            text = translate("Refusal", "{card} has nowhere to go.")
            yield text.format(card=card_name(cards[-1]))
        else:
            text = translate("Directions", "{key} plays the card at the cursor.")
            yield _key_to("play_cursor", text, key_of)
        yield _key_to("activate", translate("Directions", "{key} picks a card up."), key_of)
        if len(cards) > 1:
            text = translate("Directions", "{key} goes through the column's cards.")
            yield _key_to("up", text, key_of)
    elif pile in (Pile.STOCK, Pile.WASTE) and is_legal(position, DRAW):
        yield with_keys(position, DRAW, key_of)
        text = translate("Directions", "{key} draws until a card can be played.")
        yield _key_to("draw_on", text, key_of)


def while_holding(position: Position, held: Cards, targets: Sequence[Pile], key_of: KeyOf) -> str:
    sentences = [moves.holding(held)]
    source = position.pile_of(held[0])
    for target in targets:
        if target.is_column and not key_of(pile_action(target)):
            #: The key puts the held cards on that column.
            text = translate(
                "Directions", "For column {number}, move the cursor there and press {key}."
            )
            sentences.append(_key_to("activate", text, key_of, target.number))
        elif target.is_column:
            #: The key puts the held cards on that column.
            text = translate("Directions", "For column {number}, press {key}.")
            sentences.append(_key_to(pile_action(target), text, key_of, target.number))
        else:
            text = translate(
                "Directions",
                "To send the card up, move the cursor to a foundation and press {key}.",
            )
            sentences.append(_key_to("activate", text, key_of))
    if not targets:
        nowhere = translate("Refusal", "{card} has nowhere to go.")
        sentences.append(nowhere.format(card=card_name(held[0])))
    if len(held) < len(movable(position, source)):
        #: The key takes one more card of the column in hand.
        sentences.append(
            _key_to("up", translate("Directions", "{key} picks up one more card."), key_of)
        )
    if len(held) > 1:
        fewer = translate("Directions", "{key} lets go of one card.")
        sentences.append(_key_to("down", fewer, key_of))
    back = translate("Directions", "{key} puts back what you hold.")
    return message(*sentences, _key_to("put_back", back, key_of))


def _key_to(action: str, text: str, key_of: KeyOf, number: int = 0) -> str:
    key = key_in_words(key_of(action))
    return text.format(key=key, number=number) if key else ""
