"""Where a record's `expect` first parts from the rules, and the sentences behind that."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.clause import in_order
from ruleslawyer.model.verdict import Verdict
from ruleslawyer.search.expectations import INVALID, Result, differing_field, result_of
from ruleslawyer.search.probing import probe, speakers
from ruleslawyer.search.replay import Outcome, Replay, replay
from ruleslawyer.search.supposing import Slip, slips_of, supposing

# The moves that may be played again for one record, so that a log of thousands of wrong games still streams.
_BUDGET = 6_000
# More wrong answers than this that each explain a record say nothing about which one it was.
_MOST_SLIPS = 3


@attrs.frozen
class Difference:
    field: str
    move: int
    """The move that the two sides judge differently, or after which their positions are compared."""
    expected: Result
    actual: Result
    clauses: tuple[str, ...]
    """All that are behind what the rules say."""
    slips: tuple[Slip, ...] = ()
    """Each of these alone would make the whole record go as expected."""

    @property
    def is_on_a_move(self) -> bool:
        return self.field in ("verdict", "move")


def first_difference(arbiter: Arbiter, played: Replay, expected: Result) -> Difference | None:
    actual = result_of(played)
    if (field := differing_field(expected, actual)) is None:
        return None
    move = len(played.steps) - 1
    if field in ("verdict", "move") and expected.move is not None:
        move = max(0, min(move, expected.move))
    difference = Difference(field, move, expected, actual, ())
    if expected.verdict == INVALID or field == "findings":
        return difference
    slips = tuple(islice(_explaining(arbiter, played, expected), _MOST_SLIPS))
    clauses = (*_behind(arbiter, played, difference), *(id for each in slips for id in each.against))
    return attrs.evolve(difference, clauses=in_order(clauses), slips=slips)


def _behind(arbiter: Arbiter, played: Replay, difference: Difference) -> Iterable[str]:
    is_at_the_stop = difference.move == len(played.steps) - 1 and played.outcome is not Outcome.LEGAL
    if played.open_point and (is_at_the_stop or not difference.is_on_a_move):
        return [id for each in played.open_point.findings for id in each.clauses]
    if difference.field == "clauses" or (difference.is_on_a_move and is_at_the_stop):
        return played.clauses
    if difference.is_on_a_move:
        step = played.steps[difference.move]
        return speakers(probe(arbiter, played.record, step.before, step.move).verdicts) if step.move else ()
    if difference.field == "legal_moves":
        return _behind_the_legal_moves(arbiter, played, difference)
    return [id for slip in _bearing_on(arbiter, played, difference) for id in slip.against]


def _behind_the_legal_moves(arbiter: Arbiter, played: Replay, difference: Difference) -> Iterator[str]:
    record, legal = played.record, set(played.legal_moves)
    for move in sorted(legal.symmetric_difference(difference.expected.legal_moves or ())):
        if move in legal:
            yield from speakers(probe(arbiter, record, played.position, move).verdicts)
        elif record.game.skeleton.read_move(move) == move:
            # One refusal is enough to go on, and each costs a whole game.
            made = record.moves[: difference.move - bool(played.stopped_at)]
            yield from replay(arbiter, attrs.evolve(record, moves=(*made, move))).clauses
            return


def _bearing_on(arbiter: Arbiter, played: Replay, difference: Difference) -> Iterator[Slip]:
    """For each verdict that has a hand in the field at its own move, a slip that shows so."""
    steps = [(number, step) for number, step in enumerate(played.steps) if step.after is not None]
    bearing = set[object]()
    for number, step in steps if difference.field == "scores" else steps[-1:]:
        truth = _part_at_issue(difference, step.after)
        for slip in (slip for verdict in _distinct(step.verdicts) for slip in slips_of(arbiter, verdict, number)):
            if (key := (slip.verdict.question, slip.against)) not in bearing:
                result = supposing(arbiter, played, slip, until=number)
                if result and _part_at_issue(difference, result) != truth:
                    bearing.add(key)
                    yield slip


def _part_at_issue(difference: Difference, reached: Any) -> object:
    if difference.field != "scores":
        return reached.over, sorted(reached.winners) if difference.field == "winners" else None
    claimed, true = difference.expected.scores or (), difference.actual.scores or ()
    return [score for seat, score in enumerate(reached.scores) if claimed[seat : seat + 1] != true[seat : seat + 1]]


def _explaining(arbiter: Arbiter, played: Replay, expected: Result) -> Iterator[Slip]:
    """The latest first: they are the cheapest to try, and the nearest to the difference."""
    ended = played.position is None or played.position.over or played.outcome is not Outcome.LEGAL
    last = () if ended else probe(arbiter, played.record, played.position).verdicts
    first_met: dict[object, tuple[Verdict, int]] = {}
    for number, verdicts in enumerate([*(step.verdicts for step in played.steps), last]):
        for verdict in verdicts:
            first_met.setdefault((verdict.question, verdict.situation), (verdict, number))
    budget, claims = _BUDGET, attrs.evolve(expected, clauses=None, findings=None)
    if differing_field(claims, result_of(played)) is None:
        return
    for slip in (slip for each in reversed(first_met.values()) for slip in slips_of(arbiter, *each)):
        if (budget := budget - (len(played.record.moves) + 2 - slip.step)) < 0:
            return
        result = supposing(arbiter, played, slip)
        if result and differing_field(claims, result) is None:
            yield slip


def _distinct(verdicts: Iterable[Verdict]) -> Iterable[Verdict]:
    return {(each.question, each.situation): each for each in verdicts}.values()
