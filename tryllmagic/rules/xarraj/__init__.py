"""Xar`raj: spell points, mana, channelling and feedback."""
