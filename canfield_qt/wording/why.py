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
        #: In these nine, the move has not been made, or has been taken back.
        lost = translate("Why", "Drawing loses the game.")
        unknown = translate("Why", "The coach found no win after drawing.")
        weaker = translate("Why", "Drawing is the weaker move.")
    elif column is None:
        lost = translate("Why", "Sending the {card} up loses the game.")
        unknown = translate("Why", "The coach found no win after sending the {card} up.")
        weaker = translate("Why", "Sending the {card} up is the weaker move.")
    else:
        lost = translate("Why", "Moving the {card} to column {number} loses the game.")
        unknown = translate(
            "Why", "The coach found no win after moving the {card} to column {number}."
        )
        weaker = translate("Why", "Moving the {card} to column {number} is the weaker move.")
    by_verdict = {Verdict.UNWINNABLE: lost, Verdict.UNKNOWN: unknown, None: weaker}
    text = by_verdict.get(verdict, weaker)
    return text.format(card=card and card_name(card), number=column and column.number)


def _effect(why: Why) -> str:
    if why.card is None or why.effect is None:
        return ""
    moved = why.plan[0].card if why.plan else why.card
    match why.effect:
        case Effect.COMES_UP:
            #: "Next time round" is on the next pass through the stock. "The top" is the waste's.
            text = translate(
                "Why",
                "Taking the {moved} from the waste brings the {card} to the top next time round.",
            )
        case Effect.OUT_OF_REACH if why.pass_without and why.is_later:
            #: "It" is a move that has just been named, here and below: "That move" will do.
            text = translate(
                "Why",
                "It spoils the coach's plan: on a later pass through the stock, the {card} would "
                "not come to the top.",
            )
        case Effect.OUT_OF_REACH if why.pass_without:
            text = translate(
                "Why",
                "It spoils the coach's plan: next time round, the {card} would not come to the "
                "top.",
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
        sentence = message(_plan_move(move))
        if why.is_later and count == len(why.plan):
            #: Some moves of a plan are left out before this one. {move} is a whole sentence.
            sentence = translate("Why", "Later: {move}").format(move=sentence)
        elif move.source is Pile.STOCK:
            #: A move of a plan, whose card comes from the stock. {move} is a whole sentence.
            sentence = translate("Why", "After drawing: {move}").format(move=sentence)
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
    #: {cards} is one card or a list, here and in the next. "The top" is the waste's.
    gained = translate("Why", "With that move, drawing brings {cards} to the top.")
    lost = translate("Why", "With that move, drawing no longer brings {cards} to the top.")
    moved = why.worse.card if why.worse else why.plan[0].card
    for text, these, others in (
        (gained, why.pass_with, why.pass_without),
        (lost, why.pass_without, why.pass_with),
    ):
        if cards := [card_name(card) for card in these if card and card not in (*others, moved)]:
            yield text.format(cards=listed(cards, with_and=True))
