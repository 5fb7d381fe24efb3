"""The parts, and how they are laid out."""

from rules.desert import desert
from rules.desert import layout_questions as q


@desert.clause("parts.1", on=q.in_the_box)
def there_are_five_colours_and_five_leaders(parts: q.Parts, boxed: bool) -> bool:
    return not boxed or (parts.colours <= 5 and parts.leaders <= 5)


@desert.clause("parts.1", on=q.in_the_box, hedged=True)
def there_are_about_thirty_camels_a_colour_and_thirty_cards(parts: q.Parts, boxed: bool) -> bool:
    """ "About" is taken as within a tenth."""
    return not boxed or (27 <= parts.camels_a_colour <= 33 and 27 <= parts.oasis_cards <= 33)


@desert.proposes("setup.2", on=q.face_up_cards)
def four_to_seven_cards_are_turned_up(players: int) -> int:
    """The sentence says five, and then marks in brackets what each number of players takes instead."""
    return {2: 4, 3: 5, 4: 6, 5: 7}.get(players, 5)


@desert.proposes("setup.3", on=q.camel_supply)
def each_seat_takes_thirty_camels(_: None) -> int:
    return 30


@desert.proposes("setup.3", on=q.leader_supply)
def each_seat_takes_one_leader(_: None) -> int:
    return 1


@desert.proposes("setup.4", on=q.leader_starts)
def a_leader_goes_on_a_marked_start_point(_: None) -> q.Start:
    return q.Start.START_POINT


@desert.proposes("setup.5", on=q.first_seat)
def chance_picks_the_first_seat(_: None) -> q.FirstSeat:
    return q.FirstSeat.BY_LOT


@desert.proposes("1.2", on=q.camel_supply, hedged=True)
def a_supply_is_usually_thirty_camels(_: None) -> int:
    return 30


@desert.proposes("1.3", on=q.leader_supply)
def each_seat_places_one_leader(_: None) -> int:
    return 1


@desert.proposes("1.3", on=q.leader_starts)
def a_leader_is_placed_on_a_start_point(_: None) -> q.Start:
    return q.Start.START_POINT


@desert.clause("1.3", on=q.usual_start, hedged=True)
def a_start_point_is_usually_on_the_edge(on_the_edge: bool, usual: bool) -> bool:
    return usual == on_the_edge


@desert.proposes("1.4", on=q.face_up_cards)
def two_more_cards_than_players_are_turned_up(players: int) -> int:
    return players + 2


@desert.clause("4.4", on=q.usual_card, hedged=True)
def an_oasis_is_usually_worth_one_to_five(value: int, usual: bool) -> bool:
    return usual == (1 <= value <= 5)
