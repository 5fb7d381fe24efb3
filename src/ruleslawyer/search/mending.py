"""The smallest ways to mend each root cause, each checked by searching again with it in force."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.ask import Ask, Proceedings, Undecided
from ruleslawyer.model.decisions import Answer, Decision, spelt
from ruleslawyer.model.edition import Edition, edition_names, edition_of
from ruleslawyer.model.findings import NO_GAME, Finding, Kind, root_cause_of
from ruleslawyer.model.match import Match
from ruleslawyer.model.records import Record, record_from_json, record_to_json
from ruleslawyer.search.checking import Checked, Progress
from ruleslawyer.search.examples import play_example
from ruleslawyer.search.fuzzing import play_batch
from ruleslawyer.search.playout import Decider, play_out
from ruleslawyer.search.replay import Replay
from ruleslawyer.search.results import Entry, RootCause, entry_for
from ruleslawyer.search.workers import Workers
from ruleslawyer.text import Text

# A search with a mend in force is short, so it looks hardest where the findings were: it replays every witness
# and plays on from it, and plays more games from the set-ups of the root cause's own witnesses.
_FRESH_GAMES = 100
_GAMES_A_WITNESS = 40
# A loop shows in few games, so whether one is gone takes more of them.
_FRESH_GAMES_FOR_LOOPS = 1_000
_FRESH_GAMES_FOR_RULINGS = 300
# A mend of more parts than this is a rewrite, and more ways than this are no help.
_MOST_PARTS = 4
_MOST_WAYS = 8

Witnesses = Sequence[dict[str, Any]]


@attrs.frozen
class Way:
    """Some changes to the book, and what the search then found."""

    mends: tuple[Decision, ...]
    games: int
    remains: tuple[str, ...]
    """The root cause's findings that were still met. The way holds if there are none."""
    met: frozenset[str]
    leads_to: tuple[str, ...] = ()
    """Findings of other root causes that were met with this way in force, and with no other."""

    @property
    def holds(self) -> bool:
        return not self.remains


@attrs.frozen
class Ruling:
    edition: str
    id: str
    text: Text
    settles: tuple[str, ...]
    """The root cause's findings that come back when it is withdrawn."""


@attrs.frozen
class Erratum:
    cause: RootCause
    ways: tuple[Way, ...]
    rulings: tuple[Ruling, ...]


def errata_of(
    checked: Checked, workers: Workers | None = None, progress: Progress = lambda stage, done, total: None
) -> tuple[Erratum, ...]:
    edition, workers, seed = checked.edition, workers or Workers(), checked.plan.seed
    everything = _witnesses(checked.entries)
    tasks = [(cause.id, _ids(cause), _witnesses(cause.entries), everything, seed) for cause in checked.causes]
    ways = []
    for found in workers.map(_ways_to_mend, edition, tasks):
        ways.append(found)
        progress("mend", len(ways), len(tasks))
    rulings = list(rulings_needed(checked, workers))
    return tuple(
        Erratum(cause, _with_consequences(found, cause, checked.entries), tuple(_settling(cause, rulings)))
        for cause, found in zip(checked.causes, ways, strict=True)
    )


def rulings_needed(checked: Checked, workers: Workers) -> Iterator[Ruling]:
    """Each ruling of the game's other editions, with the findings that come back when it alone is withdrawn."""
    game, ids = checked.edition.game, {entry.finding.id for entry in checked.entries}
    arguments = (_witnesses(checked.entries), sorted(ids), checked.plan.seed)
    for name in edition_names(game):
        whole = edition_of(game, name)
        if whole.rulings and not checked.edition.rulings:
            tasks = [(without, *arguments) for without in ((), *((id,) for id in whole.rulings))]
            unsettled, *returned = workers.map(_met_without, whole, tasks)
            for (id, text), met in zip(whole.rulings.items(), returned, strict=True):
                yield Ruling(name, id, text, tuple(sorted((met - unsettled) & ids)))


def _met_without(edition: Edition, without: tuple[str], witnesses: Witnesses, ids: list[str], seed: int) -> set[str]:
    arbiter = _arbiter(edition_of(edition.game, edition.name, without=without), ids)
    return set(_search_again(arbiter, witnesses, witnesses, _FRESH_GAMES_FOR_RULINGS, seed)[0])


