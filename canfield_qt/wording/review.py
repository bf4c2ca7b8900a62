"""What a review says. A chance is an estimate, and is always worded as one."""

from canfield_qt.engine.game import Game
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, play
from canfield_qt.model.timeline import Moment, Timeline
from canfield_qt.solver.review.findings import Cause, Fortune, Mistake, Skill, Swing
from canfield_qt.solver.review.kinds import Kind
from canfield_qt.wording import moves
from canfield_qt.wording.coaching import switch_autoplay_off
from canfield_qt.wording.directions import KeyOf
from canfield_qt.wording.grammar import as_sentence, listed, message, number, percent, translate
from canfield_qt.wording.keys import key_in_words
from canfield_qt.wording.names import card_name
from canfield_qt.wording.style import Style
from canfield_qt.wording.why import why_text


def headline(timeline: Timeline) -> str:
    """How well the game was played and how the cards fell. A relative has only its proof."""
    if not timeline.has_judge and timeline.proof:
        return proof(timeline) or _won(timeline.length)
    if timeline.judgement is None:
        return translate("Review", "Reviewing the game…")
    match timeline.judgement.summary:
        case Skill.FLAWLESS, Fortune.KIND:
            #: "The cards fell" is about the luck of the cards that turned up, here and below.
            return translate("Review", "You made no clear mistake, and the cards fell kindly.")
        case Skill.FLAWLESS, Fortune.EVEN:
            return translate("Review", "You made no clear mistake, and your luck was average.")
        case Skill.FLAWLESS, Fortune.UNKIND:
            return translate("Review", "You made no clear mistake, but the cards fell badly.")
        case Skill.GOOD, Fortune.KIND:
            return translate("Review", "You played well, and the cards fell kindly.")
        case Skill.GOOD, Fortune.EVEN:
            return translate("Review", "You played well, and your luck was average.")
        case Skill.GOOD, Fortune.UNKIND:
            return translate("Review", "You played well, but the cards fell badly.")
        case Skill.COSTLY, Fortune.KIND:
            #: To give chances away is to lower one's chance to win by weak moves.
            return translate("Review", "The cards fell kindly, but you gave chances away.")
        case Skill.COSTLY, Fortune.EVEN:
            return translate("Review", "Your luck was average, but you gave chances away.")
        case Skill.COSTLY, Fortune.UNKIND:
            return translate("Review", "You gave chances away, and the cards fell badly too.")
    return translate("Review", "How this game went depends on whether auto-play was on.")


def costliest_error(timeline: Timeline) -> str:
    if not (errors := timeline.errors) or errors[0].swing is None:
        return ""
    if len(errors) == 1:
        text = translate("Review", "Your only clear mistake was move {number}.")
    else:
        text = translate("Review", "Your costliest mistake was move {number}.")
    return message(text.format(number=number(errors[0].turn + 1)), cost(timeline, errors[0]))


def proof(timeline: Timeline) -> str:
    """Where the game could last be won. A game that was won needs no word on that."""
    found, length = timeline.proof, timeline.length
    if found is None or timeline.game.position_after(length).is_won:
        return ""
    won = None if found.winnable_at is None else timeline.turn_of(found.winnable_at)
    lost = None if found.lost_at is None else timeline.turn_of(found.lost_at)
    if won == length:
        return translate("Review", "This game can still be won.")
    if lost == -1 and timeline.autoplay_at(0) and not timeline.is_either_way:
        text = translate("Review", "With auto-play on, this game could never be won.")
    elif lost == -1:
        text = translate("Review", "This game could never be won.")
    elif won is None and lost is None:
        text = translate("Review", "The coach could not tell whether this game could ever be won.")
    elif won is None:
        #: {won} and {lost} are the numbers of moves, here and below.
        text = translate(
            "Review", "After move {lost}, not even a player who knew every card could win."
        )
    elif lost == won:
        text = translate(
            "Review",
            "Before move {won}, a player who knew every card could still win. After it, nobody "
            "could.",
        )
    elif lost is None:
        text = translate(
            "Review",
            "Before move {won}, a player who knew every card could still win. After it, the coach "
            "found no win.",
        )
    else:
        text = translate(
            "Review",
            "Before move {won}, a player who knew every card could still win. After move {lost}, "
            "nobody could.",
        )
    text = text.format(won=number((won or 0) + 1), lost=number((lost or 0) + 1))
    blame = switch_autoplay_off() if found.autoplay_to_blame else ""
    return message(text, _fact_and_judgement(timeline, won, lost), blame)


