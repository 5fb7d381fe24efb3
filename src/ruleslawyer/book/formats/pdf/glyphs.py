"""What a page of a PDF draws: its glyphs with their positions, in the order of drawing."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import attrs
from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1, stream_value
from pdfminer.psparser import PSLiteral, literal_name
from pdfminer.utils import Matrix, Rect, apply_matrix_pt, decode_text, get_bound

from ruleslawyer.book.formats.pdf.operators import operations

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
    _PageInterpreter(resources, _Recorder(resources, drawing)).process_page(page)
    if page.rotate and not drawing.glyphs:
        # A page that was saved turned on its side has its text upright underneath.
        page.rotate = 0
        return drawing_of(page, number, resources)
    return drawing


class _Interpreter(PDFPageInterpreter):
    """Follows the clipping path, because Chromium draws a tall letter on both sides of a page break."""

    device: "_Recorder"

    def do_q(self) -> None:
        super().do_q()
        self.device.windows.append(self.device.windows[-1])

    def do_Q(self) -> None:
        super().do_Q()
        if len(self.device.windows) > 1:
            self.device.windows.pop()

    def do_W(self) -> None:
        if box := _bounds(self.curpath, self.ctm):
            left, bottom, right, top = zip(box, self.device.windows[-1], strict=True)
            self.device.windows[-1] = (max(left), max(bottom), min(right), min(top))

    def do_W_a(self) -> None:
        self.do_W()

    def do_Do(self, xobjid_arg: Any) -> None:
        depth, window = len(self.device.windows), self.device.windows[-1]
        super().do_Do(xobjid_arg)
        # pdfminer leaves the device in the state of the form that it has just drawn.
        self.device.set_ctm(self.ctm)
        self.device.windows[depth - 1 :] = [window]


class _PageInterpreter(_Interpreter):
    def dup(self) -> _Interpreter:
        """A form goes the slow way, on which pdfminer guards against one that draws itself."""
        return _Interpreter(self.rsrcmgr, self.device)

    def execute(self, streams: Sequence[object]) -> None:
        commands = operations(b"\n".join(stream_value(stream).get_data() for stream in streams))
        if commands is None:
            super().execute(streams)
        for operator, operands in commands or ():
            if method := getattr(self, _method_name(operator), None):
                self.argstack = operands
                if len(operands) >= (count := method.__code__.co_argcount - 1):
                    method(*self.pop(count))


@cache
def _method_name(operator: str) -> str:
    return "do_" + operator.replace("*", "_a").replace('"', "_w").replace("'", "_q")


def _bounds(path: Sequence[Any], matrix: Matrix | None) -> Rect | None:
    points = [apply_matrix_pt(matrix, step[-2:]) for step in path if len(step) > 2 and matrix]
    return get_bound(points) if points else None


class _Recorder(PDFTextDevice):
    """pdfminer's layout drops ActualText, which alone says what a ligature or a mirrored bracket means."""

    def __init__(self, resources: PDFResourceManager, drawing: Drawing) -> None:
        super().__init__(resources)
        self._drawing = drawing
        self.windows: list[Rect] = [(0, 0, drawing.width, drawing.height)]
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
        text = _text_of(font, cid)
        advance = (font.char_width(cid) or _ligature_width(font, text)) * fontsize * scaling
        across, slope, _slant, up, x, y = matrix
        # Turned text is a watermark or the label of a picture.
        if abs(slope) < 0.2 * abs(across) and self.windows[-1][1] - 1 <= y <= self.windows[-1][3]:
            left, right = sorted((x, x + advance * across))
            is_bold = _BOLD.search(str(font.fontname)) is not None
            self._drawing.glyphs.append(Glyph(text, left, right, self._drawing.height - y, abs(fontsize * up), is_bold))
        return advance

    def paint_path(self, graphicstate: Any, stroke: bool, fill: bool, evenodd: bool, path: Sequence[Any]) -> None:
        left, bottom, right, top = _bounds(path, self.ctm) or (0, 0, 0, 0)
        if _SMALLEST_DOT < right - left < _LARGEST_DOT and abs((right - left) - (top - bottom)) < 0.5:
            self._drawing.dots.append(((left + right) / 2, self._drawing.height - (bottom + top) / 2))

    def render_image(self, name: str, stream: Any) -> None:
        self._drawing.pictures.append(name)


def _text_of(font: PDFFont, cid: int) -> str:
    try:
        return font.to_unichr(cid).replace("\x00", UNKNOWN_GLYPH)
    except PDFUnicodeNotDefined:
        return UNKNOWN_GLYPH


def _ligature_width(font: PDFFont, text: str) -> float:
    """pdfminer keeps the widths of the standard fonts by single letter, and so has none for "fi"."""
    return sum(font.widths.get(letter, 0) for letter in text) * font.hscale * 0.92 if text.isascii() else 0


def _cluster(glyphs: Sequence[Glyph], text: str) -> Glyph:
    """The widest glyph is the letter; the others are dots and vowel marks, which stand off the line."""
    letter = max(glyphs, key=lambda glyph: glyph.right - glyph.left)
    wide = [glyph for glyph in glyphs if glyph.right > glyph.left] or [letter]
    left, right = min(glyph.left for glyph in wide), max(glyph.right for glyph in wide)
    return Glyph(text, left, right, letter.baseline, letter.size, letter.is_bold)
