"""Cutting a game down to what its finding needs."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.ask import Meeting
from ruleslawyer.model.decisions import Decision, GiveWay, ReadAs
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import NO_GAME
from ruleslawyer.model.game import Game
from ruleslawyer.model.match import Match
from ruleslawyer.model.records import Record, record_from_json, record_to_json, setup_to_json
from ruleslawyer.model.skeleton import Scale
from ruleslawyer.model.verdict import Verdict
from ruleslawyer.search.replay import replay

Cost = tuple[bool, int]
"""Whether the set-up adds to the box, then the reader's effort."""

# The effort is counted in characters of the set-up. A move is worth a few cards, and a decision two moves.
_MOVE = 20
_DECISION = 40
# A point's first reading is its plainest, and a game that leans on another convinces less.
_OTHER_READING = 3 * _MOVE
# An author doubts a game that has no move, that follows one sentence against two, or whose clash needs one reading.
_DOUBT = 8 * _MOVE
# The moves that may be replayed for one lead. It is a count and not a time, so that a seed gives one result.
_BUDGET = 30_000
# Two rounds of five seats. Taking out whole rounds keeps every later move with its seat.
_WIDEST_CUT = 10


def cost_of(game: Game, meeting: Meeting, scale: Scale, setup: object) -> Cost:
    found, moves, decisions = meeting
    unplayed = bool(decisions) and not moves and found.subject != NO_GAME
    outvoted = sum(len(each.losers) - 1 for each in decisions if isinstance(each, GiveWay))
    doubts = unplayed + outvoted + len(found.only_if)
    strained = sum(
        isinstance(each, ReadAs) and each.reading != game._readings[each.clause, each.point][0].name
        for each in decisions
    )
    effort = _size(setup) + moves * _MOVE + len(decisions) * _DECISION + strained * _OTHER_READING + doubts * _DOUBT
    return scale is Scale.WHAT_IF, effort


def reduce_leads(edition: Edition, id: str, leads: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """The best witness that can be made of some records that meet the finding `id`."""
    arbiter, games = _arbiter(edition), {edition.game.name: edition.game}
    reduced = [_reduced(arbiter, id, record_from_json(lead, games)) for lead in leads]
    return record_to_json(pruned(arbiter, id, min(reduced, key=lambda each: each[0])[1]))


def pruned(arbiter: Arbiter, id: str, record: Record) -> Record:
    """The record without the decisions that its finding does not need."""
    for decision in reversed(record.decisions):
        lighter = attrs.evolve(record, decisions=tuple(each for each in record.decisions if each != decision))
        if id in replay(arbiter, lighter).met:
            record = lighter
    return record


@lru_cache(maxsize=2)
def _arbiter(edition: Edition) -> Arbiter:
    return Arbiter(edition)


@lru_cache(maxsize=64)
def _size(setup: object) -> int:
    return len(json.dumps(setup_to_json(setup)))


def _reduced(arbiter: Arbiter, id: str, record: Record) -> tuple[Cost, Record]:
    best, budget = _attempt(arbiter, id, record) or ((True, 0), record), _BUDGET
    improved = True
    while improved:
        improved = False
        for candidate in _simpler(best[1]):
            budget -= len(candidate.moves) + 1
            if budget < 0:
                break
            if (tried := _attempt(arbiter, id, candidate)) and tried[0] < best[0]:
                best, improved = tried, True
                break
    return best


def _simpler(record: Record) -> Iterator[Record]:
    moves = record.moves
    halves = [len(moves) >> shift for shift in range(1, len(moves).bit_length()) if len(moves) >> shift > _WIDEST_CUT]
    for width in [*halves, *range(min(_WIDEST_CUT, len(moves)), 0, -1)]:
        for start in range(0, len(moves) - width + 1, width if width > _WIDEST_CUT else 1):
            yield attrs.evolve(record, moves=moves[:start] + moves[start + width :])
    for setup, kept in record.game.skeleton.smaller(record.setup, moves):
        yield attrs.evolve(record, setup=setup, moves=kept)
    for decision in record.decisions:
        yield attrs.evolve(record, decisions=tuple(each for each in record.decisions if each != decision))
    if len(moves) <= 2 * _WIDEST_CUT:
        for first in range(len(moves)):
            for second in range(first + 2, len(moves)):
                yield attrs.evolve(record, moves=moves[:first] + moves[first + 1 : second] + moves[second + 1 :])


def _attempt(arbiter: Arbiter, id: str, record: Record) -> tuple[Cost, Record] | None:
    """Plays what is still legal of a record, and cuts it off where it meets the finding."""
    match = Match(arbiter, record.setup, record.decisions, choose=_first_option)
    match.begin()
    remaining = iter(record.moves)
    while id not in match.met and not match.position.over and not match.broken:
        legal = match.legal_moves()
        if id in match.met or (move := next((move for move in remaining if move in legal), None)) is None:
            break
        match.play(move)
    if id not in match.met:
        return None
    _, moves, decisions = match.met[id]
    cost = cost_of(record.game, match.met[id], match.scale, record.setup)
    return cost, attrs.evolve(record, moves=tuple(match.moves[:moves]), decisions=decisions)


def _first_option(verdict: Verdict) -> Decision:
    return verdict.options[0]
