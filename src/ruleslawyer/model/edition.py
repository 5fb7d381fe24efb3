"""An edition: the clauses in force over a game's skeleton."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Any

import attrs

from ruleslawyer.errors import Refusal
from ruleslawyer.model.clause import Point, Predicate, Reading, point_of
from ruleslawyer.model.decisions import Decision, GiveWay, ReadAs
from ruleslawyer.model.game import AS_WRITTEN, Example, Game, Invariant, Rulings
from ruleslawyer.model.question import Question
from ruleslawyer.text import Text


@attrs.frozen(eq=False)
class Edition:
    game: Game
    name: str
    predicates: tuple[Predicate, ...]
    points: Mapping[Point, tuple[Reading, ...]]
    """The points that are still open, with their readings."""
    rulings: Mapping[str, Text]
    invariants: tuple[Invariant, ...]
    examples: tuple[Example, ...]
    withdrawn: frozenset[str]
    mends: frozenset[Decision]
    """Decisions written into the book: what they settle is no finding."""
    _by_question: Mapping[Question[Any, Any], tuple[Predicate, ...]] = attrs.field(init=False, repr=False)

    @_by_question.default
    def _grouped(self) -> Mapping[Question[Any, Any], tuple[Predicate, ...]]:
        questions = {predicate.question for predicate in self.predicates}
        return {asked: tuple(each for each in self.predicates if each.question is asked) for asked in questions}

    def on(self, question: Question[Any, Any]) -> tuple[Predicate, ...]:
        return self._by_question.get(question, ())

    def besides(self, applied: Collection[str]) -> list[Predicate]:
        """The predicates of the clauses that had no say, and that no ruling was meant to silence."""
        spared = {*applied, *(clause for each in self.predicates for clause in each.overrules)}
        return [each for each in self.predicates if each.clause not in spared]


def edition_names(game: Game) -> tuple[str, ...]:
    return (AS_WRITTEN, *game._rulings)


def edition_of(
    game: Game, name: str = AS_WRITTEN, *, without: Collection[str] = (), mends: Iterable[Decision] = ()
) -> Edition:
    """The named edition, less the clauses and rulings in `without`, and with `mends` in force."""
    if name not in edition_names(game):
        raise Refusal(f"{game.name} has no edition {name[:40]!r}. Use {' or '.join(edition_names(game))}.")
    rulings = game._rulings.get(name) or Rulings({})
    mended = frozenset(mends)
    chosen = _chosen(game, rulings, without, mended)
    closed = {point_of(reading) for reading in chosen}

    def is_left(reading: Reading | None) -> bool:
        return reading is None or reading in chosen or point_of(reading) not in closed

    predicates = []
    for predicate in (*game._predicates, *rulings._predicates):
        if predicate.clause in without:
            continue
        if predicate.reading in chosen:
            predicates.append(attrs.evolve(predicate, reading=None, adopted_by=chosen[predicate.reading]))
        elif is_left(predicate.reading):
            predicates.append(predicate)
    set_aside = {clause for predicate in predicates for clause in predicate.overrules}
    set_aside.update(clause for mend in mended if isinstance(mend, GiveWay) for clause in mend.losers)
    return Edition(
        game,
        name,
        tuple(predicates),
        {point: readings for point, readings in game._readings.items() if point not in closed},
        {ruling: text for ruling, text in rulings._texts.items() if ruling not in without},
        tuple(each for each in game._invariants if each.editions is None or name in each.editions),
        tuple(
            each for each in game._examples if is_left(each.reading) and not set(each.clauses) & {*without, *set_aside}
        ),
        frozenset(without),
        mended,
    )


def _chosen(
    game: Game, rulings: Rulings, without: Collection[str], mends: frozenset[Decision]
) -> dict[Reading, str | None]:
    """The readings that close their points, each with the ruling that adopts it, or None for a mend."""
    adopted = {reading: ruling for reading, ruling in rulings._adopted.items() if ruling not in without}
    readings = (each for point in game._readings.values() for each in point)
    return {**adopted, **{each: None for each in readings if ReadAs(*point_of(each), each.name) in mends}}
