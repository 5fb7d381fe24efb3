"""Groups, and their leaders."""

from rules.desert import desert
from rules.desert.questions import Spot, Touch, leaderless_stays, leaders_stay, may_place


@desert.clause("5.1", on=may_place)
def no_camel_starts_a_group_of_its_own(spot: Spot, allowed: bool) -> bool:
    return not (allowed and spot.camel is Touch.NONE and spot.leader is Touch.NONE)


@desert.clause("5.1", on=leaders_stay)
def a_group_keeps_at_least_one_leader(_leaders: int, kept: int) -> bool:
    return kept >= 1


@desert.clause("5.1", on=leaderless_stays)
def no_group_stands_without_a_leader(_: None, stays: bool) -> bool:
    return not stays


@desert.clause("5.2", on=leaders_stay)
def only_the_extra_leaders_are_removed(_leaders: int, kept: int) -> bool:
    return kept == 1


@desert.clause("5.4", on=leaders_stay)
def two_joined_groups_end_with_no_leader(leaders: int, kept: int) -> bool:
    """By then there is only the joined group for "that group" to mean, and ref.5 says the same."""
    return leaders != 2 or kept == 0


@desert.clause("ref.5", on=leaders_stay)
def a_group_with_several_leaders_becomes_leaderless(_leaders: int, kept: int) -> bool:
    """For the outcome that it states, the "extra" leaders would have to be all of them."""
    return kept == 0


@desert.insists("ref.6", on=leaderless_stays)
def a_leaderless_group_stands_until_the_end(_: None) -> bool:
    """Its camels are counted when the game ends, so they are still there."""
    return True
