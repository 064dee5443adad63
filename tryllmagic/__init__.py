"""An offline manager for AD&D 2nd edition spellcasters."""

__version__ = "0.3.0"
