"""Item models over plain Python rows."""
