"""From hearings to a verdict: one answer, or the open point that must be decided first."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

import attrs

from ruleslawyer.model.clause import Point, Reading, in_order, point_of
from ruleslawyer.model.decisions import FIRST_LEFT, Answer, Decision, GiveWay, ReadAs, spelt
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import Finding, Kind, Stance, finding
from ruleslawyer.model.hearing import Hearing, hear
from ruleslawyer.model.question import Question

_Readings = tuple[Reading, ...]


@attrs.frozen
class Verdict:
    question: Question[Any, Any]
    situation: Any
    answer: Any
    options: tuple[Decision, ...]
    """If there are any, one must be taken first, and `answer` means nothing."""
    findings: tuple[Finding, ...]
    relied_on: tuple[Decision, ...]
    hearing: Hearing
    """The clauses that stood in the end."""
    spoke: frozenset[str]
    """The clauses that had a say, under any reading."""


class Case:
    """One question on one situation, heard under every combination of readings."""

    def __init__(self, edition: Edition, question: Question[Any, Any], situation: object) -> None:
        self._edition, self._question, self._situation = edition, question, situation
        predicates = edition.on(question)
        self._points: list[Point] = sorted({point_of(each.reading) for each in predicates if each.reading})
        self._hearings: dict[_Readings, Hearing] = {}
        for readings in product(*(edition.points[point] for point in self._points)):
            heard = [each for each in predicates if each.reading is None or each.reading in readings]
            self._hearings[readings] = self._mended(hear(question, situation, heard))
        self._spoke = frozenset(
            clause
            for hearing in self._hearings.values()
            for opinion in hearing.opinions
            for clause in opinion.predicate.speaks_for
        )

    def verdict(self, decisions: frozenset[Decision]) -> Verdict:
        if not self._points and len((only := self._hearings[()]).left()) == 1 and not only.is_gap():
            return Verdict(self._question, self._situation, only.left()[0], (), (), (), only, self._spoke)
        # Sorted, so that a record with overlapping decisions plays the same in every process.
        taken = sorted(decisions, key=spelt)
        chosen = {(each.clause, each.point): each for each in taken if isinstance(each, ReadAs)}
        possible = [readings for readings in self._hearings if all(_fits(each, chosen) for each in readings)]
        hearing = self._hearings[possible[0]]
        findings: list[Finding] = []
        relied_on: list[Decision] = []

        def verdict(answer: object = None, options: tuple[Decision, ...] = ()) -> Verdict:
            said = (tuple(findings), tuple(relied_on), hearing, self._spoke)
            return Verdict(self._question, self._situation, answer, options, *said)

        for point, ambiguity in self._ambiguities(possible):
            findings.append(ambiguity)
            if point not in chosen:
                return verdict(options=ambiguity.options)
            relied_on.append(chosen[point])
        findings += self._contradictions(possible[0])
        hearing = _given_way(hearing, taken, relied_on)
        if not hearing.left():
            return verdict(options=hearing.ways_out())
        if not hearing.is_gap():
            return verdict(hearing.left()[0])
        if mend := self._answer(hearing, sorted(self._edition.mends, key=spelt)):
            return verdict(mend[1])
        findings.append(self._gap(hearing))
        if decided := self._answer(hearing, taken):
            relied_on.append(decided[0])
            return verdict(decided[1])
        return verdict(options=findings[-1].options)

    def _mended(self, hearing: Hearing) -> Hearing:
        if not (mends := sorted(self._edition.mends, key=spelt)):
            return hearing
        for mend in mends:
            # A mend that names its situation is a new sentence, and stands above the old ones.
            if isinstance(mend, Answer) and (mend.question, mend.situation) == self._spelt():
                for answer in hearing.answers:
                    if spelt(answer) == mend.answer:
                        return Hearing(self._question, (answer,), ())
        return _given_way(hearing, mends, [])

    def _ambiguities(self, possible: list[_Readings]) -> Iterator[tuple[Point, Finding]]:
        for index, point in enumerate(self._points):
            for readings in possible:
                heard = self._read_each_way(readings, index)
                if len({(frozenset(each.left()), each.is_gap(), each.clashes()) for each in heard.values()}) > 1:
                    yield point, self._ambiguity(point, heard)
                    break

    def _ambiguity(self, point: Point, heard: Mapping[Reading, Hearing]) -> Finding:
        clause, name = point
        stances = [Stance(clause, each.left(), reading, _rivals(clause, each)) for reading, each in heard.items()]
        options = [ReadAs(clause, name, reading.name) for reading in heard]
        return self._finding(Kind.AMBIGUITY, f"{clause}/{name}", [clause, *self._question.about], stances, options)

    def _contradictions(self, readings: _Readings) -> Iterator[Finding]:
        hearing = self._hearings[readings]
        for clash in hearing.clashes():
            stances = [Stance(clause, hearing.accepted_by(clause)) for clause in in_order(clash)]
            found = self._finding(Kind.CONTRADICTION, self._question.name, clash, stances, hearing.ways_out())
            only_if = [
                reading
                for index, reading in enumerate(readings)
                if any(clash not in other.clashes() for other in self._read_each_way(readings, index).values())
            ]
            yield attrs.evolve(found, only_if=tuple(only_if))

    def _read_each_way(self, readings: _Readings, index: int) -> dict[Reading, Hearing]:
        """The hearings that differ from `readings` on one point only."""
        return {
            reading: self._hearings[(*readings[:index], reading, *readings[index + 1 :])]
            for reading in self._edition.points[self._points[index]]
        }

    def _gap(self, hearing: Hearing) -> Finding:
        speakers = in_order(opinion.predicate.clause for opinion in hearing.opinions)
        stances = [Stance(clause, hearing.accepted_by(clause)) for clause in speakers]
        options = [Answer(*self._spelt(), spelt(answer)) for answer in hearing.left()]
        # With nothing else to go by, point at the sentences that speak on the question elsewhere.
        about = [*self._question.about, *speakers] or [each.clause for each in self._edition.on(self._question)]
        return self._finding(Kind.GAP, self._question.name, about, stances, options)

    def _answer(self, hearing: Hearing, decisions: list[Decision]) -> tuple[Answer, object] | None:
        name, situation = self._spelt()
        left = {spelt(answer): answer for answer in hearing.left()}
        # Trial numbers are only samples, so a record may name any other that no clause has a view on.
        any_number = self._question.trials and not hearing.opinions and all(type(a) is int for a in left.values())
        for each in decisions:
            if isinstance(each, Answer) and each.question == name and each.situation in (None, situation):
                if each.answer == FIRST_LEFT:
                    return each, hearing.left()[0]
                if each.answer in left:
                    return each, left[each.answer]
                if any_number and type(number := json.loads(each.answer)) is int:
                    return each, number
        return None

    def _spelt(self) -> tuple[str, str | None]:
        return self._question.name, None if self._situation is None else spelt(self._situation)

    def _finding(self, kind: Kind, subject: str, clauses: Any, stances: Any, options: Any) -> Finding:
        where = {"question": self._question, "situation": self._situation}
        details = {"stances": tuple(stances), "options": tuple(options)}
        return finding(self._edition.game.name, kind, subject, clauses, **where, **details)


def _fits(reading: Reading, chosen: Mapping[Point, ReadAs]) -> bool:
    return point_of(reading) not in chosen or chosen[point_of(reading)].reading == reading.name


def _rivals(clause: str, hearing: Hearing) -> tuple[str, ...]:
    return in_order(rival for clash in hearing.clashes() if clause in clash for rival in clash - {clause})


def _given_way(hearing: Hearing, decisions: list[Decision], relied_on: list[Decision]) -> Hearing:
    for decision in decisions:
        if isinstance(decision, GiveWay) and decision.question == hearing.question.name:
            recurring = [clash for clash in hearing.clashes() if clash <= decision.clash]
            if losers := decision.losers & frozenset().union(*recurring):
                relied_on.append(decision)
                hearing = hearing.without(losers)
    return hearing
