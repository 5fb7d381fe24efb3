"""A game and its finding in words, for every form of report to lay out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import attrs

from ruleslawyer.model.clause import in_order
from ruleslawyer.model.decisions import Answer, Decision, GiveWay, ReadAs, spelt
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import NO_GAME, STANDSTILL, Finding, Kind, Stance
from ruleslawyer.model.question import Question, answer_in_words, answers_to, situation_in_words
from ruleslawyer.model.skeleton import Skeleton
from ruleslawyer.report.words import AND, OR, SCALES, all_of, plural
from ruleslawyer.search.replay import Replay
from ruleslawyer.search.results import Entry
from ruleslawyer.text import COMMA, SPACE, Text, as_text

# More possible answers than this are counted, not listed.
_MOST_LISTED = 6


class Beat(NamedTuple):
    """One line of a game's story."""

    move: int | None
    """None for a decision."""
    words: Text


class Say(NamedTuple):
    """What one sentence, or one reading of it, makes of the last position."""

    clause: str
    says: Text
    reading: Text | None = None


def beats(played: Replay) -> Iterator[Beat]:
    """The moves, each followed by the decisions that it called for."""
    skeleton = played.record.game.skeleton
    told: set[Decision] = set()
    for number, step in enumerate(played.steps):
        if step.move is not None:
            words = [as_text(skeleton.tell(step.before, step.move))]
            words += [as_text(skeleton.aftermath(step.before, step.move, step.after))] if step.after is not None else []
            yield Beat(number, in_a_row(words))
        yield from (Beat(None, decision_in_words(played, each)) for each in step.decisions)
        told.update(step.decisions)
    yield from (Beat(None, decision_in_words(played, each)) for each in played.relied_on if each not in told)


def decision_in_words(played: Replay, decision: Decision) -> Text:
    match decision:
        case ReadAs(clause, point, name):
            reading = next(each for each in played.record.game._readings[clause, point] if each.name == name)
            return Text("(On one reading of {clause}: {how}.)", "(با این خوانش از {clause}: {how}.)").format(
                clause=clause, how=reading.text
            )
        case GiveWay(_, clash, losers):
            return Text("(Following {kept}, and not {lost}.)", "(به پیروی از {kept}، و نه {lost}.)").format(
                kept=AND.join(in_order(clash - losers)) if clash - losers else Text("the rest", "بقیه"),
                lost=OR.join(in_order(losers)),
            )
        case Answer(name, _, answer):
            gap = next(met for met, _, _ in played.met.values() if met.kind is Kind.GAP and met.subject == name)
            assert gap.question is not None
            known = {
                spelt(each): answer_in_words(gap.question, each) for each in answers_to(gap.question, gap.situation)
            }
            return Text("({question} Suppose: {answer}.)", "({question} فرض کنیم: {answer}.)").format(
                question=gap.question.text, answer=known.get(answer, answer)
            )


def headline(edition: Edition, found: Finding) -> Text:
    """The one question that the author has to answer."""
    if found.kind is Kind.INVARIANT:
        return next(each.text for each in edition.invariants if each.name == found.subject)
    if found.kind is Kind.DEAD:
        return Text("When does {clause} apply?", "بند {clause} کِی به کار می‌آید؟").format(clause=found.subject)
    if found.subject == NO_GAME:
        return Text("How does the game ever begin?", "بازی اصلاً چگونه آغاز می‌شود؟")
    if found.kind is Kind.STUCK:
        return Text("What does a seat do that has no move?", "بازیکنی که حرکتی ندارد چه کند؟")
    if found.subject == STANDSTILL:
        return Text(
            "What ends a game in which everybody passes?", "بازی‌ای که همه در آن از نوبت می‌گذرند چگونه تمام می‌شود؟"
        )
    if found.question is None:
        return Text("What keeps the game from going round for ever?", "چه چیزی نمی‌گذارد بازی تا ابد دور بزند؟")
    return found.question.text


