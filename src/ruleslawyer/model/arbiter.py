"""The arbiter: an edition's verdicts, remembered."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import attrs

from ruleslawyer.model.clause import Voice, in_order
from ruleslawyer.model.decisions import Decision, ReadAs
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import Finding
from ruleslawyer.model.question import Question
from ruleslawyer.model.skeleton import Scale
from ruleslawyer.model.verdict import Case, Verdict

# A verdict takes about 2 kB and a bare answer 200 bytes, so an arbiter stays within some tens of megabytes
# however large a game's situations are. Small situations never reach either bound.
_VERDICTS_KEPT = 8_192
_ANSWERS_KEPT = 65_536

NO_DECISIONS: frozenset[Decision] = frozenset()


@attrs.frozen
class Prospect:
    """All that can come of a question, however its open points are decided."""

    answers: tuple[Any, ...]
    findings: tuple[Finding, ...]
    is_gap: bool


class Arbiter:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.plain: defaultdict[Question[Any, Any], dict[Any, Any]] = defaultdict(dict)
        """The answers that need no decision and meet no finding: the search's fast path."""
        self.applied: set[str] = set()
        """Every clause that has had a say."""
        self.vetted = False
        """The skeleton's first position has been looked over."""
        self._answers_kept = 0
        self._case = lru_cache(_VERDICTS_KEPT)(self._new_case)
        self.verdict = lru_cache(_VERDICTS_KEPT)(self._verdict)
        self.prospect = lru_cache(_VERDICTS_KEPT)(self._prospect)
        # Several games in a row start from one set-up.
        self.label = lru_cache(2)(self._label)
        self.set_up_questions: set[Question[Any, Any]] = set()
        self._questions: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        for predicate in edition.predicates:
            if predicate.reading:
                self._questions[predicate.clause, predicate.reading.point].add(predicate.question.name)

    def bears_on(self, decision: Decision) -> Iterable[str]:
        """The names of the questions whose verdicts a decision can change."""
        if isinstance(decision, ReadAs):
            return self._questions.get((decision.clause, decision.point), ())
        return (decision.question,)

    def permissions(self, question: Question[Any, Any]) -> tuple[str, ...]:
        """The clauses that can say yes to a question. Where no sentence is a permission, those that it is about."""
        voices = (Voice.PERMITS, Voice.INSISTS)
        permitting = {each.clause for each in self.edition.on(question) if each.voice in voices}
        return in_order(permitting if permitting - set(self.edition.rulings) else (*permitting, *question.about))

    def against(self, verdict: Verdict) -> tuple[str, ...]:
        """If the answer is no: the clauses that forbid, else those whose permission is lacking."""
        if verdict.answer is not False:
            return ()
        return in_order(verdict.hearing.refusing(True)) or self.permissions(verdict.question)

    def _label(self, setup: Any) -> tuple[Scale, tuple[Finding, ...]]:
        """The scale of a set-up, and the findings of its questions. These never stop play: the set-up answers them."""
        skeleton = self.edition.game.skeleton
        scale = skeleton.scale(setup)
        findings: list[Finding] = []
        for question, situation, answer in skeleton.facts(setup):
            self.set_up_questions.add(question)
            prospect = self.prospect(question, situation)
            findings += prospect.findings
            if scale is Scale.STANDARD and not prospect.is_gap and answer not in prospect.answers:
                scale = Scale.SMALL
        return scale, tuple(findings)

    def _new_case(self, question: Question[Any, Any], situation: Any) -> Case:
        return Case(self.edition, question, situation)

    def _verdict(self, question: Question[Any, Any], situation: Any, decisions: frozenset[Decision]) -> Verdict:
        verdict = self._case(question, situation).verdict(decisions)
        self.applied |= verdict.spoke
        if not verdict.findings and (not decisions or not self.verdict(question, situation, NO_DECISIONS).findings):
            self._keep(question, situation, verdict.answer)
        return verdict

    def _keep(self, question: Question[Any, Any], situation: Any, answer: object) -> None:
        self._answers_kept += 1
        if self._answers_kept > _ANSWERS_KEPT:
            self._answers_kept = 1
            self.plain.clear()
            self.verdict.cache_clear()
        self.plain[question][situation] = answer

    def _prospect(self, question: Question[Any, Any], situation: Any) -> Prospect:
        answers, findings, is_gap = [], {}, False
        pending = [NO_DECISIONS]
        for decisions in pending:
            verdict = self.verdict(question, situation, decisions)
            findings.update({each.id: each for each in verdict.findings})
            pending += [decisions | {option} for option in verdict.options]
            if not verdict.options:
                answers.append(verdict.answer)
                is_gap |= verdict.hearing.is_gap()
        return Prospect(tuple(dict.fromkeys(answers)), tuple(findings.values()), is_gap)
