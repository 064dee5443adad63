"""The actions that any kind of character can take. Tryll's own are in its folder; script.py lists them all."""
