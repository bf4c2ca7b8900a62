"""Hints with reasons. Internal; docs/developers/coach.md explains how."""
