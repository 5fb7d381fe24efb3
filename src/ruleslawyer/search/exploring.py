"""Breadth-first search of every game from one set-up, over every decision."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

import attrs

from ruleslawyer.errors import Refusal
from ruleslawyer.model.arbiter import NO_DECISIONS, Arbiter
from ruleslawyer.model.ask import Ask, Proceedings, Undecided, asking
from ruleslawyer.model.decisions import Decision, spelt
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import Kind
from ruleslawyer.model.match import Match, breach, stuck
from ruleslawyer.model.records import Record, record_from_json, record_to_json
from ruleslawyer.model.skeleton_vetting import vet_position
from ruleslawyer.search.loops import Loop, Successors, loops_in
from ruleslawyer.search.memory import collector_paused, megabytes_used
from ruleslawyer.search.reduction import pruned
from ruleslawyer.search.replay import replay

T = TypeVar("T")
Decisions = frozenset[Decision]

# Asking the system how much memory is in use costs about as much as a move.
_STATES_A_MEMORY_CHECK = 1024
# Each set of decisions has its own proceedings, and an as-written game can have very many.
_PROCEEDINGS_KEPT = 4096
# A loop that changes the scores gives new states for ever, so it is gone round only this often.
_LAPS = 2


@attrs.frozen
class Bounds:
    states: int = 500_000
    megabytes: int = 2_000


@attrs.define
class Exploration:
    """What became of one set-up, as plain data."""

    states: int = 0
    terminal_states: int = 0
    stopped_by: str | None = None
    """`states`, `memory` or `laps`, if the search is not complete."""
    outcomes: set[tuple[int, ...]] = attrs.Factory(set)
    witnesses: dict[str, dict[str, Any]] = attrs.Factory(dict)
    shortest: set[str] = attrs.Factory(set)
    cannot_end: set[str] = attrs.Factory(set)
    applied: set[str] = attrs.Factory(set)
    """The clauses that had a say, or that the set-up was held against."""


@collector_paused()
def explore(
    edition: Edition, start: dict[str, Any], bounds: Bounds, tell: Callable[[int], None] | None = None
) -> Exploration:
    """Every game that continues the record `start`. `tell` hears now and then how many states there are."""
    return _Explorer(edition, record_from_json(start, {edition.game.name: edition.game}), bounds).run(tell)


class _Explorer:
    """A *state* is a node with its scores. A *node* is a position's key and, until the end, the decisions so far."""

    def __init__(self, edition: Edition, start: Record, bounds: Bounds) -> None:
        self._edition, self._start, self._bounds = edition, start, bounds
        self._arbiter, self._skeleton = Arbiter(edition), edition.game.skeleton
        self._result = Exploration()
        self._each_move = [each for each in edition.invariants if not each.once]
        self._proceedings: dict[Decisions, tuple[Proceedings, Ask]] = {}
        self._nodes: dict[tuple[Hashable, Decisions], int] = {}
        self._successors: Successors = []
        self._first_state: list[int] = []
        self._seen: set[tuple[int, tuple[int, ...]]] = set()
        self._trail: list[tuple[int, str, int]] = []
        """By state: the state before it, or -1, the move between, and its node."""
        self._first_of_level = 0
        self._left_at: int | None = None
        """The depth at which a loop was first left unfinished."""
        self._roots: dict[int, tuple[Any, Any]] = {}
        """By state without a parent: the game's first position, and the one after the record's moves."""
        self._frontier: list[tuple[int, int, Any, Decisions]] = []
        self._met: dict[str, tuple[tuple[str, ...], Decisions]] = {}
        self._depth = 0

    def run(self, tell: Callable[[int], None] | None) -> Exploration:
        self._open(frozenset(self._start.decisions))
        if not self._trail:
            raise Refusal("A move of the set-up's record is illegal. See which with `ruleslawyer replay`.")
        while self._frontier and not self._result.stopped_by:
            level, self._frontier, self._first_of_level = self._frontier[::-1], [], len(self._trail)
            while level and not self._result.stopped_by:
                self._expand(*level.pop())
                if tell and not len(level) % _STATES_A_MEMORY_CHECK:
                    tell(len(self._trail))
            self._depth += not self._result.stopped_by
        self._result.states = len(self._trail)
        at_set_up = [each.clause for asked in self._arbiter.set_up_questions for each in self._edition.on(asked)]
        self._result.applied = {*self._arbiter.applied, *at_set_up}
        self._result.stopped_by = self._result.stopped_by or ("laps" if self._left_at is not None else None)
        self._depth = self._depth if self._left_at is None else min(self._depth, self._left_at)
        for loop in loops_in(self._successors):
            self._go_round(loop)
        for id, (moves, decisions) in self._met.items():
            self._result.witnesses[id] = record_to_json(pruned(self._arbiter, id, self._record(moves, decisions)))
            # Every game of up to `depth` moves was seen whole, so none shorter than this was missed.
            if len(moves) <= self._depth and not self._start.moves and f"/{Kind.ENDLESS}/" not in id:
                self._result.shortest.add(id)
        return self._result

    def _open(self, decisions: Decisions) -> None:
        """Plays the start of the game and the record's own moves, in every way that they can be decided."""
        match = Match(self._arbiter, self._start.setup, decisions)
        options: tuple[Decision, ...] = ()
        try:
            match.begin()
            first = match.position
            for move in self._start.moves:
                if match.position.over or not match.allows(move):
                    return
                match.play(move)
        except Undecided as stop:
            options = stop.verdict.options
        for id, meeting in match.met.items():
            self._note(id, self._start.moves[: meeting.moves], decisions)
        for option in options:
            self._open(decisions | {option})
        if not options:
            self._roots[len(self._trail)] = first, match.position
            self._reach(-1, "", match.position, decisions)

    def _expand(self, state: int, node: int, position: Any, decisions: Decisions) -> None:
        play, pass_move, successors = self._skeleton.play, self._skeleton.pass_move, []
        for moves, listed in self._ways(self._skeleton.legal_moves, (position,), decisions, state, ()):
            if not moves:
                self._note(stuck(self._edition).id, self._path(state), listed)
            for move in moves:
                for after, decided in self._ways(play, (position, move), listed, state, (move,)):
                    try:
                        if self._holds(position, after, state, move, decided):
                            reached = self._reach(state, move, after, decided)
                            successors.append(~reached if move == pass_move else reached)
                    except (AttributeError, TypeError):
                        vet_position(after, play)
                        raise
        if not self._result.stopped_by:
            self._successors[node] = tuple(successors)

    def _ways(
        self,
        step: Callable[..., T],
        arguments: tuple[Any, ...],
        decisions: Decisions,
        state: int,
        last: tuple[str, ...],
    ) -> list[tuple[T, Decisions]]:
        """What a step of the skeleton gives, for each way of deciding the open points that it meets."""
        proceedings, ask = self._proceedings.get(decisions) or self._new_proceedings(decisions)
        options: tuple[Decision, ...] = ()
        try:
            ways = [(step(*arguments, ask), decisions)]
        except Undecided as stop:
            ways, options = [], stop.verdict.options
        if proceedings.met:
            for id in proceedings.met:
                if id not in self._met or len(self._met[id][0]) > len(self._start.moves) + self._depth + len(last):
                    self._note(id, self._path(state) + last, decisions)
            proceedings.met.clear()
        for option in options:
            ways += self._ways(step, arguments, decisions | {option}, state, last)
        return ways

    def _holds(self, before: Any, after: Any, state: int, move: str, decisions: Decisions) -> bool:
        for each in self._edition.invariants if after.over else self._each_move:
            if not each.holds(self._first_position(state) if each.once else before, after):
                self._note(breach(self._edition, each).id, (*self._path(state), move), decisions)
                return False
        return True

    def _reach(self, parent: int, move: str, position: Any, decisions: Decisions) -> int:
        """The position's node. A state that is new is counted, and waits for its turn."""
        state, result = len(self._trail), self._result
        key = self._skeleton.key(position)
        node = self._nodes.setdefault((key, NO_DECISIONS if position.over else decisions), len(self._nodes))
        if node == len(self._successors):
            self._successors.append(())
            self._first_state.append(state)
        if (node, position.scores) in self._seen:
            return node
        if self._first_state[node] < self._first_of_level and self._laps(parent, node) > _LAPS:
            self._left_at = self._depth if self._left_at is None else self._left_at
        elif state >= self._bounds.states:
            result.stopped_by = "states"
        elif not (state + 1) % _STATES_A_MEMORY_CHECK and megabytes_used() > self._bounds.megabytes:
            result.stopped_by = "memory"
        else:
            self._seen.add((node, position.scores))
            self._trail.append((parent, sys.intern(move), node))
            if position.over:
                vet_position(position, self._skeleton.play)
                result.terminal_states += 1
                result.outcomes.add(tuple(position.scores))
            else:
                self._frontier.append((state, node, position, decisions))
        return node

    def _first_position(self, state: int) -> Any:
        """Decisions can change how a game starts."""
        return self._roots[min(self._lineage(state)) if len(self._roots) > 1 else 0][0]

    def _laps(self, parent: int, node: int) -> int:
        return sum(self._trail[state][2] == node for state in self._lineage(parent))

    def _go_round(self, loop: Loop) -> None:
        """Makes a witness of a loop of nodes. Moves may be spelt otherwise each time round, so it is played anew."""
        states = list(self._lineage(self._first_state[loop.nodes[0]]))[::-1]
        _, position = self._roots[states[0]]
        keys = {node: key for key, node in self._nodes.items() if node in loop.nodes}
        final = keys[loop.nodes[0]][1]
        ask, moves = self._new_proceedings(final)[1], list(self._path(states[-1]))
        for move in moves[len(self._start.moves) :]:
            position = self._skeleton.play(position, move, ask)
        for target, by_passing in zip(loop.nodes[1:], loop.passes, strict=True):
            for move in self._skeleton.candidates(position):
                if (after := self._leads_to(position, move, ask, keys[target][0], by_passing)) is not None:
                    moves.append(move)
                    position = after
                    break
        played = replay(self._arbiter, self._record(tuple(moves), final))
        if meeting := played.met.get(f"{self._edition.game.name}/{Kind.ENDLESS}/{loop.subject}"):
            self._met[meeting.finding.id] = tuple(moves), final
            self._result.cannot_end.update([meeting.finding.id] if loop.is_a_trap else [])

    def _leads_to(self, position: Any, move: str, ask: Ask, key: Hashable, by_passing: bool) -> Any:
        try:
            if (move == self._skeleton.pass_move) == by_passing and self._skeleton.allows(position, move, ask):
                after = self._skeleton.play(position, move, ask)
                return after if self._skeleton.key(after) == key else None
        except Undecided:
            pass
        return None

    def _note(self, id: str, moves: tuple[str, ...], decisions: Decisions) -> None:
        if id not in self._met or len(moves) < len(self._met[id][0]):
            self._met[id] = moves, decisions

    def _path(self, state: int) -> tuple[str, ...]:
        return (*self._start.moves, *[self._trail[each][1] for each in self._lineage(state)][-2::-1])

    def _lineage(self, state: int) -> Iterator[int]:
        while state >= 0:
            yield state
            state = self._trail[state][0]

    def _record(self, moves: tuple[str, ...], decisions: Decisions) -> Record:
        ordered = tuple(sorted(decisions, key=spelt))
        return Record(self._edition.game, self._edition.name, self._start.setup, moves, ordered)

    def _new_proceedings(self, decisions: Decisions) -> tuple[Proceedings, Ask]:
        if len(self._proceedings) >= _PROCEEDINGS_KEPT:
            self._proceedings.clear()
        proceedings = Proceedings(self._arbiter, decisions)
        self._proceedings[decisions] = proceedings, asking(proceedings)
        return self._proceedings[decisions]
