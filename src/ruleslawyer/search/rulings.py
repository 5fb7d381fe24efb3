"""Which ruling settles which finding, seen by withdrawing it."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from ruleslawyer.model.edition import Edition, edition_names, edition_of
from ruleslawyer.search.checking import Checked
from ruleslawyer.search.rechecking import Witnesses, arbiter_for, search_again, witnesses_of
from ruleslawyer.search.results import Entry
from ruleslawyer.search.workers import Workers
from ruleslawyer.text import Text

_FRESH_GAMES_FOR_RULINGS = 300


@attrs.frozen
class Ruling:
    edition: str
    id: str
    text: Text
    settles: tuple[str, ...]
    """The findings that come back when it is withdrawn."""
    helps_settle: tuple[str, ...] = ()
    """Those that no one ruling's withdrawal brought back, and whose witness this one stands in the way of."""


def rulings_needed(checked: Checked, workers: Workers) -> Iterator[Ruling]:
    """Each ruling of the game's other editions, with the findings that come back when it alone is withdrawn."""
    game, ids = checked.edition.game, {entry.finding.id for entry in checked.entries}
    arguments = (witnesses_of(checked.entries), sorted(ids), checked.plan.seed)
    for name in edition_names(game):
        whole = edition_of(game, name)
        if whole.rulings and not checked.edition.rulings:
            tasks = [(without, *arguments) for without in ((), *((id,) for id in whole.rulings))]
            unsettled, *returned = workers.map(_met_without, whole, tasks)
            rest = ids.difference(unsettled, *returned)
            joint = {each.finding.id: _in_the_way(whole, each) for each in checked.entries if each.finding.id in rest}
            for (id, text), met in zip(whole.rulings.items(), returned, strict=True):
                helps = sorted(found for found, rulings in joint.items() if id in rulings)
                yield Ruling(name, id, text, tuple(sorted((met - unsettled) & ids)), tuple(helps))


def _in_the_way(whole: Edition, entry: Entry) -> set[str]:
    """The fewest rulings that must be withdrawn together for a witness to meet its finding again."""

    def is_met(without: set[str]) -> bool:
        arbiter = arbiter_for(edition_of(whole.game, whole.name, without=without), [entry.finding.id])
        return entry.finding.id in search_again(arbiter, witnesses_of([entry]), (), 0, 0)[0]

    withdrawn = set(whole.rulings) if is_met(set(whole.rulings)) else set()
    for ruling in whole.rulings:
        if ruling in withdrawn and is_met(withdrawn - {ruling}):
            withdrawn.remove(ruling)
    return withdrawn


def _met_without(edition: Edition, without: tuple[str], witnesses: Witnesses, ids: list[str], seed: int) -> set[str]:
    arbiter = arbiter_for(edition_of(edition.game, edition.name, without=without), ids)
    return set(search_again(arbiter, witnesses, witnesses, _FRESH_GAMES_FOR_RULINGS, seed)[0])
