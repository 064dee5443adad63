"""What dialogs are built from. Each opens without blocking, and plays its own actions."""
