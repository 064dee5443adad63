"""The window. It sends actions to the rules and shows what comes back; it works out no rule itself."""
