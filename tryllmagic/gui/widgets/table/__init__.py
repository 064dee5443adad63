"""The painted table that most lists are."""
