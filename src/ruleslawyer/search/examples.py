"""Playing the book's worked examples."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.ask import Proceedings, Undecided, asking
from ruleslawyer.model.decisions import Decision, GiveWay, ReadAs
from ruleslawyer.model.findings import Finding, Kind, finding
from ruleslawyer.model.game import Example
from ruleslawyer.model.match import Match
from ruleslawyer.model.records import Record

listeners: list[Callable[[Example], None]] = []
"""Each is told of every example that is played."""


class _Failure(NamedTuple):
    moves_played: int
    blamed: frozenset[str]
    decisions: tuple[Decision, ...]


def play_example(arbiter: Arbiter, example: Example) -> tuple[Finding, Record | None] | None:
    """The finding and its witness, if the example does not go as the book says.

    It holds if some way of deciding the open points makes it so, since an example may well settle them. A clash on
    its own question is different: a sentence that forbids what the example shows is at odds with it.
    """
    for listener in listeners:
        listener(example)
    reading = example.reading
    failure = _failure(arbiter, example, (ReadAs(reading.clause, reading.point, reading.name),) if reading else ())
    if failure is None:
        return None
    game, question = arbiter.edition.game, example.question
    subject = f"{question.name}/{'+'.join(example.clauses)}"
    found = finding(game.name, Kind.EXAMPLE, subject, {*example.clauses, *failure.blamed}, question=question)
    if example.setup is None:
        return found, None
    before = takewhile(lambda each: isinstance(each, ReadAs) or each.question != question.name, failure.decisions)
    return found, Record(game, arbiter.edition.name, example.setup, example.moves, tuple(before))


def _failure(arbiter: Arbiter, example: Example, decisions: tuple[Decision, ...]) -> _Failure | None:
    if example.setup is None:
        played = Proceedings(arbiter, decisions, logged=True)
    else:
        played = Match(arbiter, example.setup, decisions, logged=True)
    try:
        if _holds(example, played):
            return None
    except Undecided as stop:
        options = stop.verdict.options
        every_way = stop.verdict.question is example.question and isinstance(options[0], GiveWay)
        failures = []
        for option in options:
            if failure := _failure(arbiter, example, (*decisions, option)):
                failures.append(failure)
            elif not every_way:
                return None
        furthest = [each for each in failures if each.moves_played == max(f.moves_played for f in failures)]
        return furthest[0]._replace(blamed=frozenset().union(*(each.blamed for each in furthest))) if failures else None
    return _Failure(len(played.moves), _blamed(example, played), decisions)


def _holds(example: Example, played: Proceedings) -> bool:
    if not isinstance(played, Match):
        return bool(example.holds(asking(played)))
    played.begin()
    for move in example.moves:
        if played.position.over or not played.allows(move):
            return False
        played.play(move)
    return bool(example.holds(played.position))


def _blamed(example: Example, played: Proceedings) -> frozenset[str]:
    """The clauses that prevailed on the example's question, else those that last spoke on it."""
    for decision in played.decisions:
        if isinstance(decision, GiveWay) and decision.question == example.question.name:
            return decision.clash - decision.losers
    heard = [verdict.hearing for verdict in played.log or () if verdict.question is example.question]
    return frozenset(opinion.predicate.clause for hearing in heard[-1:] for opinion in hearing.opinions)
