"""Files: the saved game, its backups, and spell lists."""
