"""The sentences of the desert rulebook as predicates, topic by topic."""
