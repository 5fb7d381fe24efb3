"""The findings that a game's stored witnesses still meet: quicker than a search, and never stale."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from ruleslawyer.errors import Refusal
from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.baseline import Known, read_baseline
from ruleslawyer.model.edition import Edition, edition_names, edition_of
from ruleslawyer.model.findings import Finding, Kind, finding
from ruleslawyer.model.game import AS_WRITTEN, Game
from ruleslawyer.model.records import record_from_json
from ruleslawyer.model.workspace import Workspace
from ruleslawyer.search.examples import play_example
from ruleslawyer.search.replay import replay


@attrs.frozen
class Witnessed:
    findings: tuple[tuple[Edition, Finding], ...]
    """Each once, with the first edition that has it."""
    vanished: tuple[str, ...]
    """The IDs in the baseline that their witnesses no longer meet."""
    has_baseline: bool


def witnessed(workspace: Workspace, game: Game) -> Witnessed:
    """Worked examples are played too, since they need no search."""
    path = workspace.baseline_path(game)
    baseline = read_baseline(path)
    findings: dict[str, tuple[Edition, Finding]] = {}
    vanished: list[str] = []
    for name in edition_names(game):
        known = baseline.get(name, ())
        edition = edition_of(game, name)
        met = _met(Arbiter(edition), known) if known or name == AS_WRITTEN else {}
        findings = {id: (edition, found) for id, found in met.items()} | findings
        vanished += [each.id for each in known if each.id not in met]
    return Witnessed(tuple(findings[id] for id in sorted(findings)), tuple(vanished), path.exists())


def _met(arbiter: Arbiter, known: Iterable[Known]) -> dict[str, Finding]:
    failures = (play_example(arbiter, example) for example in arbiter.edition.examples)
    found = [*(_still_met(arbiter, each) for each in known), *(failure[0] for failure in failures if failure)]
    return {each.id: each for each in found if each}


def _still_met(arbiter: Arbiter, known: Known) -> Finding | None:
    game = arbiter.edition.game
    if known.witness is None:
        # Only a search can bring a dead clause to life, so it stands for as long as it has a predicate.
        dead = (
            finding(game.name, Kind.DEAD, each.clause, [each.clause], question=each.question)
            for each in arbiter.edition.predicates
        )
        return next((each for each in dead if each.id == known.id), None)
    try:
        record = record_from_json(known.witness, {game.name: game})
    except Refusal:
        return None
    meeting = replay(arbiter, record).met.get(known.id)
    return meeting.finding if meeting else None
