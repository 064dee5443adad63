"""Dialogs. Each opens without blocking, and plays its own actions."""
