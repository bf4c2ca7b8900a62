"""The page that shows whether the player is improving: what their errors cost a game."""

from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QVBoxLayout

from canfield_qt.solver.review.kinds import Kind
from canfield_qt.storage.practice import GAMES_A_POINT, Improvement
from canfield_qt.window.records.chart_pages import ChartPage
from canfield_qt.window.widgets.charts import LineChart, Plot, Series
from canfield_qt.wording.grammar import message, number, translate
from canfield_qt.wording.review import kind_name

_LEAST_POINTS = 2


class ErrorsPage(ChartPage):
    practice_asked = Signal(object)  # It carries the kind of error.
    chart: LineChart

    def __init__(self) -> None:
        #: A column heading: percentage points of the chance to win that mistakes cost.
        self._cost = translate("Records", "Points lost per game")
        chart = LineChart(translate("Records", "The cost of your mistakes over time"))
        super().__init__(chart, [translate("Records", "Games"), self._cost])
        self._kind: Kind | None = None
        self.practise = QPushButton(autoDefault=False)
        self.practise.clicked.connect(lambda: self.practice_asked.emit(self._kind))
        column = self.layout()
        assert isinstance(column, QVBoxLayout)
        column.addWidget(self.practise, alignment=Qt.AlignmentFlag.AlignLeading)

    def show_improvement(self, improvement: Improvement) -> None:
        self._kind = next((kind for kind in Kind if kind == improvement.commonest), None)
        points = [round(100 * cost) for cost in improvement.costs]
        points = points if len(points) >= _LEAST_POINTS else []
        lasts = range(improvement.reviewed, 0, -GAMES_A_POINT)[: len(points)][::-1]
        span = translate("Records", "{start} to {end}")
        names = [span.format(start=number(n - GAMES_A_POINT + 1), end=number(n)) for n in lasts]
        rows = list(zip(names, map(number, points), strict=True))
        self.tell(message(_trend(points), self._commonest()), rows)
        top = 20 * ceil(max([1, *points]) / 20)
        scale = {float(value): number(value) for value in range(0, top + 1, top // 4)}
        self.chart.show_plot(Plot([Series(self._cost, points)], names, scale))
        self.practise.setVisible(self._kind is not None)
        #: A button that opens puzzles for the player's commonest kind of mistake.
        self.practise.setText(translate("Records", "Practise it with puzzles"))

    def _commonest(self) -> str:
        #: {skill} is a title such as "Split a column".
        text = translate(
            "Records", "Going by your recent mistakes, this is the skill to practise: {skill}."
        )
        return text.format(skill=kind_name(self._kind)) if self._kind else ""


def _trend(points: list[int]) -> str:
    if not points:
        #: {count} is a number of games.
        text = translate(
            "Records",
            "There are too few games for a chart. It appears once you have finished {count}.",
        )
        return text.format(count=number(_LEAST_POINTS * GAMES_A_POINT))
    #: {then} is a number of percentage points too.
    text = translate(
        "Records",
        "In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per "
        "game. At the start of this chart, the figure was {then}.",
        None,
        points[-1],
    )
    return text.format(then=number(points[0]))
