"""From sentences to their predicates and tests, and back."""
