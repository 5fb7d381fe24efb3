"""Attacking, defending and owning a ship."""

from rules.loot import loot
from rules.loot.questions import Attack, Boarding, changes_hands, crew_strength, launcher_owns, may_board
from ruleslawyer import Text


@loot.insists("4.3", on=launcher_owns)
def a_ship_belongs_to_its_launcher(_: None) -> bool:
    return True


@loot.permits("4.3", on=may_board)
def a_seat_may_defend_its_ship(boarding: Boarding) -> bool:
    return boarding.own_ship


@loot.permits("5.1", on=may_board)
def a_pirate_may_go_on_anyones_ship(_: Boarding) -> bool:
    return True


@loot.permits("6.1", on=may_board)
def an_attacked_ship_may_be_reinforced(boarding: Boarding) -> bool:
    return boarding.own_ship and boarding.attacked


@loot.clause("ref.3", on=may_board)
def a_ship_holds_five_pirates_at_most(boarding: Boarding, allowed: bool) -> bool:
    return not allowed or boarding.pirates_aboard < 5


@loot.proposes("6.2", on=crew_strength)
def a_seats_pirates_add_up(crew: tuple[int, ...]) -> int:
    return sum(crew)


at_settlement, at_once = loot.readings(
    "ref.8",
    "when",
    at_settlement=Text(
        "the sentence only sums up who will win the ship in the end",
        "جمله فقط خلاصه می‌کند که کشتی سرانجام به چه کسی می‌رسد",
    ),
    at_once=Text(
        "laying the stronger pirates is what gives the ownership, and no settlement is mentioned",
        "همان گذاشتنِ دزدهای قوی‌تر مالکیت را می‌دهد و حرفی از تسویه نیست",
    ),
)


@loot.insists("ref.8", on=changes_hands, reading=at_once)
def a_stronger_attacker_owns_the_ship_at_once(attack: Attack) -> bool:
    return attack.strength > attack.best_rival


@loot.clause("ref.8", on=changes_hands, reading=at_settlement)
def no_attack_moves_the_ship_before_it_settles(_: Attack, changes: bool) -> bool:
    return not changes
