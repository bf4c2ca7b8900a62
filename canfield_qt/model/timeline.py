"""A game under review, move by move, with what the worker finds out about it."""

from bisect import bisect_right
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from canfield_qt.engine.game import Game
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.protocol import JudgeJob, ProofJob
from canfield_qt.solver.review.findings import Cause, Judgement, Mistake, Proof, Swing
from canfield_qt.solver.review.play import readings_of

_JOB = "review"


class Moment(NamedTuple):
    """A place in the game that is worth a visit."""

    turn: int  # How many of the player's moves came before it.
    swing: Swing | None = None  # None for the last position that could be won.
    mistake: Mistake | None = None


class Timeline(QObject):
    judged = Signal()
    proven = Signal()

    def __init__(self, game: Game, autoplay: bool | None, solver: SolverClient) -> None:
        """`autoplay` is taken for the turns that do not record it. None takes it either way."""
        super().__init__()
        self._solver, self._deal_number = solver, game.deal_number
        self._readings = readings_of(game, autoplay)
        self._starts = [at for at, _ in self._readings[0].choices]
        self.length = len(self._starts) - 1
        self.game = self.game_until(self.length)
        self.is_either_way = len(self._readings) > 1
        is_recorded = all(game.autoplay_at(turn) is not None for turn in range(game.done + 1))
        self.assumed_autoplay = None if is_recorded or self.is_either_way else autoplay
        self.has_judge = game.start.rules.is_canfield
        self.judgement: Judgement | None = None
        self.proof: Proof | None = None
        self.moments: list[Moment] = []

    def start(self) -> None:
        if self.has_judge:
            self._solver.submit(
                _JOB, JudgeJob(self._readings), Urgency.AWAITED, self._take_judgement
            )
        else:
            self._solver.submit(_JOB, ProofJob(self._readings), Urgency.AWAITED, self._take_proof)

    def stop(self) -> None:
        self._solver.cancel(_JOB)

    def game_until(self, turn: int) -> Game:
        """A game with a turn for each move, and no card seen but those that its moves showed."""
        play, starts = self._readings[0], set(self._starts)
        game = Game(play.start, self._deal_number)
        for at, move in enumerate(play.moves[: self._starts[turn]]):
            game.append(move, new_turn=at in starts)
        return game

    def autoplay_at(self, turn: int) -> bool:
        """Whether it was on, or may have been."""
        return self._readings[0].choices[turn][1]

    def turn_of(self, at: int) -> int:
        """The turn that holds the move with this index among all moves; -1 for the opening."""
        return bisect_right(self._starts, at) - 1

    def error_at(self, turn: int) -> Moment | None:
        return next((each for each in self.moments if each.mistake and each.turn == turn), None)

    @property
    def errors(self) -> list[Moment]:
        """The costliest first."""
        costs = {each: each.mistake.cost for each in self.moments if each.mistake}
        return sorted(costs, key=costs.__getitem__, reverse=True)

    @property
    def last_winnable(self) -> Moment | None:
        return next((each for each in self.moments if each.swing is None), None)

    def _take_judgement(self, judgement: Judgement) -> None:
        self.judgement = judgement
        mistakes = {mistake.at: mistake for mistake in judgement.mistakes}
        ends = () if self.is_either_way else (Cause.START, Cause.END)
        for swing in judgement.swings:
            if swing.matters or swing.cause in ends:
                mistake = mistakes[swing.at] if swing.cause is Cause.MISTAKE else None
                self.moments.append(Moment(self.turn_of(swing.at), swing, mistake))
        self._solver.submit(_JOB, ProofJob(self._readings), Urgency.CHECK, self._take_proof)
        self.judged.emit()

    def _take_proof(self, proof: Proof) -> None:
        self.proof = proof
        if (
            proof.winnable_at is not None
            and (turn := self.turn_of(proof.winnable_at)) < self.length
        ):
            self.moments = sorted([*self.moments, Moment(turn)], key=lambda moment: moment.turn)
        self.proven.emit()
