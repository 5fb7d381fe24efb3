"""What a turn is, and when there are no more."""

from rules.desert import desert
from rules.desert.questions import Outlook, acts_again, ends, may_pass
from ruleslawyer import Text


@desert.clause("2.1", on=may_pass)
def a_seat_must_place_or_claim(_can_act: bool, allowed: bool) -> bool:
    return not allowed


@desert.clause("2.1", on=acts_again)
def a_turn_is_one_of_the_two_actions(_action: str, again: bool) -> bool:
    return not again


@desert.clause("3.2", on=acts_again)
def a_turn_places_one_camel_only(action: str, again: bool) -> bool:
    return not (again and action == "camel")


@desert.clause("ref.1", on=may_pass)
def every_turn_has_an_action(_can_act: bool, allowed: bool) -> bool:
    return not allowed


@desert.clause("ref.1", on=acts_again)
def no_turn_has_two_actions(_action: str, again: bool) -> bool:
    return not again


@desert.insists("6.1", on=ends)
def the_game_ends_with_a_seats_last_camel(game: Outlook) -> bool:
    return game.supply_out


deck_drawn, all_claimed = desert.readings(
    "6.1",
    "cards-run-out",
    deck_drawn=Text(
        "the cards are “taken from the deck” once the last face-down one is turned up",
        "کارت‌ها وقتی «از دسته برداشته شده‌اند» که آخرین کارتِ پشت‌ورو رو شود",
    ),
    all_claimed=Text(
        "“all the oasis cards” must be taken, and 4.2 uses the same verb for claiming one",
        "«همهٔ کارت‌های واحه» باید برداشته شوند، و 4.2 همین فعل را برای تصاحب به کار می‌برد",
    ),
)


@desert.insists("6.1", on=ends, reading=deck_drawn)
def the_game_ends_when_the_deck_is_empty(game: Outlook) -> bool:
    return game.deck_empty


@desert.insists("6.1", on=ends, reading=all_claimed)
def the_game_ends_when_every_card_is_claimed(game: Outlook) -> bool:
    return game.deck_empty and not game.cards_face_up


for_anyone, for_the_mover = desert.readings(
    "6.1",
    "no-legal-move",
    for_anyone=Text("no legal move is left on the whole board, for any seat", "روی تمام تخته برای هیچ‌کس حرکتی نمانده"),
    for_the_mover=Text(
        "only the seat whose turn it is has moves, so it is enough that this seat has none",
        "حرکت فقط از آنِ صاحب نوبت است، پس بس است که او حرکتی نداشته باشد",
    ),
)


@desert.insists("6.1", on=ends, reading=for_anyone)
def the_game_ends_when_no_seat_can_act(game: Outlook) -> bool:
    return not game.anyone_can_act


@desert.insists("6.1", on=ends, reading=for_the_mover)
def the_game_ends_when_the_mover_cannot_act(game: Outlook) -> bool:
    return not game.mover_can_act
