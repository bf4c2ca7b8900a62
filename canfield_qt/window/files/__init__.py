"""Opening and saving game files and backups."""
