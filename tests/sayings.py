"""What the clause tests of both games share."""

import pytest


def each_clause(*clauses):
    """One test for sentences that say the same. Each case carries its own mark, so a failure shows on one clause."""
    return pytest.mark.parametrize("clause", [pytest.param(each, marks=pytest.mark.clause(each)) for each in clauses])


def gives_leave(said):
    """A general permission: it says yes, and would give way to any prohibition."""
    return said.permits and said.accepts(False)
