"""Findings with all that the page shows of them, under their root causes."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.clause import in_order
from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import Finding, Kind
from ruleslawyer.model.records import Record, record_to_json
from ruleslawyer.report import story
from ruleslawyer.report.html.endings import Ending, endings_of
from ruleslawyer.report.html.frames import Move, moves_of, scene_at, scenes_of
from ruleslawyer.report.html.scenes import Scene
from ruleslawyer.search.mending import Erratum
from ruleslawyer.search.replay import Replay
from ruleslawyer.search.results import Entry, RootCause
from ruleslawyer.text import Lang, Text


class Swing(NamedTuple):
    """A whole game under one reading."""

    reading: int
    result: Text
    moves: list[Move]
    first: Scene | None
    last: Scene | None
    record: str


@attrs.frozen
class Case:
    entry: Entry
    number: int
    """Of its root cause."""
    headline: Text
    gist: Text
    moves: Sequence[Move] = ()
    scenes: Mapping[int, Scene | None] = attrs.Factory(dict)
    endings: Sequence[Ending] = ()
    swings: Sequence[Swing] = ()
    is_retold: bool = False
    """An earlier finding of its root cause has the same witness."""

    @property
    def finding(self) -> Finding:
        return self.entry.finding

    @property
    def record(self) -> str:
        return _in_json(self.entry.witness) if self.entry.witness else ""

    @property
    def drawn(self) -> list[Scene]:
        """The scenes that its key has to explain."""
        outcomes = [*(ending.scene for ending in self.endings), *(s for w in self.swings for s in (w.first, w.last))]
        return [scene for scene in (*self.scenes.values(), *outcomes) if scene]


@attrs.frozen
class Cause:
    erratum: Erratum
    number: int
    """As in the terminal."""
    cases: tuple[Case, ...]

    @property
    def root(self) -> RootCause:
        return self.erratum.cause

    @property
    def kinds(self) -> list[Kind]:
        return list(dict.fromkeys(case.finding.kind for case in self.cases))

    @property
    def clauses(self) -> tuple[str, ...]:
        return in_order(clause for case in self.cases for clause in case.finding.clauses)


def causes_of(edition: Edition, errata: Sequence[Erratum]) -> list[Cause]:
    arbiter, causes = Arbiter(edition), []
    for number, erratum in enumerate(errata, 1):
        entries = erratum.cause.entries
        cases = tuple(_case(arbiter, entry, number, entries[:n]) for n, entry in enumerate(entries))
        causes.append(Cause(erratum, number, cases))
    return causes


def _case(arbiter: Arbiter, entry: Entry, number: int, earlier: Sequence[Entry]) -> Case:
    headline, summary = story.headline(arbiter.edition, entry.finding), story.summary(arbiter.edition, entry)
    gist = Text(*(summary.say(lang).removeprefix(headline.say(lang)).strip() for lang in Lang))
    if entry.replay is None:
        return Case(entry, number, headline, gist)
    scenes = scenes_of(arbiter, entry.replay)
    swings = sorted((_swing(arbiter, entry.finding, each) for each in entry.swing or ()), key=lambda each: each.reading)
    is_retold = any(each.witness == entry.witness for each in earlier)
    endings = endings_of(arbiter, entry, scenes[max(scenes)])
    return Case(entry, number, headline, gist, moves_of(entry.replay), scenes, endings, swings, is_retold)


def _swing(arbiter: Arbiter, found: Finding, played: Replay) -> Swing:
    reading = next(n for n, option in enumerate(found.options, 1) if option in played.record.decisions)
    first, last = (scene_at(arbiter, played, number) for number in (0, len(played.steps) - 1))
    return Swing(
        reading, story.result_in_words(played.position), moves_of(played), first, last, _in_json(played.record)
    )


def _in_json(record: Record) -> str:
    return json.dumps(record_to_json(record), separators=(",", ":"))
