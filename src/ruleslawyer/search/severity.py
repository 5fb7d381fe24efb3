"""How much a root cause matters, measured on fairly dealt games.

Every legal move is equally likely, unless the skeleton weights it. For each decision that a game relied on, the game
is played again with it taken each other way, repeating every move that is still legal and choosing the rest at random.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from random import Random
from typing import Any

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.decisions import Decision, ReadAs
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import leaves_no_answer, root_cause_of
from ruleslawyer.model.match import Match
from ruleslawyer.model.records import Record, record_to_json
from ruleslawyer.model.skeleton import Scale
from ruleslawyer.model.verdict import Verdict
from ruleslawyer.search.drawing import draw_games
from ruleslawyer.search.playout import Decider, play_out

_BATCH = 25
_Z_95 = 1.96
# A table whose decision leaves it no first move decides again. Such games would hide everything else.
_TRIES_TO_BEGIN = 10


@attrs.frozen
class Share:
    count: int
    games: int

    @property
    def value(self) -> float:
        return self.count / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest at 0 and at 100%."""
        spread = _Z_95 * sqrt(self.count * (1 - self.value) + _Z_95**2 / 4)
        centre, total = self.count + _Z_95**2 / 2, self.games + _Z_95**2
        return max(0.0, (centre - spread) / total), min(1.0, (centre + spread) / total)


@attrs.frozen
class Severity:
    met: Share
    stops_play: Share
    changes_winner: Share | None
    """None where there is nothing to decide, as for a stuck position."""

    @property
    def stops_fewer(self) -> bool:
        """It stops some of the games that meet it, and not all."""
        return 0 < self.stops_play.count < self.met.count


Swing = tuple[int, dict[str, Any], dict[str, Any]]
"""One game under two readings that crown different winners, led by how far it is from a good example."""


@attrs.define
class Measure:
    """What some fair games came to, as plain data."""

    games: int = 0
    met: Counter[str] = attrs.Factory(Counter)
    """By root cause, and by finding."""
    stopped: Counter[str] = attrs.Factory(Counter)
    """By root cause."""
    swung: Counter[str] = attrs.Factory(Counter)
    swings: dict[str, Swing] = attrs.Factory(dict)
    """By ambiguity."""

    def add(self, other: Measure) -> None:
        self.games += other.games
        self.met += other.met
        self.stopped += other.stopped
        self.swung += other.swung
        for id, swing in other.swings.items():
            self.keep(id, swing)

    def keep(self, id: str, swing: Swing) -> None:
        if id not in self.swings or swing[0] < self.swings[id][0]:
            self.swings[id] = swing


def batches(games: int, seed: int) -> Iterator[tuple[str, int, bool]]:
    """The arguments of `measure_batch` for so many fair games."""
    return ((f"fair/{seed}/{start}", min(_BATCH, games - start), True) for start in range(0, games, _BATCH))


def measure_batch(edition: Edition, seed: str, games: int, fair: bool) -> Measure:
    """Unless `fair`, the games are small ones that count for no share, and only show readings parting in few moves."""
    random, measure = Random(seed), Measure(games if fair else 0)
    arbiter, decider = _arbiter(edition), Decider(random)
    for setup in _setups(edition, random, games, fair):
        for _ in range(_TRIES_TO_BEGIN):
            match = Match(arbiter, setup, choose=(recorder := _Recorder(decider)))
            decider.learn(match, play_out(match, random))
            if match.moves or not match.decisions:
                break
        swung = set()
        for verdict, taken in recorder.taken if match.position.over and (fair or match.moves) else ():
            if fair or isinstance(taken, ReadAs):
                swung |= _decided_otherwise(match, verdict, taken, decider, random, measure)
        if fair:
            met = [each.finding for each in match.met.values()]
            in_play = [found for found in met if found.question not in arbiter.set_up_questions]
            measure.met.update({*match.met, *map(root_cause_of, met)})
            measure.stopped.update({root_cause_of(found) for found in in_play if leaves_no_answer(found)})
            measure.swung.update(swung)
    return measure


class _Recorder:
    def __init__(self, decider: Decider) -> None:
        self._decider = decider
        self.taken: list[tuple[Verdict, Decision]] = []

    def __call__(self, verdict: Verdict) -> Decision:
        self.taken.append((verdict, self._decider(verdict)))
        return self.taken[-1][1]


@lru_cache(maxsize=2)
def _arbiter(edition: Edition) -> Arbiter:
    # The search has checked the invariants. Here they would only cost time.
    return Arbiter(attrs.evolve(edition, invariants=()))


def _setups(edition: Edition, random: Random, games: int, fair: bool) -> list[Any]:
    deal = edition.game.skeleton.deal
    if fair:
        return [deal(random) for _ in range(games)]
    drawn = [
        deal(random) if setup is None else setup for setup, _ in draw_games(edition.game, games, random.getrandbits(64))
    ]
    return [setup for setup in drawn if edition.game.skeleton.scale(setup) is not Scale.WHAT_IF]


def _decided_otherwise(
    match: Match, verdict: Verdict, taken: Decision, decider: Decider, random: Random, measure: Measure
) -> set[str]:
    """The root causes and findings behind a decision, if taking it another way changes the winner."""
    behind = [found for found in verdict.findings if taken in found.options] or list(verdict.findings)
    for option in verdict.options:
        if option == taken:
            continue
        other = Match(match.arbiter, match.setup, [option if d == taken else d for d in match.decisions], decider)
        play_out(other, random, script=match.moves)
        # A decision under which the game never begins crowns nobody else.
        if other.moves and other.position.over and other.position.winners != match.position.winners:
            if isinstance(taken, ReadAs) and match.position.winners and other.position.winners:
                measure.keep(behind[0].id, _swing(match, other))
            return {name for found in behind for name in (found.id, root_cause_of(found))}
    return set()


def _swing(one: Match, other: Match) -> Swing:
    edition = one.arbiter.edition
    first, second = (
        record_to_json(Record(edition.game, edition.name, each.setup, tuple(each.moves), tuple(each.relied_on)))
        for each in (one, other)
    )
    # The same moves under both readings prove the most, so any such game beats one that parts ways.
    parted = sum(a != b for a, b in zip(one.moves, other.moves, strict=False)) + abs(len(one.moves) - len(other.moves))
    return bool(parted) * edition.game.skeleton.move_cap * 3 + parted + len(one.moves), first, second
