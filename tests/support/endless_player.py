"""Plays the real app until it is killed, and prints each state as the player is told of it."""

import json
import random
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from canfield_qt.app import Canfield
from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.engine.writing import write_position
from canfield_qt.instance import LaunchRequest
from canfield_qt.solver.search import solve
from tests.support.player import folders_in


def main(home, seed):
    rng, _application = random.Random(seed), QApplication([])
    app = Canfield(folders_in(home), LaunchRequest())
    model, session = app.model, app.model.session
    records = [app.store.records(draw) for draw in DRAW_MODES]
    played, won = sum(r.played for r in records), sum(r.won for r in records)
    # The games that end in this life, counted here without the store's help.
    attempts = {} if session.attempt.ending else {session.attempt.id: session.attempt}
    counted_before = session.attempt.id if session.attempt.ending else None

    def show_state(_text="", about=None):
        # A new deal also ends the game that its mode had kept.
        attempts.update({each.id: each for each in getattr(about, "left", ()) if each.ending})
        attempts.pop(counted_before, None)
        if session.attempt.id != counted_before:
            attempts[session.attempt.id] = session.attempt
        endings = [attempt.ending for attempt in attempts.values() if attempt.ending]
        game = session.game
        state = [write_position(game.position), game.done, len(game.turns)]
        print(json.dumps([*state, played + len(endings), won + endings.count("won")]), flush=True)

    show_state()
    app.window.parts.announcer.shown.connect(show_state)
    while True:
        position, knowledge, luck = session.position, model.coach.knowledge, rng.random()
        if not position.is_won and not any(knowledge.line(position)):
            knowledge.learn(position, solve(position, autoplay=True, seconds=0.3))
        move = next(knowledge.line(position), None)
        if luck < (0.3 if position.is_won else 0.05) and session.game.can_undo:
            session.undo()
        elif move is None or luck > 0.996:
            model.dealer.new_game(rng.choice(DRAW_MODES))
        else:
            session.play(move)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
