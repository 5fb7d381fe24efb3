"""What the search can find, and how it was met."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

import attrs

from ruleslawyer.model.clause import Reading, in_order
from ruleslawyer.model.decisions import Decision
from ruleslawyer.model.question import Question


class Kind(StrEnum):
    CONTRADICTION = "contradiction"
    STUCK = "stuck"
    GAP = "gap"
    AMBIGUITY = "ambiguity"
    ENDLESS = "endless"
    EXAMPLE = "example"
    INVARIANT = "invariant"
    DEAD = "dead"


# What a `stuck` or `endless` finding is about, where no question names it.
NO_MOVE = "no-move"
NO_GAME = "over-before-it-starts"
STANDSTILL = "standstill"
CYCLE = "cycle"


@attrs.frozen
class Stance:
    """The answers that one clause, or one reading of it, can live with."""

    clause: str
    answers: tuple[Any, ...]
    reading: Reading | None = None
    against: tuple[str, ...] = ()
    """For a reading that leaves no answer: the clauses that it then clashes with."""


@attrs.frozen(eq=False)
class Finding:
    """A defect as it was met. Only `id` says which defect it is; the rest describes this meeting."""

    id: str
    kind: Kind
    clauses: tuple[str, ...]
    subject: str
    """The question, point, duty, invariant or clause that the ID is built on."""
    question: Question[Any, Any] | None = None
    situation: Any = None
    stances: tuple[Stance, ...] = ()
    options: tuple[Decision, ...] = ()
    """The ways to decide it."""
    only_if: tuple[Reading, ...] = ()
    """For a contradiction: the readings without which these clauses would not clash here."""
    since: int = 0
    """For `endless`: the number of moves after which the position first stood."""


def finding(game: str, kind: Kind, subject: str, clauses: Iterable[str], **details: Any) -> Finding:
    """Builds the ID from nothing that depends on a situation, a decision or a seed."""
    ordered = in_order(clauses)
    suffix = "/" + "+".join(ordered) if kind is Kind.CONTRADICTION else ""
    return Finding(f"{game}/{kind}/{subject}{suffix}", kind, ordered, subject, **details)


def root_cause_of(found: Finding) -> str:
    """What the findings of one question share. Dead clauses stand apart from what play meets."""
    game = found.id.split("/")[0]
    if found.question is None:
        return found.id
    return f"{game}/{'dead/' if found.kind is Kind.DEAD else ''}{found.question.name}"


def leaves_no_answer(found: Finding) -> bool:
    """A clash that another reading avoids does not: the table can take that reading."""
    return found.kind in (Kind.CONTRADICTION, Kind.GAP, Kind.STUCK, Kind.INVARIANT) and not found.only_if
