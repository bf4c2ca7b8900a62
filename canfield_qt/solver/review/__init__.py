"""The review of a game: skill, luck and the last winnable position. docs/coach.md explains how."""
