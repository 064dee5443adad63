"""The library, and knowing, memorizing and casting its spells."""
