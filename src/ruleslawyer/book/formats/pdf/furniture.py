"""Running heads, footers and page numbers, which would otherwise land in the middle of a sentence."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

import attrs

from ruleslawyer.book.formats.pdf.lines import Page, Strip

# The share of a page's height, at the top and at the bottom, in which they stand.
_MARGIN = 0.13
# Against the size of the text. A body is never set this much smaller at the top of a page.
_SMALL = 0.8
_PAGE_NUMBER = re.compile(r"\W*(?:page|p\.|صفحه\S*)? ?\d+(?: ?(?:/|of|از) ?\d+)?[^\w.]*", re.IGNORECASE)
_BROWSER_STAMP = re.compile(r"(?:file|https?)://\S+|about:blank|\d{1,4}[/.-]\d\d?[/.-]\d{2,4},? \d\d?:\d\d.{0,4}")


def without_furniture(pages: Sequence[Page]) -> list[Page]:
    edges = [_edge_lines(page) for page in pages]
    seen = Counter(key for lines in edges for key in {_key(strip) for line in lines for strip in line})
    often = max(2, len(pages) // 3)
    cleared = []
    for page, lines in zip(pages, edges, strict=True):
        furniture = [
            line
            for line in lines
            if any(
                seen[_key(strip)] >= often or _BROWSER_STAMP.fullmatch(strip.text) or _is_a_small_head(strip, page)
                for strip in line
                if _stands_off(strip, page)
            )
            or all(_PAGE_NUMBER.fullmatch(strip.text) for strip in line)
        ]
        dropped = {id(strip) for line in furniture for strip in line}
        cleared.append(attrs.evolve(page, strips=[strip for strip in page.strips if id(strip) not in dropped]))
    return cleared


def _edge_lines(page: Page) -> list[list[Strip]]:
    """The page's first and last line, if they are in its margins."""
    baselines = [strip.baseline for strip in page.strips]
    edges = {min(baselines), max(baselines)} if baselines else set()
    outer = [edge for edge in edges if not _MARGIN < edge / page.height < 1 - _MARGIN]
    return [[strip for strip in page.strips if abs(strip.baseline - edge) < strip.size / 2] for edge in outer]


def _stands_off(strip: Strip, page: Page) -> bool:
    """A line of the text can recur at the top of two pages by chance, but then the next is close below it."""
    others = [other for other in page.strips if abs(other.baseline - strip.baseline) > strip.size / 2]
    nearest = min(others, key=lambda other: abs(other.baseline - strip.baseline), default=None)
    return (
        nearest is None
        or strip.size < nearest.size * 0.95
        or (strip.size < nearest.size * 1.05 and abs(nearest.baseline - strip.baseline) > 1.8 * strip.size)
    )


def _is_a_small_head(strip: Strip, page: Page) -> bool:
    """A head cannot recur in a book of one page. Small print at the foot may be a footnote, and stays."""
    return strip.baseline < page.height / 2 and strip.size < _SMALL * median(other.size for other in page.strips)


def _key(strip: Strip) -> tuple[str, int]:
    return re.sub(r"\d+", "0", strip.text), round(strip.baseline / 4)
