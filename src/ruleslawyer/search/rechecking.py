"""A short search of a changed book.

It looks hardest where the findings were: it replays every witness and plays on from it, and plays more games from
the set-ups of the witnesses in focus.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import Finding, Kind
from ruleslawyer.model.match import Match
from ruleslawyer.model.records import Record, record_from_json, record_to_json
from ruleslawyer.search.examples import play_example
from ruleslawyer.search.fuzzing import play_batch
from ruleslawyer.search.playout import Decider, play_out
from ruleslawyer.search.results import Entry

_GAMES_A_WITNESS = 40

Witnesses = Sequence[dict[str, Any]]


def arbiter_for(edition: Edition, ids: Iterable[str]) -> Arbiter:
    """Only the invariants in question are checked: another, once broken, would end a game before its finding."""
    wanted = tuple(each for each in edition.invariants if f"{edition.game.name}/{Kind.INVARIANT}/{each.name}" in ids)
    return Arbiter(attrs.evolve(edition, invariants=wanted))


def search_again(
    arbiter: Arbiter, witnesses: Witnesses, focus: Witnesses, fresh: int, seed: int
) -> tuple[dict[str, Record | Finding], int]:
    """A game that meets each finding, or the finding itself for an example; and how many games were played."""
    edition, random = arbiter.edition, Random(f"mend/{seed}")
    games, decider = {edition.game.name: edition.game}, Decider(random)
    met: dict[str, Record | Finding] = {}
    starts = [(record_from_json(each, games), True) for each in witnesses]
    starts += [(record_from_json(each, games), False) for each in focus for _ in range(_GAMES_A_WITNESS)]
    for number, (record, whole) in enumerate(starts):
        match = Match(arbiter, record.setup, record.decisions if whole else (), decider)
        play_out(match, random, lean=(1.0, 0.4)[number % 2], script=record.moves if whole or number % 4 < 2 else ())
        for id, (_, moves, decisions) in match.met.items():
            met.setdefault(id, Record(edition.game, edition.name, record.setup, tuple(match.moves[:moves]), decisions))
    for id, leads in play_batch(edition, f"mend/{seed}", fresh).leads.items() if fresh else ():
        met.setdefault(id, record_from_json(leads[0][1], games))
    met |= {failed[0].id: failed[0] for each in edition.examples if (failed := play_example(arbiter, each))}
    return met, len(starts) + fresh


def witnesses_of(entries: Iterable[Entry]) -> Witnesses:
    return [record_to_json(witness) for witness in dict.fromkeys(entry.witness for entry in entries) if witness]
