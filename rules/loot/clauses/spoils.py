"""Who takes a settled ship, and where its cards go.

Every sentence on the taker speaks of *the* strongest seat. A tied ship and an empty one have none, so they are
questions of their own, and the book has no predicate on either.
"""

from rules.loot import loot
from rules.loot.questions import (
    Place,
    Survivor,
    carried_off,
    crew_strength,
    pirate_goes,
    ship_goes,
    taker,
    treasure_scored,
)
from ruleslawyer import Text

Strengths = tuple[int, ...]


@loot.clause("6.2", on=taker)
def the_summed_strengths_decide_the_final_owner(crews: Strengths, taking: int | None) -> bool:
    return taking == max(crews)


@loot.clause("6.3", on=taker)
def the_strongest_seat_wins_the_ship(crews: Strengths, taking: int | None) -> bool:
    return taking == max(crews)


@loot.proposes("7.2", on=crew_strength)
def strengths_are_added_at_settlement(crew: Strengths) -> int:
    return sum(crew)


@loot.clause("7.2", on=taker)
def the_strongest_seat_takes_the_ship(crews: Strengths, taking: int | None) -> bool:
    return taking == max(crews)


@loot.proposes("7.2", on=treasure_scored)
def the_taker_gets_the_treasure(treasure: int) -> int:
    return treasure


by_winning, by_attacking = loot.readings(
    "5.3",
    "hit",
    winning=Text(
        "to “hit” a ship is to win one that a rival launched, when it settles",
        "«زدن» کشتی یعنی بردنِ کشتیِ حریف، وقتی که تسویه شود",
    ),
    attacking=Text(
        "to “hit” a ship is to attack it, and the sentence waits for no settlement",
        "«زدن» کشتی یعنی حمله به آن، و جمله منتظر تسویه نمی‌ماند",
    ),
)


@loot.insists("5.3", on=carried_off, reading=by_attacking)
def an_attack_takes_the_ship(_: None) -> bool:
    return True


@loot.clause("5.3", on=carried_off, reading=by_winning)
def an_attack_alone_takes_nothing(_: None, taken: bool) -> bool:
    return not taken


into_possession, into_the_hand = loot.readings(
    "5.3",
    "to-your-hand",
    possession=Text(
        "“comes to your hand” is the idiom for gaining: the ship is yours as loot",
        "«به دست آمدن» کنایه از صاحب شدن است: کشتی غنیمت تو می‌شود",
    ),
    hand=Text(
        "“comes to your hand” is meant to the letter: the ship joins your cards, and can be launched and scored again",
        "«به دستت می‌آید» لفظی است: کشتی به کارت‌هایت می‌پیوندد و می‌شود دوباره بازی‌اش کرد و امتیازش را گرفت",
    ),
)


@loot.clause("5.3", on=ship_goes, reading=into_the_hand)
def a_captured_ship_joins_the_captors_cards(captured: bool, place: Place) -> bool:
    return not captured or place is Place.TAKER


@loot.clause("5.3", on=ship_goes, reading=into_possession)
def a_captured_ship_is_kept_as_loot(captured: bool, place: Place) -> bool:
    return not captured or place is Place.ASIDE


@loot.clause("5.3", on=pirate_goes)
def the_captor_gets_every_pirate_aboard(pirate: Survivor, place: Place) -> bool:
    """On either reading, since they are to be used later."""
    return not pirate.captured or place is (Place.TAKER if pirate.beaten else Place.OWNER)


@loot.clause("7.3", on=pirate_goes)
def the_other_pirates_go_back_to_their_seats(pirate: Survivor, place: Place) -> bool:
    """ "The other" may or may not take in the winner's, so only the losers' are claimed here."""
    return not pirate.beaten or place is Place.OWNER


@loot.clause("7.3", on=pirate_goes)
def no_pirate_is_discarded(_: Survivor, place: Place) -> bool:
    return place is not Place.ASIDE


@loot.clause("ref.4", on=pirate_goes)
def every_pirate_goes_back_to_its_seat(_: Survivor, place: Place) -> bool:
    return place is Place.OWNER
