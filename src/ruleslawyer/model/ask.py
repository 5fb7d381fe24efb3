"""How a skeleton puts its questions in the course of one game."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from ruleslawyer.model.arbiter import NO_DECISIONS, Arbiter
from ruleslawyer.model.decisions import Decision
from ruleslawyer.model.findings import Finding
from ruleslawyer.model.question import A, Question, S
from ruleslawyer.model.verdict import Verdict

T = TypeVar("T")
Chooser = Callable[[Verdict], Decision]


class Undecided(Exception):
    """Play has reached an open point, with no decision for it and nobody to take one."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(f"the question {verdict.question.name} is open for {verdict.situation!r}")
        self.verdict = verdict


class Meeting(NamedTuple):
    """A finding, with how far the game had come when it was first met."""

    finding: Finding
    moves: int
    decisions: tuple[Decision, ...]
    """Those that play had relied on until then."""


class Proceedings:
    """What has been decided and met in one game."""

    def __init__(
        self,
        arbiter: Arbiter,
        decisions: Iterable[Decision] = (),
        choose: Chooser | None = None,
        *,
        logged: bool = False,
    ) -> None:
        self.arbiter = arbiter
        self.moves: list[str] = []
        self.decisions: list[Decision] = []
        self.met: dict[str, Meeting] = {}
        self.relied_on: dict[Decision, int] = {}
        """Each decision that mattered, with the last move at which it did."""
        self.log: list[Verdict] | None = [] if logged else None
        """Every verdict in order. Keeping it gives up the fast path."""
        self.lacking: Question[Any, Any] | None = None
        """The question of the last move that the pieces did not admit."""
        self._choose = choose
        self._bearing: dict[str, frozenset[Decision]] = {}
        for decision in decisions:
            self.decide(decision)

    def decide(self, decision: Decision) -> None:
        self.decisions.append(decision)
        for name in self.arbiter.bears_on(decision):
            self._bearing[name] = self._bearing.get(name, NO_DECISIONS) | {decision}

    def meet(self, finding: Finding) -> None:
        if finding.id not in self.met:
            self.met[finding.id] = Meeting(finding, len(self.moves), tuple(self.relied_on))

    def consult(self, question: Question[Any, Any], situation: object) -> Any:
        while True:
            verdict = self.arbiter.verdict(question, situation, self._bearing.get(question.name, NO_DECISIONS))
            self._note(verdict)
            if not verdict.options:
                if self.log is not None:
                    self.log.append(verdict)
                return verdict.answer
            if self._choose is None:
                raise Undecided(verdict)
            self.decide(self._choose(verdict))

    def if_it_matters(self, question: Question[S, A], situation: S, outcome: Callable[[A], T]) -> T:
        answers = self.arbiter.prospect(question, situation).answers
        if len(answers) == 1:
            return outcome(self.consult(question, situation))
        outcomes = {answer: outcome(answer) for answer in answers}
        if all(each == outcomes[answers[0]] for each in outcomes.values()):
            return outcomes[answers[0]]
        answer = self.consult(question, situation)
        return outcomes[answer] if answer in outcomes else outcome(answer)

    def impossible(self, question: Question[Any, bool]) -> bool:
        self.lacking = question
        return False

    def _note(self, verdict: Verdict) -> None:
        # A finding may lie beyond an earlier decision of the same verdict, but never beyond its own.
        for finding in verdict.findings:
            self.meet(finding)
            for decision in verdict.relied_on:
                if decision in finding.options:
                    self.relied_on[decision] = len(self.moves)
        for decision in verdict.relied_on:
            self.relied_on[decision] = len(self.moves)


class Ask(Protocol):
    """Puts a skeleton's questions to the book: `ask(question, situation)` is the answer."""

    def __call__(self, question: Question[S, A], situation: S) -> A: ...

    def if_it_matters(self, question: Question[S, A], situation: S, outcome: Callable[[A], T]) -> T:
        """The outcome of the answer. An open point counts as met only where its answers' outcomes differ."""

    def impossible(self, question: Question[Any, bool]) -> bool:
        """No, whatever the book says: the card or cell is not there. Names the permission that the move lacks."""


def asking(proceedings: Proceedings) -> Ask:
    """A function with two attributes. It is called ten times a move, and costs half of what a callable object does."""
    plain = proceedings.arbiter.plain if proceedings.log is None else defaultdict(dict)

    def ask(question: Question[Any, Any], situation: object) -> Any:
        try:
            return plain[question][situation]
        except KeyError:
            pass
        except TypeError as error:
            raise TypeError(f"the situation {situation!r} cannot be hashed; use tuples, not lists") from error
        return proceedings.consult(question, situation)

    vars(ask).update(if_it_matters=proceedings.if_it_matters, impossible=proceedings.impossible)
    return cast(Ask, ask)
