"""The figures of the records, what their charts show, and a past game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.deal import LAST_DEAL
from canfield_qt.solver.verdict import Level
from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.history import Stretch, Tally
from canfield_qt.storage.records import Records, Result
from canfield_qt.wording import deals
from canfield_qt.wording.grammar import (
    as_sentence,
    clock,
    duration,
    message,
    number,
    percent,
    translate,
)
from canfield_qt.wording.levels import level_name
from canfield_qt.wording.region import long_date, short_date

UNKNOWN = "–"


class Statistic(NamedTuple):
    label: str
    value: str
    detail: str  # Exactly what it counts.
    spoken: str


def figures(records: Records, tally: Tally) -> list[Statistic]:
    played, seconds, moves = records.played, records.best_seconds, records.fewest_moves
    #: Under the best time and the fewest moves: which wins count for them.
    unhelped = translate("Records", "Of wins without help, on a deal not played before")
    return [
        _figure(
            translate("Records", "Win rate"),
            percent(records.won / played) if played else None,
            _share(records.won, played),
        ),
        _figure(
            translate("Records", "Won without help"),
            percent(tally.unhelped_rate) if tally.played else None,
            _share(tally.won_unhelped, tally.played),
        ),
        _figure(
            translate("Records", "Wins in a row"),
            number(records.streak),
            #: Under the number of wins in a row: the longest such streak.
            translate("Records", "Longest: {count}").format(count=number(records.best_streak)),
        ),
        _figure(
            translate("Records", "Best time"),
            None if seconds is None else clock(seconds),
            unhelped,
            heard=duration(seconds or 0),
        ),
        _figure(
            translate("Records", "Fewest moves"), None if moves is None else number(moves), unhelped
        ),
    ]


def _figure(label: str, value: str | None, detail: str, heard: str = "") -> Statistic:
    #: Stands for a record that has not been set.
    heard = translate("Records", "none yet") if value is None else heard or value
    #: A figure of the records as it is spoken: "Win rate: 60%. 3 of 5 finished games."
    spoken = translate("Records", "{label}: {value}. {detail}.")
    return Statistic(
        label, value or UNKNOWN, detail, spoken.format(label=label, value=heard, detail=detail)
    )


def _share(won: int, played: int) -> str:
    if not played:
        #: Under a win rate, before there is one.
        return translate("Records", "Of all finished games")
    #: Under a win rate: "3 of 5 finished games".
    text = translate("Records", "{won} of %Ln finished game(s)", None, played)
    return text.format(won=number(won))


def day_of(finished_at: float) -> date:
    return date.fromtimestamp(finished_at)


def stretch_name(stretch: Stretch) -> str:
    if stretch.first == stretch.last:
        return number(stretch.first)
    #: A range of games by their order, such as "21 to 40".
    text = translate("Records", "{start} to {end}")
    return text.format(start=number(stretch.first), end=number(stretch.last))


def win_rate_sentence(stretches: Sequence[Stretch]) -> str:
    if not stretches:
        return translate(
            "Records",
            "Finish a game, and this chart will show how often you win, with and without help,"
            " as time goes by.",
        )
    latest = stretches[-1]
    #: {rate} and {unhelped} are percentages.
    now = translate(
        "Records",
        "You won {rate} of your last %Ln game(s), and {unhelped} without help.",
        None,
        latest.tally.played,
    ).format(rate=percent(latest.tally.win_rate), unhelped=percent(latest.tally.unhelped_rate))
    opening = [each for each in stretches if each.first == 1][-1]
    if opening.last >= latest.first:
        return now
    #: {rate} is a percentage.
    then = translate("Records", "Of your first %Ln game(s) you won {rate}.", None, opening.last)
    return message(now, then.format(rate=percent(opening.tally.win_rate)))


def cards_up_sentence(stretches: Sequence[Stretch]) -> str:
    measured = [each for each in stretches if each.cards_up is not None]
    if not measured:
        return translate(
            "Records",
            "When you lose a game, this chart will show how near you came: how many of the"
            " 52 cards went up.",
        )
    latest = measured[-1]
    now = translate(
        "Records",
        "In your last %Ln lost game(s), {mean} of the 52 cards went up on average.",
        None,
        latest.measured_losses,
    ).format(mean=mean_cards(latest))
    earliest = [each for each in measured if each.first == measured[0].first][-1]
    if earliest.last >= latest.first:
        return now
    #: {mean} is how many of the 52 cards went up.
    then = translate(
        "Records",
        "In your first %Ln lost game(s), the average was {mean}.",
        None,
        earliest.measured_losses,
    )
    return message(now, then.format(mean=mean_cards(earliest)))


def mean_cards(stretch: Stretch) -> str:
    if stretch.cards_up is None:
        #: In place of a mean, where no game was lost.
        return translate("Records", "none")
    return number(round(stretch.cards_up))


def named_levels(tallies: Mapping[str, Tally]) -> list[tuple[str, Tally]]:
    """The levels that have been played, easiest first, and then all other deals together."""
    levels = Level.GENTLE, Level.FAIR, Level.HARD
    rest = sum((tally for level, tally in tallies.items() if level not in levels), Tally())
    named = [(level_name(level), tallies.get(level, Tally())) for level in levels]
    #: Deals that are not known to be gentle, fair or hard.
    named.append((translate("Records", "Unrated"), rest))
    return [(name, tally) for name, tally in named if tally.played]


def levels_sentence(tallies: Mapping[str, Tally]) -> str:
    if not tallies:
        return translate(
            "Records",
            "Finish a game, and this chart will show how often you win gentle, fair and hard"
            " deals.",
        )
    #: A level and its win rate, such as "Hard: 40%."
    share = translate("Records", "{level}: {rate}.")
    return message(
        translate("Records", "Your win rate at each level."),
        *(
            share.format(level=name, rate=percent(tally.win_rate))
            for name, tally in named_levels(tallies)
        ),
    )


def ending(result: Result) -> str:
    if result.ending is Ending.SOLVED:
        #: The result of a game in which Show me made moves.
        return translate("Records", "Lost, solution shown")
    if result.ending is Ending.LOST:
        if result.helped:
            return translate("Records", "Lost with help")
        return translate("Records", "Lost")
    return translate("Records", "Won with help") if result.helped else translate("Records", "Won")


def cards_up(result: Result) -> int | None:
    """Version 1 did not keep it, but a win tells it."""
    return len(DECK) if result.ending is Ending.WON else result.cards_up


def game_headings() -> list[str]:
    return [
        translate("Records", "Date"),
        #: A column heading: the number of the deal.
        translate("Records", "Deal"),
        translate("Records", "Level"),
        translate("Records", "Result"),
        #: How many cards reached the foundations.
        translate("Records", "Cards up"),
        translate("Records", "Moves"),
        translate("Records", "Time"),
    ]


def game_cells(result: Result) -> list[str]:
    deal, up = str(result.deal_number or UNKNOWN), cards_up(result)
    if result.daily_date:
        deal = deals.daily_name(result.daily_date)
    return [
        short_date(result.finished_on or day_of(result.finished_at)),
        deal,
        level_name(result.level) or UNKNOWN,
        ending(result),
        UNKNOWN if up is None else number(up),
        number(result.moves),
        clock(result.seconds),
    ]


def widest_games() -> list[Result]:
    """Made-up games whose cells are as wide as any real one is likely to be."""
    day = date(2028, 12, 28)
    plain = Result(LAST_DEAL, 3, Ending.WON, True, False, 8888, 36_000, 0, finished_on=day)
    return [
        *(replace(plain, ending=ending) for ending in Ending),
        *(replace(plain, level=level, daily_date=day) for level in Level),
    ]


def game_outcome(result: Result) -> str:
    up = None if result.ending is Ending.WON else result.cards_up
    return message(
        as_sentence(ending(result)),
        "" if up is None else _cards_up(up),
        deals.moves_and_time(result.moves, result.seconds),
    )


def game_sentence(result: Result) -> str:
    """A row of the list of games as it is spoken, with the result first."""
    played, deal = result.finished_on or day_of(result.finished_at), result.deal_number
    numbered = translate("Records", "Deal {number}.").format(number=deal)
    return message(
        game_outcome(result),
        "" if played == result.daily_date else as_sentence(long_date(played)),
        deals.about_deal(result.level, result.daily_date),
        numbered if deal and not result.daily_date else "",
    )


def _cards_up(cards: int) -> str:
    return translate("Table", "%Ln card(s) up.", None, cards)
