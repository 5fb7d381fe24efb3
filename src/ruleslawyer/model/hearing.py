"""Putting one situation to the predicates, and seeing which answers they leave."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any

import attrs

from ruleslawyer.errors import Refusal
from ruleslawyer.model.clause import Predicate, Voice, in_order, place_of
from ruleslawyer.model.decisions import GiveWay
from ruleslawyer.model.question import Question, answers_to

listeners: list[Callable[[Predicate], None]] = []
"""Each is told of every predicate that speaks."""


@attrs.frozen
class Opinion:
    """What a predicate said, if it said anything."""

    predicate: Predicate
    accepts: tuple[Any, ...]


@attrs.frozen
class Hearing:
    """The opinions on one situation, once exceptions and rulings have silenced what they override."""

    question: Question[Any, Any]
    answers: tuple[Any, ...]
    opinions: tuple[Opinion, ...]
    _left: tuple[Any, ...] = attrs.field(init=False, eq=False, repr=False)

    @_left.default
    def _what_is_left(self) -> tuple[Any, ...]:
        accepted = self._accepted(self.opinions)
        default = True if self._has(Voice.PERMITS) else self.question.default
        return (default,) if default in accepted else accepted

    def accepted_by(self, clause: str) -> tuple[Any, ...]:
        return self._accepted([opinion for opinion in self.opinions if opinion.predicate.clause == clause])

    def refusing(self, answer: object) -> frozenset[str]:
        return frozenset(each.predicate.clause for each in self.opinions if answer not in each.accepts)

    def left(self) -> tuple[Any, ...]:
        """The answers that every clause accepts; the default alone, if it is among them."""
        return self._left

    def is_gap(self) -> bool:
        return len(self.left()) > 1 or bool(self.question.trials and not self._has(Voice.PROPOSES))

    def clashes(self) -> tuple[frozenset[str], ...]:
        """Every set of clauses that leaves no answer, though it would without any one of them."""
        if self.left():
            return ()
        refusals = {self.refusing(answer) for answer in self.answers}
        suspects = in_order(frozenset().union(*refusals))
        found: list[frozenset[str]] = []
        # Each member of a minimal set is the only one to refuse some answer, which bounds its size.
        for size in range(1, len(refusals) + 1):
            for clash in map(frozenset, combinations(suspects, size)):
                if all(clash & refusal for refusal in refusals) and not any(known < clash for known in found):
                    found.append(clash)
        return tuple(found)

    def ways_out(self) -> tuple[GiveWay, ...]:
        """The least that must give way for an answer to be left."""
        refusals = dict.fromkeys(self.refusing(answer) for answer in self.answers)
        clash = frozenset().union(*self.clashes())
        least = [losers for losers in refusals if not any(other < losers for other in refusals)]
        return tuple(GiveWay(self.question.name, clash, losers) for losers in least)

    def without(self, clauses: frozenset[str]) -> Hearing:
        return attrs.evolve(self, opinions=tuple(o for o in self.opinions if o.predicate.clause not in clauses))

    def _accepted(self, opinions: Sequence[Opinion]) -> tuple[Any, ...]:
        accepted = self.answers
        for opinion in opinions:
            accepted = tuple(filter(opinion.accepts.__contains__, accepted))
        return accepted

    def _has(self, voice: Voice) -> bool:
        return any(opinion.predicate.voice is voice for opinion in self.opinions)


def hear(question: Question[Any, Any], situation: object, predicates: Sequence[Predicate]) -> Hearing:
    proposals = {each: _call(each, situation) for each in predicates if each.voice is Voice.PROPOSES}
    offered = () if question.trials else answers_to(question, situation)
    proposed = tuple(dict.fromkeys(value for value in proposals.values() if value is not None))
    answers = tuple(dict.fromkeys((*proposed, *question.trials))) if question.trials else offered
    if not answers:
        raise Refusal(f"The question {question.name} offers no answer for {situation!r}. Give it at least one.")
    opinions = [
        Opinion(predicate, accepts)
        for predicate in predicates
        if (accepts := _accepts(predicate, situation, answers, proposals)) is not None
    ]
    for listener in listeners:
        for opinion in opinions:
            listener(opinion.predicate)
    if any(each.yields_to or each.overrules for each in predicates):
        opinions = [each for each in opinions if not _overridden(each, opinions)]
    return Hearing(question, answers, tuple(opinions))


def _accepts(
    predicate: Predicate, situation: object, answers: tuple[Any, ...], proposals: Mapping[Predicate, object]
) -> tuple[Any, ...] | None:
    """The answers that the predicate can live with, or None if it is silent."""
    match predicate.voice:
        case Voice.CONSTRAINS:
            accepted = tuple([answer for answer in answers if _truth(predicate, situation, answer)])
            return accepted if len(accepted) < len(answers) else None
        case Voice.PERMITS:
            return answers if _truth(predicate, situation) else None
        case Voice.INSISTS:
            return (True,) if _truth(predicate, situation) else None
        case Voice.PROPOSES:
            return None if proposals[predicate] is None else (proposals[predicate],)


def _overridden(opinion: Opinion, opinions: Iterable[Opinion]) -> bool:
    mine = opinion.predicate
    return any(
        other.predicate.clause in mine.yields_to or mine.clause in other.predicate.overrules
        for other in opinions
        if other is not opinion
    )


def _truth(predicate: Predicate, *arguments: object) -> bool:
    said = _call(predicate, *arguments)
    if said is None:
        raise Refusal(f"{_named(predicate)} returned None for {arguments[0]!r}. It must return True or False.")
    return bool(said)


def _call(predicate: Predicate, *arguments: object) -> object:
    try:
        return predicate.function(*arguments)
    except Exception as error:
        raise Refusal(
            f"{_named(predicate)} raised {type(error).__name__} ({error}) for {arguments[0]!r}. "
            "Mend it: a predicate whose case does not arise should stay silent."
        ) from error


def _named(predicate: Predicate) -> str:
    file, line = place_of(predicate.function)
    return f"{file}:{line}: the predicate {predicate.function.__name__} of clause {predicate.clause}"
