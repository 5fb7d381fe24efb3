"""Games to test an engine on, and how much of the book they exercise."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import attrs

from ruleslawyer.model.clause import in_order
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.records import record_to_json
from ruleslawyer.report import words
from ruleslawyer.search.refereeing.expectations import expectation_json
from ruleslawyer.search.refereeing.sampling import Sample
from ruleslawyer.search.replay import Replay
from ruleslawyer.text import COMMA, Text


@attrs.frozen
class Coverage:
    games: int
    exercised: tuple[str, ...]
    left_out: tuple[str, ...]
    """Those that more games would exercise."""
    never_applied: tuple[str, ...]
    """Those with a predicate that had no say in any game that was tried."""
    enough: int
    """The count of games that leaves none out."""


def coverage(edition: Edition, cover: Sequence[Sample], games: int, exercised: Iterable[str]) -> Coverage:
    first: dict[str, int] = {}
    for number, sample in enumerate(cover, 1):
        first = dict.fromkeys(sample.clauses, number) | first
    done, declared = set(exercised), {id for each in edition.predicates for id in each.speaks_for}
    left_out, idle = in_order(set(first) - done), in_order(declared - done - set(first))
    return Coverage(games, in_order(done), left_out, idle, max(first.values(), default=1))


def game_json(sample: Sample, played: Replay) -> dict[str, Any]:
    return record_to_json(sample.record) | {"expect": expectation_json(played), "exercises": sample.clauses}


def coverage_in_words(edition: Edition, covered: Coverage) -> Iterator[Text]:
    if not edition.predicates:
        yield words.NOTHING_YET
        return
    yield Text(
        "{title}: {games}, exercising {n} of the {total} clauses that were seen to apply.",
        "{title}: {games}، که {n} بند از {total} بندِ به‌کارآمده را می‌آزماید.",
    ).format(
        title=words.edition_title(edition),
        games=words.plural(covered.games, Text("{n} game", "{n} بازی"), "{n} games"),
        n=len(covered.exercised),
        total=len(covered.exercised) + len(covered.left_out),
    )
    if covered.left_out:
        yield Text("With --count {enough}, also: {ids}", "با {enough} بازی این‌ها هم آزموده می‌شوند: {ids}").format(
            enough=covered.enough, ids=COMMA.join(covered.left_out)
        )
    if covered.never_applied:
        yield Text(
            "Overruled, or their case never came up: {ids}", "حکمی بر آن‌ها مقدم است، یا موردشان پیش نیامد: {ids}"
        ).format(ids=COMMA.join(covered.never_applied))
