"""The cards and the deal."""

from rules.loot import loot
from rules.loot.deal_questions import Mix, Starter, boxed_deck, hand_size, pirate_strength, ship_value, starter


@loot.clause("parts.1", on=boxed_deck)
def ships_and_pirates_come_in_different_values(deck: Mix, boxed: bool) -> bool:
    return not boxed or (deck.ship_values > 1 and deck.pirate_strengths > 1)


@loot.clause("parts.2", on=boxed_deck, hedged=True)
def the_deck_has_about_fifty_cards(deck: Mix, boxed: bool) -> bool:
    """ "About" is taken as within a tenth."""
    return not boxed or 45 <= deck.cards <= 55


@loot.proposes("setup.2", on=hand_size)
def each_seat_takes_six_cards(_: None) -> int:
    return 6


@loot.proposes("1.1", on=hand_size)
def the_game_opens_with_six_cards_each(_: None) -> int:
    return 6


@loot.proposes("setup.3", on=starter)
def the_first_seat_is_chosen_by_lot(_: None) -> Starter:
    return Starter.BY_LOT


@loot.insists("4.2", on=ship_value)
def a_ship_can_be_worth_three_or_five(treasure: int) -> bool:
    return treasure in (3, 5)


@loot.clause("ref.1", on=ship_value)
def a_ship_is_worth_one_to_five(treasure: int, possible: bool) -> bool:
    return not possible or 1 <= treasure <= 5


@loot.insists("5.2", on=pirate_strength)
def a_pirate_can_have_strength_two_or_three(strength: int) -> bool:
    return strength in (2, 3)


@loot.clause("ref.2", on=pirate_strength)
def a_pirate_has_strength_one_to_four(strength: int, possible: bool) -> bool:
    return not possible or 1 <= strength <= 4
