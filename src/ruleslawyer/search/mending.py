"""The smallest ways to mend each root cause, each checked by searching again with it in force."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.ask import Proceedings, Undecided, asking
from ruleslawyer.model.decisions import FIRST_LEFT, Answer, Decision, spelt
from ruleslawyer.model.edition import Edition, edition_of
from ruleslawyer.model.findings import NO_GAME, Finding, Kind, root_cause_of
from ruleslawyer.model.records import Record
from ruleslawyer.search.checking import Checked, Progress
from ruleslawyer.search.rechecking import Witnesses, arbiter_for, search_again, witnesses_of
from ruleslawyer.search.replay import Replay
from ruleslawyer.search.results import Entry, RootCause, entry_for
from ruleslawyer.search.rulings import Ruling, rulings_needed
from ruleslawyer.search.workers import Workers

_FRESH_GAMES = 100
# A loop shows in few games, so whether one is gone takes more of them.
_FRESH_GAMES_FOR_LOOPS = 1_000
# A mend of more parts than this is a rewrite, and more ways than this are no help.
_MOST_PARTS = 4
_MOST_WAYS = 8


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
class Erratum:
    cause: RootCause
    ways: tuple[Way, ...]
    rulings: tuple[Ruling, ...]


def errata_of(
    checked: Checked, workers: Workers | None = None, progress: Progress = lambda stage, done, total: None
) -> tuple[Erratum, ...]:
    edition, workers, seed = checked.edition, workers or Workers(), checked.plan.seed
    everything = witnesses_of(checked.entries)
    tasks = [(cause.id, _ids(cause), witnesses_of(cause.entries), everything, seed) for cause in checked.causes]
    ways = []
    for found in workers.map(_ways_to_mend, edition, tasks):
        ways.append(found)
        progress("mend", len(ways), len(tasks))
    rulings = list(rulings_needed(checked, workers))
    return tuple(
        Erratum(cause, _with_consequences(found, cause, checked.entries), tuple(_settling(cause, rulings)))
        for cause, found in zip(checked.causes, ways, strict=True)
    )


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
        arbiter = arbiter_for(edition_of(edition.game, edition.name, mends=mends), ids)
        left = _of_cause(arbiter, search_again(arbiter, own, (), 0, seed)[0], cause, ids)
        if mends and not any(_ways_out(arbiter, entry) for entry in left):
            met, games = search_again(arbiter, everything, own, fresh, seed)
            left = _of_cause(arbiter, met, cause, ids)
        else:
            met, games = {}, 0
        further = _one_part_more(arbiter, mends, left) if len(mends) < _MOST_PARTS else []
        pending += [each for each in further if set(each) not in map(set, pending)]
        if mends and not further:
            ways.append(Way(mends, games, tuple(entry.finding.id for entry in left), frozenset(met)))
    return sorted(ways, key=lambda way: (not way.holds, len(way.mends)))


def _one_part_more(arbiter: Arbiter, mends: tuple[Decision, ...], left: list[Entry]) -> list[tuple[Decision, ...]]:
    options = next((found for entry in left if (found := _ways_out(arbiter, entry))), [])
    if not mends and not options:
        options = [each for entry in left if entry.replay for each in _other_decisions(entry.replay)]
    return list(dict.fromkeys(_joined(mends, each) for each in options if each not in mends))


def _joined(mends: tuple[Decision, ...], mend: Decision) -> tuple[Decision, ...]:
    """Where one answer does not do for every case, what is owed is a tie-break, not a list of answers."""
    if isinstance(mend, Answer) and mend.situation is None:
        others = tuple(each for each in mends if not (isinstance(each, Answer) and each.question == mend.question))
        if others != mends:
            return (*others, attrs.evolve(mend, answer=FIRST_LEFT))
    return (*mends, mend)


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
        skeleton.legal_moves(entry.replay.position, asking(asked))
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
        # A way that does not hold may have stopped play early, and is nothing to compare with.
        rivals = [other.met for other in ways if other.holds and not set(other.mends) & set(way.mends)]
        only_here = way.met.difference(_ids(cause), *rivals)
        return tuple(sorted(id for id in only_here if id not in taken or (rivals and taken[id] & set(way.mends))))

    return tuple(attrs.evolve(way, leads_to=leads_to(way)) for way in listed)


def _settling(cause: RootCause, rulings: Iterable[Ruling]) -> Iterator[Ruling]:
    for ruling in rulings:
        if settles := tuple(id for id in (*ruling.settles, *ruling.helps_settle) if id in _ids(cause)):
            yield attrs.evolve(ruling, settles=settles, helps_settle=())


def _ids(cause: RootCause) -> list[str]:
    return [entry.finding.id for entry in cause.entries]
