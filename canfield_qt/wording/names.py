"""The names of cards, ranks and modes."""

from canfield_qt.engine.cards import Card
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.wording.grammar import Noun, translate

# Each name is whole, as no one pattern joins rank and suit in every language.
_CARDS = (
    #: As in mid-sentence. Other forms may follow, as docs/developers/translating.md explains:
    #: "дама пик|acc=даму пик|gender=f".
    QT_TRANSLATE_NOOP("Card", "ace of clubs"),
    QT_TRANSLATE_NOOP("Card", "2 of clubs"),
    QT_TRANSLATE_NOOP("Card", "3 of clubs"),
    QT_TRANSLATE_NOOP("Card", "4 of clubs"),
    QT_TRANSLATE_NOOP("Card", "5 of clubs"),
    QT_TRANSLATE_NOOP("Card", "6 of clubs"),
    QT_TRANSLATE_NOOP("Card", "7 of clubs"),
    QT_TRANSLATE_NOOP("Card", "8 of clubs"),
    QT_TRANSLATE_NOOP("Card", "9 of clubs"),
    QT_TRANSLATE_NOOP("Card", "10 of clubs"),
    QT_TRANSLATE_NOOP("Card", "jack of clubs"),
    QT_TRANSLATE_NOOP("Card", "queen of clubs"),
    QT_TRANSLATE_NOOP("Card", "king of clubs"),
    QT_TRANSLATE_NOOP("Card", "ace of diamonds"),
    QT_TRANSLATE_NOOP("Card", "2 of diamonds"),
    QT_TRANSLATE_NOOP("Card", "3 of diamonds"),
    QT_TRANSLATE_NOOP("Card", "4 of diamonds"),
    QT_TRANSLATE_NOOP("Card", "5 of diamonds"),
    QT_TRANSLATE_NOOP("Card", "6 of diamonds"),
    QT_TRANSLATE_NOOP("Card", "7 of diamonds"),
    QT_TRANSLATE_NOOP("Card", "8 of diamonds"),
    QT_TRANSLATE_NOOP("Card", "9 of diamonds"),
    QT_TRANSLATE_NOOP("Card", "10 of diamonds"),
    QT_TRANSLATE_NOOP("Card", "jack of diamonds"),
    QT_TRANSLATE_NOOP("Card", "queen of diamonds"),
    QT_TRANSLATE_NOOP("Card", "king of diamonds"),
    QT_TRANSLATE_NOOP("Card", "ace of hearts"),
    QT_TRANSLATE_NOOP("Card", "2 of hearts"),
    QT_TRANSLATE_NOOP("Card", "3 of hearts"),
    QT_TRANSLATE_NOOP("Card", "4 of hearts"),
    QT_TRANSLATE_NOOP("Card", "5 of hearts"),
    QT_TRANSLATE_NOOP("Card", "6 of hearts"),
    QT_TRANSLATE_NOOP("Card", "7 of hearts"),
    QT_TRANSLATE_NOOP("Card", "8 of hearts"),
    QT_TRANSLATE_NOOP("Card", "9 of hearts"),
    QT_TRANSLATE_NOOP("Card", "10 of hearts"),
    QT_TRANSLATE_NOOP("Card", "jack of hearts"),
    QT_TRANSLATE_NOOP("Card", "queen of hearts"),
    QT_TRANSLATE_NOOP("Card", "king of hearts"),
    QT_TRANSLATE_NOOP("Card", "ace of spades"),
    QT_TRANSLATE_NOOP("Card", "2 of spades"),
    QT_TRANSLATE_NOOP("Card", "3 of spades"),
    QT_TRANSLATE_NOOP("Card", "4 of spades"),
    QT_TRANSLATE_NOOP("Card", "5 of spades"),
    QT_TRANSLATE_NOOP("Card", "6 of spades"),
    QT_TRANSLATE_NOOP("Card", "7 of spades"),
    QT_TRANSLATE_NOOP("Card", "8 of spades"),
    QT_TRANSLATE_NOOP("Card", "9 of spades"),
    QT_TRANSLATE_NOOP("Card", "10 of spades"),
    QT_TRANSLATE_NOOP("Card", "jack of spades"),
    QT_TRANSLATE_NOOP("Card", "queen of spades"),
    QT_TRANSLATE_NOOP("Card", "king of spades"),
)
_RANKS = (
    #: A rank without a suit, as in "a red queen". It takes forms as a card does.
    QT_TRANSLATE_NOOP("Rank", "ace"),
    QT_TRANSLATE_NOOP("Rank", "2"),
    QT_TRANSLATE_NOOP("Rank", "3"),
    QT_TRANSLATE_NOOP("Rank", "4"),
    QT_TRANSLATE_NOOP("Rank", "5"),
    QT_TRANSLATE_NOOP("Rank", "6"),
    QT_TRANSLATE_NOOP("Rank", "7"),
    QT_TRANSLATE_NOOP("Rank", "8"),
    QT_TRANSLATE_NOOP("Rank", "9"),
    QT_TRANSLATE_NOOP("Rank", "10"),
    QT_TRANSLATE_NOOP("Rank", "jack"),
    QT_TRANSLATE_NOOP("Rank", "queen"),
    QT_TRANSLATE_NOOP("Rank", "king"),
)
_LATIN_COURTS = "A J Q K"


def card_name(card: Card) -> Noun:
    return Noun(translate("Card", _CARDS[card]))


def short_name(card: Card) -> str:
    """A card in two braille cells, such as "QC"."""
    #: Braille: one character for each rank, from ace to king, parted by spaces.
    ranks = translate("Braille", "A 2 3 4 5 6 7 8 9 T J Q K").split()
    #: Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.
    suits = translate("Braille", "C D H S").split()
    #: Braille: a card's short name, such as "QC". Put the suit first if your language does.
    name = translate("Braille", "{rank}{suit}")
    return name.format(rank=ranks[card.rank], suit=suits[card.suit])


def rank_name(rank: int) -> Noun:
    return Noun(translate("Rank", _RANKS[rank]))


def rank_labels(*, latin: bool) -> tuple[str, ...]:
    """What the faces of the cards show, from ace to king."""
    #: The letters on the faces of the ace, jack, queen and king, parted by spaces.
    ace, *courts = (_LATIN_COURTS if latin else translate("Rank", "A J Q K")).split()
    return (ace, *map(str, range(2, 11)), *courts)
