"""Which cards a player means by what they type."""

import re
import unicodedata

from canfield_qt.engine.cards import DECK, Card
from canfield_qt.wording.names import card_name, rank_labels, short_name

_SUIT_SIGNS = ("♣♧", "♦♢", "♥♡", "♠♤")


def cards_called(typed: str) -> list[Card]:
    """The cards that a player may mean: "7 of hearts", "7h", "10♥", or all four by "queen"."""
    words = _words(typed)
    # The language's own letters come first: in Italian, C is hearts.
    own = [card for card in DECK if "".join(_words(short_name(card))) == "".join(words)]
    if exact := own or [card for card in DECK if "".join(words) in _short_names(card)]:
        return exact
    named = {card: _words(" ".join(card_name(card).spellings)) for card in DECK}

    def begins(word: str, name: str) -> bool:
        # Some scripts lack spaces.
        return name.startswith(word) if name.isascii() else word in name

    ranked = [card for card in DECK if "".join(words) in _rank_names(card)]
    # A whole word wins: the Ukrainian for seven is part of that for eight.
    whole = [card for card, names in named.items() if set(words) <= set(names)]
    return (
        ranked
        or whole
        or [
            card
            for card, names in named.items()
            if all(any(begins(word, name) for name in names) for word in words)
        ]
    )


def _words(text: str) -> list[str]:
    """The words of a text, without case, accents, punctuation or the width of wide digits."""
    plain = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in plain if unicodedata.category(letter) != "Mn")
    bare = bare.replace("ı", "i").replace("ł", "l")  # These have no accent to drop.
    return re.findall(r"\d+|[^\W\d]+|[♠-♧]", bare)


def _rank_names(card: Card) -> set[str]:
    names = str(card)[0], rank_labels(latin=True)[card.rank], rank_labels(latin=False)[card.rank]
    return {"".join(_words(name)) for name in names}


def _short_names(card: Card) -> set[str]:
    suits = (str(card)[1].lower(), *_SUIT_SIGNS[card.suit])
    return {rank + suit for rank in _rank_names(card) for suit in suits}
