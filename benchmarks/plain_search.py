"""The yardstick for `prove`: breadth first over the tests' plain referees, with a deep copy for each move.

It checks no clause and no invariant. Its argument is a record's file.
"""

from __future__ import annotations

import json
import runpy
import sys
import time
from collections import deque
from collections.abc import Hashable
from copy import deepcopy
from pathlib import Path
from typing import Any

_REFEREES = Path(__file__).resolve().parents[1] / "tests" / "properties"


def measure(game: str, setup: dict[str, Any]) -> dict[str, Any]:
    first = runpy.run_path(str(_REFEREES / f"{game}_referee.py"))[f"{game.title()}Referee"](setup)
    key = _loot_key if game == "loot" else _desert_key
    started = time.perf_counter()
    pending, seen, outcomes = deque([first]), {key(first)}, set()
    while pending:
        if (position := pending.popleft()).over:
            outcomes.add(tuple(position.scores))
        for move in position.legal_moves():
            after = deepcopy(position)
            after.play(move)
            if (reached := key(after)) not in seen:
                seen.add(reached)
                pending.append(after)
    return {"states": len(seen), "outcomes": sorted(outcomes), "seconds": time.perf_counter() - started}


def _loot_key(table: Any) -> Hashable:
    made = table.moves_made
    ships = [(ship.treasure, ship.launcher, made - ship.last_card_at, *ship.pirates) for ship in table.afloat.values()]
    hands = [tuple(sorted(hand)) for hand in table.hands]
    return table.seat, len(table.deck), table.last_move and table.last_move - made, *table.scores, *hands, *ships


def _desert_key(board: Any) -> Hashable:
    pieces = map(frozenset, [*board.camels, *board.leaders])
    return board.seat, len(board.deck), *board.sites.values(), *board.claimed, *pieces


if __name__ == "__main__":
    record = json.loads(Path(sys.argv[1]).read_text())
    print(json.dumps(measure(record["game"], record["setup"])))
