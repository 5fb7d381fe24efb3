"""What a seat may do in its turn."""

from rules.loot import loot
from rules.loot.questions import (
    Boarding,
    Direction,
    Turn,
    acts_again,
    direction,
    may_board,
    may_draw,
    may_launch,
    may_pass,
)
from ruleslawyer import Text


@loot.proposes("1.2", on=direction)
def the_turn_goes_clockwise(_: None) -> Direction:
    return Direction.CLOCKWISE


@loot.permits("2.1", on=may_draw)
def drawing_is_one_choice(_cards: int) -> bool:
    return True


@loot.permits("2.1", on=may_launch)
def launching_is_one_choice(_: None) -> bool:
    return True


@loot.permits("2.1", on=may_board)
def boarding_is_one_choice(_: Boarding) -> bool:
    return True


@loot.clause("2.1", on=acts_again)
def a_turn_is_one_of_the_choices(_: Turn, again: bool) -> bool:
    return not again


must_choose, may_decline = loot.readings(
    "2.1",
    "can",
    must_choose=Text(
        "“you can do one of these” lists all that a turn may be, and doing nothing is not on the list",
        "«می‌توانی» همهٔ گزینه‌های نوبت را برمی‌شمارد و دست روی دست گذاشتن جزو آن‌ها نیست",
    ),
    may_decline=Text(
        "“you can” is an offer, not a duty, so a seat may do none of them",
        "«می‌توانی» اختیار است نه تکلیف، پس می‌شود هیچ‌کدام را نکرد",
    ),
)


@loot.clause("2.1", on=may_pass, reading=must_choose)
def passing_is_not_among_the_choices(_can_act: bool, allowed: bool) -> bool:
    return not allowed


@loot.permits("2.1", on=may_pass, reading=may_decline)
def no_choice_has_to_be_taken(_can_act: bool) -> bool:
    return True


@loot.clause("2.2", on=acts_again)
def no_turn_has_both_a_draw_and_a_play(turn: Turn, again: bool) -> bool:
    """With the deck empty nothing can be drawn, and the sentence is silent."""
    return not again or turn.last_cards_left


low_is_advice, low_is_a_condition = loot.readings(
    "3.1",
    "low-hand",
    advice=Text(
        "“if your hand is low” only says when drawing is wise", "«اگر دستت کم است» فقط می‌گوید کشیدن چه وقت به‌صرفه است"
    ),
    condition=Text(
        "“if your hand is low” is a condition; no number is given, so low is taken as fewer than were dealt",
        "«اگر دستت کم است» شرط است؛ عددی نیامده، پس «کم» را کمتر از دست آغازین می‌گیریم",
    ),
)


@loot.permits("3.1", on=may_draw, reading=low_is_advice)
def a_low_hand_may_draw(cards: int) -> bool:
    return cards < 6


@loot.clause("3.1", on=may_draw, reading=low_is_a_condition)
def only_a_low_hand_may_draw(cards: int, allowed: bool) -> bool:
    return allowed == (cards < 6)


@loot.permits("3.2", on=may_draw)
def a_hand_may_grow_to_any_size(_cards: int) -> bool:
    """Staying under ten is advice, and binds nobody."""
    return True


@loot.permits("4.1", on=may_launch)
def a_seat_may_lay_ships_before_itself(_: None) -> bool:
    return True


@loot.permits("ref.5", on=may_draw)
def a_turn_may_be_a_draw(_cards: int) -> bool:
    return True


@loot.permits("ref.5", on=may_launch)
def a_turn_may_be_a_launch(_: None) -> bool:
    return True


@loot.permits("ref.5", on=may_board)
def a_turn_may_be_a_boarding(_: Boarding) -> bool:
    return True


@loot.clause("ref.5", on=acts_again)
def a_turn_is_only_one_action(_: Turn, again: bool) -> bool:
    return not again