def _fact_and_judgement(timeline: Timeline, won: int | None, lost: int | None) -> str:
    """Says why the errors may seem to be at odds with the proof."""
    if lost is None or timeline.judgement is None or timeline.is_either_way:
        return ""
    if won == lost and not timeline.error_at(lost):
        #: "That move" is the one after which the game could not be won.
        return translate(
            "Review", "Going by the cards you had seen, that move was not a clear mistake."
        )
    if any(error.turn > lost for error in timeline.errors):
        return translate("Review", "Mistakes are judged only by the cards you had seen.")
    return ""


def why_draw(mistake: Mistake) -> str:
    """Why? for an error whose better move is a draw, and so has no plan to show."""
    text = translate(
        "Review",
        "The coach tried many ways in which the hidden cards could lie, and drawing first did "
        "clearly better.",
    )
    return message(why_text(mistake.why), text)


def autoplay_note(timeline: Timeline) -> str:
    """Says what is assumed of a game that does not record the setting."""
    if timeline.is_either_way:
        either = translate(
            "Review",
            "It is not known whether auto-play was on in this game, so the review says only what "
            "is true either way.",
        )
        chart = translate("Review", "The chart assumes that auto-play was on.")
        return message(either, chart if timeline.has_judge else "")
    if timeline.assumed_autoplay is None:
        return ""
    if timeline.assumed_autoplay:
        return translate("Review", "This file is judged with auto-play on, as it is set now.")
    return translate("Review", "This file is judged with auto-play off, as it is set now.")


def kind_name(kind: Kind) -> str:
    """The skill that an error calls for, as a title."""
    return {
        #: This and the next eight are titles, each a piece of advice. "Up" is to a foundation.
        Kind.KEEP_DOWN: translate("Review", "Don't send a card up too soon"),
        #: Two cards of one rank and colour, which fit the same place.
        Kind.CHOOSE_TWIN: translate("Review", "Choose between similar cards"),
        Kind.SPLIT_COLUMN: translate("Review", "Split a column"),
        Kind.LEAVE_WASTE: translate("Review", "Leave a card in the waste"),
        #: Taking a card from the waste changes which cards later draws bring to its top.
        Kind.SHIFT_PACKETS: translate("Review", "Bring other cards to the top"),
        Kind.TAKE_NOW: translate("Review", "Play before you draw again"),
        Kind.PREPARE: translate("Review", "Prepare for the next reserve card"),
        Kind.LOOK_FIRST: translate("Review", "Look through the stock first"),
        Kind.OTHER_MOVE: translate("Review", "Compare your moves"),
    }[kind]


def error_title(turn: int, mistake: Mistake) -> str:
    #: {skill} is a title such as "Split a column".
    text = translate("Review", "Move {number}: {skill}")
    return text.format(number=number(turn + 1), skill=kind_name(mistake.kind))


def cost(timeline: Timeline, error: Moment) -> str:
    assert error.swing and error.mistake, "an error is a swing and a mistake"
    if timeline.is_either_way:
        points = 5 * round(20 * error.mistake.cost)
        #: "It" is a mistake, and the chance is that of winning.
        return translate(
            "Review", "It cut your chance by about %Ln percentage point(s), or more.", None, points
        )
    #: "It" is a mistake, and the chance is that of winning. The placeholders are percentages.
    text = translate("Review", "It cut your chance from about {before} to {after}.")
    return text.format(before=_about(error.swing.before), after=_about(error.swing.after))


def cost_in_brief(timeline: Timeline, error: Moment) -> str:
    if timeline.is_either_way or error.swing is None:
        return cost(timeline, error)
    #: Under the title of a mistake. The placeholders are the estimated chances to win.
    text = translate("Review", "Chance: from about {before} to {after}.")
    return text.format(before=_about(error.swing.before), after=_about(error.swing.after))


def before_better(position: Position, mistake: Mistake) -> Position:
    """The table once the draws that lead to the better move are made."""
    for move in mistake.better[:-1]:
        position = play(position, move).position
    return position


def moment_text(timeline: Timeline, moment: Moment) -> str:
    turn, swing, mistake = moment
    if swing is None:
        return message(proof(timeline), _next_move(timeline.game, turn))
    if mistake:
        position = timeline.game.position_after(turn)
        better = moves.move_sentence(
            before_better(position, mistake), mistake.better[-1], onto=True
        )
        if DRAW in mistake.better[:-1]:
            #: {played} and {better} are whole sentences, each naming a move, here and in the next.
            text = translate(
                "Review", "Move {number} was a mistake: {played} Better, after drawing: {better}"
            )
        else:
            text = translate("Review", "Move {number} was a mistake: {played} Better: {better}")
        played = moves.move_sentence(position, mistake.played)
        text = text.format(number=number(turn + 1), played=played, better=better)
        return message(text, cost(timeline, moment), as_sentence(kind_name(mistake.kind)))
    if swing.cause in (Cause.RESERVE, Cause.STOCK):
        #: The placeholders are percentages.
        change = translate("Review", "Your chance went from about {before} to {after}.")
        change = change.format(before=_about(swing.before), after=_about(swing.after))
        return message(_luck(turn, swing), "" if timeline.is_either_way else change)
    if timeline.game.position_after(turn).is_won:
        return _won(turn)
    #: {share} is a percentage.
    chance = translate(
        "Review", "Going by the cards you had seen, your chance to win was about {share}."
    )
    return message(place(turn, timeline.length), chance.format(share=_about(swing.after)))


