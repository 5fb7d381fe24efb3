"""From glyphs to lines of text. Drawing order says which line is next; positions say what is in it."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

import attrs

from ruleslawyer.book.blocks import Place
from ruleslawyer.book.formats.pdf.glyphs import UNKNOWN_GLYPH, Drawing, Glyph
from ruleslawyer.book.formats.pdf.order import direction_of

# In ems. A raised or lowered mark is still on its line; a gap that no space explains parts two cells.
_SAME_LINE, _SPACE, _CELL_GAP, _WIDEST_SPACE, _JUSTIFIED_SPACE = 0.55, 0.17, 0.34, 1.5, 6
_WIDEST_KASHIDA = 0.45
# One glyph in six of prose is a space. A page with far fewer parts its words by gaps alone.
_FEWEST_SPACES = 0.03


@attrs.frozen
class Strip:
    """A line, or as much of it as lies in one cell or column."""

    glyphs: tuple[str, ...]  # From left to right.
    left: float
    right: float
    baseline: float
    size: float
    is_bold: bool
    place: Place
    opens_its_line: bool = True
    has_a_neighbour: bool = False  # The next strip is on the same line.
    text: str = ""

    def overlaps(self, other: "Strip") -> bool:
        return self.left < other.right and other.left < self.right


@attrs.frozen
class Page:
    width: float
    height: float
    strips: list[Strip]
    dots: list[tuple[float, float]]
    has_pictures: bool


def page_of(drawing: Drawing) -> Page:
    """The page's strips, not yet read: only the whole document tells which way they run."""
    draws_spaces = sum(glyph.text == " " for glyph in drawing.glyphs) > _FEWEST_SPACES * len(drawing.glyphs)
    uncut = list(_lines(drawing.glyphs))
    lines = [_parts(line, draws_spaces, set()) for line in uncut]
    cells = [part for parts in lines if len(parts) > 1 for part in parts]
    if cells:
        # The widest cell of a column may all but touch the next. The other rows show where it ends.
        edges = {round(edge) for cell in cells for edge in (cell[0].left, cell[-1].right)}
        lines = [_parts(line, draws_spaces, edges) for line in uncut]
    strips: list[Strip] = []
    for number, parts in enumerate(lines, 1):
        found = [_strip(part, Place(number, drawing.number)) for part in parts]
        strips += [
            attrs.evolve(strip, opens_its_line=strip is found[0], has_a_neighbour=strip is not found[-1])
            for strip in found
        ]
    return Page(drawing.width, drawing.height, strips, drawing.dots, bool(drawing.pictures))


def _lines(glyphs: Sequence[Glyph]) -> Iterator[list[Glyph]]:
    line: list[Glyph] = []
    anchor = None
    for glyph in glyphs:
        if _is_ink(glyph):
            if anchor and _drop(glyph, anchor) > _SAME_LINE * max(glyph.size, anchor.size):
                # A vowel mark is drawn before its letter, so the last may be the first of the new line.
                early = []
                while not _is_ink(line[-1]) and _drop(line[-1], glyph) < _drop(line[-1], anchor):
                    early.append(line.pop())
                yield line
                line, anchor = early, None
            anchor = glyph if anchor is None or glyph.size > anchor.size else anchor
        line.append(glyph)
    if anchor:
        yield line


def _drop(one: Glyph, other: Glyph) -> float:
    return abs(one.baseline - other.baseline)


def _is_ink(glyph: Glyph) -> bool:
    return glyph.right > glyph.left and not _is_a_mark(glyph.text)


@cache
def _is_a_mark(text: str) -> bool:
    return all(unicodedata.category(letter) in ("Mn", "Cf") for letter in text)


