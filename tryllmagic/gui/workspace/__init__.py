"""Where the panes stand, and which are shown."""