def _ways_to_mend(
    edition: Edition, cause: str, ids: list[str], own: Witnesses, everything: Witnesses, seed: int
) -> list[Way]:
    """Takes each way out of the first finding that is left, until none is."""
    if all(f"/{Kind.DEAD}/" in id for id in ids):
        return []
    fresh = _FRESH_GAMES_FOR_LOOPS if any(f"/{Kind.ENDLESS}/" in id for id in ids) else _FRESH_GAMES
    ways: list[Way] = []
    pending: list[tuple[Decision, ...]] = [()]
    for mends in pending:
        if len(ways) == _MOST_WAYS or any(way.holds and set(way.mends) <= set(mends) for way in ways):
            continue
        arbiter = _arbiter(edition_of(edition.game, edition.name, mends=mends), ids)
        left = _of_cause(arbiter, _search_again(arbiter, own, (), 0, seed)[0], cause, ids)
        if mends and not any(_ways_out(arbiter, entry) for entry in left):
            met, games = _search_again(arbiter, everything, own, fresh, seed)
            left = _of_cause(arbiter, met, cause, ids)
        else:
            met, games = {}, 0
        options = next((found for entry in left if (found := _ways_out(arbiter, entry))), [])
        if not mends and not options:
            options = [each for entry in left if entry.replay for each in _other_decisions(entry.replay)]
        further = [(*mends, each) for each in options if each not in mends] if len(mends) < _MOST_PARTS else []
        pending += [each for each in further if set(each) not in map(set, pending)]
        if mends and not further:
            ways.append(Way(mends, games, tuple(entry.finding.id for entry in left), frozenset(met)))
    return sorted(ways, key=lambda way: (not way.holds, len(way.mends)))


def _arbiter(edition: Edition, ids: Iterable[str]) -> Arbiter:
    """Only the invariants in question are checked: another, once broken, would end a game before its finding."""
    wanted = tuple(each for each in edition.invariants if f"{edition.game.name}/{Kind.INVARIANT}/{each.name}" in ids)
    return Arbiter(attrs.evolve(edition, invariants=wanted))


def _search_again(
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


def _of_cause(arbiter: Arbiter, met: Mapping[str, Record | Finding], cause: str, ids: list[str]) -> list[Entry]:
    entries = (Entry(how) if isinstance(how, Finding) else entry_for(arbiter, id, how) for id, how in met.items())
    return [each for each in entries if each and (each.finding.id in ids or root_cause_of(each.finding) == cause)]


def _ways_out(arbiter: Arbiter, entry: Entry) -> list[Decision]:
    """A value is owed wherever the gap opens, and a stuck seat can be allowed to pass."""
    found, skeleton = entry.finding, arbiter.edition.game.skeleton
    if found.kind is not Kind.STUCK or found.subject == NO_GAME or not entry.replay:
        return [attrs.evolve(each, situation=None) if isinstance(each, Answer) else each for each in found.options]
    asked = Proceedings(arbiter, entry.replay.record.decisions, logged=True)
    try:
        skeleton.legal_moves(entry.replay.position, Ask(asked))
    except Undecided:
        return []
    refusals = [verdict for verdict in asked.log or () if verdict.question is skeleton.duty]
    return [
        Answer(each.question.name, None if each.situation is None else spelt(each.situation), spelt(True))
        for each in refusals[-1:]
    ]


def _other_decisions(played: Replay) -> Iterator[Decision]:
    """A loop or a broken invariant has no way out of its own, but may hang on a decision taken on the way."""
    for found, _, _ in played.met.values():
        if set(found.options) & set(played.relied_on):
            yield from (each for each in found.options if each not in played.relied_on)


def _with_consequences(ways: Sequence[Way], cause: RootCause, entries: Iterable[Entry]) -> tuple[Way, ...]:
    """A finding hangs on a way if its witness takes that very decision, or if the book as it stands has no such."""
    taken = {entry.finding.id: set(entry.witness.decisions if entry.witness else ()) for entry in entries}
    listed = [way for way in ways if way.holds or any(entry.finding.options for entry in cause.entries)]

    def leads_to(way: Way) -> tuple[str, ...]:
        only_here = way.met.difference(
            _ids(cause), *(other.met for other in ways if not set(other.mends) & set(way.mends))
        )
        return tuple(sorted(id for id in only_here if id not in taken or taken[id] & set(way.mends)))

    return tuple(attrs.evolve(way, leads_to=leads_to(way)) for way in listed)


def _settling(cause: RootCause, rulings: Iterable[Ruling]) -> Iterator[Ruling]:
    for ruling in rulings:
        if settles := tuple(id for id in ruling.settles if id in _ids(cause)):
            yield attrs.evolve(ruling, settles=settles)


def _ids(cause: RootCause) -> list[str]:
    return [entry.finding.id for entry in cause.entries]


def _witnesses(entries: Iterable[Entry]) -> Witnesses:
    return [record_to_json(witness) for witness in dict.fromkeys(entry.witness for entry in entries) if witness]
