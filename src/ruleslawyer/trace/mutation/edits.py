"""Every way to change one function by one slip, each with the words that name it."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator

import attrs

from ruleslawyer.model.clause import Predicate, Voice
from ruleslawyer.trace.mutation.functions import Source
from ruleslawyer.trace.mutation.operators import alternatives, negated, off_by_one

# A change in a message or a type is no change in a rule.
_UNTOUCHED = (ast.Raise, ast.Assert, ast.arguments)

_Path = tuple[ast.AST, ...]
"""From a function's body down to one node."""


@attrs.frozen
class Edit:
    line: int
    change: str
    body: list[ast.stmt]


def constant_answers(voice: Voice) -> dict[str, bool | None]:
    """What a predicate that ignores its situation could return."""
    if voice is Voice.PROPOSES:
        return {"always silent": None}
    if voice is Voice.CONSTRAINS:
        return {"always true (silent)": True, "always false": False}
    return {"always true": True, "always false (silent)": False}


def edits(source: Source, predicate: Predicate | None) -> list[Edit]:
    """No two give the same code, and none the original. `predicate` is None for a function that one calls."""
    root = ast.Module(list(source.body), [])
    found = [
        Edit(source.line, change, [ast.Return(ast.Constant(value))])
        for change, value in (constant_answers(predicate.voice) if predicate else {}).items()
    ]
    for path in _paths((root,)):
        *_, parent, node = path
        found += [_edit(path, new) for new in (*alternatives(node, parent, source), *_results(path, predicate))]
    distinct = {ast.unparse(root): Edit(source.line, "", [])}
    for edit in found:
        distinct.setdefault(ast.unparse(ast.Module(edit.body, [])), edit)
    return list(distinct.values())[1:]


def _paths(above: _Path) -> Iterator[_Path]:
    for node in ast.iter_child_nodes(above[-1]):
        is_a_type = any(node is getattr(above[-1], field, None) for field in ("annotation", "returns"))
        if not is_a_type and not isinstance(node, _UNTOUCHED):
            yield (*above, node)
            yield from _paths((*above, node))


def _results(path: _Path, predicate: Predicate | None) -> list[ast.expr]:
    """A truth returned the wrong way round, or a proposed number that is out by one."""
    *above, node = path
    if not isinstance(above[-1], ast.Return) or not isinstance(node, ast.expr) or isinstance(node, ast.Constant):
        return []
    if predicate is None or any(isinstance(each, ast.FunctionDef) for each in above):
        return []
    if predicate.voice is not Voice.PROPOSES:
        return [] if isinstance(node, ast.Compare) and len(node.ops) == 1 else [negated(node)]
    is_a_number = any(type(trial) in (int, float) for trial in predicate.question.trials)
    return off_by_one(node) if is_a_number and not isinstance(node, ast.IfExp) else []


def _edit(path: _Path, new: ast.AST) -> Edit:
    changed = [new]
    for parent, child in zip(path[-2::-1], path[::-1], strict=False):
        changed.insert(0, _replaced(parent, child, changed[0]))
    # A bare `5 → 6` would not say which 5.
    is_a_leaf = isinstance(path[-1], ast.Constant | ast.Name | ast.Attribute)
    shown = -2 if is_a_leaf and isinstance(path[-2], ast.expr) else -1
    change = f"{ast.unparse(path[shown])} → {ast.unparse(changed[shown])}"
    return Edit(vars(path[-1])["lineno"], change, vars(changed[0])["body"])


def _replaced(parent: ast.AST, child: ast.AST, new: ast.AST) -> ast.AST:
    changed = copy.copy(parent)
    for field, value in ast.iter_fields(parent):
        if value is child:
            setattr(changed, field, new)
        elif isinstance(value, list):
            setattr(changed, field, [new if each is child else each for each in value])
    return changed
