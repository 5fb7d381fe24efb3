"""Findings with their witnesses, grouped by root cause and ranked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import IntEnum

import attrs

from ruleslawyer.errors import Refusal
from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.clause import in_order
from ruleslawyer.model.decisions import GiveWay
from ruleslawyer.model.findings import NO_GAME, Finding, Kind, leaves_no_answer, root_cause_of
from ruleslawyer.model.records import Record
from ruleslawyer.model.skeleton import Scale
from ruleslawyer.search.replay import Replay, replay
from ruleslawyer.search.severity import Measure, Severity, Share


class Weight(IntEnum):
    """What a root cause does to a game, the worst first."""

    STOPS_PLAY = 0
    CHANGES_WINNER = 1
    MINOR = 2
    ADVISORY = 3
    LATENT = 4


@attrs.frozen
class Entry:
    """A finding, as its witness meets it."""

    finding: Finding
    replay: Replay | None = None
    """Of the witness. A dead clause has none, nor has an example that is no game."""
    known: bool = False
    searched: bool = True
    """False if this search missed it, and only its stored witness showed that it remains."""
    stored: bool = False
    """The witness is the one in the baseline."""
    at_set_up: bool = False
    """It concerns how the game is laid out, so it never stops play."""
    echo_of: str | None = None
    asides: int = 0
    """How many of the witness's decisions `replay` leaves untold, because they make no difference to it."""
    shortest: bool = False
    cannot_end: bool = False
    swing: tuple[Replay, Replay] | None = None
    """For an ambiguity: one game under two readings, with different winners."""

    @property
    def witness(self) -> Record | None:
        return self.replay.record if self.replay else None

    @property
    def latent(self) -> bool:
        return self.replay is not None and self.replay.scale is Scale.WHAT_IF

    @property
    def stops_play(self) -> bool:
        return self.cannot_end or (leaves_no_answer(self.finding) and not self.at_set_up)


@attrs.frozen
class RootCause:
    id: str
    entries: tuple[Entry, ...]
    severity: Severity | None

    @property
    def clauses(self) -> tuple[str, ...]:
        return in_order(clause for entry in self.entries for clause in entry.finding.clauses)

    @property
    def weight(self) -> Weight:
        live = [entry for entry in self.entries if not entry.latent]
        if not live:
            return Weight.LATENT
        if all(entry.finding.kind is Kind.DEAD for entry in live):
            return Weight.ADVISORY
        if any(entry.stops_play for entry in live):
            return Weight.STOPS_PLAY
        swings = self.severity and self.severity.changes_winner and self.severity.changes_winner.count
        return Weight.CHANGES_WINNER if swings or any(entry.swing for entry in live) else Weight.MINOR


def entry_for(arbiter: Arbiter, id: str, witness: Record) -> Entry | None:
    """The finding as a replay of the witness meets it, if it does."""
    played = replay(arbiter, witness)
    if id not in played.met:
        return None
    found = played.met[id].finding
    first = (
        other
        for other, _, _ in played.met.values()
        if other.id != id and other.kind is Kind.CONTRADICTION and other.question is found.question
        if any(isinstance(each, GiveWay) and each in other.options for each in witness.decisions)
    )
    can_echo = found.kind in (Kind.CONTRADICTION, Kind.GAP) or found.subject == NO_GAME
    echo_of = next((other.id for other in first), None) if can_echo else None
    return Entry(found, played, at_set_up=found.question in arbiter.set_up_questions, echo_of=echo_of)


def replayed_entry(arbiter: Arbiter, id: str, witness: Record) -> Entry:
    """For a game that has just been seen to meet the finding."""
    if entry := entry_for(arbiter, id, witness):
        return entry
    raise Refusal(
        f"{id} was met in the search, but not when its game was replayed. The skeleton must play the same way "
        "every time, and its legal_moves must agree with its candidates and allows."
    )


def root_causes(entries: Iterable[Entry], measure: Measure | None = None) -> tuple[RootCause, ...]:
    groups: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=_entry_rank):
        groups.setdefault(root_cause_of(entry.finding), []).append(entry)
    causes = [RootCause(id, tuple(group), _severity(id, group, measure)) for id, group in groups.items()]
    return tuple(sorted(causes, key=_cause_rank))


def entries_of(causes: Iterable[RootCause]) -> Mapping[str, Entry]:
    return {entry.finding.id: entry for cause in causes for entry in cause.entries}


def _severity(id: str, entries: list[Entry], measure: Measure | None) -> Severity | None:
    if not measure or not measure.games or all(each.finding.kind in (Kind.DEAD, Kind.EXAMPLE) for each in entries):
        return None
    decidable = any(entry.finding.options and not entry.at_set_up for entry in entries)
    met, stopped, swung = (Share(each[id], measure.games) for each in (measure.met, measure.stopped, measure.swung))
    return Severity(met, stopped, swung if decidable else None)


def _entry_rank(entry: Entry) -> tuple[object, ...]:
    """A clash that needs one reading comes after the ambiguity that offers the reading."""
    found = entry.finding
    return entry.latent, bool(entry.echo_of), bool(found.only_if), list(Kind).index(found.kind), found.id


def _cause_rank(cause: RootCause) -> tuple[object, ...]:
    met = cause.severity.met.count if cause.severity else 0
    swung = cause.severity.changes_winner.count if cause.severity and cause.severity.changes_winner else 0
    stopped = cause.severity.stops_play.count if cause.severity and cause.weight is Weight.STOPS_PLAY else 0
    return cause.weight, -stopped, -swung, -met, cause.id
