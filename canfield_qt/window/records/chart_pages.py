"""The pages with a chart. Each has a sentence about it, and its numbers in a table."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from canfield_qt.engine.cards import DECK
from canfield_qt.storage.history import Stretch, Tally
from canfield_qt.window.records.placeholder import Placeholder
from canfield_qt.window.widgets.bar_chart import Bar, BarChart
from canfield_qt.window.widgets.charts import Chart, LineChart, Plot, Series
from canfield_qt.window.widgets.labels import Note
from canfield_qt.window.widgets.views import DataTable
from canfield_qt.wording import records
from canfield_qt.wording.grammar import listed, message, number, percent, translate
from canfield_qt.wording.region import short_date


class ChartPage(QWidget):
    def __init__(self, chart: Chart, headings: Sequence[str]) -> None:
        super().__init__()
        self.chart = chart
        #: The column headings of a table of figures, for a screen reader.
        self._columns = translate("Records", "Headings: {names}.").format(names=listed(headings))
        self.sentence = Note(style="")
        self.table = DataTable(chart.accessibleName(), headings, choosable=False)
        self.placeholder = Placeholder()
        self._pair = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._pair.addWidget(chart, stretch=1)
        self._pair.addWidget(self.table)
        for widget in chart, self.table:  # They shrink before the page scrolls.
            widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(chart.em * 2 // 3)
        column.addWidget(self.sentence, alignment=Qt.AlignmentFlag.AlignTop)
        self._pair.addWidget(self.placeholder, stretch=1)
        column.addLayout(self._pair, stretch=1)

    def tell(self, sentence: str, rows: Sequence[Sequence[str]]) -> None:
        """With no rows, the sentence says what will appear."""
        self.sentence.setText(sentence)
        # This goes in its name, as Orca does not speak a table's description.
        self.table.setAccessibleName(message(sentence, self._columns))
        self.chart.setAccessibleDescription(sentence)
        self.table.fill(rows)
        self.placeholder.setText("" if rows else sentence)
        self.placeholder.setVisible(not rows)
        for widget in self.sentence, self.chart, self.table:
            widget.setVisible(bool(rows))
        self.table.setMinimumWidth(self.table.sizeHint().width())
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Put the chart beside its table, or above it where large text leaves no room."""
        for widget in self.chart, self.table:
            widget.setMinimumHeight(self.chart.minimumSizeHint().height())
        needed = self.chart.minimumSizeHint().width() + self.table.sizeHint().width()
        fits = needed + self.chart.em <= self.width()
        directions = QBoxLayout.Direction
        self._pair.setDirection(directions.LeftToRight if fits else directions.TopToBottom)
        self._pair.setStretchFactor(self.table, int(not fits))


class _ProgressPage(ChartPage):
    chart: LineChart

    def __init__(self, name: str, headings: Sequence[str]) -> None:
        #: A column heading, over a range of games such as "21 to 40".
        games = translate("Records", "Games")
        #: A column heading, over the date of the last of those games.
        until = translate("Records", "Until")
        super().__init__(LineChart(name), [games, until, *headings])
        self.table.currentCellChanged.connect(lambda row, *_: self.chart.set_current(row))
        self.chart.picked.connect(lambda point: self.table.setCurrentCell(point, 0))

    def showEvent(self, event: QShowEvent) -> None:
        # The table has its size only a moment later.
        QTimer.singleShot(0, self, lambda: self.table.scrollTo(self.table.currentIndex()))

    def plot(
        self,
        sentence: str,
        stretches: Sequence[Stretch],
        cells: Sequence[Sequence[str]],
        lines: Sequence[Series],
        scale: Mapping[float, str],
    ) -> None:
        dates = [short_date(records.day_of(each.finished_at)) for each in stretches]
        names = map(records.stretch_name, stretches)
        self.tell(sentence, [[a, b, *c] for a, b, c in zip(names, dates, cells, strict=True)])
        self.chart.show_plot(Plot(lines, dates, scale))
        self.table.setCurrentCell(len(stretches) - 1, 0)
        self.chart.set_current(len(stretches) - 1)


class WinRatePage(_ProgressPage):
    def __init__(self) -> None:
        self._names = translate("Records", "Won"), translate("Records", "Without help")
        super().__init__(translate("Records", "Win rate over time"), self._names)

    def show_stretches(self, stretches: Sequence[Stretch]) -> None:
        rates = [each.tally.win_rate for each in stretches]
        unhelped = [each.tally.unhelped_rate for each in stretches]
        self.plot(
            records.win_rate_sentence(stretches),
            stretches,
            [list(map(percent, pair)) for pair in zip(rates, unhelped, strict=True)],
            [Series(self._names[0], rates), Series(self._names[1], unhelped)],
            {quarter / 4: percent(quarter / 4) for quarter in range(5)},
        )


class CardsUpPage(_ProgressPage):
    def __init__(self) -> None:
        super().__init__(
            translate("Records", "Cards up in lost games"),
            [translate("Records", "Lost"), translate("Records", "Cards up")],
        )

    def show_stretches(self, stretches: Sequence[Stretch]) -> None:
        if not any(each.measured_losses for each in stretches):
            stretches = ()
        name = translate("Records", "Cards up, on average")
        self.plot(
            records.cards_up_sentence(stretches),
            stretches,
            [[number(each.measured_losses), records.mean_cards(each)] for each in stretches],
            [Series(name, [each.cards_up for each in stretches])],
            {cards: number(cards) for cards in range(0, len(DECK) + 1, len(DECK) // 4)},
        )


class LevelsPage(ChartPage):
    chart: BarChart

    def __init__(self) -> None:
        parts = (
            translate("Records", "Won without help"),
            translate("Records", "Won with help"),
            translate("Records", "Lost"),
        )
        super().__init__(
            BarChart(translate("Records", "Win rate by level"), parts),
            [
                translate("Records", "Level"),
                translate("Records", "Games"),
                translate("Records", "Won"),
                translate("Records", "Without help"),
            ],
        )

    def show_levels(self, tallies: Mapping[str, Tally]) -> None:
        rows, bars = [], []
        for name, tally in records.named_levels(tallies):
            rate, unhelped = tally.win_rate, tally.unhelped_rate
            rows.append([name, number(tally.played), percent(rate), percent(unhelped)])
            bars.append(Bar(name, unhelped, rate - unhelped, percent(rate)))
        self.chart.show_bars(bars)
        self.tell(records.levels_sentence(tallies), rows)