def what_happens(entry: Entry) -> Text:
    """The state of things at the end of the witness."""
    found = entry.finding
    if found.kind is Kind.ENDLESS:
        return _the_loop(entry)
    if found.subject == NO_GAME:
        return Text("The game is over before anyone has moved.", "بازی پیش از نخستین حرکت تمام شده است.")
    if found.kind is Kind.STUCK and entry.replay:
        return Text(
            "Seat {seat} has to move, and no move is legal.", "بازیکن {seat} باید حرکت کند و هیچ حرکت مجازی ندارد."
        ).format(seat=entry.replay.position.seat)
    if found.kind in _ENDINGS:
        return in_a_row([_ENDINGS[found.kind], _never_reached(entry.replay)])
    only = Text(
        "The clash arises only on one reading of {clause}.", "این ناسازگاری فقط با یک خوانش از {clause} پیش می‌آید."
    )
    situation = situation_in_words(found.question, found.situation) if found.question else Text()
    return in_a_row([situation, *(only.format(clause=reading.clause) for reading in found.only_if)])


def _the_loop(entry: Entry) -> Text:
    since = Text("after move {n}", "پس از حرکت {n}") if entry.finding.since else Text("at the start", "در آغاز")
    ends, repeats = Text("cannot end", "نمی‌تواند تمام شود"), Text("can repeat for ever", "می‌تواند تا ابد تکرار شود")
    return Text(
        "The pieces stand as they did {since}, so the game {fate}.",
        "مهره‌ها همان‌جایند که {since} بودند، پس بازی {fate}.",
    ).format(since=since.format(n=entry.finding.since), fate=ends if entry.cannot_end else repeats)


def _never_reached(played: Replay | None) -> Text:
    left = ", ".join(played.record.moves[len(played.steps) - 1 :]) if played else ""
    return Text("It never gets as far as “{left}”.", "بازی به «{left}» نمی‌رسد.").format(left=left) if left else Text()


_ENDINGS = {
    Kind.INVARIANT: Text("This no longer holds.", "این دیگر برقرار نیست."),
    Kind.EXAMPLE: Text(
        "Played by the rules, the example does not go as the book tells it.",
        "مثال، اگر با قواعد بازی شود، آن‌طور که کتابچه می‌گوید پیش نمی‌رود.",
    ),
    Kind.DEAD: Text(
        "It never applied in a game with the pieces in the box: its question or its case did not come up. "
        "That is advice, not proof.",
        "در هیچ بازی‌ای با مهره‌های درون جعبه به کار نیامد. این یادآوری است، نه اثبات.",
    ),
}


def voices(found: Finding) -> list[Say]:
    """A voice for each stance, then a silent one for each other sentence that the author must look at."""
    spoken = [_voice(found.question, stance) for stance in found.stances if found.question]
    return spoken + [Say(clause, Text()) for clause in found.clauses if clause not in {each.clause for each in spoken}]


def silence(found: Finding) -> Text:
    """For a gap: that the book does not say, and what it might have."""
    if found.kind is not Kind.GAP or found.question is None:
        return Text()
    offered = {option.answer for option in found.options if isinstance(option, Answer)}
    answers = [each for each in answers_to(found.question, found.situation) if spelt(each) in offered]
    return Text("The book does not say. It could be: {answers}.", "کتابچه نمی‌گوید. ممکن است: {answers}.").format(
        answers=_answers(found.question, answers, Text("; or ", "؛ یا "))
    )


