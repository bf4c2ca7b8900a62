"""Finds wins, proves losses and picks deals, without Qt. Internal."""
