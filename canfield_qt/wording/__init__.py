"""Everything that is said about the game, in the player's language. Internal."""
