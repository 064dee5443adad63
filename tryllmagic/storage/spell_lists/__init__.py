"""Spell lists as people keep them: a file becomes a grid, and the grid's rows become spells."""
