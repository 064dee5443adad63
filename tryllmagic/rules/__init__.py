"""The game, with no window, saved file, clock or dice of its own. Start at engine/play.py."""