def _parts(line: list[Glyph], draws_spaces: bool, edges: set[int]) -> list[list[Glyph]]:
    """The line cut at its wide gaps: each part from left to right, and the parts in the order drawn."""
    drawn = {id(glyph): index for index, glyph in enumerate(line)}
    parts: list[list[Glyph]] = []
    edge: Glyph | None = None
    for glyph in sorted(line, key=_middle):
        if not parts or (edge and _is_ink(glyph) and _are_apart(edge, glyph, draws_spaces, edges)):
            parts.append([])
        parts[-1].append(glyph)
        edge = glyph if _is_ink(glyph) else edge
    written = [part for part in parts if any(_is_ink(glyph) and glyph.text.strip() for glyph in part)]
    return sorted(written, key=lambda part: min(drawn[id(glyph)] for glyph in part))


def _middle(glyph: Glyph) -> float:
    # A half-space borrows the glyph of a space, but takes no room.
    return glyph.left if _is_a_mark(glyph.text) else (glyph.left + glyph.right) / 2


def _are_apart(left: Glyph, right: Glyph, draws_spaces: bool, edges: set[int]) -> bool:
    if " " in (left.text, right.text):
        return right.left - left.right > _JUSTIFIED_SPACE * right.size
    # Figures are all of one width, so in a column of them no row shows the edge.
    is_by_a_figure = left.text.isdecimal() != right.text.isdecimal()
    if draws_spaces and (is_by_a_figure or round(left.right) in edges or round(right.left) in edges):
        return right.left - left.right > _SPACE * right.size
    return right.left - left.right > (_CELL_GAP if draws_spaces else _WIDEST_SPACE) * right.size


def _strip(part: Sequence[Glyph], place: Place) -> Strip:
    letters = [glyph for glyph in part if _is_ink(glyph) and glyph.text.strip()]
    middle = sorted(letters, key=lambda glyph: glyph.size)[len(letters) // 2]
    words = [glyph for glyph in letters if glyph.text.isalpha()] or letters
    is_bold = all(glyph.is_bold for glyph in words)
    return Strip(
        _shown(_with_kashidas(part)), letters[0].left, letters[-1].right, middle.baseline, middle.size, is_bold, place
    )


def _with_kashidas(part: Sequence[Glyph]) -> Sequence[Glyph]:
    """LibreOffice justifies Persian with narrow strokes that stand for no character. They keep only their room."""
    if not any(direction_of(glyph.text) == "R" for glyph in part):
        return part
    return [
        attrs.evolve(glyph, text="")
        if glyph.text == UNKNOWN_GLYPH and glyph.right - glyph.left < _WIDEST_KASHIDA * glyph.size
        else glyph
        for glyph in part
    ]


def _shown(part: Sequence[Glyph]) -> tuple[str, ...]:
    """The text of each glyph, with the spaces that were not drawn, and each vowel mark on its letter."""
    bases = [glyph for glyph in part if _is_ink(glyph) or glyph.text.strip("\u200c\u200d") == ""]
    texts = [glyph.text for glyph in bases]
    for mark in part:
        if not _is_ink(mark) and mark.text.strip("\u200c\u200d" + UNKNOWN_GLYPH):
            owners = (index for index, base in enumerate(bases) if _is_ink(base) and base.text.strip())
            texts[min(owners, key=lambda index: _distance(mark, bases[index]))] += mark.text
    shown, edge = texts[:1], bases[0].right
    for (before, glyph), text in zip(pairwise(bases), texts[1:], strict=True):
        edge = max(edge, before.right)
        if glyph.text == before.text and abs(glyph.left - before.left) < 0.1 * (glyph.right - glyph.left):
            continue  # Drawn twice to look bold.
        is_spaced = glyph.left - edge > _SPACE * glyph.size
        shown += [" ", text] if is_spaced and " " not in (text, before.text) else [text]
    shown = [text for text in shown if text]
    written = [index for index, text in enumerate(shown) if text.strip()]
    return tuple(shown[written[0] : written[-1] + 1])


def _distance(mark: Glyph, base: Glyph) -> float:
    middle = mark.left + 0.1 * mark.size
    return max(base.left - middle, middle - base.right, 0)
