"""Telling headings from sentences by their words, so that every file format gives the same answer."""

import re
from collections.abc import Sequence
from itertools import pairwise

import attrs

from ruleslawyer.book.blocks import CELL_BREAK, Block, ends_a_sentence
from ruleslawyer.book.labels import Label, label_of
from ruleslawyer.book.lexicon import Lexicon, plain

_LONGEST_HEADING = 8
_LONGEST_RUN_IN = 6
_LONGEST_ROLE = 60
# "Scoring. Count…" and "Roll again. Then…" differ in little but length.
_LONGEST_BEFORE_A_STOP = 3
_RUN_IN = re.compile(r"(?P<title>[^.:!?؟]{2,70}?)(?P<mark> ?:(?!//|\d)| [-–—] |\. )\s*")
_PAGE_NUMBER = re.compile(r"[ .…|_]{1,200}\d{1,3}$")
_LEADER = re.compile(r"(?:\. ?){5}[ |]*\d{1,3}$")
# After more paragraphs than this, a list of the headings to come gives the phases of a turn: it is a rule.
_PROSE_BEFORE_CONTENTS = 2


@attrs.frozen
class Paragraph:
    """A block, and what its opening words could be."""

    block: Block
    label: Label | None
    title: str = ""  # The whole of a short line, or the words before a colon.
    title_mark: str = ""  # What ends a title that the text runs on from.
    body: int = 0  # Where the text after the title starts.
    role: str = ""
    is_heading: bool = False

    @property
    def after_label(self) -> int:
        return self.label.end if self.label and self.label.is_evident else 0

    @property
    def is_all_title(self) -> bool:
        return bool(self.title) and self.body == len(self.block.text)


def paragraphs_of(blocks: Sequence[Block], lexicon: Lexicon) -> list[Paragraph]:
    """The blocks with their headings found, and without a table of contents or the heads of columns."""
    written = [block for block in blocks if not _heads_columns(block, lexicon)]
    paragraphs = _without_contents([_paragraph(block, lexicon) for block in written])
    for index in _bare_numbered_headings(paragraphs, lexicon):
        paragraphs[index] = _paragraph(attrs.evolve(paragraphs[index].block, heading=2), lexicon)
    for index, paragraph in enumerate(paragraphs):
        before, after = paragraphs[max(0, index - 1) : index], paragraphs[index + 1 : index + 2]
        if not paragraph.is_heading and after and _stands_as_a_heading(paragraph, before, after[0], lexicon):
            paragraphs[index] = attrs.evolve(paragraph, is_heading=True)
    return paragraphs


def _heads_columns(block: Block, lexicon: Lexicon) -> bool:
    return block.row and all(lexicon.is_one("structure.column", plain(cell)) for cell in block.text.split(CELL_BREAK))


def _could_be_a_title(words: str, lexicon: Lexicon, longest: int = _LONGEST_HEADING) -> bool:
    bare = plain(words)
    return (
        len(re.findall(r"[^\W\d_]{3,}", bare)) in range(1, longest + 1)
        and not bare.endswith((".", ",", ";"))
        and bare.count("(") == bare.count(")")
        and not lexicon.finds("structure.sentence", bare)
    )


def _paragraph(block: Block, lexicon: Lexicon) -> Paragraph:
    text = block.text
    label = None if block.row else label_of(text, lexicon)
    is_labelled = label is not None and (label.is_evident or len(label.number) > 1 or block.heading > 0)
    start = label.end if label and is_labelled else 0
    words = text[start:].rstrip(": ")
    role = _role(words, lexicon)
    if block.heading:
        return Paragraph(block, label, words, body=len(text), role=role, is_heading=True)
    if block.row:
        return Paragraph(block, None)
    if role or (":" not in words and ". " not in words and _could_be_a_title(words, lexicon)):
        return Paragraph(block, label, words, body=len(text), role=role)
    if found := _RUN_IN.match(text, start):
        title, mark = found["title"], found["mark"].strip()
        role = _role(title, lexicon)
        if role or _could_be_a_title(title, lexicon, _LONGEST_BEFORE_A_STOP if mark == "." else _LONGEST_RUN_IN):
            return Paragraph(block, label, title, mark, found.end(), role)
    return Paragraph(block, label)


