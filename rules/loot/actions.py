"""Drawing, launching and boarding."""

from collections.abc import Sequence

from rules.loot import questions as q
from rules.loot.pieces import Hand, Pirate, Ship, Table, less_one, with_seat
from ruleslawyer import Ask


def actions(table: Table, ask: Ask) -> list[str]:
    """Every legal move but a pass."""
    seat = table.seat
    ships, pirates = table.hands[seat - 1]
    moves = ["draw"] if len(table.deck) and ask(q.may_draw, len(ships) + len(pirates)) else []
    if len(ships) and ask(q.may_launch, None):
        for treasure in dict.fromkeys(ships):
            moves.append(f"ship {treasure}")
    if pirates and table.ships:
        strengths = dict.fromkeys(pirates)
        for ship in table.ships:
            if may_board(seat, ship, ask):
                for strength in strengths:
                    moves.append(f"pirate {strength} on {ship.number}")
    return moves


def may_board(seat: int, ship: Ship, ask: Ask) -> bool:
    attacked = sum(ship.strengths) > ship.strengths[seat - 1]
    return ask(q.may_board, q.Boarding(len(ship.pirates), ship.owner == seat, attacked))


def after_action(
    table: Table, words: Sequence[str], ask: Ask
) -> tuple[tuple[Hand, ...], tuple[str, ...], tuple[Ship, ...], int, Ship | None]:
    """The hands, the deck, the ships afloat, the count of launches, and the ship that was boarded."""
    seat, hands, deck, ships, launched = table[:5]
    hand, boarded = hands[seat - 1], None
    match words:
        case ["pirate", strength, _, number]:
            hand = Hand(hand.ships, less_one(hand.pirates, int(strength)))
            place = [ship.number for ship in ships].index(int(number))
            boarded = _boarded(ships[place], Pirate(seat, int(strength)), table.turn, ask)
            ships = (*ships[:place], boarded, *ships[place + 1 :])
        case ["draw"]:
            hand, deck = hand.plus(deck[0]), deck[1:]
        case ["ship", treasure]:
            hand, launched = Hand(less_one(hand.ships, int(treasure)), hand.pirates), launched + 1
            owner = seat if ask(q.launcher_owns, None) else None
            ships += (Ship(launched, int(treasure), seat, owner, (), (0,) * len(hands), False, seat, table.turn),)
    return with_seat(hands, seat, hand), deck, ships, launched, boarded


def _boarded(ship: Ship, pirate: Pirate, turn: int, ask: Ask) -> Ship:
    seat, owner, pirates = pirate.seat, ship.owner, (*ship.pirates, pirate)
    strength = ask(q.crew_strength, tuple([each.strength for each in pirates if each.seat == seat]))
    best_rival = max(ship.strengths[: seat - 1] + ship.strengths[seat:])
    if owner != seat and ask(q.changes_hands, q.Attack(strength, best_rival)):
        owner = seat
    strengths = with_seat(ship.strengths, seat, strength)
    tied = strengths.count(max(strengths)) > 1
    return Ship(ship.number, ship.treasure, ship.launcher, owner, pirates, strengths, tied, seat, turn)
