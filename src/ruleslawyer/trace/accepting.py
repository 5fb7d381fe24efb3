"""Accepting reviewed changes of a book into its clauses.toml."""

from __future__ import annotations

import codecs
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

import attrs
import tomlkit

from ruleslawyer.book.decoding import decode
from ruleslawyer.book.normalising import fingerprint
from ruleslawyer.errors import Refusal
from ruleslawyer.model.spec import Class
from ruleslawyer.model.workspace import Workspace
from ruleslawyer.trace.drift import Newcomer, Source
from ruleslawyer.trace.matrix import Matrix, Row
from ruleslawyer.trace.naming import all_predicates

_HEADER = re.compile(r"""[ \t]*\[\[[ \t]*["']?clause["']?[ \t]*\]\]""")
_ANY_HEADER = re.compile(r"[ \t]*\[")


@attrs.frozen
class Acceptance:
    path: Path
    content: str
    changed: tuple[str, ...]
    removed: tuple[str, ...]
    added: tuple[str, ...]


@attrs.define
class _Stretch:
    """A table's own lines, and the comments and blank lines after them, which may be about the next."""

    id: str | None
    body: str
    rest: str


def acceptance(workspace: Workspace, matrix: Matrix) -> Acceptance | None:
    """The file with the drift of the matrix's rows written in, if they have any. Nothing is saved yet."""
    changed = [row for row in matrix.sentences if row.source is Source.CHANGED]
    missing = [row for row in matrix.sentences if row.source is Source.MISSING]
    if not (changed or missing or matrix.drift.newcomers):
        return None
    for row in missing:
        _refuse_if_named(matrix, row)
    path = workspace.spec_folder(matrix.game) / "clauses.toml"
    data = path.read_bytes()
    text = decode(data, str(path))
    newline = next((each for each in ("\r\n", "\r") if each in text), "\n")
    stretches = list(_stretches(text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n") + "\n"))
    sentences = workspace.sentences[matrix.game.name]
    if [each.id for each in stretches if each.id] != list(sentences):
        raise Refusal(f"{path}: cannot be edited in place. Put each sentence in a table under a line [[clause]].")
    tables = {each.id: each for each in stretches}
    for row in changed:
        _reword(tables[row.name.id], row)
    holds_text = any(each.text for each in sentences.values())
    for newcomer in reversed(matrix.drift.newcomers):
        _insert(stretches, newcomer, holds_text)
    for row in missing:
        tables[row.name.id].body, tables[row.name.id].rest = "", tables[row.name.id].rest.lstrip("\n")
    content = "".join(each.body + each.rest for each in stretches).rstrip("\n") + "\n"
    mark = "\ufeff" if data.startswith(codecs.BOM_UTF8) else ""
    ids = (tuple(row.name.id for row in rows) for rows in (changed, missing))
    added = tuple(each.id for each in matrix.drift.newcomers)
    return Acceptance(path, mark + content.replace("\n", newline), next(ids), next(ids), added)


def _refuse_if_named(matrix: Matrix, row: Row) -> None:
    """Without its sentence, code that names it would keep the workspace from loading, or point at nothing."""
    id, game = row.name.id, matrix.game
    predicates = all_predicates(game)
    users = [
        *(each.place for each in row.predicates),
        *(each.place for each in row.links or ()),
        *(f"the predicate {each.function.__name__}" for each in predicates if id in (*each.yields_to, *each.overrules)),
        *(f"the question {each.question.name}" for each in predicates if id in each.question.about),
        *(f"the readings of {reading.point}" for reading, _ in row.readings),
        *(f"the invariant {each.holds.__name__}" for each in game._invariants if id in each.about),
    ]
    if users:
        raise Refusal(
            f"{row.name} is gone from the book, but is still named by {', '.join(dict.fromkeys(users))}. "
            "Remove those, then accept again. Nothing was written."
        )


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


def _reword(stretch: _Stretch, row: Row) -> None:
    assert row.printed is not None
    document = tomlkit.parse(stretch.body)
    table = document["clause"][0]
    if "fingerprint" in table or not row.sentence.text:
        table["fingerprint"] = fingerprint(row.printed.text)
    if row.sentence.text:
        table["text"] = row.printed.text
    stretch.body = document.as_string()


def _insert(stretches: list[_Stretch], newcomer: Newcomer, holds_text: bool) -> None:
    fields = {"id": newcomer.id, "class": Class.TODO.value, "fingerprint": fingerprint(newcomer.sentence.text)}
    body = tomlkit.dumps({"clause": [fields | ({"text": newcomer.sentence.text} if holds_text else {})]})
    ids = [each.id for each in stretches]
    if newcomer.after is None:
        first = next((index for index, id in enumerate(ids) if id), len(ids))
        stretches.insert(first, _Stretch(newcomer.id, body, "\n"))
        return
    index = ids.index(newcomer.after)
    rest, stretches[index].rest = stretches[index].rest, "\n"
    stretches.insert(index + 1, _Stretch(newcomer.id, body, rest))
