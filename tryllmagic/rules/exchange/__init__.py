"""Characters that travel between campaigns."""
