"""PDF files with a layer of text."""

import io
import logging
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import islice

import attrs
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser

from ruleslawyer.book import limits
from ruleslawyer.book.blocks import Block, Line
from ruleslawyer.book.formats.pdf_furniture import without_furniture
from ruleslawyer.book.formats.pdf_glyphs import UNKNOWN_GLYPH, drawing_of
from ruleslawyer.book.formats.pdf_layout import laid_out
from ruleslawyer.book.formats.pdf_lines import Page, page_of
from ruleslawyer.book.formats.pdf_reading import runs_right_to_left, with_text
from ruleslawyer.errors import Refusal
from ruleslawyer.text import COMMA, Text

# pdfminer logs every oddity of a font, and Python prints what no handler takes.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

# A few unknown glyphs are icons. More than this share, and the words themselves are lost.
_MOST_UNKNOWN = 0.1
_STREAM = re.compile(rb"(?<!end)stream\r?\n(?=[\x08\x18\x28\x38\x48\x58\x68\x78])")
_HYPHENS = "-\u2010"
_PICTURE_PAGES = Text(
    "These pages are pictures with no text, and were not read: {pages}",
    "این صفحه‌ها تصویرند و متن ندارند، پس خوانده نشدند: {pages}",
)


def pdf_blocks(data: bytes, name: str) -> tuple[list[Block], tuple[Text, ...]]:
    """The blocks, and a warning if some pages could not be read."""
    pages = _pages(data, name)
    shown = [glyph for page in pages for strip in page.strips for glyph in strip.glyphs]
    if shown.count(UNKNOWN_GLYPH) > _MOST_UNKNOWN * len(shown):
        raise Refusal(
            f"{name}: its fonts do not say which letters they draw. Use the file that it was made from, or OCR."
        )
    right_to_left = runs_right_to_left(pages)
    pages = without_furniture(with_text(pages, right_to_left))
    if not any(page.strips for page in pages):
        raise Refusal(
            f"{name}: has no text; it may be a scan. Run it through OCR, or use the file it was made from."
        )
    scans = [number for number, page in enumerate(pages, 1) if page.has_pictures and not page.strips]
    warnings = (_PICTURE_PAGES.format(pages=COMMA.join(scans)),) if scans else ()
    return _unhyphenated(laid_out(pages, right_to_left)), warnings


def _pages(data: bytes, name: str) -> list[Page]:
    _check_unpacked_size(data, name)
    try:
        if b"%%EOF" not in data[-4096:].rstrip(b"\0")[-2048:]:
            raise EOFError
        listed = list(
            islice(PDFPage.create_pages(PDFDocument(PDFParser(io.BytesIO(data)))), limits.PAGES + 1)
        )
        if not listed:
            raise EOFError
        if len(listed) > limits.PAGES:
            raise Refusal(f"{name}: is over the limit of {limits.PAGES} pages. Split it into smaller files.")
        resources = PDFResourceManager()
        return [page_of(drawing_of(page, number, resources)) for number, page in enumerate(listed, 1)]
    except Refusal:
        raise
    except PDFEncryptionError as error:
        raise Refusal(f"{name}: is locked with a password. Save a copy without one.") from error
    # On a damaged file pdfminer raises almost any built-in error beside its own.
    except Exception as error:
        raise Refusal(f"{name}: is a damaged or incomplete PDF. Download or export it again.") from error


def _check_unpacked_size(data: bytes, name: str) -> None:
    """pdfminer unpacks a stream whole, so each is measured first. Pictures are never unpacked."""
    total = 0
    for stream in _STREAM.finditer(data):
        if b"/Image" not in data[max(0, stream.start() - 600) : stream.start()].rpartition(b" obj")[2]:
            for size in _unpacked_sizes(memoryview(data)[stream.end() :]):
                total += size
                limits.refuse_past(limits.UNPACKED_BYTES, total, name, "its unpacked size")


def _unpacked_sizes(packed: memoryview) -> Iterator[int]:
    unpacker = zlib.decompressobj()
    # Deflate packs a thousand to one at most, so one step takes no more than about 16 MB.
    step = 16_384
    for start in range(0, len(packed), step):
        try:
            yield len(unpacker.decompress(packed[start : start + step]))
        except zlib.error:
            return
        if unpacker.eof:
            return


def _unhyphenated(blocks: list[Block]) -> list[Block]:
    """A hyphen at the end of a line is the typesetter's if the book spells the word whole elsewhere."""
    words = {
        word for block in blocks for line in block.lines for word in re.findall(r"[a-z-]+", line.text.lower())
    }
    breaks = [halves for block in blocks for halves in _breaks(block.lines).values()]
    if not any(head + tail in words for head, tail in breaks):
        return blocks
    return [attrs.evolve(block, lines=tuple(_mended(block.lines, words))) for block in blocks]


def _breaks(lines: Sequence[Line]) -> dict[int, tuple[str, str]]:
    halves = {}
    for index, line in enumerate(lines[:-1]):
        head = re.search(rf"([a-z]+)[{_HYPHENS}]$", line.text[-40:].lower())
        tail = re.match("[a-z]+", lines[index + 1].text)
        if head and tail:
            halves[index] = (head[1], tail[0])
    return halves


def _mended(lines: Sequence[Line], words: set[str]) -> Iterator[Line]:
    breaks = _breaks(lines)
    for index, line in enumerate(lines):
        head, tail = breaks.get(index, ("", ""))
        is_one_word = head and (head + tail in words or not (f"{head}-{tail}" in words or head in words))
        yield attrs.evolve(line, text=line.text[:-1] + "\u00ad") if is_one_word else line
