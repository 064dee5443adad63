"""The journal's pane."""
