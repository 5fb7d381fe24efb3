"""The decisions that a witness needs in order to be replayed, and that its reader does not."""

from __future__ import annotations

import attrs

from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.decisions import Decision
from ruleslawyer.search.replay import Replay, replay
from ruleslawyer.search.results import Entry


def without_asides(arbiter: Arbiter, entry: Entry) -> Entry:
    """An aside is a decision that could go any way: the game would be told alike, and meet the same finding."""
    if entry.replay is None:
        return entry
    played = entry.replay
    asides = [each for each in played.relied_on if _is_an_aside(arbiter, played, entry.finding.id, each)]

    def told(decisions: tuple[Decision, ...]) -> tuple[Decision, ...]:
        return tuple(each for each in decisions if each not in asides)

    steps = tuple(attrs.evolve(step, decisions=told(step.decisions)) for step in played.steps)
    shown = attrs.evolve(played, steps=steps, relied_on=told(played.relied_on))
    return attrs.evolve(entry, replay=shown, asides=len(asides))


def _is_an_aside(arbiter: Arbiter, played: Replay, id: str, decision: Decision) -> bool:
    record = played.record
    behind = [met.finding for met in played.met.values() if decision in met.finding.options]
    if not behind or played.met[id].finding in behind:
        return False
    for option in {each for found in behind for each in found.options} - {decision}:
        decisions = tuple(option if each == decision else each for each in record.decisions)
        other = replay(arbiter, attrs.evolve(record, decisions=decisions))
        if id not in other.met or _as_told(other, id) != _as_told(played, id):
            return False
    return True


def _as_told(played: Replay, id: str) -> list[object]:
    skeleton, found = played.record.game.skeleton, played.met[id].finding
    told: list[object] = [found.situation, found.clauses, found.since]
    for step in played.steps:
        if step.move is not None:
            told.append(skeleton.tell(step.before, step.move))
            told.append("" if step.after is None else skeleton.aftermath(step.before, step.move, step.after))
    return told
