"""Hints with reasons. Internal; docs/coach.md explains how."""
