"""Proving a game: exhaustive search of one set-up, or of its family."""

from __future__ import annotations

import time
from collections.abc import Collection

import attrs

from ruleslawyer.errors import Refusal
from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.clause import in_order
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.records import Record, record_from_json, record_to_json
from ruleslawyer.model.skeleton import Skeleton
from ruleslawyer.search.checking import DEFAULT_FAIR_GAMES, Plan, Progress, ranked
from ruleslawyer.search.exploring import Bounds, Exploration, explore
from ruleslawyer.search.results import Entry, RootCause, replayed_entry
from ruleslawyer.search.workers import Workers


@attrs.frozen
class Proof:
    edition: Edition
    setups: int
    states: int
    terminal_states: int
    stopped_by: str | None
    """`states`, `memory` or `laps`, if a bound stopped the search."""
    outcomes: tuple[tuple[int, ...], ...]
    seconds: float
    causes: tuple[RootCause, ...]
    never_applied: tuple[str, ...]
    """The clauses that these games did not put to the test."""
    is_a_sample: bool = False
    """The game deals at random and names no family, so one deal stood in for it."""

    @property
    def complete(self) -> bool:
        return self.stopped_by is None


def prove(
    edition: Edition,
    start: Record | None = None,
    bounds: Bounds | None = None,
    known: Collection[str] = (),
    workers: Workers | None = None,
    progress: Progress = lambda stage, done, total: None,
    fair_games: int = DEFAULT_FAIR_GAMES,
) -> Proof:
    """Explores from `start`, or from each set-up of the game's family, which share the bound on states equally."""
    game, bounds, started = edition.game, bounds or Bounds(), time.perf_counter()
    starts = [start] if start else [Record(game, edition.name, setup) for setup in game.skeleton.family()]
    if not starts:
        raise Refusal(f"{game.name} has an empty family of set-ups. Name one with --setup FILE.")
    each = attrs.evolve(bounds, states=max(1, bounds.states // len(starts)))
    workers, arbiter = workers or Workers(), Arbiter(edition)
    explored: list[Exploration] = []
    progress("prove", 0, len(starts))
    tasks = [(record_to_json(record), each) for record in starts]
    if len(tasks) == 1:
        explored.append(explore(edition, *tasks.pop(), lambda states: progress("positions", states, each.states)))
    for exploration in workers.map(explore, edition, tasks):
        explored.append(exploration)
        progress("prove", len(explored), len(starts))
    return Proof(
        edition,
        len(starts),
        sum(each.states for each in explored),
        sum(each.terminal_states for each in explored),
        max((each.stopped_by for each in explored if each.stopped_by), default=None),
        tuple(sorted({outcome for each in explored for outcome in each.outcomes})),
        time.perf_counter() - started,
        ranked(arbiter, _best_entries(arbiter, explored, known), Plan(fair_games=fair_games), workers, progress),
        in_order(each.clause for each in edition.besides({clause for each in explored for clause in each.applied})),
        not start and type(game.skeleton).family is Skeleton.family and type(game.skeleton).deal is not Skeleton.deal,
    )


def _best_entries(arbiter: Arbiter, explored: list[Exploration], known: Collection[str]) -> list[Entry]:
    game, entries = arbiter.edition.game, []
    for each in explored:
        for id, witness in each.witnesses.items():
            entry = replayed_entry(arbiter, id, record_from_json(witness, {game.name: game}))
            entry = attrs.evolve(
                entry, known=id in known, shortest=id in each.shortest, cannot_end=id in each.cannot_end
            )
            entries.append((len(witness["moves"]), entry))
    entries.sort(key=lambda each: (not each[1].cannot_end, each[1].latent, each[0]), reverse=True)
    return list({entry.finding.id: entry for _, entry in entries}.values())
