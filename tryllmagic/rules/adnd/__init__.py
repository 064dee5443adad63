"""What every kind of magic shares."""
