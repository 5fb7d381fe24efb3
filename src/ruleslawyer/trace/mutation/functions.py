"""A live function with its syntax tree, and the compiling of a changed tree back into it."""

from __future__ import annotations

import ast
import inspect
import linecache
import warnings
from collections.abc import Iterator
from functools import cache, partial
from types import CodeType, FunctionType
from typing import Any

import attrs

_Definition = ast.FunctionDef | ast.Lambda


@attrs.frozen(eq=False)
class Source:
    function: FunctionType
    arguments: ast.arguments
    body: tuple[ast.stmt, ...]
    """Without the docstring. A lambda's is one `return`."""
    line: int
    names: dict[str, Any]
    """What the names that the body reads, and never sets, stand for."""

    def value_of(self, node: ast.AST) -> object:
        """What a name such as `LIMIT` or `q.Place.OWNER` stands for, or None if only a call could tell."""
        if isinstance(node, ast.Name):
            return self.names.get(node.id)
        if isinstance(node, ast.Attribute) and (owner := self.value_of(node.value)) is not None:
            return getattr(owner, node.attr, None)
        return None

    def compiled(self, body: list[ast.stmt]) -> CodeType | None:
        """Code that the function can take in place of its own, or None if the body is no longer Python."""
        old = self.function.__code__
        free = ", ".join(old.co_freevars)
        # New code must have the old one's free variables, even those that the change has dropped.
        module = ast.parse(f"def outer({free}):\n def inner(): {f'nonlocal {free}' if free else 'pass'}")
        inner = [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)][-1]
        # No name in the body can mean this one.
        inner.name, inner.args = "<mutant>", self.arguments
        inner.body += body
        try:
            with warnings.catch_warnings(action="ignore"):
                code = compile(ast.fix_missing_locations(module), old.co_filename, "exec", dont_inherit=True)
        except SyntaxError:
            return None
        return _last_inside(_last_inside(code)).replace(co_name=old.co_name)


def source_of(function: Any) -> Source | None:
    """None for what has no Python source, such as a built-in."""
    plain = _plain(function)
    definition = _definition(plain.__code__) if plain else None
    if plain is None or definition is None:
        return None
    if isinstance(definition, ast.Lambda):
        body: list[ast.stmt] = [ast.copy_location(ast.Return(definition.body), definition.body)]
    else:
        body = definition.body[0 if ast.get_docstring(definition) is None else 1 :]
    return Source(plain, definition.args, tuple(body), definition.lineno, _names(plain, definition))


def with_those_it_calls(source: Source) -> list[Source]:
    """The function, then those of its own module that it names, however indirectly."""
    found = [source]
    seen: set[object] = {source.function}
    for caller in found:
        for node in (node for statement in caller.body for node in ast.walk(statement)):
            called = _plain(caller.value_of(node))
            if called is None or called.__code__.co_filename != source.function.__code__.co_filename:
                continue
            if called not in seen and (new := source_of(called)):
                seen.add(called)
                found.append(new)
    return found


def _plain(function: Any) -> FunctionType | None:
    """The function beneath any decorator, partial application or binding."""
    while callable(function):
        function = inspect.unwrap(function)
        if isinstance(function, partial):
            function = function.func
        elif inspect.ismethod(function):
            function = function.__func__
        else:
            break
    return function if isinstance(function, FunctionType) else None


def _definition(code: CodeType) -> _Definition | None:
    candidates = [
        node
        for node in _definitions(code.co_filename)
        if getattr(node, "name", "<lambda>") == code.co_name
        and min(each.lineno for each in (node, *getattr(node, "decorator_list", ()))) == code.co_firstlineno
    ]
    # Several lambdas may share a line. The last one that holds all the code's instructions is the innermost.
    holding = [node for node in candidates if all(_holds(node, *place) for place in _places(code))]
    return (holding or candidates)[-1] if candidates else None


@cache
def _definitions(file: str) -> list[_Definition]:
    tree = ast.parse("".join(linecache.getlines(file)))
    return [node for node in ast.walk(tree) if isinstance(node, _Definition)]


def _places(code: CodeType) -> Iterator[tuple[int, int]]:
    return ((line, column) for line, _, column, end in code.co_positions() if line and column and end)


def _holds(node: _Definition, line: int, column: int) -> bool:
    return (node.lineno, node.col_offset) <= (line, column) < (node.end_lineno or 0, node.end_col_offset or 0)


def _names(function: FunctionType, definition: _Definition) -> dict[str, Any]:
    nodes = list(ast.walk(definition))
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    outer = function.__globals__ | {name: cell.cell_contents for name, cell in cells}
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    defaults = {
        name: parameter.default
        for name, parameter in inspect.signature(function).parameters.items()
        if parameter.default is not parameter.empty
    }
    assigned = {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
    known = {name: value for name, value in outer.items() if name not in parameters} | defaults
    return {name: value for name, value in known.items() if name not in assigned}


def _last_inside(code: CodeType) -> CodeType:
    """The last, because a lambda among the default arguments is compiled before the function itself."""
    return [constant for constant in code.co_consts if isinstance(constant, CodeType)][-1]
