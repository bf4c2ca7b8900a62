"""What is shown and said about a puzzle."""

from collections.abc import Container, Sequence

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Position
from canfield_qt.model.activities.puzzles import Headway, Puzzles
from canfield_qt.model.puzzle_book import Puzzle
from canfield_qt.solver.review.kinds import Kind
from canfield_qt.wording.grammar import Noun, as_sentence, listed, message, number, translate
from canfield_qt.wording.moves import choice
from canfield_qt.wording.names import card_name


def origin(puzzle: Puzzle, solved: int) -> str:
    if puzzle.own:
        return translate("Puzzle", "A moment from one of your games")
    #: {count} is how many puzzles the player has solved at the first try.
    text = translate("Puzzle", "Puzzle {number} (solved so far: {count})")
    return text.format(number=number(int(puzzle.id)), count=number(solved))


def title(puzzles: Puzzles) -> str:
    if puzzles.headway is Headway.SOLVED:
        #: This and the next three are titles, without a full stop.
        return translate("Puzzle", "Solved")
    if puzzles.headway is Headway.WRONG:
        return translate("Puzzle", "Not that way")
    if puzzles.puzzle.own:
        return translate("Puzzle", "Find a better move")
    return translate("Puzzle", "Free the reserve card")


def text(puzzles: Puzzles, position: Position) -> str:
    puzzle = puzzles.puzzle
    card = card_name(puzzle.position.reserve[-1]) if puzzle.position.reserve else ""
    match puzzles.headway:
        case Headway.SOLVED if puzzle.own:
            praise = translate("Puzzle", "The coach finds no fault with that move.")
            return message(praise, tip(puzzle.theme))
        case Headway.SOLVED:
            praise = translate("Puzzle", "Well done, the {card} is free.").format(card=card)
            return message(praise, tip(puzzle.theme))
        case Headway.WRONG if puzzle.own:
            return translate("Puzzle", "That move clearly lowers your chance of winning.")
        case Headway.WRONG:
            stuck = translate("Puzzle", "Now the {card} can never leave the reserve.")
            return stuck.format(card=card)
        case Headway.RIGHT_IDEA:
            return translate("Puzzle", "That is the right idea. Keep going.")
        case Headway.SHOWN if move := puzzles.shown_move:
            #: {move} is a whole sentence, such as "Draw."
            return translate("Puzzle", "Try this: {move}").format(move=choice(position, move))
        case Headway.TIPPED | Headway.SHOWN:
            return tip(puzzle.theme)
    if puzzle.own:
        #: {move} is a whole sentence, such as "2 of diamonds to column 3."
        played = translate("Puzzle", "You played this: {move} There is a better move.")
        return played.format(move=choice(puzzle.position, puzzle.own.played))
    goal = translate(
        "Puzzle", "Get the {card} out of the reserve. Take care, as the obvious move loses."
    )
    difference = translate(
        "Puzzle",
        "Draw 3 turns three cards at once, and only the top one can be played. Taking a card "
        "changes which ones come to the top the next time through the stock.",
    )
    return message(difference if puzzles.leads_to else "", goal.format(card=card))


def tip(theme: Kind) -> str:
    """Each is advice that holds in any game."""
    return {
        Kind.KEEP_DOWN: translate(
            "Puzzle", "Before you send a card up, ask what you could still build on it."
        ),
        Kind.CHOOSE_TWIN: translate(
            "Puzzle",
            "Two cards of one rank and colour fit the same place. Ask which of them does more "
            "for you.",
        ),
        Kind.SPLIT_COLUMN: translate(
            "Puzzle", "Part of a column can move to another, to uncover a card that you need."
        ),
        Kind.LEAVE_WASTE: translate(
            "Puzzle", "You need not play a waste card just because it fits. It can be in the way."
        ),
        Kind.SHIFT_PACKETS: translate(
            "Puzzle",
            "When you take a card from the waste, other cards come to the top the next time "
            "through the stock.",
        ),
        Kind.TAKE_NOW: translate(
            "Puzzle", "A waste card that you draw past may not come to the top again."
        ),
        Kind.PREPARE: translate(
            "Puzzle", "Before you play the reserve card, make room for the one under it."
        ),
        Kind.LOOK_FIRST: translate(
            "Puzzle", "If a move can wait, look through the stock before you make it."
        ),
        Kind.OTHER_MOVE: translate("Puzzle", "Look at every move before you choose one."),
    }[theme]


def passes(position: Position) -> list[tuple[str, list[Sequence[Card]]]]:
    """The cards to draw, draw by draw, under their headings. The last of each draw is on top."""
    whole, size = position.waste + position.stock, position.draw
    #: A heading over cards in groups of three. A pass is one time through the stock.
    groups = [(translate("Puzzle", "Next pass through the stock"), whole)]
    if position.stock and len(position.waste) % size:
        groups.insert(0, (translate("Puzzle", "The rest of this pass"), position.stock))
    return [
        (heading, [cards[n : n + size] for n in range(0, len(cards), size)])
        for heading, cards in groups
        if cards
    ]


def passes_aloud(position: Position, seen: Container[Card]) -> str:
    #: It stands for a card's name, and takes the same forms.
    unseen = Noun(translate("Puzzle", "an unseen card"))

    def packet(cards: Sequence[Card]) -> str:
        top, *under = (card_name(card) if card in seen else unseen for card in reversed(cards))
        text = translate("Table", "{card}, covering {cards}.")
        return text.format(card=top, cards=listed(under)) if under else as_sentence(top)

    told = ((as_sentence(heading), *map(packet, packets)) for heading, packets in passes(position))
    return message(*(sentence for sentences in told for sentence in sentences))
