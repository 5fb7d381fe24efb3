"""Which way a PDF's lines run, and their text once that is known."""

import re
from collections.abc import Iterable, Iterator, Sequence

import attrs

from ruleslawyer.book.blocks import BULLET, ends_a_sentence
from ruleslawyer.book.formats.pdf.lines import Page, Strip
from ruleslawyer.book.formats.pdf.order import STOPS, direction_of, in_reading_order

# In ems: how far before its item a drawn bullet may stand. Any further, and it is the next column's.
_MARKER_REACH = 1.8
_MARKER = re.compile(r"\W{1,2}|\(?\d[\d.٫-]{0,8} ?[.)-]|\(?\w{1,3}[.)]|\d+(?:[.٫]\d+)+|o")


def _is_persian(strip: Strip) -> bool:
    directions = [direction_of(glyph) for glyph in strip.glyphs]
    return directions.count("R") > directions.count("L")


def runs_right_to_left(pages: Sequence[Page]) -> bool:
    """Persian set in a left-to-right paragraph, a common slip, ends with a stop at the right."""
    strips = [strip for page in pages for strip in page.strips]
    persian = ["".join(strip.glyphs).strip() for strip in strips if _is_persian(strip)]
    stops_at_left = sum(line.startswith(STOPS) for line in persian)
    stops_at_right = sum(line.endswith(STOPS) for line in persian)
    mostly = sum(map(len, persian)) > sum(len(strip.glyphs) for strip in strips) / 2
    return mostly and stops_at_left >= 4 * stops_at_right


def with_text(pages: Sequence[Page], right_to_left: bool) -> list[Page]:
    mirrored = _stores_brackets_as_they_look(pages)
    return [
        attrs.evolve(page, strips=list(_with_markers(_read(page, right_to_left, mirrored), page, right_to_left)))
        for page in pages
    ]


def _stores_brackets_as_they_look(pages: Sequence[Page]) -> bool:
    """In Persian shown left to right, a true opening bracket has its word on the left."""
    shown = " ".join("".join(strip.glyphs) for page in pages for strip in page.strips if _is_persian(strip))
    letter = "[\u0621-\u06d3\ufb50-\ufefc]"
    as_meant = re.findall(rf"{letter}[(«](?!\w)|(?<!\w)[)»]{letter}", shown)
    as_seen = re.findall(rf"{letter}[)»](?!\w)|(?<!\w)[(«]{letter}", shown)
    return len(as_seen) > len(as_meant)


def _read(page: Page, right_to_left: bool, mirrored: bool) -> Iterator[Strip]:
    before = None
    for strip in page.strips:
        directions = set(map(direction_of, strip.glyphs))
        is_english = "L" in directions and "R" not in directions and strip.glyphs[0] not in STOPS
        opens = before is None or ends_a_sentence(before.text) or before.size != strip.size or before.has_a_neighbour
        text = in_reading_order(
            strip.glyphs, right_to_left=right_to_left and not is_english, opens=opens, mirrored=mirrored
        )
        before = attrs.evolve(strip, text=text.strip())
        yield before


def _with_markers(strips: Iterable[Strip], page: Page, right_to_left: bool) -> Iterator[Strip]:
    """Joins each bullet or list number to its item, however far from it or in whatever way it is drawn."""
    marker: Strip | None = None
    for strip in strips:
        if marker:
            sign = marker.text if any(map(str.isalnum, marker.text)) and marker.text != "o" else BULLET
            left, right = min(marker.left, strip.left), max(marker.right, strip.right)
            yield attrs.evolve(strip, text=f"{sign} {strip.text}", left=left, right=right)
            marker = None
        elif strip.has_a_neighbour and strip.opens_its_line and _is_a_marker(strip):
            marker = strip
        elif any(_is_bullet_of(strip, x, y, right_to_left) for x, y in page.dots):
            yield attrs.evolve(strip, text=BULLET + strip.text)
        else:
            yield strip


def _is_a_marker(strip: Strip) -> bool:
    return _MARKER.fullmatch(strip.text) is not None or (strip.is_bold and strip.text.isdecimal())


def _is_bullet_of(strip: Strip, x: float, y: float, right_to_left: bool) -> bool:
    before = x - strip.right if right_to_left else strip.left - x
    return 0 < strip.baseline - y < 0.8 * strip.size and 0 < before < _MARKER_REACH * strip.size
