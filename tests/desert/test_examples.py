import pytest

from ruleslawyer.testing import example_holds


@pytest.mark.clause("desert:2.3")
@pytest.mark.parametrize(("edition", "holds"), [("as-written", False), ("house", True)])
def test_the_camel_beside_a_lone_leader_needs_a_ruling_since_the_summary_forbids_it(edition, holds):
    assert example_holds("desert:2.3", edition=edition) == holds


@pytest.mark.clause("desert:5.4")
def test_taking_one_of_two_leaders_cannot_leave_a_group_with_none():
    assert not example_holds("desert:5.4")


@pytest.mark.clause("desert:7.2")
@pytest.mark.parametrize("edition", ["as-written", "house"])
def test_ten_leaderless_camels_cost_ten_points(edition):
    assert example_holds("desert:7.2", edition=edition)
