"""The level "Grows with you". It follows from the results, so nothing else is stored."""

from enum import Enum, auto
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from canfield_qt.engine.family import MODES, Rules
from canfield_qt.model.session import Session
from canfield_qt.solver.verdict import Level
from canfield_qt.storage import history
from canfield_qt.storage.attempt import Attempt, DealKind, Ending
from canfield_qt.storage.setting_fields import GROWS
from canfield_qt.storage.store import Store

_LADDER = (Level.GENTLE, Level.FAIR, Level.HARD)
_RECENT = 5  # How many games count.
_WINS_TO_MOVE_UP = 3
_LOSSES_FOR_AN_OFFER = 3
_MOST_INVITATIONS = 10  # Whoever wins more Draw 1 games than this has chosen Draw 1.


class Easier(Enum):
    LOWER_LEVEL = auto()
    DRAW_1 = auto()


class _Played(NamedTuple):
    level: str
    is_won: bool
    helped: bool


def level_below(level: str) -> Level:
    return _LADDER[max(_LADDER.index(Level(level)) - 1, 0)]


class Growth:
    """Draw 1 and Draw 3 each have their own level: that of their last game, or the next one up.

    A relative has no fair player to show that skill is enough, so its deals stay gentle.
    """

    def __init__(self, session: Session, store: Store) -> None:
        self._session, self._store = session, store

    def applies_to(self, rules: Rules) -> bool:
        return rules.is_canfield and self._session.preferences.settings.level == GROWS

    def level(self, rules: Rules) -> Level:
        """That of the next deal."""
        games = self._at_last_level(rules)
        rung = _LADDER.index(Level(games[0].level)) if games else 0
        wins = sum(game.is_won and not game.helped for game in games)
        return _LADDER[min(rung + (wins >= _WINS_TO_MOVE_UP), len(_LADDER) - 1)]

    @property
    def moved_up_to(self) -> Level | None:
        """The level that the game on the table has just earned."""
        attempt = self._session.attempt
        is_win = attempt.ending is Ending.WON and self._counts(attempt)
        if is_win and (level := self.level(attempt.rules)) != attempt.level:
            return level
        return None

    @property
    def easier_deal(self) -> Easier | None:
        """What is offered after a run of losses, at a dead end or before the next first move."""
        session, attempt = self._session, self._session.attempt
        if not self._counts(attempt) or (attempt.begun and not session.stuck):
            return None
        run = self._at_last_level(attempt.rules)[:_LOSSES_FOR_AN_OFFER]
        if sum(not game.is_won for game in run) < _LOSSES_FOR_AN_OFFER:
            return None
        if run[0].level != attempt.level:  # This is the easier deal.
            return None
        if attempt.level != Level.GENTLE:
            return Easier.LOWER_LEVEL
        # Even a gentle Draw 3 deal forgives nothing.
        has_easier = attempt.rules != MODES[1] and not session.unfinished(MODES[1])
        return Easier.DRAW_1 if has_easier else None

    @property
    def invites_to_draw_3(self) -> bool:
        """Whether a Draw 1 game has just been won by a player who has not tried Draw 3."""
        session, attempt = self._session, self._session.attempt
        is_win = attempt.in_records and attempt.ending is Ending.WON and session.position.is_won
        if not is_win or attempt.rules != MODES[1] or session.unfinished(MODES[3]):
            return False
        records = self._store.records
        return not records(3).played and records(1).won <= _MOST_INVITATIONS

    def _counts(self, attempt: Attempt) -> bool:
        is_grown = attempt.kind is DealKind.GROWN and attempt.level in _LADDER
        return is_grown and self.applies_to(attempt.rules)

    def _at_last_level(self, rules: Rules) -> list[_Played]:
        """The recent games since the level last changed, newest first.

        An unfinished game counts as lost, as it will be if another is dealt now.
        """
        results = self._store.query(partial(history.grown_games, rules=rules, most=_RECENT))
        latest = self._session.unfinished(rules) or self._session.in_progress
        is_news = all(result.attempt != latest.id for result in results)
        at_hand = latest.begun and latest.rules == rules and self._counts(latest) and is_news
        games = [_Played(r.level, r.ending is Ending.WON, r.helped) for r in results]
        if at_hand:
            games.insert(0, _Played(latest.level, latest.ending is Ending.WON, latest.helped))
        games = [game for game in games[:_RECENT] if game.level in _LADDER]
        return list(takewhile(lambda game: game.level == games[0].level, games))
