"""The manual, which Help shows offline."""
