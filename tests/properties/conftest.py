import pytest

from ruleslawyer.search import drawing


@pytest.fixture(autouse=True)
def _draws_are_repeatable_and_leave_no_litter():
    with drawing.no_litter(), drawing.no_local_constants():
        yield


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems():
    """Hypothesis's own plugin writes a cache here, before any fixture has run."""
    with drawing.no_litter():
        return (yield)
