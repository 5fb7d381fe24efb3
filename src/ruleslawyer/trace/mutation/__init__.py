"""Changing one predicate at a time, in memory, to see whether its clause's tests notice."""
