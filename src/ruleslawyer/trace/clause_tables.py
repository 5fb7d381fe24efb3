"""Editing the tables of a clauses.toml, and leaving every other byte as it was."""

from __future__ import annotations

import codecs
import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

import attrs
import tomlkit

from ruleslawyer.book.decoding import decode

_HEADER = re.compile(r"""[ \t]*\[\[[ \t]*["']?clause["']?[ \t]*\]\]""")
_ANY_HEADER = re.compile(r"[ \t]*\[")


@attrs.define
class _Stretch:
    """A table's own lines, and the comments and blank lines after them, which may be about the next."""

    id: str | None
    body: str
    rest: str


class ClauseTables:
    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        text = decode(data, str(path))
        self._mark = "\ufeff" if data.startswith(codecs.BOM_UTF8) else ""
        self._newline = next((each for each in ("\r\n", "\r") if each in text), "\n")
        self._stretches = list(_stretches(text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n") + "\n"))

    @property
    def ids(self) -> list[str]:
        return [each.id for each in self._stretches if each.id]

    @property
    def content(self) -> str:
        text = "".join(each.body + each.rest for each in self._stretches).rstrip("\n") + "\n"
        return self._mark + text.replace("\n", self._newline)

    def has(self, id: str, field: str) -> bool:
        return field in tomllib.loads(self._stretches[self._index(id)].body)["clause"][0]

    def set(self, id: str, field: str, value: str) -> None:
        stretch = self._stretches[self._index(id)]
        document = tomlkit.parse(stretch.body)
        document["clause"][0][field] = value
        stretch.body = document.as_string()

    def insert(self, fields: Mapping[str, str], after: str | None) -> None:
        """With no table to follow, it comes first."""
        new = _Stretch(fields["id"], tomlkit.dumps({"clause": [dict(fields)]}), "\n")
        if after is None:
            index = self._index(self.ids[0]) if self.ids else len(self._stretches)
        else:
            index = self._index(after) + 1
            new.rest, self._stretches[index - 1].rest = self._stretches[index - 1].rest, new.rest
        self._stretches.insert(index, new)

    def remove(self, id: str) -> None:
        stretch = self._stretches[self._index(id)]
        stretch.body, stretch.rest = "", stretch.rest.lstrip("\n")

    def _index(self, id: str) -> int:
        return [each.id for each in self._stretches].index(id)


def _stretches(text: str) -> Iterator[_Stretch]:
    """tomlkit would move the comment above a table along with the table before it, so the file is cut by hand."""
    lines: list[str] = []
    for line in re.findall(r".*\n", text):
        # Inside a text of several lines, what looks like a header is none: the lines so far do not parse.
        if _ANY_HEADER.match(line) and _parses(lines):
            yield _stretch(lines)
            lines = []
        lines.append(line)
    yield _stretch(lines)


def _stretch(lines: list[str]) -> _Stretch:
    end = len(lines)
    while end and lines[end - 1].strip()[:1] in ("", "#") and _parses(lines[: end - 1]):
        end -= 1
    body = "".join(lines[:end])
    id = tomllib.loads(body)["clause"][0]["id"].strip() if _HEADER.match(body) else None
    return _Stretch(id, body, "".join(lines[end:]))


def _parses(lines: list[str]) -> bool:
    try:
        tomllib.loads("".join(lines))
    except tomllib.TOMLDecodeError:
        return False
    return True