def _role(title: str, lexicon: Lexicon) -> str:
    if len(title) > _LONGEST_ROLE:
        return ""
    return lexicon.which("role", re.sub(r"\([^()]*\)|[^\w\s\"&,.-]", "", plain(title)).strip())


def _stands_as_a_heading(paragraph: Paragraph, before: Sequence[Paragraph], after: Paragraph, lexicon: Lexicon) -> bool:
    """A short line is a heading if text follows it. Among other short lines it is an item of a bare list."""
    if not paragraph.is_all_title or paragraph.label:
        return False
    if paragraph.role:
        return True
    text = paragraph.block.text
    if text[0].islower() or (
        not text.rpartition(" ")[2][0].isupper() and lexicon.finds("structure.command", plain(text))
    ):
        return False
    if re.search(r"\d", text) or text.endswith("!") or (text.endswith(":") and (text.count(" ") > 2 or after.label)):
        return False
    if any(_is_bare(earlier) or earlier.block.text.endswith(":") for earlier in before):
        return ends_a_sentence(after.block.text) and after.label is None
    return not _is_bare(after) and not after.is_heading


def _bare_numbered_headings(paragraphs: Sequence[Paragraph], lexicon: Lexicon) -> list[int]:
    """Lines such as "1 Setup" head sections if they count up from 1 with text between. "2 Dice" does not."""
    chain: list[int] = []
    for index, (paragraph, after) in enumerate(pairwise(paragraphs)):
        label, text = paragraph.label, paragraph.block.text
        if label and label.number and paragraph.block.heading:
            return []
        if label and not label.is_evident and label.number == (len(chain) + 1,) and index - 1 not in chain[-1:]:
            title = text[label.end :]
            heads_text = ends_a_sentence(after.block.text) or (after.label and len(after.label.number) > 1)
            if _role(title, lexicon) or (heads_text and not title[0].islower() and _could_be_a_title(title, lexicon)):
                chain.append(index)
    return chain if len(chain) > 2 else []


def _is_bare(paragraph: Paragraph) -> bool:
    return paragraph.is_all_title and not paragraph.is_heading and not paragraph.after_label


def _without_contents(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A table of contents is a row of short lines, each of which comes again as a heading."""
    keys = [_contents_key(paragraph) for paragraph in paragraphs]
    last = {_key(paragraph.title): index for index, paragraph in enumerate(paragraphs) if paragraph.title}
    listed = [bool(key) and last.get(key, 0) > index for index, key in enumerate(keys)]
    dropped = {index for index, paragraph in enumerate(paragraphs) if _LEADER.search(paragraph.block.text[-40:])}
    prose = [index for index, paragraph in enumerate(paragraphs) if ends_a_sentence(paragraph.block.text)]
    for index in range(min([len(paragraphs), *prose[_PROSE_BEFORE_CONTENTS:]]) - 2):
        if all(listed[index : index + 3]):
            dropped |= {index, index + 1, index + 2}
    for index, (entry, after) in enumerate(pairwise(paragraphs)):
        if index in dropped and _is_the_next_entry(entry, after):
            dropped.add(index + 1)
    return [
        paragraph
        for index, paragraph in enumerate(paragraphs)
        if index not in dropped and not (index + 1 in dropped and paragraph.is_all_title and _names_it(paragraph))
    ]


def _is_the_next_entry(entry: Paragraph, after: Paragraph) -> bool:
    """A table of contents falls out of date, and then lists headings that are gone."""
    if not entry.label or not after.label or after.is_heading or not after.is_all_title:
        return False
    return entry.label.mark == after.label.mark and (after.label.number > entry.label.number or not after.label.number)


def _names_it(paragraph: Paragraph) -> bool:
    return paragraph.role in ("parts", "contents")


def _contents_key(paragraph: Paragraph) -> str:
    text = paragraph.block.text[paragraph.label.end if paragraph.label else 0 :]
    return "" if paragraph.is_heading or len(text) > 200 else _key(_PAGE_NUMBER.sub("", text))


def _key(title: str) -> str:
    return "".join(filter(str.isalpha, plain(title)))
