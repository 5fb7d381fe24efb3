"""What a page of a PDF draws: its glyphs with their positions, in the order of drawing."""

import re
from collections.abc import Sequence
from typing import Any

import attrs
from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1
from pdfminer.psparser import PSLiteral, literal_name
from pdfminer.utils import Matrix, apply_matrix_pt, decode_text

UNKNOWN_GLYPH = "\ufffd"
_BOLD = re.compile("bold|black|heavy", re.IGNORECASE)
# In points. Browsers draw a bullet as a small shape, not as a character.
_SMALLEST_DOT, _LARGEST_DOT = 1.5, 8


@attrs.frozen
class Glyph:
    text: str
    left: float
    right: float
    baseline: float  # Grows down the page.
    size: float
    is_bold: bool


@attrs.frozen
class Drawing:
    number: int
    width: float
    height: float
    glyphs: list[Glyph] = attrs.field(factory=list)
    dots: list[tuple[float, float]] = attrs.field(factory=list)
    pictures: list[str] = attrs.field(factory=list)


def drawing_of(page: PDFPage, number: int, resources: PDFResourceManager) -> Drawing:
    left, bottom, right, top = page.mediabox
    width, height = abs(right - left), abs(top - bottom)
    drawing = Drawing(number, *((height, width) if page.rotate % 180 else (width, height)))
    _Interpreter(resources, _Recorder(resources, drawing)).process_page(page)
    return drawing


class _Interpreter(PDFPageInterpreter):
    def do_Do(self, xobjid_arg: Any) -> None:
        # pdfminer leaves the device with the matrix of the form that it has just drawn.
        super().do_Do(xobjid_arg)
        self.device.set_ctm(self.ctm)


class _Recorder(PDFTextDevice):
    """pdfminer's own layout drops ActualText, which alone says what a ligature or a mirrored bracket means."""

    def __init__(self, resources: PDFResourceManager, drawing: Drawing) -> None:
        super().__init__(resources)
        self._drawing = drawing
        # For each open tag: how many glyphs came before it, and the text that replaces those inside.
        self._tags: list[tuple[int, str | None]] = []

    def begin_tag(self, tag: PSLiteral, props: Any = None) -> None:
        given = props if isinstance(props, dict) else {}
        actual = resolve1(given.get("ActualText"))
        replacement = decode_text(actual) if isinstance(actual, bytes) else None
        is_page_furniture = tag.name == "Artifact" and literal_name(given.get("Type", "")) == "Pagination"
        self._tags.append((len(self._drawing.glyphs), "" if is_page_furniture else replacement))

    def end_tag(self) -> None:
        start, replacement = self._tags.pop() if self._tags else (0, None)
        inside = self._drawing.glyphs[start:] if replacement is not None else []
        if inside:
            self._drawing.glyphs[start:] = [_cluster(inside, replacement)] if replacement else []

    def render_char(
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        advance = font.char_width(cid) * fontsize * scaling
        across, slope, _slant, up, x, y = matrix
        # Turned text is a watermark or the label of a picture.
        if abs(slope) < 0.2 * abs(across):
            try:
                text = font.to_unichr(cid).replace("\x00", UNKNOWN_GLYPH)
            except PDFUnicodeNotDefined:
                text = UNKNOWN_GLYPH
            left, right = sorted((x, x + advance * across))
            is_bold = _BOLD.search(str(font.fontname)) is not None
            self._drawing.glyphs.append(
                Glyph(text, left, right, self._drawing.height - y, abs(fontsize * up), is_bold)
            )
        return advance

    def paint_path(
        self, graphicstate: Any, stroke: bool, fill: bool, evenodd: bool, path: Sequence[Any]
    ) -> None:
        points = [apply_matrix_pt(self.ctm, step[-2:]) for step in path if len(step) > 2 and self.ctm]
        if points:
            xs, ys = zip(*points, strict=True)
            width, height = max(xs) - min(xs), max(ys) - min(ys)
            if _SMALLEST_DOT < width < _LARGEST_DOT and abs(width - height) < 0.5:
                self._drawing.dots.append((min(xs) + width / 2, self._drawing.height - min(ys) - height / 2))

    def render_image(self, name: str, stream: Any) -> None:
        self._drawing.pictures.append(name)


def _cluster(glyphs: Sequence[Glyph], text: str) -> Glyph:
    """The widest glyph is the letter; the others are dots and vowel marks, which stand off the line."""
    letter = max(glyphs, key=lambda glyph: glyph.right - glyph.left)
    wide = [glyph for glyph in glyphs if glyph.right > glyph.left] or [letter]
    left, right = min(glyph.left for glyph in wide), max(glyph.right for glyph in wide)
    return Glyph(text, left, right, letter.baseline, letter.size, letter.is_bold)