def provenance(entry: Entry) -> Text:
    """How long the witness is, and what it starts from."""
    if entry.replay is None:
        return Text()
    moves = plural(len(entry.replay.record.moves), Text("{n} move", "{n} حرکت"), "{n} moves")
    how = Text("shortest", "کوتاه‌ترین") if entry.shortest else Text("reduced", "کوتاه‌شده")
    latent = Text(
        "Latent: no game with the pieces in the box was seen to meet it.",
        "نهفته: در هیچ بازی‌ای با مهره‌های درون جعبه دیده نشد.",
    )
    asides = plural(
        entry.asides,
        Text(
            "It passes {n} other open point, which can go any way.", "سر راه {n} نکتهٔ بازِ دیگر هم هست که فرقی نمی‌کند."
        ),
        "It passes {n} other open points, each of which can go any way.",
    )
    source = (
        Text("{moves} ({how}) from {scale}.", "{moves} ({how}) از {scale}.")
        if entry.replay.record.moves
        else Text("Met before the first move, in {scale}.", "پیش از نخستین حرکت، در {scale} پیش می‌آید.")
    ).format(moves=moves, how=how, scale=SCALES[entry.replay.scale])
    return in_a_row([source, latent if entry.latent else Text(), asides if entry.asides else Text()])


def result_in_words(position: Any) -> Text:
    winners = position.winners
    who = (
        Text("Seat {seats} wins", "بازیکن {seats} می‌برد")
        if len(winners) == 1
        else Text("Seats {seats} win", "بازیکنان {seats} می‌برند")
    )
    return Text("{who}; the scores are {scores}.", "{who}؛ امتیازها: {scores}.").format(
        who=who.format(seats=all_of(winners)) if winners else Text("Nobody wins", "کسی نمی‌برد"),
        scores=COMMA.join(position.scores),
    )


def swing_in_words(entry: Entry) -> list[tuple[Text, Replay]]:
    """For an ambiguity that can change the winner: each reading's game, with how it ends."""
    told = []
    for played in entry.swing or ():
        reading = next(each for each in played.record.decisions if each in entry.finding.options)
        told.append((in_a_row([decision_in_words(played, reading), result_in_words(played.position)]), played))
    return told


def summary(edition: Edition, entry: Entry) -> Text:
    """The finding in one paragraph."""
    said = [voice_in_words(voice) for voice in voices(entry.finding) if voice.says.en]
    return in_a_row([headline(edition, entry.finding), what_happens(entry), *said, silence(entry.finding)])


def voice_in_words(voice: Say) -> Text:
    if voice.reading is None:
        return Text("Sentence {clause} says {says}.", "بند {clause} می‌گوید {says}.").format(**voice._asdict())
    on_a_reading = Text(
        "On one reading of {clause}, {says} ({reading}).", "با یک خوانش از {clause}، {says} ({reading})."
    )
    return on_a_reading.format(**voice._asdict())


def opening(played: Replay) -> Sequence[str | Text]:
    """The first position, drawn. A game that always starts the same way, and has no drawing, needs none."""
    skeleton = played.record.game.skeleton
    if type(skeleton).draw is Skeleton.draw and not attrs.fields(skeleton.setup_type):
        return ()
    first = played.steps[0].after
    first = skeleton.unplayed(played.record.setup) if first is None else first
    return () if first is None else skeleton.draw(first)


def _voice(question: Question[Any, Any], stance: Stance) -> Say:
    if stance.reading is None:
        return Say(stance.clause, _answers(question, stance.answers, OR))
    if not stance.answers:
        says = Text("it clashes with {others}", "با {others} ناسازگار است").format(
            others=AND.join(stance.against or [stance.clause])
        )
    elif len(stance.answers) > 1:
        says = Text("the book does not say", "کتابچه پاسخی ندارد")
    else:
        says = answer_in_words(question, stance.answers[0])
    return Say(stance.clause, says, stance.reading.text)


def _answers(question: Question[Any, Any], answers: Iterable[Any], between: Text) -> Text:
    words = [answer_in_words(question, answer) for answer in answers]
    if len(words) > _MOST_LISTED:
        words[_MOST_LISTED:] = [Text("{n} more", "{n} پاسخ دیگر").format(n=len(words) - _MOST_LISTED)]
    return between.join(words) if words else Text("no answer will do", "هیچ پاسخی پذیرفته نیست")


def in_a_row(parts: Iterable[Text]) -> Text:
    """Sentences one after another, without the empty ones."""
    return SPACE.join(part for part in parts if part.en or part.fa)
