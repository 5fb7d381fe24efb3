"""Finds the holes in a rulebook, and proves each with a short game."""
