"""Choosing games so that the first few exercise every clause that can apply."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, cycle, islice
from random import Random

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.search.refereeing.decisive import Spotter
from ruleslawyer.search.refereeing.sampling import (
    Exercise,
    Sample,
    broken_off,
    random_game,
    small_setups,
    spoilt,
    whole,
    worked_examples,
)

# Enough to meet a case that comes up in one small game of two hundred, all but once in a hundred times.
_SMALL_GAMES = 1_000
# These are long, and only bring in the set-up clauses.
_STANDARD_GAMES = 8
# A game's `family` of set-ups is made to hold its rare cases.
_GAMES_A_FAMILY_SETUP = 25
# A tiny game has fewer different records than may be asked for. After this many repeats in a row, one is let through.
_MOST_REPEATS = 20


def covering(arbiter: Arbiter, seed: int) -> list[Sample]:
    """A few games that between them have every exercise of a large pool, those that add most clauses first."""
    # Of games that exercise the same, only the shortest can be wanted.
    shortest: dict[frozenset[Exercise], Sample] = {}
    for sample in _pool(arbiter, Random(f"pool/{seed}")):
        rival = shortest.get(sample.exercises)
        if rival is None or len(sample.record.moves) < len(rival.record.moves):
            shortest[sample.exercises] = sample
    return list(_greedily(shortest.values()))


def followed_by_others(arbiter: Arbiter, first: Iterable[Sample], seed: int) -> Iterator[Sample]:
    """Without end, and without a repeat while there are new games to be had."""
    seen: set[int] = set()
    repeats = 0
    for sample in chain(first, _mixed(arbiter, Random(f"others/{seed}"))):
        key = hash((sample.record.setup, sample.record.moves))
        repeats = repeats + 1 if key in seen else 0
        if not 0 < repeats <= _MOST_REPEATS:
            seen.add(key)
            yield sample


def _pool(arbiter: Arbiter, random: Random) -> Iterator[Sample]:
    skeleton, spotter = arbiter.edition.game.skeleton, Spotter(arbiter)
    standard = [skeleton.deal(random) for _ in range(_STANDARD_GAMES)]
    yield from worked_examples(arbiter)
    small = islice(small_setups(arbiter, random), _SMALL_GAMES)
    for setup in chain(small, list(skeleton.family()) * _GAMES_A_FAMILY_SETUP, standard):
        played = random_game(arbiter, setup, random)
        yield spotter.credited(whole(arbiter, played), played)
        yield from (broken_off(arbiter, played, random), spoilt(arbiter, played, random))


def _greedily(samples: Iterable[Sample]) -> Iterator[Sample]:
    left = [(set(each.clauses), set(each.exercises), each) for each in samples]
    while left := [each for each in left if each[1]]:
        *_, best = max(left, key=lambda each: (len(each[0]), len(each[1]), -len(each[2].record.moves)))
        yield best
        clauses = set(best.clauses)
        left = [(new_clauses - clauses, exercises - best.exercises, each) for new_clauses, exercises, each in left]


def _mixed(arbiter: Arbiter, random: Random) -> Iterator[Sample]:
    """Three in five are whole, and one in three is from a standard set-up."""
    small, deal = small_setups(arbiter, random), arbiter.edition.game.skeleton.deal
    for cut, is_standard in zip(cycle((None, broken_off, None, spoilt, None)), cycle((True, False, False))):
        played = random_game(arbiter, deal(random) if is_standard else next(small), random)
        yield cut(arbiter, played, random) if cut else whole(arbiter, played)
