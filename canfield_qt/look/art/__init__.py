"""Vector art: functions that paint with a QPainter, in logical pixels."""
