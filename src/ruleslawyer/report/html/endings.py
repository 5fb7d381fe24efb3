"""What comes of a witness under each way of deciding its finding."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.decisions import Decision, GiveWay, ReadAs
from ruleslawyer.model.findings import Finding
from ruleslawyer.model.records import Record
from ruleslawyer.report import story
from ruleslawyer.report.html.frames import scene_at, unbracketed
from ruleslawyer.report.html.scenes import Scene, scene_of
from ruleslawyer.search.replay import Outcome, Replay, replay
from ruleslawyer.search.results import Entry
from ruleslawyer.text import Text, as_text

# More pictures than this do not stand side by side, and more moves than this are counted, not told.
_MOST_ENDINGS = 4
_MOST_MOVES_TOLD = 2
# One move seldom meets more open points than this, and a skeleton that asks without end must not hang the report.
_MOST_FURTHER_DECISIONS = 30


@attrs.frozen
class Ending:
    title: Text
    scene: Scene | None
    words: tuple[Text, ...]
    decisions: tuple[Text, ...]
    """The further ones that it took to finish the move."""


def endings_of(arbiter: Arbiter, entry: Entry, last: Scene | None) -> list[Ending]:
    """Empty where the ways of deciding do not part by the end of the witness."""
    if entry.witness is None or entry.at_set_up:
        return []
    options = sorted(entry.finding.options, key=lambda option: _column(entry.finding, option))[:_MOST_ENDINGS]
    games = [_finished(arbiter, entry.witness, entry.finding, option) for option in options]
    if len({(each.position, each.outcome, each.legal_moves, each.open_moves) for each in games}) < 2:
        return []
    endings = []
    for option, played in zip(options, games, strict=True):
        peers = [each for each in games if each.position == played.position and each.outcome is Outcome.LEGAL]
        allowed = [move for move in played.legal_moves if any(move not in each.legal_moves for each in peers)]
        refused = [move for each in peers for move in each.legal_moves if move not in played.legal_moves]
        further = [each for each in played.relied_on if each not in (option, *entry.witness.decisions)]
        endings.append(
            Ending(
                _title(entry.finding, option, played),
                _scene(arbiter, played, allowed, last),
                (*_aftermath(played), *_choices(played, allowed, refused)),
                tuple(unbracketed(story.decision_in_words(played, each)) for each in further),
            )
        )
    return endings


def _column(found: Finding, option: Decision) -> int:
    """So that an ending stands under the sentence that it follows."""
    losers = option.losers if isinstance(option, GiveWay) else ()
    return next((n for n, stance in enumerate(found.stances) if stance.clause not in losers), len(found.stances))


def _finished(arbiter: Arbiter, witness: Record, found: Finding, option: Decision) -> Replay:
    """The witness with that decision, and with the first option at each open point that then stands in its way."""
    decisions = [*(each for each in witness.decisions if each not in found.options), option]
    for _ in range(_MOST_FURTHER_DECISIONS):
        played = replay(arbiter, attrs.evolve(witness, decisions=tuple(decisions)))
        if played.open_point is None:
            break
        decisions.append(played.open_point.options[0])
    return played


def _title(found: Finding, option: Decision, played: Replay) -> Text:
    if isinstance(option, ReadAs):
        return Text("On reading {n}", "با خوانش {n}").format(n=found.options.index(option) + 1)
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
        if len(told) > _MOST_MOVES_TOLD:
            told[_MOST_MOVES_TOLD:] = [Text("And {n} more.", "و {n} حرکت دیگر.").format(n=len(told) - _MOST_MOVES_TOLD)]
        if told:
            yield heading.format(moves=Text(" ", " ").join(told))