def chart_text(swings: tuple[Swing, ...]) -> str:
    """The chart for the ear: the chance as each reserve card came to the top."""
    first = {swing.reserve: swing.after for swing in reversed(swings)}
    items = (
        #: An item of a list: the chance to win while the reserve had that many cards.
        translate("Review", "{share} with %Ln card(s)", None, n).format(share=_about(first[n]))
        for n in reversed(first)
    )
    #: {list} has items such as "50% with 13 cards".
    text = translate("Review", "Your estimated chance to win, as the reserve got smaller: {list}.")
    return text.format(list=listed(items))


def keys(key_of: KeyOf) -> str:
    names = {name: key_in_words(key_of(name)) for name in ("left", "right", "up", "down")}
    names["enter"] = key_in_words(key_of("activate"))
    #: Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.
    text = translate(
        "Review",
        "{left} and {right} step through the moves, {up} and {down} jump between the turning "
        "points, and {enter} plays on from there.",
    )
    return text.format(**names) if all(names.values()) else ""


def why_key(key_of: KeyOf) -> str:
    key = key_in_words(key_of("hint"))
    #: Why a move was a mistake.
    return translate("Review", "Press {key} to find out why.").format(key=key) if key else ""


def practice(turn: int, key_of: KeyOf) -> str:
    key = key_in_words(key_of("review"))
    back = translate("Review", "{key} goes back to the review.").format(key=key) if key else ""
    return message(as_sentence(practice_title(turn)), practice_note(), back)


def practice_title(turn: int) -> str:
    #: A title. "Practice" is a noun: a practice game has begun.
    return translate("Review", "Practice from move {number}").format(number=number(turn + 1))


def practice_note() -> str:
    return translate("Review", "Your game and your records stay as they are.")


def place(at: int, length: int) -> str:
    if at == 0:
        return translate("Review", "Before the first move.")
    text = translate("Review", "After move {number} of {count}.")
    return text.format(number=number(at), count=number(length))


def step(timeline: Timeline, at: int, before: int, style: Style) -> str:
    """What is said on going from `before` moves to `at`."""
    game, error = timeline.game, timeline.error_at(at)
    ahead = moment_text(timeline, error) if error else ""
    if at == before + 1:
        #: {move} is one or more whole sentences.
        text = translate("Review", "Move {number}: {move}")
        text = text.format(number=number(at), move=moves.turn(game.outcome_at(before), style))
        #: "That" is the move that has just been told.
        was_error = translate("Review", "That was a mistake.") if timeline.error_at(before) else ""
        return message(text, was_error, ahead)
    if at == timeline.length:
        return message(place(at, at), translate("Review", "That was the last move."))
    return message(place(at, timeline.length), ahead or _next_move(game, at))


def _next_move(game: Game, at: int) -> str:
    move = moves.move_sentence(game.position_after(at), game.turns[at][0])
    #: {move} is a whole sentence: the move that was played next.
    return translate("Review", "Next: {move}").format(move=move)


def _won(count: int) -> str:
    return translate("Review", "Won in %Ln move(s).", None, count)


def _luck(turn: int, swing: Swing) -> str:
    if swing.cause is Cause.STOCK and swing.after > swing.before:
        text = translate(
            "Review", "Lucky: the cards drawn up to move {number} came in a good order."
        )
    elif swing.cause is Cause.STOCK:
        text = translate(
            "Review", "Unlucky: the cards drawn up to move {number} came in a bad order."
        )
    elif swing.after > swing.before:
        #: {cards} is one card or a list, here and in the next.
        text = translate("Review", "Lucky: at move {number} the reserve turned up the {cards}.")
    else:
        text = translate("Review", "Unlucky: at move {number} the reserve turned up the {cards}.")
    cards = listed(map(card_name, swing.cards), with_and=True)
    return text.format(number=number(turn), cards=cards)


def _about(share: float) -> str:
    return percent(round(20 * share) / 20)
