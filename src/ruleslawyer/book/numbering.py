"""Which numbered paragraphs open the book's sections, and which are items of a list inside one."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from string import ascii_lowercase

import attrs

from ruleslawyer.book.labels import Label, dotted
from ruleslawyer.book.titles import Paragraph

# A list that has not gone on after this many others have begun is over.
_OPEN_RUNS = 12
# A longer jump is a year or a score that happens to start a line.
_LONGEST_SKIP = 20
_LISTING_ROLES = ("parts", "ref", "tips")


@attrs.frozen
class Opening:
    section: str
    number: str
    is_titled: bool
    is_last: bool = False  # No section of its run comes after it.


@attrs.frozen
class _Item:
    index: int
    paragraph: Paragraph
    label: Label
    shape: str  # "line" for a title alone, the mark that ends a run-in title, or nothing.

    @property
    def number(self) -> int:
        return self.label.number[0]

    @property
    def is_heading(self) -> bool:
        return self.paragraph.block.heading > 0


_Run = list[_Item]


def section_openings(paragraphs: Sequence[Paragraph]) -> dict[int, Opening]:
    """The sections, by the index of the paragraph that opens each."""
    openings: dict[int, Opening] = {}
    taken: set[int] = set()
    repeats = 0
    for run in _section_runs(_runs(_items(paragraphs)), paragraphs):
        suffix = ""
        if taken & {item.number for item in run}:
            repeats += 1
            suffix = ascii_lowercase[repeats] if repeats < len(ascii_lowercase) else f"-{repeats + 1}"
        taken |= {item.number for item in run}
        titled = _is_titled(run)
        for item in run:
            has_title = item.is_heading or (titled and bool(item.paragraph.title))
            openings[item.index] = Opening(f"{item.number}{suffix}", str(item.number), has_title, item is run[-1])
    return _with_subsections(openings, paragraphs)


def _items(paragraphs: Sequence[Paragraph]) -> list[_Item]:
    items = []
    for index, paragraph in enumerate(paragraphs):
        label = paragraph.label
        if label and len(label.number) == 1 and (label.is_evident or paragraph.block.heading):
            items.append(_Item(index, paragraph, label, _shape(paragraph, label, paragraphs[index + 1 : index + 2])))
    return items


def _shape(paragraph: Paragraph, label: Label, after: Sequence[Paragraph]) -> str:
    if not paragraph.is_all_title:
        return paragraph.title_mark
    heads_text = any(not later.label or later.label.number != (label.number[0] + 1,) for later in after)
    return "line" if heads_text or paragraph.block.heading else ""


def _runs(items: Sequence[_Item]) -> list[_Run]:
    """The items sorted into runs of rising numbers. One run may stand inside another."""
    runs: list[_Run] = []
    still_open: list[_Run] = []
    for item, after in zip_longest(items, items[1:]):
        fits = [(_fit(item, run, after), depth) for depth, run in enumerate(still_open) if _may_follow(item, run[-1])]
        if fits:
            del still_open[max(fits)[1] + 1 :]
            still_open[-1].append(item)
        else:
            runs.append([item])
            still_open = [*still_open[:1], *still_open[1:][-_OPEN_RUNS:], runs[-1]]
    return runs


def _may_follow(item: _Item, last: _Item) -> bool:
    if (item.label.series, item.is_heading) != (last.label.series, last.is_heading):
        return False
    # A book under revision skips or repeats a number, and the sections after it are sections still.
    slipped = max(2, last.number) <= item.number <= last.number + _LONGEST_SKIP and item.label.mark == last.label.mark
    return item.number == last.number + 1 or slipped


def _fit(item: _Item, run: _Run, after: _Item | None) -> tuple[bool, ...]:
    block, first = item.paragraph.block, run[0].paragraph.block
    comes_again = after is not None and after.number == item.number
    return (
        (block.heading, block.depth, item.label.mark) == (first.heading, first.depth, run[0].label.mark),
        item.number == run[-1].number + 1,
        comes_again or item.shape == run[0].shape,
    )


def _section_runs(runs: Sequence[_Run], paragraphs: Sequence[Paragraph]) -> list[_Run]:
    headed = [run for run in runs if run[0].is_heading and (len(run) > 1 or run[0].label.is_evident)]
    if headed:
        return _outermost(headed, paragraphs)
    free = [run for run in runs if not run[0].is_heading and _role_above(run, paragraphs) not in _LISTING_ROLES]
    titled = [run for run in free if _is_titled(run) and (len(run) > 1 or run[0].number == 1)]
    if titled:
        return _outermost(titled, paragraphs)
    # Numbered rules with no titles are the sections only if they are most of the book.
    return [run for run in free if run[-1].index - run[0].index + 1 >= max(2, len(paragraphs) / 2)][:1]


def _outermost(runs: Sequence[_Run], paragraphs: Sequence[Paragraph]) -> list[_Run]:
    kept: list[_Run] = []
    for run in runs:
        if not kept or _is_clear_of(run, kept[-1], paragraphs):
            kept.append(run)
    return kept


def _is_clear_of(run: _Run, earlier: _Run, paragraphs: Sequence[Paragraph]) -> bool:
    if run[0].index < earlier[-1].index:
        return False
    level = earlier[-1].paragraph.block.heading
    between = paragraphs[earlier[-1].index + 1 : run[0].index + bool(level)]
    return any(other.is_heading and (not level or 0 < other.block.heading <= level) for other in between)


def _role_above(run: _Run, paragraphs: Sequence[Paragraph]) -> str:
    above = paragraphs[max(0, run[0].index - 1)]
    return above.role if above.is_all_title and above is not run[0].paragraph else ""


def _is_titled(run: _Run) -> bool:
    sure = sum(item.shape not in ("", ".") or item.label.series not in ("", "roman") for item in run)
    return sure > len(run) / 2 or (len(run) > 2 and all(item.shape for item in run))


def _with_subsections(openings: dict[int, Opening], paragraphs: Sequence[Paragraph]) -> dict[int, Opening]:
    current: tuple[int, ...] = ()
    found = dict(openings)
    for index, paragraph in enumerate(paragraphs):
        if index in openings:
            current = (int(openings[index].number),)
        elif (label := paragraph.label) and len(label.number) > 1 and _is_a_subsection(paragraph, label, current):
            current = label.number
            is_titled = paragraph.is_all_title or paragraph.title_mark == ":"
            found[index] = Opening(dotted(current), dotted(current), is_titled, is_last=True)
    for index, after in pairwise(sorted(found)):
        if found[after].number != "1":
            found[index] = attrs.evolve(found[index], is_last=False)
    return found


def _is_a_subsection(paragraph: Paragraph, label: Label, current: tuple[int, ...]) -> bool:
    """A paragraph may open with "2.5 points" or "2-4 players", so the number must fit where it stands."""
    number = label.number
    if label.dashed:
        before = (*current, 0)[: len(number)]
        return number == (*before[:-1], before[-1] + 1)
    if paragraph.block.heading or label.is_evident:
        return True
    if paragraph.block.text[label.end :][:1].islower():
        return False
    top = current[0] if current else 0
    return (number[0] == top and number > current) or (number[0] == top + 1 and number[-1] <= 1)
