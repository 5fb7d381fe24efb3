"""Plain text."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from ruleslawyer.book.blocks import Block, Line, Place, block_of, ends_a_sentence, table_row
from ruleslawyer.book.wrapping import NEAR, WIDTHS

_RULE = re.compile(r"(?:[-=_*~#─━═+|:] ?){3,}")
_FRAMED = re.compile(r"(?P<frame>={2,6}|-{2,6}|\*{2,3}) ?(?P<title>[^=*]{1,80}?) ?(?P=frame)")
# Fewer full lines that stop in mid-sentence than this could be headings or items of a list.
_CUT_LINES = 5
_UNDERLINE_LEVELS = {"=": 1, "-": 2, "~": 3}


def plain_blocks(text: str, first_line: int = 1) -> list[Block]:
    lines = [
        Line(part, Place(number), indent=_indent(part))
        for number, line in enumerate(text.split("\n"), first_line)
        for part in line.replace("\f", "").splitlines() or [""]
    ]
    if _is_double_spaced(lines):
        lines = [line for before, line in pairwise([lines[0], *lines]) if line.text or not before.text]
    paragraphs = (list(group) for written, group in groupby(lines, lambda line: bool(line.text)) if written)
    return [block for paragraph in paragraphs for block in _blocks(paragraph)]


def _is_double_spaced(lines: list[Line]) -> bool:
    """A wrapped text with a blank line after every line, as a paste or a doubled carriage return leaves it."""
    if any(before.text and line.text for before, line in pairwise(lines)):
        return False
    written = [line.text for line in lines if line.text]
    margin = max(map(len, written), default=0)
    cut = [text for text in written if len(text) > NEAR * margin and not ends_a_sentence(text)]
    return margin in WIDTHS and len(cut) >= max(_CUT_LINES, len(written) / 4)


def _indent(line: str) -> int:
    spaced = line.expandtabs(4)
    return len(spaced) - len(spaced.lstrip())


def _blocks(lines: list[Line]) -> Iterator[Block]:
    pending: list[Line] = []
    for line in lines:
        if _RULE.fullmatch(line.text):
            level = _underline_level(line, pending)
            yield from block_of(pending[:-1] if level else pending)
            yield from block_of(pending[-1:] if level else [], heading=level)
        elif own := _on_its_own(line):
            yield from block_of(pending)
            yield from own
        else:
            pending.append(line)
            continue
        pending = []
    yield from block_of(pending)


def _underline_level(rule: Line, above: list[Line]) -> int:
    """A rule under a sentence parts it from what follows; under other words it marks a heading."""
    if not above or above[-1].text.endswith(".") or len(set(rule.text)) > 1:
        return 0
    return _UNDERLINE_LEVELS.get(rule.text[0], 0)


def _on_its_own(line: Line) -> list[Block]:
    if framed := _FRAMED.fullmatch(line.text):
        return block_of([Line(framed["title"], line.place)], heading=0 if "*" in framed["frame"] else 2)
    if line.text.startswith("|") and line.text.endswith("|"):
        return table_row([block_of([Line(cell, line.place)]) for cell in line.text.split("|")])
    return []
