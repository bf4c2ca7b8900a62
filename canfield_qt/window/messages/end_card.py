"""What the card at the end of a game says and offers, whether it was won or lost."""

from functools import partial
from typing import NamedTuple

from canfield_qt.model.app_model import AppModel
from canfield_qt.model.calendar import today
from canfield_qt.model.growth import Growth
from canfield_qt.model.reports import Standing
from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.daily_results import daily_results
from canfield_qt.storage.history import beaten_bests
from canfield_qt.storage.store import Store
from canfield_qt.window.messages.game_banner import Score
from canfield_qt.wording import endings, levels
from canfield_qt.wording.deals import daily_streak
from canfield_qt.wording.grammar import clock, message, number, translate


class EndCard(NamedTuple):
    title: str
    text: str  # After a win it is for the ear alone, as the tallies show the same.
    tallies: list[Score]
    actions: list[str]  # The ids of its buttons: the main one, and at most two more.
    news: str = ""  # What the records add to the message of the last move.
    note: str = ""  # Where the player could go from here. It is both shown and said.


def end_card(end: Standing, model: AppModel) -> EndCard:
    moves = Score(number(end.moves), translate("Win", "Moves"))
    time = Score(clock(end.seconds), translate("Win", "Time"))
    card = _with_growth(
        EndCard(*endings.ending(end), [moves, time], _actions(end, model)), model.growth
    )
    if end.position.is_won and end.in_records and end.ending is Ending.WON:
        return _with_records(card, end, model.session.attempt.id, model.store)
    return card


def _actions(end: Standing, model: AppModel) -> list[str]:
    back = "way_back" if model.coach.has_way_back else "undo"
    if model.session.is_practice:
        return ["review"] if end.position.is_won else [back, "restart"]
    if end.position.is_won:
        is_daily = end.daily_date and end.ending is Ending.WON
        return ["deal", "review", "copy_result" if is_daily else "records"]
    if not model.coach.has_way_back:
        return ["undo", "restart", "deal"]
    return ["way_back", "try_again" if end.position.rules.is_canfield else "review", "deal"]


def _with_growth(card: EndCard, growth: Growth) -> EndCard:
    if easier := growth.easier_deal:
        actions = ["easier_deal", card.actions[0], "deal"]
        return card._replace(actions=actions, note=levels.easier_offer(easier))
    if level := growth.moved_up_to:
        return card._replace(note=levels.moved_up(level))
    if growth.invites_to_draw_3 and "records" in card.actions:
        actions = ["try_draw_3" if id == "records" else id for id in card.actions]
        return card._replace(actions=actions, note=levels.invitation())
    return card


def _with_records(card: EndCard, win: Standing, attempt: str, store: Store) -> EndCard:
    moves, time = card.tallies
    records = store.records(win.position.rules)
    result = next(iter(records.recent), None)
    # The records hold the first ending alone, which an undo and a second win do not change.
    if not result or (result.attempt, result.moves) != (attempt, win.moves):
        return card
    #: Under a figure that has just become the player's record.
    best, news = translate("Win", "New best"), list[str]()
    has_fewest_moves, has_best_time = store.query(partial(beaten_bests, win=result))
    if has_fewest_moves:
        moves = moves._replace(news=best)
        news.append(translate("Win", "Your fewest moves yet."))
    if has_best_time:
        time = time._replace(news=best)
        news.append(translate("Win", "Your best time yet."))
    tallies = [moves, time]
    if records.streak:
        #: How many games have been won in a row.
        tallies.append(Score(number(records.streak), translate("Win", "Streak")))
    if records.streak > 1:
        news.append(translate("Win", "%Ln win(s) in a row.", None, records.streak))
    daily = result.daily_date and store.query(partial(daily_results, rules=result.rules))
    if daily and result.daily_date in daily.begun_on_time and (days := daily.streak(today())):
        #: On how many days in a row the day's deal has been won.
        tallies.append(Score(number(days), translate("Win", "Daily streak")))
        news.append(daily_streak(days))
    return card._replace(tallies=tallies, news=message(*news))
