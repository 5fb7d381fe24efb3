"""From a PDF's lines to its paragraphs, headings and table rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

import attrs

from ruleslawyer.book.blocks import Block, Ending, Line, block_of, ends_a_sentence, table_row
from ruleslawyer.book.formats.pdf.lines import Page, Strip

_HEADING_SIZE = 1.12
_LONGEST_HEADING = 100
_TITLE_LINES = 4
# Lines further apart than this many times the usual step are in different paragraphs.
_PARAGRAPH_STEP = 1.3
# A ragged edge leaves up to this share of a line empty, beside the word that did not fit.
_SLACK = 0.12
# A column of prose is at least this many letters wide; a narrower one is a cell or a list.
_PROSE_LETTERS = 18
# A row's first cell seldom has more lines or letters than this; a column has.
_TALLEST_CELL, _LONGEST_LEAD = 8, 80

_Stack = list[Strip]
_Row = list[list[_Stack]]


@attrs.frozen
class _Type:
    """How the document is set."""

    size: float
    step: float  # From one baseline to the next, in ems.
    heading_sizes: list[int]
    right_to_left: bool


def laid_out(pages: Sequence[Page], right_to_left: bool) -> list[Block]:
    setting = _type_of(pages, right_to_left)
    blocks: list[Block] = []
    last: Strip | None = None
    tables = [_rows(_stacks(page, setting)) for page in pages]
    for above, below in pairwise(tables):
        if above and below and _is_the_rest_of(above[-1], below[0]):
            above[-1][-1][-1] += below.pop(0)[0][0]
    for page, rows in zip(pages, tables, strict=True):
        for row in rows:
            if len(row) > 1:
                blocks += table_row([_cell(stacks) for stacks in row])
                last = None if blocks[-1].row else row[-1][-1][-1]
                continue
            stack = row[0][0]
            found = block_of(_lines(stack, page, setting), heading=_level(stack, setting))
            if last and found and not found[0].heading and _flows_on(last, stack[0]):
                found = [attrs.evolve(blocks[-1], lines=blocks.pop().lines + found[0].lines)]
            blocks += found
            last = stack[-1] if found and not found[0].heading else None
    return blocks


def _type_of(pages: Sequence[Page], right_to_left: bool) -> _Type:
    strips = [strip for page in pages for strip in page.strips]
    letters: Counter[float] = Counter()
    for strip in strips:
        letters[round(strip.size, 1)] += len(strip.text)
    size = max(letters, key=letters.__getitem__, default=1.0)
    steps = [
        (below.baseline - above.baseline) / above.size
        for above, below in pairwise(strips)
        if _is_wrapped_prose(above)
        and above.overlaps(below)
        and below.baseline > above.baseline
        and _alike(above, below)
    ]
    larger = {round(strip.size) for strip in strips if strip.size > size * _HEADING_SIZE}
    heading_sizes = sorted(larger, reverse=True)
    if heading_sizes and any(round(strip.size) == heading_sizes[0] for strip in strips[_TITLE_LINES:]):
        # Level 1 is the title's, and a size that recurs is not the title's.
        heading_sizes.insert(0, 0)
    return _Type(size, median(steps) if steps else 1.5, heading_sizes, right_to_left)


def _is_wrapped_prose(strip: Strip) -> bool:
    return len(strip.text) >= _PROSE_LETTERS and not ends_a_sentence(strip.text) and strip.text[-1] != ":"


def _alike(one: Strip, other: Strip) -> bool:
    return abs(one.size - other.size) < 0.06 * one.size


def _stacks(page: Page, setting: _Type) -> list[_Stack]:
    """Lines that stand close under one another."""
    stacks: list[_Stack] = []
    for strip in page.strips:
        if stacks and _is_under(stacks[-1], strip, setting):
            stacks[-1].append(strip)
        else:
            stacks.append([strip])
    return stacks


def _is_under(stack: _Stack, strip: Strip, setting: _Type) -> bool:
    above = stack[-1]
    is_close = 0 < strip.baseline - above.baseline < _PARAGRAPH_STEP * setting.step * above.size
    return is_close and _alike(above, strip) and above.overlaps(strip) and not strip.has_a_neighbour


def _rows(stacks: Sequence[_Stack]) -> list[_Row]:
    """Stacks side by side are the cells of a row. Any other stack is a row of one cell."""
    rows: list[_Row] = []
    for stack in stacks:
        row = rows[-1] if rows else []
        under = [index for index, cell in enumerate(row) if any(stack[0].overlaps(strip) for strip in cell[0])]
        if row and not under and _is_beside(row, stack):
            row.append([stack])
        elif len(row) > 1 and under == [len(row) - 1] and _is_close_below(row[-1][-1][-1], stack[0]):
            row[-1].append(stack)
        else:
            rows.append([[stack]])
    return rows


def _is_beside(row: _Row, stack: _Stack) -> bool:
    first = row[0][0]
    is_long = len(first) > _TALLEST_CELL or sum(len(strip.text) for strip in first) > _LONGEST_LEAD
    is_a_column = len(row) == 1 and len(first) > 1 and (is_long or _has_a_stop(first))
    baselines = [strip.baseline for cell in row for strip in cell[0]]
    reach = 0.9 * stack[0].size
    return (
        not is_a_column and stack[0].baseline < max(baselines) + reach and min(baselines) < stack[-1].baseline + reach
    )


def _is_the_rest_of(row: _Row, later: _Row) -> bool:
    """A page break can fall inside a row, whose last cell then goes on alone at the top of the next page."""
    cut, rest = row[-1][-1][-1], later[0][0][0]
    is_in_its_column = rest.overlaps(cut) and not rest.overlaps(row[0][0][0])
    return len(row) > 1 and len(later) == 1 and is_in_its_column and _alike(cut, rest) and not ends_a_sentence(cut.text)


def _is_close_below(above: Strip, strip: Strip) -> bool:
    return 0 < strip.baseline - above.baseline < 3 * strip.size and _alike(above, strip) and not strip.has_a_neighbour


def _cell(stacks: Sequence[_Stack]) -> list[Block]:
    return [
        block for stack in stacks for block in block_of(Line(strip.text, strip.place, Ending.FULL) for strip in stack)
    ]


def _flows_on(last: Strip, first: Strip) -> bool:
    """Whether the text has gone on to a new page or column, where no spacing shows a new paragraph."""
    return _alike(last, first) and (last.place.page != first.place.page or first.baseline < last.baseline)


def _level(stack: _Stack, setting: _Type) -> int:
    text = " ".join(strip.text for strip in stack)
    if len(text) > _LONGEST_HEADING or (text.endswith(".") and " " in text):
        return 0
    is_larger = stack[0].size > setting.size * _HEADING_SIZE
    return setting.heading_sizes.index(round(stack[0].size)) + 1 if is_larger else 0


def _lines(stack: _Stack, page: Page, setting: _Type) -> Iterator[Line]:
    left, right = min(strip.left for strip in stack), max(strip.right for strip in stack)
    is_last = stack[-1].baseline > max(strip.baseline for strip in page.strips) - 2 * stack[-1].size
    is_even = all(strip.right - strip.left > 0.75 * (right - left) for strip in stack)
    is_prose = len(stack) > 1 and any(map(_is_wrapped_prose, stack)) and (_has_a_stop(stack) or (is_even and is_last))
    room = right - left if is_prose else _column_width(stack, page, setting.right_to_left)
    for strip, after in zip(stack, [*stack[1:], stack[-1]], strict=True):
        used = right - strip.left if setting.right_to_left else strip.right - left
        next_word = (len(after.text.partition(" ")[0]) + 1) * (after.right - after.left) / max(1, len(after.text))
        is_full = used + next_word > (1 - _SLACK * (2 if after is strip else 1)) * room
        yield Line(strip.text, strip.place, Ending.FULL if is_full else Ending.SHORT)


def _has_a_stop(stack: _Stack) -> bool:
    """A stop among a line's first letters is that of a list number."""
    return any(ends_a_sentence(strip.text[3:]) or ". " in strip.text[4:] for strip in stack)


def _column_width(stack: _Stack, page: Page, right_to_left: bool) -> float:
    """From where the stack starts to the next column, or else to the far margin."""

    def span(strip: Strip) -> tuple[float, float]:
        return (page.width - strip.right, page.width - strip.left) if right_to_left else (strip.left, strip.right)

    start, end = min(span(strip)[0] for strip in stack), max(span(strip)[1] for strip in stack)
    beside = [span(other)[0] for other in page.strips if span(other)[0] > end and len(other.text) >= _PROSE_LETTERS]
    margin = min(span(other)[0] for other in page.strips)
    return min([page.width - margin, *beside]) - start
