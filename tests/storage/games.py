"""Games and databases for the storage tests."""

import random
import sqlite3
from contextlib import closing

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.game import Game
from canfield_qt.engine.rules import legal_moves
from canfield_qt.storage.attempt import Attempt, Ending
from canfield_qt.storage.store import Store


def play_on(attempt, turns, seed=0):
    choices = random.Random(seed)
    for _ in range(turns):
        moves = list(legal_moves(attempt.game.position))
        attempt.game.play(choices.choice(moves), Assists(autofinish=False))
    attempt.begun = True
    return attempt


def played(turns=10, deal=2, draw=3, **fields):
    game = Game.dealt(deal, draw)
    game.settle(Assists())
    return play_on(Attempt(game, **fields), turns)


def ended(deal, ending=Ending.WON, turns=1, **fields):
    return played(turns, deal, ending=ending, **fields)


def state(attempt):
    """All that resuming must bring back."""
    game = attempt.game
    return vars(attempt) | {
        "game": (game.start, game.deal_number, game.opening, list(game.turns), game.done),
        "history": (dict(game.splits), game.restarts, game.just_restarted, game.furthest().turns),
        "table": (game.position, game.position.suit_order, set(game.seen)),
    }


def reopened(path):
    """What the next start finds: the game's state, and the records of Draw 3."""
    with closing(Store(path)) as store:
        attempt, records = store.resume(), store.records(3)
        assert store.take_notices() == []
    return attempt and state(attempt), records


def execute(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(sql).fetchall()
