"""Questions, clauses, editions, the arbiter, records and findings."""
