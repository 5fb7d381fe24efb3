"""A difference between a record and the rules, in both languages."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ruleslawyer.model.question import answer_in_words, situation_in_words
from ruleslawyer.search.refereeing.differences import Difference
from ruleslawyer.search.refereeing.expectations import INVALID
from ruleslawyer.search.refereeing.supposing import Slip
from ruleslawyer.search.replay import Outcome, Replay
from ruleslawyer.text import COMMA, SPACE, Text

# A board's worth of moves would bury the sentence that they stand in.
_MOST_LISTED = 8
_VERDICTS = {
    Outcome.LEGAL: Text("legal", "مجاز"),
    Outcome.ILLEGAL: Text("illegal", "غیرمجاز"),
    Outcome.UNDECIDED: Text("undecided", "بلاتکلیف"),
    INVALID: Text("invalid", "نامعتبر"),
}
_FIELDS = {
    "scores": Text("the scores", "امتیازها"),
    "winners": Text("the winners", "برنده‌ها"),
    "clauses": Text("the clauses against the move", "بندهای مخالف حرکت"),
    "findings": Text("the findings", "یافته‌ها"),
}


def headline(played: Replay, found: Difference) -> Text:
    if found.is_on_a_move:
        return _on_a_move(played, found)
    when = (
        Text("After move {n}", "پس از حرکت {n}").format(n=found.move) if found.move else Text("At the start", "در آغاز")
    )
    return Text("{when}, {what}", "{when}، {what}").format(when=when, what=_on_the_position(found))


def _on_a_move(played: Replay, found: Difference) -> Text:
    expected, moves = found.expected, played.record.moves
    if expected.verdict == INVALID:
        return Text(
            "The record is well formed, and is expected to be invalid.",
            "بازی درست نوشته شده، ولی انتظار نامعتبر بودنش را دارد.",
        )
    is_the_stop = found.move == len(played.steps) - 1
    ours = played.outcome if is_the_stop else Outcome.LEGAL
    theirs = expected.verdict if expected.move in (None, found.move) else Outcome.LEGAL
    if ours == theirs:
        return Text(
            "The record expects to stop at move {n}, which it does not have.",
            "بازی حرکتِ {n} را ندارد، ولی انتظار دارد سر آن بایستد.",
        ).format(n=expected.move)
    has_a_move = found.move and (played.stopped_at or ours is Outcome.LEGAL)
    what = (
        Text("Move {n}, {move},", "حرکت {n} ({move})").format(n=found.move, move=moves[found.move - 1])
        if has_a_move
        else Text("The game", "بازی")
    )
    late = (
        Text(", since the game was over", "، چون بازی تمام شده بود")
        if ours is Outcome.ILLEGAL and played.position.over
        else ""
    )
    return Text(
        "{what} is {ours} by the rules{late}. The record expects it to be {theirs}.",
        "{what} طبق قواعد {ours} است{late}. انتظار: {theirs}.",
    ).format(what=what, ours=_VERDICTS[ours], theirs=_VERDICTS[theirs], late=late)


def _on_the_position(found: Difference) -> Text:
    expected, actual = (getattr(each, found.field) for each in (found.expected, found.actual))
    if found.field == "over" and actual:
        return Text(
            "the game is over by the rules. The record expects it to go on.",
            "بازی طبق قواعد تمام است. انتظار: ادامه دارد.",
        )
    if found.field == "over":
        return Text(
            "the game goes on by the rules. The record expects it to be over.",
            "بازی طبق قواعد ادامه دارد. انتظار: تمام است.",
        )
    if found.field == "legal_moves":
        return SPACE.join([Text("the legal moves differ.", "حرکت‌های مجاز فرق دارند."), *_moves_apart(expected, actual)])
    return Text(
        "{field} are {actual} by the rules. The record expects {expected}.",
        "{field} طبق قواعد: {actual}. انتظار: {expected}.",
    ).format(field=_FIELDS[found.field], actual=_listed(actual), expected=_listed(expected))


def _moves_apart(expected: Iterable[str], actual: Iterable[str]) -> Iterator[Text]:
    for what, moves in (
        (Text("Legal, but not expected: {moves}.", "مجاز، ولی بیرون از انتظار: {moves}."), set(actual) - set(expected)),
        (Text("Expected, but not legal: {moves}.", "در انتظار، ولی غیرمجاز: {moves}."), set(expected) - set(actual)),
    ):
        if moves:
            yield what.format(moves=_listed(sorted(moves)))


def _listed(values: Iterable[object]) -> Text:
    listed = list(values)
    if len(listed) > _MOST_LISTED:
        listed[_MOST_LISTED:] = [Text("{n} more", "{n} تای دیگر").format(n=len(listed) - _MOST_LISTED)]
    return COMMA.join(listed) if listed else Text("none", "هیچ")


def open_point_in_words(played: Replay) -> Text:
    assert played.open_point is not None
    return Text(
        "The edition {edition} leaves this open: {question} To be held against rulings, a record names its edition.",
        "ویرایش {edition} این را باز می‌گذارد: {question} برای سنجش با حکم‌ها، ویرایش را در بازی بنویسید.",
    ).format(edition=played.record.edition, question=played.open_point.question.text)


def slip_in_words(slip: Slip, *, is_first: bool) -> Text:
    question = slip.verdict.question
    lead = (
        Text("One wrong answer would explain it", "یک پاسخ نادرست آن را توضیح می‌دهد")
        if is_first
        else Text("So would this one", "این یکی هم")
    )
    return Text(
        "{lead}. {asked} The rules say: {right}. The record goes as if: {wrong}.",
        "{lead}. {asked} قواعد می‌گویند: {right}. بازی چنان پیش می‌رود که انگار: {wrong}.",
    ).format(
        lead=lead,
        asked=SPACE.join(
            each for each in (situation_in_words(question, slip.verdict.situation), question.text) if each.en or each.fa
        ),
        right=answer_in_words(question, slip.verdict.answer),
        wrong=answer_in_words(question, slip.answer),
    )
