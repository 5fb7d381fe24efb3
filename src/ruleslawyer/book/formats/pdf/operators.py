"""A quick way through a page's drawing commands.

pdfminer reads them a byte at a time, which is most of what a Persian page costs. One regular expression
covers the plain commands that word processors and browsers write, and any other page is left to pdfminer.
"""

import io
import re
from functools import lru_cache
from typing import Any

from pdfminer.psparser import PSBaseParser, PSKeyword, literal_name

_TOKEN = re.compile(rb"<<|>>|<[0-9A-Fa-f\s]*+>|\((?:[^()\\]|\\.)*+\)|/?[^\s/<>\[\](){}%]++|\S", re.DOTALL)
# Inline pictures, comments, brackets within a string, and damage.
_UNUSUAL = {b"BI", b"%", b"(", b")", b"<", b">", b"{", b"}", b"/"}
# A page has a few thousand different tokens, and most come again on the next.
_REMEMBERED = 20_000


def operations(content: bytes) -> list[tuple[str, list[Any]]] | None:
    """Each operator with its operands, or nothing if the page needs the full parser."""
    tokens = _TOKEN.findall(content)
    if not _UNUSUAL.isdisjoint(tokens):
        return None
    found: list[tuple[str, list[Any]]] = []
    operands: list[Any] = []
    outer: list[list[Any]] = []
    for token in tokens:
        value = _value(token)
        if type(value) is not str:
            operands.append(value)
        elif value in ("[", "<<"):
            outer.append(operands)
            operands = []
        elif value in ("]", ">>") and outer:
            outer[-1].append(operands if value == "]" else _dictionary(operands))
            operands = outer.pop()
        elif outer:
            return None
        else:
            found.append((value, operands))
            operands = []
    return found


@lru_cache(maxsize=_REMEMBERED)
def _value(token: bytes) -> Any:
    """An operator or a bracket is a `str`; an operand never is."""
    _, value = PSBaseParser(io.BytesIO(token + b" ")).nexttoken()
    return value.name.decode("latin-1") if isinstance(value, PSKeyword) else value


def _dictionary(items: list[Any]) -> dict[str, Any]:
    return {literal_name(key): value for key, value in zip(items[::2], items[1::2], strict=False)}
