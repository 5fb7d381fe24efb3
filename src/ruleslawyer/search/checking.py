"""Checking one edition: search, reduce, compare with the baseline, and measure."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import attrs

from ruleslawyer.errors import Refusal
from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.baseline import Known
from ruleslawyer.model.clause import Predicate, Voice
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import Kind, finding
from ruleslawyer.model.records import Record, record_from_json, record_to_json
from ruleslawyer.search import fuzzing, severity
from ruleslawyer.search.asides import without_asides
from ruleslawyer.search.examples import play_example
from ruleslawyer.search.fuzzing import Tally
from ruleslawyer.search.reduction import cost_of, reduce_leads
from ruleslawyer.search.replay import replay
from ruleslawyer.search.results import Entry, RootCause, entries_of, entry_for, replayed_entry, root_causes
from ruleslawyer.search.severity import Measure
from ruleslawyer.search.workers import Workers

DEFAULT_GAMES = 5_000
DEFAULT_FAIR_GAMES = 100
# In fewer standard games than this, a clause that did not apply has hardly had the chance.
_GAMES_FOR_DEAD = 200
# Small games played for each fair one, to show two readings crowning different winners in few moves.
_SMALL_A_FAIR_GAME = 4

Progress = Callable[[str, int, int], None]
"""Told the stage (`search`, `reduce` or `measure`), how much of it is done, and how much there is."""


@attrs.frozen
class Plan:
    games: int = DEFAULT_GAMES
    seed: int = 0
    fair_games: int = DEFAULT_FAIR_GAMES
    """For severity. They count in neither `moves_played` nor `seconds`."""


@attrs.frozen
class Checked:
    edition: Edition
    plan: Plan
    games_played: int
    moves_played: int
    inconclusive: int
    seconds: float
    causes: tuple[RootCause, ...]
    fixed: tuple[Known, ...]
    """Known findings that their stored witnesses no longer meet, and that the search did not find."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(entries_of(self.causes).values())

    @property
    def is_as_known(self) -> bool:
        return not self.fixed and all(entry.known for entry in self.entries)

    def as_baseline(self) -> list[Known]:
        return [Known(each.finding.id, record_to_json(each.witness) if each.witness else None) for each in self.entries]


def check(
    edition: Edition,
    plan: Plan,
    known: Sequence[Known] = (),
    workers: Workers | None = None,
    progress: Progress = lambda stage, done, total: None,
) -> Checked:
    workers, arbiter = workers or Workers(), Arbiter(edition)
    started = time.perf_counter()
    tally = search(edition, plan, workers, progress)
    seconds = time.perf_counter() - started
    found = [*_reduced(arbiter, tally, workers, progress), *_failed_examples(arbiter)]
    unapplied = {entry.finding.id: entry for entry in _unapplied(edition, tally)}
    entries = {entry.finding.id: entry for entry in found} | (
        unapplied if tally.standard_games >= _GAMES_FOR_DEAD else {}
    )
    fixed = []
    for each in known:
        if entry := _steadier(entries.get(each.id) or unapplied.get(each.id), _still_met(arbiter, each)):
            entries[each.id] = attrs.evolve(entry, known=True)
        else:
            fixed.append(each)
    causes = ranked(arbiter, list(entries.values()), plan, workers, progress)
    return Checked(edition, plan, tally.games, tally.moves, tally.inconclusive, seconds, causes, tuple(fixed))


def search(
    edition: Edition, plan: Plan, workers: Workers, progress: Progress = lambda stage, done, total: None
) -> Tally:
    """The random games alone: `leads` has the ID of each finding that they met."""
    tally = Tally()
    progress("search", 0, plan.games)
    for batch in workers.map(fuzzing.play_batch, edition, fuzzing.batches(plan.games, plan.seed)):
        tally.add(batch)
        progress("search", tally.games, plan.games)
    return tally


def ranked(
    arbiter: Arbiter, entries: Sequence[Entry], plan: Plan, workers: Workers, progress: Progress
) -> tuple[RootCause, ...]:
    """The findings by root cause, the worst first, as measured on fair games."""
    is_met_in_play = any(entry.finding.kind is not Kind.DEAD for entry in entries)
    measure = _measured(arbiter.edition, plan, workers, progress) if is_met_in_play else Measure()
    return root_causes((_with_swing(arbiter, without_asides(arbiter, entry), measure) for entry in entries), measure)


def _reduced(arbiter: Arbiter, tally: Tally, workers: Workers, progress: Progress) -> Iterator[Entry]:
    tasks = [(id, [record for _, record in leads]) for id, leads in sorted(tally.leads.items())]
    for done, witness in enumerate(workers.map(reduce_leads, arbiter.edition, tasks)):
        progress("reduce", done + 1, len(tasks))
        yield replayed_entry(arbiter, tasks[done][0], _record(arbiter, witness))


def _failed_examples(arbiter: Arbiter) -> Iterator[Entry]:
    for example in arbiter.edition.examples:
        if failed := play_example(arbiter, example):
            yield Entry(failed[0], replay(arbiter, failed[1]) if failed[1] else None)


def _unapplied(edition: Edition, tally: Tally) -> Iterable[Entry]:
    def exempt(predicate: Predicate) -> bool:
        return predicate.hedged or predicate.voice is Voice.PERMITS or predicate.question.name in tally.set_up_questions

    spared = tally.applied | {each.clause for each in edition.predicates if exempt(each)}
    questions = {each.clause: each.question for each in reversed(edition.besides(spared))}
    return [Entry(finding(edition.game.name, Kind.DEAD, id, [id], question=on)) for id, on in questions.items()]


def _steadier(found: Entry | None, stored: Entry | None) -> Entry | None:
    """A stored witness stays unless the search has a better one, so that reports and baselines do not churn."""
    if not (found and found.replay and stored and stored.replay):
        return found or stored
    old, new = (
        cost_of(each.record.game, each.met[found.finding.id], each.scale, each.record.setup)
        for each in (stored.replay, found.replay)
    )
    keep = stored.witness == found.witness if found.finding.kind is Kind.EXAMPLE else old <= new
    return attrs.evolve(stored, searched=True) if keep else found


def _still_met(arbiter: Arbiter, known: Known) -> Entry | None:
    try:
        entry = known.witness and entry_for(arbiter, known.id, _record(arbiter, known.witness))
    except _NoRecord:
        return None
    return attrs.evolve(entry, searched=False, stored=True) if entry else None


def _measured(edition: Edition, plan: Plan, workers: Workers, progress: Progress) -> Measure:
    measure = Measure()
    small = [(f"small/{plan.seed}", _SMALL_A_FAIR_GAME * plan.fair_games, False)] if plan.fair_games else []
    for batch in workers.map(severity.measure_batch, edition, [*small, *severity.batches(plan.fair_games, plan.seed)]):
        measure.add(batch)
        progress("measure", measure.games, plan.fair_games)
    return measure


def _with_swing(arbiter: Arbiter, entry: Entry, measure: Measure) -> Entry:
    if entry.finding.id not in measure.swings:
        return entry
    _, one, other = measure.swings[entry.finding.id]
    return attrs.evolve(entry, swing=(replay(arbiter, _record(arbiter, one)), replay(arbiter, _record(arbiter, other))))


class _NoRecord(Refusal):
    """What was stored or passed as a record is not one of this game as it now stands."""


def _record(arbiter: Arbiter, fields: dict[str, Any]) -> Record:
    game = arbiter.edition.game
    try:
        return record_from_json(fields, {game.name: game})
    except Refusal as error:
        raise _NoRecord(f"{game.name}: a game that the skeleton played cannot be read back: {error}.") from error
