"""Playing a record move by move, with no decision but its own."""

from __future__ import annotations

from enum import StrEnum
from typing import Any

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.ask import Meeting, Undecided
from ruleslawyer.model.clause import in_order
from ruleslawyer.model.decisions import Decision
from ruleslawyer.model.match import Match
from ruleslawyer.model.records import Record
from ruleslawyer.model.skeleton import Scale
from ruleslawyer.model.verdict import Verdict
from ruleslawyer.search.examples import play_example


class Outcome(StrEnum):
    LEGAL = "legal"
    ILLEGAL = "illegal"
    UNDECIDED = "undecided"


@attrs.frozen
class Step:
    """The start of a game, or one move of it."""

    move: str | None
    before: Any
    after: Any
    """None if the move was illegal, or play stopped in the middle of it."""
    verdicts: tuple[Verdict, ...]
    decisions: tuple[Decision, ...]
    """Those that first mattered here."""


@attrs.frozen
class Replay:
    record: Record
    scale: Scale
    outcome: Outcome
    steps: tuple[Step, ...]
    """The start, then each move up to the one at which play stopped."""
    position: Any
    """The last whole position; None if even the start is open."""
    clauses: tuple[str, ...]
    """Those that forbid an illegal move, or whose permission it lacks."""
    open_point: Verdict | None
    legal_moves: tuple[str, ...]
    open_moves: tuple[str, ...]
    """Those whose legality the record does not decide."""
    met: dict[str, Meeting]
    relied_on: tuple[Decision, ...]
    """The decisions that mattered, for the moves on offer at the end too."""

    @property
    def stopped_at(self) -> int | None:
        """The number of the move that could not be played."""
        return len(self.steps) - 1 if self.steps[-1].move and self.steps[-1].after is None else None


def replay(arbiter: Arbiter, record: Record) -> Replay:
    """Asks only about the moves that were made, so that an open point elsewhere does not stop the record."""
    match = Match(arbiter, record.setup, record.decisions, logged=True)
    steps: list[Step] = []
    outcome, open_point = Outcome.LEGAL, None
    clauses: tuple[str, ...] = ()
    for move in (None, *record.moves):
        before, relied_on, match.log = match.position, len(match.relied_on), []
        try:
            if move is None:
                match.begin()
            elif (objectors := _objectors(match, move, steps[-1])) is None:
                match.play(move)
            else:
                outcome, clauses = Outcome.ILLEGAL, objectors
        except Undecided as stop:
            outcome, open_point = Outcome.UNDECIDED, stop.verdict
        after = match.position if outcome is Outcome.LEGAL else None
        steps.append(Step(move, before, after, tuple(match.log), tuple(match.relied_on)[relied_on:]))
        if after is None:
            break
    legal, unsure = _options(match, note_findings=outcome is Outcome.LEGAL)
    if outcome is Outcome.LEGAL and unsure and not legal:
        outcome, open_point = Outcome.UNDECIDED, next(iter(unsure.values()))
    _meet_examples(match, record)
    moves = (tuple(sorted(set(legal))), tuple(sorted(unsure)))
    stop_at = (match.position, clauses, open_point)
    return Replay(record, match.scale, outcome, tuple(steps), *stop_at, *moves, match.met, tuple(match.relied_on))


def _objectors(match: Match, move: str, previous: Step) -> tuple[str, ...] | None:
    """The clauses against a move, or None if it is legal."""
    skeleton = match.arbiter.edition.game.skeleton
    if match.position.over:
        endings = [verdict for verdict in previous.verdicts if verdict.question is skeleton.ending]
        return in_order(clause for verdict in endings[-1:] for clause in verdict.hearing.refusing(False))
    match.lacking = None
    if match.allows(move):
        return None
    if match.lacking is not None:
        return match.arbiter.permissions(match.lacking)
    for verdict in reversed(match.log or ()):
        if verdict.answer is False:
            return match.arbiter.against(verdict)
    return ()


def _options(match: Match, *, note_findings: bool) -> tuple[list[str], dict[str, Verdict]]:
    """The moves that are legal next, and those that an open point stands in the way of."""
    if match.position is None or match.position.over or match.broken:
        return [], {}
    skeleton, met = match.arbiter.edition.game.skeleton, dict(match.met)
    legal, unsure = [], {}
    try:
        legal = list(match.legal_moves())
    except Undecided:
        for move in skeleton.candidates(match.position):
            try:
                legal += [move] if skeleton.allows(match.position, move, match.ask) else []
            except Undecided as stop:
                unsure[move] = stop.verdict
    if not note_findings:
        match.met = met
    return legal, unsure


def _meet_examples(match: Match, record: Record) -> None:
    for example in match.arbiter.edition.examples:
        is_this_game = example.setup == record.setup and example.moves == record.moves
        if is_this_game and (failed := play_example(match.arbiter, example)):
            match.meet(failed[0])
