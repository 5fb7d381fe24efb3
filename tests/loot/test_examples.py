import pytest

from ruleslawyer.testing import example_holds

pytestmark = pytest.mark.parametrize("edition", ["as-written", "house"])


@pytest.mark.clause("loot:9.1")
def test_your_two_and_three_make_five(edition):
    assert example_holds("loot:9.1", edition=edition)


@pytest.mark.clause("loot:9.2")
def test_the_rival_may_board_with_a_four(edition):
    assert example_holds("loot:9.2", edition=edition)


@pytest.mark.clause("loot:9.3")
def test_five_against_four_keeps_the_ship(edition):
    assert example_holds("loot:9.3", edition=edition)


@pytest.mark.clause("loot:9.4")
def test_six_against_five_takes_the_ship(edition):
    assert example_holds("loot:9.4", edition=edition)
