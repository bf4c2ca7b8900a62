"""The state of play that the window shows, without widgets. Internal."""
