"""The campaign as a whole: its name, notes and house rules."""
