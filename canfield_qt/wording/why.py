"""The answer to "Why?" in words."""

from collections.abc import Iterator

from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import Move
from canfield_qt.solver.coach.why import Effect, PlanMove, Why
from canfield_qt.solver.verdict import Verdict
from canfield_qt.wording.grammar import listed, message, translate
from canfield_qt.wording.names import card_name


def why_text(why: Why) -> str:
    """All that the picture shows, for the ear."""
    return message(headline(why), *(_passes(why) if why.pass_without else _plan(why)), ending(why))


def headline(why: Why) -> str:
    """What stands above the cards in the picture."""
    worse = worse_move(why.worse, why.verdict) if why.worse else ""
    if (effect := _effect(why)) or not why.plan:
        return message(worse, effect)
    if worse:
        return message(worse, translate("Why", "Here is the better plan."))
    #: The moves that follow are the coach's plan.
    return translate("Why", "Here is the plan.")


def ending(why: Why) -> str:
    """What stands below the cards in the picture."""
    if why.pass_without or not why.turns_unseen:
        return ""
    if why.plan:
        return translate("Why", "The plan goes on with a card that you have not seen yet.")
    return translate("Why", "The plan begins with a card that you have not seen yet.")


def frees_reserve() -> str:
    #: The move empties a column, and the reserve's top card fills it.
    return translate("Hint", "That frees a reserve card.")


def worse_move(move: Move, verdict: Verdict | None) -> str:
    card, column = move
    if card is None:
        #: A move as the subject of a sentence, as are the next two. See "{move} loses the game."
        phrase = translate("Why", "drawing")
    elif column is None:
        phrase = translate("Why", "sending the {card} up")
    else:
        phrase = translate("Why", "moving the {card} to column {number}")
    if verdict is Verdict.UNWINNABLE:
        #: {move} is such as "sending the 2 of diamonds up", here and in the next two.
        text = translate("Why", "{move} loses the game.")
    elif verdict is Verdict.UNKNOWN:
        text = translate("Why", "The coach found no win after {move}.")
    else:
        text = translate("Why", "{move} is the weaker move.")
    phrase = phrase.format(card=card and card_name(card), number=column and column.number)
    return text.format(move=phrase)


def _effect(why: Why) -> str:
    if why.card is None or why.effect is None:
        return ""
    moved = why.plan[0].card if why.plan else why.card
    match why.effect:
        case Effect.COMES_UP:
            #: A pass is one time through the stock. "The top" is the top of the waste.
            text = translate(
                "Why", "Taking the {moved} from the waste brings the {card} to the top next pass."
            )
        case Effect.OUT_OF_REACH if why.pass_without and why.is_later:
            #: "It" is a move that has just been named, here and below. The plan is the coach's.
            text = translate(
                "Why", "It spoils the plan: on a later pass, the {card} would not come to the top."
            )
        case Effect.OUT_OF_REACH if why.pass_without:
            text = translate(
                "Why", "It spoils the plan: next pass, the {card} would not come to the top."
            )
        case Effect.OUT_OF_REACH:
            text = translate("Why", "It spoils this plan: the {card} would be out of reach.")
        case Effect.NO_PLACE:
            text = translate("Why", "It spoils this plan: the {card} would have no place.")
        case Effect.COVERED:
            text = translate("Why", "It spoils this plan: the {card} would be covered.")
    return text.format(card=card_name(why.card), moved=card_name(moved))


def _plan(why: Why) -> Iterator[str]:
    for count, move in enumerate(why.plan, start=1):
        sentence = _plan_move(move)
        if why.is_later and count == len(why.plan):
            #: Some moves of a plan are left out before this one. {move} is a whole sentence.
            sentence = translate("Why", "Later, {move}").format(move=sentence)
        elif move.source is Pile.STOCK:
            #: A move of a plan, whose card comes from the stock. {move} is a whole sentence.
            sentence = translate("Why", "After drawing, {move}").format(move=sentence)
        yield message(sentence, frees_reserve() if move.frees_reserve else "")


def _plan_move(move: PlanMove) -> str:
    if move.target.is_foundation:
        text = translate("Move", "{card} to its foundation.")
    elif move.onto:
        text = translate("Move", "{card} onto {under} in column {number}.")
    else:
        text = translate("Move", "{card} to column {number}.")
    under = move.onto and card_name(move.onto)
    return text.format(card=card_name(move.card), under=under, number=move.target.number)


def _passes(why: Why) -> Iterator[str]:
    """Name only the cards in which the passes differ, as the ear cannot compare two rows."""
    #: {cards} is a list of cards, which draws then bring to the top of the waste on that pass.
    gained = translate("Why", "With that move, the pass gains: {cards}.")
    #: {cards} is a list of cards, which then do not come to the top of the waste on that pass.
    lost = translate("Why", "With that move, the pass loses: {cards}.")
    moved = why.worse.card if why.worse else why.plan[0].card
    for text, these, others in (
        (gained, why.pass_with, why.pass_without),
        (lost, why.pass_without, why.pass_with),
    ):
        if cards := [card_name(card) for card in these if card and card not in (*others, moved)]:
            yield text.format(cards=listed(cards))
