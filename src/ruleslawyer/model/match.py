"""One game in play, watched for stuck positions, repetition and broken invariants."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.ask import Chooser, Proceedings, asking
from ruleslawyer.model.clause import slip_in
from ruleslawyer.model.decisions import Decision, GiveWay, ReadAs
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import CYCLE, NO_GAME, NO_MOVE, STANDSTILL, Finding, Kind, finding
from ruleslawyer.model.game import Invariant
from ruleslawyer.model.question import Question
from ruleslawyer.model.skeleton import Scale, Skeleton
from ruleslawyer.model.skeleton_vetting import vet_moves, vet_position, vet_stuck


class Match(Proceedings):
    """Call `begin`, then `legal_moves` and `play` in turn. Without a chooser, each may raise `Undecided`."""

    def __init__(
        self,
        arbiter: Arbiter,
        setup: Any,
        decisions: Iterable[Decision] = (),
        choose: Chooser | None = None,
        *,
        logged: bool = False,
    ) -> None:
        super().__init__(arbiter, decisions, choose, logged=logged)
        self.setup = setup
        self.ask = asking(self)
        self.position: Any = None
        self.repeats = 0
        self.broken = False
        self._edition = arbiter.edition
        self._skeleton = arbiter.edition.game.skeleton
        self._each_move = [(each.holds, each) for each in arbiter.edition.invariants if not each.once]
        self._first: Any = None
        self._seen: dict[Hashable, int] = {}
        self.scale, findings = arbiter.label(setup)
        for each in findings:
            self.meet(each)

    def begin(self) -> None:
        self.position = self._first = self._skeleton.start(self.setup, self.ask)
        if not self.arbiter.vetted:
            vet_position(self.position, self._skeleton.start)
            if not self.position.over:
                vet_moves(self._skeleton, self.position)
            self.arbiter.vetted = True
        self._seen[self._skeleton.key(self.position)] = 0
        if self.position.over:
            self._finish()
            if self.scale is Scale.STANDARD:
                self.meet(self._no_game())

    def legal_moves(self) -> Sequence[str]:
        """The moves of a game that is not over."""
        moves = self._skeleton.legal_moves(self.position, self.ask)
        if not moves:
            vet_stuck(self._skeleton, self.position, self.ask)
            self.meet(stuck(self._edition, () if self._skeleton.duty else self._forbidding()))
        return moves

    def allows(self, move: str) -> bool:
        """Whether a move from outside the search is legal. One that is no candidate never is."""
        skeleton, is_candidate = self._skeleton, move in self._skeleton.candidates(self.position)
        # Only a skeleton that says how moves are spelt is ready for any, and can name what this one lacks.
        is_asked = is_candidate or skeleton.spelling != Skeleton.spelling
        return is_asked and skeleton.allows(self.position, move, self.ask) and is_candidate

    def play(self, move: str) -> None:
        self.moves.append(move)
        before = self.position
        self.position = after = self._skeleton.play(before, move, self.ask)
        try:
            for holds, invariant in self._each_move:
                if not (held := holds(before, after)):
                    self._break(invariant, held)
            if after.over:
                vet_position(after, self._skeleton.play)
                self._finish()
                return
            key, made = self._skeleton.key(after), len(self.moves)
            since = self._seen.setdefault(key, made)
        except (AttributeError, TypeError):
            vet_position(after, self._skeleton.play)
            raise
        if since != made:
            self._seen[key] = made
            self._repeat(since)

    def _forbidding(self) -> list[str]:
        """The clauses that forbid the moves of this position, or whose permission they lack."""
        asked = Proceedings(self.arbiter, self.decisions, logged=True)
        self._skeleton.legal_moves(self.position, asking(asked))
        return [clause for verdict in asked.log or () for clause in self.arbiter.against(verdict)]

    def _finish(self) -> None:
        for invariant in self._edition.invariants:
            if invariant.once and not (held := invariant.holds(self._first, self.position)):
                self._break(invariant, held)

    def _break(self, invariant: Invariant, held: object) -> None:
        if held is None:
            raise slip_in(invariant.holds, "this invariant returned None. It must return True or False.")
        self.broken = True
        self.meet(breach(self._edition, invariant))

    def _repeat(self, since: int) -> None:
        self.repeats += 1
        subject = STANDSTILL if set(self.moves[since:]) == {self._skeleton.pass_move} else CYCLE
        clauses = self._upheld(decision for decision, last in self.relied_on.items() if last >= since)
        self.meet(finding(self._edition.game.name, Kind.ENDLESS, subject, clauses, since=since))

    def _no_game(self) -> Finding:
        """If a clash came first, the game that never began belongs with it."""
        clashes = [
            met
            for met, _, _ in self.met.values()
            if set(met.options) & set(self.relied_on) and met.kind is Kind.CONTRADICTION
        ]
        clauses = self._upheld(decision for decision in self.relied_on if isinstance(decision, GiveWay))
        return finding(
            self._edition.game.name, Kind.STUCK, NO_GAME, clauses, question=clashes[0].question if clashes else None
        )

    def _upheld(self, decisions: Iterable[Decision]) -> list[str]:
        """The sentences on the game's end, and those that these decisions read or let stand."""
        clauses = _about(self._skeleton.ending)
        for decision in decisions:
            if isinstance(decision, ReadAs):
                clauses.append(decision.clause)
            elif isinstance(decision, GiveWay):
                clauses += decision.clash - decision.losers
        return clauses


def stuck(edition: Edition, forbidding: Iterable[str] = ()) -> Finding:
    duty = edition.game.skeleton.duty
    if duty is not None:
        return finding(
            edition.game.name, Kind.STUCK, duty.name, _about(duty) or _speakers(edition, duty), question=duty
        )
    return finding(edition.game.name, Kind.STUCK, NO_MOVE, [*forbidding, *_about(edition.game.skeleton.ending)])


def breach(edition: Edition, invariant: Invariant) -> Finding:
    return finding(edition.game.name, Kind.INVARIANT, invariant.name, invariant.about)


def _about(question: Question[Any, Any] | None) -> list[str]:
    return list(question.about) if question else []


def _speakers(edition: Edition, question: Question[Any, Any]) -> list[str]:
    return [predicate.clause for predicate in edition.on(question)]
