"""What comes of a witness under each way of deciding its finding."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.decisions import Answer, Decision, GiveWay, ReadAs, spelt
from ruleslawyer.model.findings import Finding
from ruleslawyer.model.question import answer_in_words, answers_to
from ruleslawyer.report import story
from ruleslawyer.report.html.frames import scene_at, unbracketed
from ruleslawyer.report.html.partings import parted_games
from ruleslawyer.report.html.scenes import Scene, scene_of
from ruleslawyer.search.replay import Outcome, Replay
from ruleslawyer.search.results import Entry
from ruleslawyer.text import SPACE, Text, as_text

# More pictures than this do not stand side by side, and more disputed moves than this are counted, not told.
_MOST_ENDINGS = 4
_MOST_CHOICES = 2


@attrs.frozen
class Ending:
    title: Text
    scene: Scene | None
    words: tuple[Text, ...]
    decisions: tuple[Text, ...]
    """The further ones that it took to finish the move."""


@attrs.frozen
class Fork:
    onward: tuple[Text, ...]
    """The moves after the witness that it takes for the endings to part."""
    endings: tuple[Ending, ...]


def fork_of(arbiter: Arbiter, entry: Entry, last: Scene | None) -> Fork | None:
    """None where there is nothing to decide, or the ways of deciding were not seen to part."""
    found, witness = entry.finding, entry.witness
    if witness is None or entry.at_set_up or len(found.options) < 2:
        return None
    options = sorted(found.options, key=lambda option: _column(found, option))[:_MOST_ENDINGS]
    undecided = attrs.evolve(witness, decisions=tuple(each for each in witness.decisions if each not in found.options))
    if not (games := parted_games(arbiter, undecided, options)):
        return None
    tell, onward = witness.game.skeleton.tell, games[0].steps[len(witness.moves) + 1 :]
    endings = []
    for option, played in zip(options, games, strict=True):
        allowed, refused = _disputed_moves(found, played, games)
        further = [each for each in played.relied_on if each not in (option, *witness.decisions)]
        endings.append(
            Ending(
                _title(found, option, played),
                _scene(arbiter, played, allowed, last),
                (*_aftermath(played), *_choices(played, allowed, refused)),
                tuple(unbracketed(story.decision_in_words(played, each)) for each in further),
            )
        )
    return Fork(tuple(as_text(tell(step.before, step.move)) for step in onward if step.move), tuple(endings))


def _disputed_moves(found: Finding, played: Replay, games: Sequence[Replay]) -> tuple[list[str], list[str]]:
    """The next moves that only this game allows, and those that only another does from the same position."""
    legal = [each for each in games if each.outcome is Outcome.LEGAL]
    peers = [each for each in legal if each.position == played.position]
    # A game that ends on any question but its end has run out of moves.
    if found.question is not played.record.game.skeleton.ending:
        peers += [each for each in legal if each.position.over]
    allowed = [move for move in played.legal_moves if any(move not in each.legal_moves for each in peers)]
    return allowed, [move for each in peers for move in each.legal_moves if move not in played.legal_moves]


def _column(found: Finding, option: Decision) -> int:
    """So that an ending stands under the sentence that it follows."""
    losers = option.losers if isinstance(option, GiveWay) else ()
    return next((n for n, stance in enumerate(found.stances) if stance.clause not in losers), len(found.stances))


def _title(found: Finding, option: Decision, played: Replay) -> Text:
    if isinstance(option, ReadAs):
        return Text("On reading {n}", "با خوانش {n}").format(n=found.options.index(option) + 1)
    if isinstance(option, Answer) and found.question:
        answer = next(each for each in answers_to(found.question, found.situation) if spelt(each) == option.answer)
        return Text("Suppose: {answer}.", "فرض کنیم: {answer}.").format(answer=answer_in_words(found.question, answer))
    return unbracketed(story.decision_in_words(played, option))


def _scene(arbiter: Arbiter, played: Replay, allowed: Sequence[str], last: Scene | None) -> Scene | None:
    if not allowed:
        return scene_at(arbiter, played, len(played.steps) - 1, last)
    tried = played.record.game.skeleton.preview(played.position, allowed[0])
    return scene_of(arbiter, played.record.decisions, tried, last, midway=True)


def _aftermath(played: Replay) -> Iterator[Text]:
    step, position = played.steps[-1], played.position
    if played.outcome is Outcome.ILLEGAL:
        yield Text("Move {n} is illegal.", "حرکت {n} غیرمجاز است.").format(n=played.stopped_at)
    if step.after is None:
        return
    if step.move is not None:
        yield as_text(played.record.game.skeleton.aftermath(step.before, step.move, step.after))
    if position.over:
        yield Text("The game is over. {result}", "بازی تمام است. {result}").format(
            result=story.result_in_words(position)
        )
    elif played.legal_moves or played.open_moves:
        yield Text("Seat {seat} is to move.", "نوبت بازیکن {seat} است.").format(seat=position.seat)
    else:
        yield Text("Seat {seat} has no legal move.", "بازیکن {seat} حرکت مجازی ندارد.").format(seat=position.seat)


def _choices(played: Replay, allowed: Sequence[str], refused: Sequence[str]) -> Iterator[Text]:
    """The next moves on which the endings differ."""
    open_ = [move for move in refused if move in played.open_moves]
    for heading, moves in (
        (Text("Allowed: {moves}", "مجاز: {moves}"), allowed),
        (Text("Not allowed: {moves}", "غیرمجاز: {moves}"), [move for move in refused if move not in open_]),
        (Text("Still in dispute: {moves}", "همچنان محل اختلاف: {moves}"), open_),
    ):
        told = [as_text(played.record.game.skeleton.tell(played.position, move)) for move in dict.fromkeys(moves)]
        if len(told) > _MOST_CHOICES:
            told[_MOST_CHOICES:] = [Text("And {n} more.", "و {n} حرکت دیگر.").format(n=len(told) - _MOST_CHOICES)]
        if told:
            yield heading.format(moves=SPACE.join(told))
