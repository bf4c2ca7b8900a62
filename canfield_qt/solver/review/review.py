"""The whole review of a game."""

from typing import NamedTuple

from canfield_qt.engine.game import Game
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.review.findings import Judgement, Proof
from canfield_qt.solver.review.judgement import judge
from canfield_qt.solver.review.play import readings_of
from canfield_qt.solver.review.proof import prove


class GameReview(NamedTuple):
    judgement: Judgement | None  # The fair player knows only Canfield, and judges no relative.
    proof: Proof


def review_of(game: Game, autoplay: bool | None = None, cancelled: Cancelled = never) -> GameReview:
    """`autoplay` is taken for the turns that do not record it. None takes it either way."""
    readings = readings_of(game, autoplay)
    judgement = judge(readings, cancelled) if game.start.rules.is_canfield else None
    return GameReview(judgement, prove(readings, cancelled))
