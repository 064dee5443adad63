"""How any action is played: its scene, dice, odds, events, refusals and undo."""
