"""Fights: initiative, turns, and what is declared."""
