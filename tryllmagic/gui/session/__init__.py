"""The open campaign, who is in view, and the way to act: what every pane and dialog is given."""
