"""The errata: what to ask the author, and what could be written instead."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ruleslawyer.model.clause import in_order
from ruleslawyer.model.decisions import Answer, Decision, GiveWay, ReadAs, decision_to_json, spelt
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import Kind
from ruleslawyer.model.question import answer_in_words, answers_to
from ruleslawyer.report import story, words
from ruleslawyer.report.check import GameReport, findings_json
from ruleslawyer.report.quotes import Quote, is_persian
from ruleslawyer.search.mending import Erratum, Way
from ruleslawyer.search.results import Entry, RootCause, Weight
from ruleslawyer.text import SPACE, Lang, Text, as_text, printable

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#!$]|^[-+=]|(?<=^\d)[.)](?= )|(?<=^\d\d)[.)](?= )")


def way_in_words(edition: Edition, cause: RootCause, way: Way) -> Text:
    """What the author would change."""
    return SPACE.join(_mend_in_words(edition, cause, mend) for mend in way.mends)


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


def errata_markdown(sheets: Sequence[tuple[GameReport, Sequence[Erratum]]], lang: Lang) -> str:
    blocks = [block for report, errata in sheets for block in _Sheet(report, lang).blocks(errata) if block]
    return "\n\n".join(['<div dir="rtl">', *blocks, "</div>"] if lang is Lang.FA else blocks) + "\n"


class _Sheet:
    def __init__(self, report: GameReport, lang: Lang) -> None:
        self._report, self._lang, self._edition = report, lang, report.checked.edition
        self._quotes: Mapping[str, Quote] = report.quotes

    def blocks(self, errata: Sequence[Erratum]) -> Iterator[str]:
        checked = self._report.checked
        yield "# " + self._say(Text("Errata: {game}", "غلط‌نامه: {game}").format(game=self._edition.game.title))
        yield self._say(SPACE.join([words.verdict(checked.causes, self._edition), words.count_of(checked.causes)]))
        if any(not (quote.original or quote.is_ruling) for quote in self._quotes.values()):
            yield self._say(
                Text(
                    "Sentences outside quotation marks are model-written restatements, not the book's words.",
                    words.RESTATED.fa,
                )
            )
        for number, erratum in enumerate(errata, 1):
            yield from self._erratum(number, erratum)
        yield "## " + self._say(Text("How this was found", "روش کار"))
        searched = Text(
            "A program played {n} games by the book's sentences.",
            "برنامه‌ای {n} بازی را بر پایهٔ جمله‌های کتابچه انجام داد.",
        )
        measured = [words.WAY_OF_PLAYING.format(games=checked.plan.fair_games)] if checked.plan.fair_games else []
        yield self._say(SPACE.join([searched.format(n=checked.games_played), *measured]))
        if self._edition.game.assumptions:
            yield self._say(Text("It took these for granted:", "پیش‌فرض‌ها:"))
            yield "\n".join(f"- {self._say(each)}" for each in self._edition.game.assumptions)

    def _erratum(self, number: int, erratum: Erratum) -> Iterator[str]:
        cause = erratum.cause
        question = story.headline(self._edition, cause.entries[0].finding)
        yield "## " + self._say(Text("{n} · {question}", "{n} · {question}").format(n=number, question=question))
        weight = [Text("{weight}.", "{weight}.").format(weight=words.WEIGHTS[cause.weight])]
        yield self._say(SPACE.join([*weight, *([words.severity_in_words(cause.severity)] if cause.severity else [])]))
        yield self._label(Text("The sentences", "جمله‌ها"))
        yield "\n".join(
            map(self._quoted, in_order(clause for entry in cause.entries for clause in entry.finding.clauses))
        )
        told: list[object] = []
        for entry in cause.entries:
            yield from self._finding(entry, told)
        yield f"{self._label(Text('The question to answer:', 'پرسشی که پاسخ می‌خواهد:'))} {self._say(question)}"
        yield self._label(Text("Ways to mend it", "راه‌های اصلاح"))
        yield "\n".join(
            f"- {self._say(way_in_words(self._edition, cause, way))} *{self._say(outcome_in_words(self._report, way))}*"
            for way in erratum.ways
        )
        if not any(way.holds for way in erratum.ways):
            yield self._say(no_way_in_words(cause))
        for ruling in erratum.rulings:
            label = Text("The ruling that settles it ({id}):", "حکمی که آن را حل می‌کند ({id}):").format(id=ruling.id)
            yield f"{self._label(label)} {self._say(ruling.text)}"

    def _finding(self, entry: Entry, told: list[object]) -> Iterator[str]:
        if entry.replay and entry.witness not in told:
            told.append(entry.witness)
            label = self._label(Text("A game that shows it:", "بازی‌ای که نشانش می‌دهد:"))
            yield f"{label} {self._say(story.provenance(entry))}"
            yield from self._position(story.opening(entry.replay))
            lines: list[str] = []
            for beat in story.beats(entry.replay):
                lines.append(f"{beat.move}. {self._say(beat.words)}" if beat.move else f"   *{self._say(beat.words)}*")
            yield "\n".join(lines)
        kind = Text("{kind}:", "{kind}:").format(kind=words.KINDS[entry.finding.kind])
        happens = (
            f"{self._label(kind)} {self._say(SPACE.join([story.what_happens(entry), story.silence(entry.finding)]))}"
        )
        voices = [f"- {self._say(story.voice_in_words(each))}" for each in story.voices(entry.finding) if each.says.en]
        if (happens, voices) not in told:
            told.append((happens, voices))
            yield from (happens, "\n".join(voices))

    def _position(self, drawing: Sequence[str | Text]) -> Iterator[str]:
        """A board keeps its columns in a code block, whose fence is longer than any that it holds."""
        if board := "\n".join(printable(line).rstrip() for line in drawing if isinstance(line, str)):
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", board))])
            block = f"{fence}\n{board}\n{fence}"
            yield f'<div dir="ltr">\n\n{block}\n\n</div>' if self._lang is Lang.FA else block
        yield "\\\n".join(f"> {self._say(line)}" for line in drawing if isinstance(line, Text))

    def _quoted(self, clause: str) -> str:
        wordings = self._quotes[clause].wordings(self._lang) if clause in self._quotes else []
        said = [(f"«{text}»" if is_persian(text) else f"“{text}”") if exact else text for text, exact in wordings]
        return f"- **{self._say(clause)}** " + "\\\n  ".join(map(self._say, said))

    def _label(self, label: Text) -> str:
        return f"**{self._say(label)}**"

    def _say(self, said: str | Text) -> str:
        """Words that stay words in Markdown."""
        return _MARKUP.sub(r"\\\g<0>", " ".join(printable(as_text(said).say(self._lang)).split()))


def _mend_in_words(edition: Edition, cause: RootCause, mend: Decision) -> Text:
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
            if edition.game.skeleton.duty and name == edition.game.skeleton.duty.name and answer == spelt(True):
                return Text("Add that a seat with no move passes.", "بیفزایید که بازیکنِ بی‌حرکت از نوبتش می‌گذرد.")
            return Text("Add the answer: {answer}.", "این پاسخ را بیفزایید: {answer}.").format(
                answer=_answer(cause, mend)
            )


def _answer(cause: RootCause, mend: Answer) -> Text | str:
    met = (meeting.finding for entry in cause.entries if entry.replay for meeting in entry.replay.met.values())
    for gap in met:
        if gap.kind is Kind.GAP and gap.question and gap.subject == mend.question:
            for answer in answers_to(gap.question, gap.situation):
                if spelt(answer) == mend.answer:
                    return answer_in_words(gap.question, answer)
    return str(json.loads(mend.answer))


def _named(report: GameReport, ids: Sequence[str]) -> Text:
    """By their questions, or by ID for one that the book as it stands does not have."""
    known = {
        entry.finding.id: story.headline(report.checked.edition, entry.finding) for entry in report.checked.entries
    }
    return SPACE.join(dict.fromkeys(known.get(id, Text(id)) for id in ids))


def _erratum_json(report: GameReport, erratum: Erratum, lang: Lang) -> dict[str, Any]:
    edition, cause = report.checked.edition, erratum.cause
    return {
        "root_cause": cause.id,
        "question": story.headline(edition, cause.entries[0].finding).say(lang),
        "clauses": list(in_order(clause for entry in cause.entries for clause in entry.finding.clauses)),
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
