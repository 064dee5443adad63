"""Immutable data. A changed campaign shares all that did not change with the one before it."""
