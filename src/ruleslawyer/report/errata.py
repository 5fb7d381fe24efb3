"""The errata: what to ask the author, and what could be written instead."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from ruleslawyer.model.clause import in_order
from ruleslawyer.model.decisions import FIRST_LEFT, Answer, Decision, GiveWay, ReadAs, decision_to_json, spelt
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import Kind
from ruleslawyer.model.question import answer_in_words, answers_to
from ruleslawyer.model.skeleton import Skeleton
from ruleslawyer.report import story, words
from ruleslawyer.report.check import GameReport, findings_json
from ruleslawyer.search.mending import Erratum, Way
from ruleslawyer.search.results import RootCause, Weight
from ruleslawyer.text import SPACE, Lang, Text


def way_in_words(edition: Edition, cause: RootCause, way: Way) -> Text:
    """What the author would change."""
    return SPACE.join(mend_in_words(edition, cause, mend) for mend in way.mends)


def outcome_in_words(report: GameReport, way: Way) -> Text:
    """What the search found with that change in force."""
    if way.holds:
        checked = Text(
            "Checked: gone in {n} games with this mend in force.", "آزموده شد: با این اصلاح در {n} بازی پیش نیامد."
        )
        told = [checked.format(n=way.games)]
    else:
        told = [
            Text("Not enough. Still open: {left}", "بس نیست. هنوز باز است: {left}").format(
                left=_named(report, way.remains)
            )
        ]
    if way.leads_to:
        told.append(
            Text("It then raises: {others}", "آن‌گاه این پیش می‌آید: {others}").format(
                others=_named(report, way.leads_to)
            )
        )
    return SPACE.join(told)


def no_way_in_words(cause: RootCause) -> Text:
    """For a root cause with no way that holds."""
    if cause.weight is Weight.ADVISORY:
        return Text(
            "Cut the sentence, or add the rule that makes its case arise.",
            "جمله را بردارید، یا قاعده‌ای بیفزایید که موردش را پیش بیاورد.",
        )
    return Text(
        "No choice among the book's own sentences and readings was enough: this needs a new sentence.",
        "هیچ گزینشی میان بندها و خوانش‌های خود کتابچه بس نبود: جمله‌ای تازه لازم است.",
    )


def errata_json(report: GameReport, errata: Sequence[Erratum], lang: Lang) -> dict[str, Any]:
    edition = report.checked.edition
    return {
        "game": edition.game.name,
        "edition": edition.name,
        "errata": [_erratum_json(report, each, lang) for each in errata],
    }


def mend_in_words(edition: Edition, cause: RootCause, mend: Decision) -> Text:
    match mend:
        case ReadAs(clause, point, name):
            reading = next(each for each in edition.points[clause, point] if each.name == name)
            return Text(
                "Reword {clause} so that only this reading is left: {how}.",
                "بند {clause} را چنان بنویسید که تنها این خوانش بماند: {how}.",
            ).format(clause=clause, how=reading.text)
        case GiveWay(_, clash, losers):
            kept = words.AND.join(in_order(clash - losers)) if clash - losers else Text("the rest", "بقیه")
            return Text(
                "Let {lost} give way to {kept} where they clash.", "هر جا ناسازگارند، {lost} به سود {kept} کوتاه بیاید."
            ).format(lost=words.AND.join(in_order(losers)), kept=kept)
        case Answer(name, _, answer):
            if answer == FIRST_LEFT:
                return Text(
                    "Add a tie-break: a sentence that picks one of the answers left open, such as the first.",
                    "جمله‌ای بیفزایید که از میان پاسخ‌های بازمانده یکی را برگزیند، مثلاً نخستین را.",
                )
            if edition.game.skeleton.duty and name == edition.game.skeleton.duty.name and answer == spelt(True):
                return _way_out_of_a_corner(edition.game.skeleton, cause)
            return Text("Add the answer: {answer}.", "این پاسخ را بیفزایید: {answer}.").format(
                answer=_answer(cause, mend)
            )


def _way_out_of_a_corner(skeleton: Skeleton[Any, Any], cause: RootCause) -> Text:
    corners = [entry.replay for entry in cause.entries if entry.replay and entry.finding.kind is Kind.STUCK]
    if any(skeleton.pass_move not in skeleton.candidates(each.position) for each in corners):
        return Text(
            "Add an exception that allows a move in this very case.",
            "استثنایی بیفزایید که در همین حالت حرکتی را مجاز کند.",
        )
    return Text("Add that a seat with no move passes.", "بیفزایید که بازیکنی که حرکت مجازی ندارد از نوبتش می‌گذرد.")


def _answer(cause: RootCause, mend: Answer) -> Text | str:
    met = (meeting.finding for entry in cause.entries if entry.replay for meeting in entry.replay.met.values())
    for gap in met:
        if gap.kind is Kind.GAP and gap.question and gap.subject == mend.question:
            for answer in answers_to(gap.question, gap.situation):
                if spelt(answer) == mend.answer:
                    return answer_in_words(gap.question, answer)
    return str(json.loads(mend.answer))


def _named(report: GameReport, ids: Sequence[str]) -> Text:
    """By their questions, or by kind and subject for one that the book as it stands does not have."""
    known = {
        entry.finding.id: story.headline(report.checked.edition, entry.finding) for entry in report.checked.entries
    }
    return SPACE.join(dict.fromkeys(known.get(id) or _by_kind(id) for id in ids))


def _by_kind(id: str) -> Text:
    _, kind, *_, subject = id.split("/")
    return Text("{kind} ({subject}).", "{kind} ({subject}).").format(kind=words.KINDS[Kind(kind)], subject=subject)


def _erratum_json(report: GameReport, erratum: Erratum, lang: Lang) -> dict[str, Any]:
    edition, cause = report.checked.edition, erratum.cause
    return {
        "root_cause": cause.id,
        "question": story.headline(edition, cause.entries[0].finding).say(lang),
        "clauses": list(cause.clauses),
        "findings": findings_json(edition, [cause], lang),
        "mends": [
            {
                "summary": way_in_words(edition, cause, way).say(lang),
                "decisions": list(map(decision_to_json, way.mends)),
                "holds": way.holds,
                "games_played": way.games,
                "remains": list(way.remains),
                "leads_to": list(way.leads_to),
            }
            for way in erratum.ways
        ],
        "rulings": [
            {"edition": each.edition, "id": each.id, "text": each.text.say(lang), "settles": list(each.settles)}
            for each in erratum.rulings
        ],
    }
