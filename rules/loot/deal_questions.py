"""What is asked about a deal. The answers only label it standard or not."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from rules.loot.pieces import Deal
from ruleslawyer import Fact, Question, Text


class Mix(NamedTuple):
    cards: int
    ship_values: int
    """How many different ones."""
    pirate_strengths: int


class Starter(Enum):
    BY_LOT = Text("a seat chosen by lot", "بازیکنی به قید قرعه")
    AGREED = Text("whoever the table agrees on", "هر که بازیکنان بر سرش توافق کنند")


boxed_deck = Question[Mix, bool](
    "boxed-deck",
    Text("Can this be the deck in the box?", "آیا دستهٔ درون جعبه می‌تواند این باشد؟"),
    default=True,
    about=("parts.1", "parts.2"),
)
ship_value = Question[int, bool](
    "ship-value",
    Text("Can a ship be worth this much?", "آیا گنج یک کشتی می‌تواند این اندازه باشد؟"),
    default=True,
    about=("4.2", "ref.1"),
    describe=lambda value: Text("The deck holds a ship worth {n}.", "در دسته کشتی‌ای با گنج {n} هست.").format(n=value),
)
pirate_strength = Question[int, bool](
    "pirate-strength",
    Text("Can a pirate be this strong?", "آیا قدرت یک دزد می‌تواند این اندازه باشد؟"),
    default=True,
    about=("5.2", "ref.2"),
    describe=lambda value: Text("The deck holds a pirate of {n}.", "در دسته دزدی با قدرت {n} هست.").format(n=value),
)
hand_size = Question[None, int](
    "hand-size",
    Text("How many cards is each seat dealt?", "به هر بازیکن چند کارت می‌رسد؟"),
    trials=(5, 6),
    about=("setup.2", "1.1"),
)
starter = Question[None, Starter](
    "starter", Text("Who starts?", "چه کسی آغاز می‌کند؟"), trials=Starter, about=("setup.3", "1.2")
)
player_count = Question[int, bool](
    "player-count",
    Text("Can this many play?", "آیا بازی با این تعداد بازیکن ممکن است؟"),
    about=("parts.2", "setup.2"),
    describe=lambda players: Text("{n} people sit down to play.", "{n} نفر سر میز می‌نشینند.").format(n=players),
    wording={True: Text("so many can play", "این تعداد مجاز است"), False: Text("they cannot", "مجاز نیست")},
)


def facts(deal: Deal) -> Iterator[Fact]:
    kinds = sorted(set(deal.deck))
    ships = [int(card[1]) for card in kinds if card[0] == "S"]
    pirates = [int(card[1]) for card in kinds if card[0] == "P"]
    yield Fact(boxed_deck, Mix(len(deal.deck), len(ships), len(pirates)), True)
    yield from (Fact(ship_value, value, True) for value in ships)
    yield from (Fact(pirate_strength, strength, True) for strength in pirates)
    yield Fact(hand_size, None, deal.hand)
    yield Fact(starter, None, Starter.BY_LOT)
    yield Fact(player_count, deal.players, True)
