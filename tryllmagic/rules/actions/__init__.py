"""The actions that any kind of character can take. Tryll's own are in its folder; play.py lists them all."""
