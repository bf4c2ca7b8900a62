"""Actions, and the keys and switches that run them. Internal."""
