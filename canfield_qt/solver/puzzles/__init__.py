"""Puzzles: moments from real deals in which the obvious move loses."""
