"""The parts of the model, put together."""

from PySide6.QtCore import QObject

from canfield_qt.model.coach import Coach
from canfield_qt.model.dealer import Dealer
from canfield_qt.model.demonstration import Demonstration
from canfield_qt.model.hand import Hand
from canfield_qt.model.preferences import Preferences
from canfield_qt.model.scanner import Scanner
from canfield_qt.model.session import Session
from canfield_qt.model.solver_client import SolverClient
from canfield_qt.storage.attempt import Attempt
from canfield_qt.storage.settings import Settings


class AppModel(QObject):
    """Its parts connect to the session first, so they are up to date when a view hears a report."""

    def __init__(self, preferences: Preferences, attempt: Attempt, solver: SolverClient) -> None:
        super().__init__()
        self.preferences, self.solver = preferences, solver
        self.session = Session(preferences, attempt)
        self.hand = Hand(self.session)
        self.coach = Coach(self.session, solver)
        self.demonstration = Demonstration(self.session, self.coach)
        self.dealer = Dealer(self.session, solver, self.coach)
        self.scanner = Scanner(self.session, self.coach, self.dealer)
        for part in vars(self).values():
            if isinstance(part, QObject):
                part.setParent(self)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def keeps_player_waiting(self) -> bool:
        return self.coach.is_thinking or self.dealer.is_searching
