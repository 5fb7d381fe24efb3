"""Word files, with tracked changes taken as accepted."""

import io
import re
import zipfile
from collections.abc import Iterator

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from ruleslawyer.book import limits
from ruleslawyer.book.blocks import Block, Line, Place, block_of, table_row
from ruleslawyer.book.formats.docx_numbering import Element, Numbering, Styles, value_at
from ruleslawyer.errors import Refusal

_CHARACTERS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# Word stores a text box twice, the second time as a fallback for older programs.
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNREAD = {qn("w:del"), qn("w:moveFrom"), qn("w:pPr"), _FALLBACK}
_TEXT_BOX = qn("w:txbxContent")
_BODY_TEXT_LEVEL = 9


def docx_blocks(data: bytes, name: str) -> list[Block]:
    try:
        _check_archive(data, name)
        document = docx.Document(io.BytesIO(data))
        related = {link.reltype: link.target_part for link in document.part.rels.values() if not link.is_external}
        styles, numbering, footnotes = (
            parse_xml(related[kind].blob) if kind in related else None
            for kind in (RELATIONSHIP_TYPE.STYLES, RELATIONSHIP_TYPE.NUMBERING, RELATIONSHIP_TYPE.FOOTNOTES)
        )
        return list(_Body(Styles(styles), numbering, footnotes).blocks(document.element))
    except Refusal:
        raise
    # zipfile, zlib, lxml and python-docx each have their own errors for a damaged file, with no common base.
    except Exception as error:
        raise Refusal(f"{name}: is a damaged Word file. Open it in Word and save it again as DOCX.") from error


def _check_archive(data: bytes, name: str) -> None:
    """zipfile never unpacks more than a member declares, so the declared sizes can be trusted."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    limits.refuse_past(limits.UNPACKED_BYTES, sum(part.file_size for part in members), name, "its unpacked size")
    markup = sum(part.file_size for part in members if part.filename.endswith((".xml", ".rels")))
    limits.refuse_past(limits.XML_BYTES, markup, name, "the unpacked size of its text")
    if any(part.flag_bits & 1 for part in members):
        raise Refusal(f"{name}: is locked with a password. Save a copy without one.")
    if not any(part.filename.startswith("word/") for part in members):
        raise Refusal(f"{name}: is an archive, but not a Word file. Save the rulebook as DOCX, PDF or text.")


class _Body:
    def __init__(self, styles: Styles, numbering: Element | None, footnotes: Element | None) -> None:
        self._styles = styles
        self._numbering = Numbering(numbering, styles)
        self._footnotes = {note.get(qn("w:id")): note for note in ([] if footnotes is None else footnotes)}
        self._paragraphs = 0

    def blocks(self, parent: Element) -> Iterator[Block]:
        for child in parent:
            if child.tag == qn("w:p"):
                yield from self._paragraph(child)
            elif child.tag == qn("w:tr"):
                yield from table_row([list(self.blocks(cell)) for cell in _outermost(child, qn("w:tc"))])
            elif child.tag not in _UNREAD:
                yield from self.blocks(child)

    def _paragraph(self, paragraph: Element) -> Iterator[Block]:
        self._paragraphs += 1
        words = "".join(_words(paragraph))
        if not words.strip() and value_at(paragraph, "pPr", "rPr", "del"):
            return
        label, depth = self._numbering.next_label(paragraph)
        if not words.strip() and paragraph.getparent().tag == qn("w:tc") and any(map(str.isdecimal, label)):
            # A table's column of numbers is often empty cells that Word numbers.
            label, words, depth = "", label, 0
        names = [(value_at(style, "name") or "").lower() for style in self._styles.of(paragraph)]
        if not any(re.match(r"toc |contents (\d|heading)", name) for name in names):
            lines = [Line(text, Place(self._paragraphs)) for text in words.split("\n")]
            links = ["".join(_words(link)) for link in paragraph.iter(qn("w:hyperlink")) if link.get(qn("r:id"))]
            for block in block_of(lines, heading=self._level(paragraph, names), depth=depth, outward_links=links):
                yield block.labelled(label)
        for box in _outermost(paragraph, _TEXT_BOX):
            yield from self.blocks(box)
        for reference in _outermost(paragraph, qn("w:footnoteReference")):
            note = self._footnotes.pop(reference.get(qn("w:id")), [])
            yield from block_of(Line("".join(_words(part)), Place(self._paragraphs)) for part in note)

    def _level(self, paragraph: Element, style_names: list[str]) -> int:
        """The title is level 1, so Heading 1 is level 2."""
        if "title" in style_names:
            return 1
        named = next((int(name[-1]) - 1 for name in style_names if re.fullmatch(r"heading \d", name)), None)
        outline = self._styles.setting(paragraph, "outlineLvl")
        level = named if outline is None else int(outline)
        return 0 if level is None or level >= _BODY_TEXT_LEVEL else level + 2


def _words(parent: Element) -> Iterator[str]:
    for child in parent:
        if child.tag == qn("w:t"):
            yield (child.text or "").replace("\n", " ")
        elif child.tag in _CHARACTERS:
            yield _CHARACTERS[child.tag]
        elif child.tag == qn("w:softHyphen"):
            # Persian typists use the optional hyphen for a half-space; in English it shows nothing.
            yield "\u200c" if value_at(parent, "rPr", "rtl") else ""
        elif child.tag not in _UNREAD and child.tag != _TEXT_BOX and not _is_struck_or_hidden(child):
            yield from _words(child)


def _is_struck_or_hidden(run: Element) -> bool:
    return run.tag == qn("w:r") and any(
        value_at(run, "rPr", mark) in ("true", "1", "on") for mark in ("vanish", "strike")
    )


def _outermost(parent: Element, tag: str) -> Iterator[Element]:
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag not in _UNREAD and child.tag != _TEXT_BOX:
            yield from _outermost(child, tag)
