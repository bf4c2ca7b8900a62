"""A game's skill, luck and last winnable position. docs/developers/coach.md explains how."""
