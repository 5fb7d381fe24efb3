"""The bulk search: seeded batches of random games."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import cycle, islice
from random import Random
from typing import Any

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.match import Match
from ruleslawyer.model.records import Record, record_to_json
from ruleslawyer.model.skeleton import Scale
from ruleslawyer.search.drawing import draw_games
from ruleslawyer.search.memory import collector_paused
from ruleslawyer.search.playout import Decider, is_inconclusive, play_out
from ruleslawyer.search.reduction import Cost, cost_of

# Batches are fixed, so that the result does not depend on how many workers share them.
BATCH = 500
# The games on one drawn set-up, by their lean. A draw costs two games, so it is spread over many.
_LEANS = (1.0, 0.5, 1.0, 0.25, 2.0, 0.5, 1.0, 0.35) * 2
# The fairly dealt games that go with them.
_FAIR_LEANS = (1.0, 0.5) * 2
# Reduction gets stuck in a local minimum less often when it has a few games to start from.
_LEADS_KEPT = 3

Lead = tuple[Cost, dict[str, Any]]
"""A record that meets a finding, and how far it is from a good witness."""


@attrs.define
class Tally:
    """What some games came to, as plain data."""

    games: int = 0
    moves: int = 0
    inconclusive: int = 0
    standard_games: int = 0
    applied: set[str] = attrs.Factory(set)
    """The clauses that had a say in a game that adds nothing to the box."""
    set_up_questions: set[str] = attrs.Factory(set)
    leads: dict[str, list[Lead]] = attrs.Factory(dict)

    def add(self, other: Tally) -> None:
        self.games += other.games
        self.moves += other.moves
        self.inconclusive += other.inconclusive
        self.standard_games += other.standard_games
        self.applied |= other.applied
        self.set_up_questions |= other.set_up_questions
        for id, leads in other.leads.items():
            self.keep(id, leads)

    def keep(self, id: str, leads: Iterable[Lead]) -> None:
        self.leads[id] = sorted([*self.leads.get(id, ()), *leads], key=lambda lead: lead[0])[:_LEADS_KEPT]


def batches(games: int, seed: int) -> Iterator[tuple[str, int]]:
    """The arguments of `play_batch` for a search of so many games."""
    return ((f"{seed}/{start}", min(BATCH, games - start)) for start in range(0, games, BATCH))


@collector_paused()
def play_batch(edition: Edition, seed: str, games: int) -> Tally:
    random, tally = Random(seed), Tally()
    decider = Decider(random)
    in_the_box, what_if = _arbiters(edition)
    for setup, opening, lean in islice(_starts(edition, random, games), games):
        match = Match(what_if if in_the_box.label(setup)[0] is Scale.WHAT_IF else in_the_box, setup, choose=decider)
        decider.learn(match, play_out(match, random, opening, lean))
        _count(match, tally)
        # A match and its `ask` hold each other, which would keep every game of the batch in memory.
        del match.ask
    tally.applied = set(in_the_box.applied)
    tally.set_up_questions = {question.name for question in in_the_box.set_up_questions}
    return tally


@lru_cache(maxsize=2)
def _arbiters(edition: Edition) -> tuple[Arbiter, Arbiter]:
    """What-if games have an arbiter of their own, so that they bring no dead clause to life."""
    return Arbiter(edition), Arbiter(edition)


def _starts(edition: Edition, random: Random, games: int) -> Iterator[tuple[Any, bytes, float]]:
    deal = edition.game.skeleton.deal
    drawn = draw_games(edition.game, games // (len(_LEANS) + len(_FAIR_LEANS)) + 1, random.getrandbits(64))
    # Hypothesis begins with its simplest example, which a very short search should not be spent on.
    for setup, opening in cycle(reversed(drawn)):
        yield from ((deal(random), b"", lean) for lean in _FAIR_LEANS)
        for number, lean in enumerate(_LEANS):
            yield deal(random) if setup is None else setup, opening[: len(opening) >> number], lean


def _count(match: Match, tally: Tally) -> None:
    tally.games += 1
    tally.moves += len(match.moves)
    tally.inconclusive += is_inconclusive(match)
    tally.standard_games += match.scale is Scale.STANDARD
    edition = match.arbiter.edition
    for id, met in match.met.items():
        cost, leads = cost_of(edition.game, met, match.scale, match.setup), tally.leads.get(id, [])
        if len(leads) < _LEADS_KEPT or cost < leads[-1][0]:
            record = Record(edition.game, edition.name, match.setup, tuple(match.moves[: met.moves]), met.decisions)
            tally.keep(id, [(cost, record_to_json(record))])
