"""The sentences of the Loot rulebook as predicates, topic by topic."""
