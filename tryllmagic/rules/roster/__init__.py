"""Adding, editing, generating and removing characters."""
