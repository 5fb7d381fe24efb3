"""What a game declares, in all its editions at once. The lists are private to keep them out of a workspace's way."""

from __future__ import annotations

from typing import NamedTuple

from ruleslawyer.model.clause import Predicate, Reading, in_order
from ruleslawyer.model.game import Example, Game, Invariant
from ruleslawyer.text import Text


class Ruling(NamedTuple):
    edition: str
    id: str
    text: Text


def all_predicates(game: Game) -> list[Predicate]:
    """Those of the book, then those of every edition's rulings."""
    return [*game._predicates, *(each for rulings in game._rulings.values() for each in rulings._predicates)]


def all_rulings(game: Game) -> list[Ruling]:
    return [Ruling(name, id, text) for name, each in game._rulings.items() for id, text in each._texts.items()]


def examples_of(game: Game, id: str) -> list[Example]:
    return [each for each in game._examples if id in each.clauses]


def invariants_about(game: Game, id: str) -> list[Invariant]:
    return [each for each in game._invariants if id in each.about]


def readings_of(game: Game, id: str) -> tuple[tuple[Reading, tuple[str, ...]], ...]:
    """The readings that a sentence has or a ruling adopts, each with the rulings that adopt it."""
    adopters = {
        reading: in_order(each._adopted[reading] for each in game._rulings.values() if reading in each._adopted)
        for readings in game._readings.values()
        for reading in readings
    }
    return tuple((reading, rulings) for reading, rulings in adopters.items() if id in (reading.clause, *rulings))
