"""The loops of an explored game, and whether play can get out of them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

import attrs
import networkx as nx

from ruleslawyer.model.findings import CYCLE, STANDSTILL

Successors = list[tuple[int, ...]]
"""By node, in the order of discovery: where each move leads. A pass to node n is written ~n."""


@attrs.frozen
class Loop:
    subject: str
    nodes: tuple[int, ...]
    """The first stands again at the end."""
    passes: tuple[bool, ...]
    """Whether each step is a pass."""
    is_a_trap: bool
    """No move leads out of the loops that this one belongs to, so the game cannot end."""


def loops_in(successors: Successors) -> Iterator[Loop]:
    """At most one loop of passes alone, and one with another move. A trap is preferred, then an early one."""
    suspects = _not_ruled_out(successors)
    graph: nx.DiGraph[int] = nx.DiGraph()
    passing: nx.DiGraph[int] = nx.DiGraph()
    for node in suspects:
        graph.add_edges_from((node, _node(each)) for each in successors[node] if _node(each) in suspects)
        passing.add_edges_from((node, ~each) for each in successors[node] if each < 0 and ~each in suspects)
    trapped = {
        node for part in nx.strongly_connected_components(graph) if _is_closed(part, successors) for node in part
    }
    for subject, within in ((STANDSTILL, passing), (CYCLE, graph)):
        part_of = {node: n for n, part in enumerate(nx.strongly_connected_components(within)) for node in part}
        steps = [
            (node not in trapped, node, _node(each))
            for node in part_of
            for each in successors[node]
            if (each < 0) == (subject == STANDSTILL) and part_of.get(_node(each)) == part_of[node]
        ]
        if steps:
            is_open, first, second = min(steps)
            back = nx.shortest_path(within, second, first)
            passes = [subject == STANDSTILL or later not in successors[node] for node, later in pairwise(back)]
            yield Loop(subject, (first, *back), (subject == STANDSTILL, *passes), not is_open)


def _not_ruled_out(successors: Successors) -> set[int]:
    """Peels off the nodes that no loop leads to, which in most games is all of them.

    networkx needs several hundred bytes an edge, so it gets only what is left.
    """
    ways_in = [0] * len(successors)
    for following in successors:
        for each in following:
            ways_in[_node(each)] += 1
    free = [node for node, count in enumerate(ways_in) if not count]
    for node in free:
        for each in map(_node, successors[node]):
            ways_in[each] -= 1
            if not ways_in[each]:
                free.append(each)
    return {node for node, count in enumerate(ways_in) if count and successors[node]}


def _is_closed(part: set[int], successors: Successors) -> bool:
    return all(_node(each) in part for node in part for each in successors[node])


def _node(successor: int) -> int:
    return ~successor if successor < 0 else successor
