"""Hints with reasons, and the review of a game. Internal; docs/coach.md explains how."""
