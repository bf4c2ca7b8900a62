"""Settings, the game in progress and the records, without Qt. Internal."""
