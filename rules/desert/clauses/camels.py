"""Where a camel may go."""

from rules.desert import desert
from rules.desert.questions import Ground, Spot, Touch, corners_connect, may_join, may_place


@desert.clause("2.2", on=may_place)
def a_camel_goes_beside_an_own_camel_or_the_leader(spot: Spot, allowed: bool) -> bool:
    """ "Empty" and "beside" are taken as 3.1 spells them out."""
    beside = spot.camel is not Touch.NONE or spot.leader is not Touch.NONE
    return allowed == (spot.ground is Ground.EMPTY_SAND and beside)


@desert.clause("3.1", on=may_place)
def no_camel_goes_on_a_piece_an_oasis_or_a_special_place(spot: Spot, allowed: bool) -> bool:
    return not allowed or spot.ground is Ground.EMPTY_SAND


@desert.clause("3.1", on=may_place)
def a_camel_touches_an_own_camel_or_the_leader_by_side_or_corner(spot: Spot, allowed: bool) -> bool:
    touches = spot.camel is not Touch.NONE or spot.leader is not Touch.NONE
    return spot.ground is not Ground.EMPTY_SAND or allowed == touches


@desert.insists("3.1", on=corners_connect)
def diagonal_pieces_are_neighbours(_: None) -> bool:
    """The book defines neighbours here alone. Were groups stricter, 5.1 would forbid what this sentence allows."""
    return True


@desert.permits("3.3", on=may_join)
def a_camel_may_join_two_groups(_: None) -> bool:
    """The points that it "may" cost are left to the scoring section."""
    return True


@desert.clause("ref.2", on=may_place)
def a_camel_goes_on_an_empty_cell_beside_an_own_camel(spot: Spot, allowed: bool) -> bool:
    return not allowed or (spot.ground is Ground.EMPTY_SAND and spot.camel is not Touch.NONE)
