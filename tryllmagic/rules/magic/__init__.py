"""What a kind of magic must answer, and the list of kinds."""
