"""Tryll: the Lesser and Greater paths."""
