"""One character: figures, hit points, experience and levels."""
