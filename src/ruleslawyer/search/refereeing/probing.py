"""Asking the rules about a position of a replayed game, and seeing who answers."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.ask import Proceedings, Undecided, asking
from ruleslawyer.model.clause import in_order
from ruleslawyer.model.records import Record
from ruleslawyer.model.verdict import Verdict


class Probe(NamedTuple):
    allowed: bool | None
    """None if an open point stands in the way."""
    verdicts: tuple[Verdict, ...]


def probe(arbiter: Arbiter, record: Record, position: Any, move: str | None = None) -> Probe:
    """Whether a move is legal in a game that is not over; without a move, whether any is."""
    skeleton, proceedings = record.game.skeleton, Proceedings(arbiter, record.decisions, logged=True)
    ask, allowed = asking(proceedings), None
    with suppress(Undecided):
        allowed = bool(skeleton.legal_moves(position, ask) if move is None else skeleton.allows(position, move, ask))
    return Probe(allowed, tuple(proceedings.log or ()))


def speakers(verdicts: Iterable[Verdict]) -> tuple[str, ...]:
    """The sentences and rulings that had a say. One that a ruling overruled had none."""
    return in_order(id for each in verdicts for said in each.hearing.opinions for id in said.predicate.speaks_for)
