"""The widget that shows the table and takes the mouse."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from canfield_qt.engine.cards import Card
from canfield_qt.engine.game import Outcome
from canfield_qt.engine.position import Pile, Position
from canfield_qt.look.art.cloth import paint_cloth
from canfield_qt.look.art.marks import Mark
from canfield_qt.look.look import Look
from canfield_qt.model.reports import Change, CursorMoved, Hinted, PickedUp, Played, Report, Undone
from canfield_qt.table import choreography
from canfield_qt.table.animator import Cue
from canfield_qt.table.layout import Arrangement, Layout, Placement
from canfield_qt.table.marking import cursor_rect, marks
from canfield_qt.table.pictures import picture
from canfield_qt.table.pointer import Pointer
from canfield_qt.table.scene import TableScene
from canfield_qt.table.state import TableState

_LIFTED_SCALE = 1.04
_EDGE = 24


class TableView(QGraphicsView):
    shifted = Signal()  # The piles are somewhere else in the viewport.
    touched = Signal()

    def __init__(self, state: TableState, look: Look, pointer: Pointer) -> None:
        super().__init__()
        self._state, self._pointer = state, pointer
        self._layout = Layout(self.size(), look, self.devicePixelRatioF())
        self._table = Arrangement(self._layout, state.position)
        self._cloth: QPixmap | None = None
        self._focused = False
        self._by_keyboard = True  # Someone who plays by mouse has no use for the focus ring.
        self._was_dragging = False
        self.table_scene = TableScene(self)
        self.table_scene.use(self._layout)
        self.table_scene.animator.finished.connect(self._catch_up)
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The spots over the piles hold the focus.
        self.setInteractive(False)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # The layout does the mirroring.
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        # Our own, or PySide loads every widget class to find out which one Qt made.
        self.setViewport(QWidget())
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def look(self) -> Look:
        return self._layout.look

    @property
    def table(self) -> Arrangement:
        """Where the cards of the position belong."""
        return self.arrange(self._state.position)

    def arrange(self, position: Position) -> Arrangement:
        if self._table.position is not position or self._table.layout is not self._layout:
            self._table = Arrangement(self._layout, position)
        return self._table

    def set_look(self, look: Look) -> None:
        self._lay_out(look)

    def set_covered(self, height: int) -> None:
        """Keep the columns clear of the banners and messages that cover this much of the bottom."""
        if height != self._layout.covered:
            self._layout = Layout(self.size(), self.look, self.devicePixelRatioF(), height)
            self._fit_scene()
            QTimer.singleShot(0, self, self._catch_up)
            self.redecorate()

    def set_focused(self, focused: bool) -> None:
        self._focused = focused
        if not focused:  # The button's release may never come.
            self._pointer.gesture = None
            self._show_drag()
        self.redecorate()

    def notice_key(self) -> None:
        self._skip_ahead()
        if not self._by_keyboard:
            self._by_keyboard = True
            self.redecorate()

    def present(self, state: TableState) -> None:
        """Show any position at once."""
        old, self._state = self._state, state
        if state.position is not old.position:
            self._fit_scene()
            self.table_scene.animator.jump(self.table.placements)
        self.redecorate()
        if state.offer != old.offer:
            self.reveal(Mark.SCAN)

    def follow(self, report: Report, state: TableState) -> None:
        """Show the state that a report has led to, and the way there."""
        self._state = state
        self._pointer.follow(report)
        if isinstance(report, Change):
            self._was_dragging = False
            self._fit_scene()
            if self.look.motion:
                position = self._state.position
                cues = choreography.script(report, self.arrange, position, self._stage)
                self.table_scene.animator.run(cues)
            else:
                self.table_scene.animator.jump(self.table.placements)
        self._show_drag()
        if isinstance(report, CursorMoved):
            self._by_keyboard = True
        self.redecorate()
        if isinstance(report, Hinted):
            self.reveal(Mark.HINT)
        elif isinstance(report, PickedUp) and self._by_keyboard:
            self.reveal(Mark.SELECTION)
        elif isinstance(report, CursorMoved | Change):
            self.reveal(Mark.FOCUS)
        if isinstance(report, Played | Undone):
            self._reveal_landing(report.outcome, report.standing.solver_moved_last)

    def redecorate(self) -> None:
        table, pointer = self.table, self._pointer
        found = marks(
            self._state,
            table,
            focused=self._focused and self._by_keyboard,
            dragging=bool(pointer.dragged),
            aimed=pointer.aim(table),
        )
        self.table_scene.decorate(table, found)

    def reveal(self, mark: Mark) -> None:
        """Scroll to the first mark of a kind."""
        for kind, rect in self.table_scene.marks:
            if kind is mark:
                self._scroll_to(rect)
                return

    def in_viewport(self, rect: QRectF) -> QRect:
        return self.viewportTransform().mapRect(rect).toAlignedRect()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._lay_out(self.look)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.size() != self._layout.window:  # Not when a scroll bar merely comes or goes.
            self._lay_out(self.look)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # The cloth stays where it is.
        self.shifted.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._cloth is None:
            whole, theme = QRectF(self.rect()), self.look.theme
            self._cloth = picture(
                QSizeF(self.size()),
                self._layout.pixel_ratio,
                lambda cloth: paint_cloth(cloth, whole, theme),
            )
        painter.save()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.drawPixmap(self.mapToScene(0, 0), self._cloth)
        painter.restore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._begin_click(event):
            self._pointer.press(self.table, self._point(event))
            self._show_drag()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._begin_click(event):
            self._pointer.double_click(self.table, self._point(event))
            self._show_drag()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pointer.dragged:  # Scroll when the cards are dragged to the edge.
            self.ensureVisible(QRectF(self._point(event), QSizeF(1, 1)), _EDGE, _EDGE)
        if self._pointer.gesture:
            self._pointer.move(self.table, self._point(event))
            self._show_drag()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._pointer.release(self.table, self._point(event))
            self._show_drag()

    def _begin_click(self, event: QMouseEvent) -> bool:
        self._skip_ahead()
        self._by_keyboard = False
        self.touched.emit()
        self.redecorate()
        event.setAccepted(event.button() is Qt.MouseButton.LeftButton)
        return event.isAccepted()

    def _point(self, event: QMouseEvent) -> QPointF:
        return self.mapToScene(event.position().toPoint())

    def _stage(self) -> QRectF:
        in_view = self.viewport().rect().adjusted(0, 0, 0, -self._layout.covered)
        return self.mapToScene(in_view).boundingRect()

    def _skip_ahead(self) -> None:
        if self.table_scene.animator.has_more_cues:
            self.table_scene.animator.jump(self.table.placements)

    def _lay_out(self, look: Look) -> None:
        self._layout = Layout(self.size(), look, self.devicePixelRatioF(), self._layout.covered)
        self._cloth = None
        self.table_scene.use(self._layout)
        self.table_scene.animator.jump(self.table.placements | self._lifted())
        policies = Qt.ScrollBarPolicy
        too_wide = self._layout.width > self.width()
        across = policies.ScrollBarAsNeeded if too_wide else policies.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(across)
        self._fit_scene()
        self.redecorate()
        if self._state.cursor:
            self._scroll_to(cursor_rect(self.table, self._state.cursor))
        self.viewport().update()

    def _fit_scene(self) -> None:
        self.setSceneRect(self.table.scene_rect())
        self.shifted.emit()

    def _scroll_to(self, rect: QRectF) -> None:
        margin = round(self._layout.margin / 2)
        tallest = self.viewport().height() - self._layout.covered - 2 * margin
        rect = QRectF(rect.x(), rect.y(), rect.width(), min(rect.height(), tallest))
        self.ensureVisible(rect.adjusted(0, 0, 0, self._layout.covered), margin, margin)

    def _reveal_landing(self, outcome: Outcome, by_solver: bool) -> None:
        """A key can move a card far from the cursor. A mouse must keep the table still."""
        if outcome.action and (self._by_keyboard or by_solver):
            card, table = outcome.action.move.card, self.table
            self._scroll_to(table.card_rect(card) if card else table.top_rect(Pile.WASTE))

    def _catch_up(self) -> None:
        """The columns may have been given more room, or less, since the cards set off."""
        scene, wanted = self.table_scene, self.table.placements | self._lifted()
        astray = any(item.placement != wanted[card] for card, item in scene.cards.items())
        if astray and not scene.animator.is_busy:
            self._glide()

    def _glide(self) -> None:
        placements = self.table.placements | self._lifted()
        if self.look.motion:
            self.table_scene.animator.run([Cue(placements, choreography.GLIDE_MS)])
        else:
            self.table_scene.animator.jump(placements)

    def _show_drag(self) -> None:
        dragging = bool(self._pointer.dragged)
        if dragging and not self._was_dragging:
            self.table_scene.animator.jump(self.table.placements)
        if dragging:
            for card, placement in self._lifted().items():
                self.table_scene.cards[card].rest(placement)
        elif self._was_dragging:
            self._glide()
        if dragging or self._was_dragging:
            self.redecorate()
        self._was_dragging = dragging

    def _lifted(self) -> dict[Card, Placement]:
        """The dragged cards where the pointer has them, and the card that they uncover."""
        gesture, table = self._pointer.gesture, self.table
        if gesture is None or not gesture.dragged:
            return {}
        placements = {}
        for card in gesture.dragged:
            home = table.placements[card]
            placements[card] = home._replace(
                x=home.x + gesture.offset.x(),
                y=home.y + gesture.offset.y(),
                lifted=True,
                scale=_LIFTED_SCALE if self.look.motion else 1.0,
            )
        for under in table.position.cards(gesture.place.pile)[: -len(placements)][-1:]:
            placements[under] = table.placements[under]._replace(exposed=None)
        return placements
