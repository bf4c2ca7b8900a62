"""Asks the worker for what is not known yet, and remembers its answers."""

from collections.abc import Callable

from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.model.knowledge import Knowledge
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient, Urgency
from canfield_qt.solver.coach.advice import Advice, Hint
from canfield_qt.solver.protocol import HintJob, SolveJob
from canfield_qt.solver.verdict import Solution, Verdict

_SECONDS_FOR_BLAME = 1.0  # The player is waiting to hear that the game is lost.

Then = Callable[[Verdict], None]


class Prover:
    """A question takes the place of an earlier one of the same name."""

    def __init__(self, session: Session, solver: SolverClient) -> None:
        self._session, self._solver = session, solver
        self.forget()

    @property
    def knowledge(self) -> Knowledge:
        """The proofs for the setting of auto-play that is in force."""
        return self._by_autoplay[self._session.assists.autoplay]

    def forget(self) -> None:
        self._by_autoplay = {True: Knowledge(), False: Knowledge()}

    def blames_autoplay(self, position: Position) -> bool:
        return (
            self.knowledge.verdict(position) is Verdict.UNWINNABLE
            and self._by_autoplay[False].verdict(position) is Verdict.WINNABLE
        )

    def note_turn(self, outcome: Outcome) -> None:
        """A game that was lost stays lost."""
        for autoplay in {False, self._session.assists.autoplay}:
            if self._by_autoplay[autoplay].verdict(outcome.before) is Verdict.UNWINNABLE:
                self._by_autoplay[autoplay].learn(outcome.after, Solution(Verdict.UNWINNABLE))

    def solve(
        self,
        name: str,
        urgency: Urgency,
        position: Position,
        seconds: float,
        then: Then,
        *,
        by_hand: bool = False,
    ) -> None:
        """`by_hand` asks as if auto-play were off."""
        autoplay = self._session.assists.autoplay and not by_hand
        knowledge = self._by_autoplay[autoplay]

        def learn(solution: Solution) -> None:
            knowledge.learn(position, solution)
            then(knowledge.verdict(position))

        if (verdict := knowledge.verdict(position)) is Verdict.UNKNOWN:
            self._solver.submit(name, SolveJob(position, autoplay, seconds), urgency, learn)
        else:
            self._solver.cancel(name)
            then(verdict)

    def judge(self, name: str, urgency: Urgency, seconds: float, then: Then) -> None:
        """Solve the table and, if it is lost, find out whether auto-play is to blame."""
        position = self._session.position

        def blame(verdict: Verdict) -> None:
            if verdict is Verdict.UNWINNABLE:
                limit = _SECONDS_FOR_BLAME
                self.solve(name, urgency, position, limit, lambda _: then(verdict), by_hand=True)
            else:
                then(verdict)

        self.solve(name, urgency, position, seconds, blame)

    def advise(
        self,
        name: str,
        position: Position,
        seconds: float,
        then: Callable[[Hint | None], None],
        *,
        warned: frozenset[Move] = frozenset(),
        instead_of: Move | None = None,
    ) -> None:
        """There is a hint exactly if the position is proven winnable."""
        knowledge, session = self.knowledge, self._session

        def learn(advice: Advice) -> None:
            knowledge.learn_advice(position, advice)
            then(advice.hint)

        if knowledge.verdict(position) is Verdict.UNWINNABLE:
            self._solver.cancel(name)
            then(None)
        else:
            seen, line = frozenset(session.game.seen), tuple(knowledge.line(position))
            autoplay, promised = session.assists.autoplay, knowledge.promised(position)
            job = HintJob(position, seen, autoplay, seconds, line, promised, warned, instead_of)
            self._solver.submit(name, job, Urgency.AWAITED, learn)
