"""A replayed record, for a terminal and as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ruleslawyer.model.decisions import decision_to_json
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.record_files import Filed
from ruleslawyer.report import story, words
from ruleslawyer.report.findings import show_game, show_quotes, show_voices
from ruleslawyer.report.page import Page
from ruleslawyer.report.quotes import Quote
from ruleslawyer.search.replay import Outcome, Replay
from ruleslawyer.search.results import Entry
from ruleslawyer.text import Text

_NOTHING_REACHED: dict[str, Any] = {
    "move": None,
    "clauses": [],
    "over": False,
    "scores": [],
    "winners": [],
    "legal_moves": [],
}


def replay_json(played: Replay) -> dict[str, Any]:
    fields: dict[str, Any] = {"verdict": played.outcome.value, **_NOTHING_REACHED}
    fields |= {"move": played.stopped_at, "clauses": list(played.clauses), "legal_moves": list(played.legal_moves)}
    record = played.record
    position = record.game.skeleton.unplayed(record.setup) if played.position is None else played.position
    if position is not None:
        fields |= {"over": bool(position.over), "scores": list(position.scores), "winners": list(position.winners)}
    return fields | {
        "findings": list(played.met),
        "open_moves": list(played.open_moves),
        "options": [decision_to_json(each) for each in played.open_point.options] if played.open_point else [],
        "setup_kind": played.scale.value,
    }


def invalid_json(filed: Filed) -> dict[str, Any]:
    return {"verdict": "invalid", "error": f"{filed.place}: {filed.error}.", **_NOTHING_REACHED, "findings": []}


def show_replay(page: Page, place: str, edition: Edition, quotes: Mapping[str, Quote], played: Replay) -> None:
    page.show([place], style="dim")
    title = Text("{edition}, from {scale}", "{edition}، از {scale}")
    page.say(title.format(edition=words.edition_title(edition), scale=words.SCALES[played.scale]), style="bold")
    page.say()
    show_game(page, played)
    if len(played.steps) > 1:
        last, skeleton = played.steps[-1], edition.game.skeleton
        midway = last.after is None and played.outcome is Outcome.UNDECIDED and last.move
        page.say()
        page.show(skeleton.draw(skeleton.preview(last.before, midway) if midway else played.position), indent=5)
    page.say()
    page.say(_verdict(played), indent=2, style="bold")
    show_quotes(page, quotes, played.clauses)
    for heading, moves in (
        (Text("Legal moves:", "حرکت‌های مجاز:"), played.legal_moves),
        (Text("Moves that the book leaves open:", "حرکت‌هایی که کتابچه تکلیفشان را روشن نمی‌کند:"), played.open_moves),
    ):
        if moves and not (played.outcome is Outcome.UNDECIDED and played.stopped_at):
            page.say(heading, indent=2)
            page.say(", ".join(moves), indent=4)
    _show_findings(page, edition, quotes, played)
    page.say()


def _verdict(played: Replay) -> Text:
    if played.outcome is Outcome.ILLEGAL:
        late = Text(": the game was over", ": بازی تمام شده بود") if played.position.over else ""
        return Text("Move {n} is illegal{late}.", "حرکت {n} غیرمجاز است{late}.").format(n=played.stopped_at, late=late)
    if played.open_point:
        stops = Text(
            "Undecided: play stops at a point that the book leaves open. {question}",
            "بلاتکلیف: بازی سر نکته‌ای می‌ایستد که کتابچه باز گذاشته است. {question}",
        )
        return stops.format(question=played.open_point.question.text)
    if played.position.over:
        return Text("Legal, and the game is over. {result}", "مجاز است و بازی تمام شده. {result}").format(
            result=story.result_in_words(played.position)
        )
    return Text("Legal. Seat {seat} is to move.", "مجاز است. نوبت بازیکن {seat} است.").format(seat=played.position.seat)


def _show_findings(page: Page, edition: Edition, quotes: Mapping[str, Quote], played: Replay) -> None:
    """Those at the last move in full, and the ones passed on the way by their IDs."""
    last = len(played.steps) - 1
    shown = [
        met.finding
        for met in played.met.values()
        if met.moves >= last and not set(met.finding.options) & set(played.relied_on) and (met.moves or not last)
    ]
    quoted: set[Any] = set()
    for found in shown:
        page.say()
        page.say(
            Text(" · ", " · ").join([words.KINDS[found.kind], story.headline(edition, found)]), indent=2, style="bold"
        )
        page.show([found.id], indent=2, style="dim")
        page.say(story.what_happens(Entry(found, played)), indent=2)
        show_voices(page, quotes, found, quoted)
    if passed := [id for id, met in played.met.items() if met.finding not in shown]:
        page.say()
        page.say(Text("Also met on the way:", "در میان راه هم پیش آمد:"), indent=2)
        page.show(passed, indent=4, style="dim")
