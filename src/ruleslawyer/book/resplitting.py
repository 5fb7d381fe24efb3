"""Undoing the differences in where sentences are cut that retyping can cause."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

import attrs

from ruleslawyer.book.contents import Sentence
from ruleslawyer.book.normalising import fingerprint

# A long sentence that is wrapped narrowly can fall into this many pieces. More would only be slow.
_MOST_PIECES = 12
# Only after a stop: a sentence that has gained a "not" at either end must not be found whole inside the new one.
_STOP = re.compile(r"""(?<=[.!?؟۔…])(?![\d.!?؟۔…)\]"'”’»])|(?<=[.!?؟۔…][)\]"'”’»])""")


def resplit(sentences: Sequence[Sentence], wanted: Collection[str]) -> list[Sentence]:
    """The book's sentences, joined or cut wherever that gives one with a wanted fingerprint."""
    lost = set(wanted).difference(fingerprint(each.text) for each in sentences)
    if not lost:
        return list(sentences)
    runs = groupby(sentences, lambda each: fingerprint(each.text) in wanted)
    return [each for is_known, run in runs for each in (run if is_known else _mended(list(run), lost))]


def _mended(run: list[Sentence], lost: Collection[str]) -> Iterator[Sentence]:
    pieces = [(number, piece) for number, each in enumerate(run) for piece in _STOP.split(each.text) if piece]
    start = settled = 0
    while start < len(pieces):
        ends = range(start + 1, min(start + _MOST_PIECES, len(pieces)) + 1)
        end = next((end for end in ends if fingerprint(_joined(pieces[start:end])) in lost), None)
        if end is None:
            start += 1
            continue
        yield from _as_cut(run, pieces[settled:start])
        yield attrs.evolve(run[pieces[start][0]], text=_joined(pieces[start:end]))
        start = settled = end
    yield from _as_cut(run, pieces[settled:])


def _as_cut(run: list[Sentence], pieces: list[tuple[int, str]]) -> Iterator[Sentence]:
    for number, own in groupby(pieces, lambda piece: piece[0]):
        if any(map(str.isalnum, text := _joined(list(own)))):
            yield attrs.evolve(run[number], text=text)


def _joined(pieces: list[tuple[int, str]]) -> str:
    by_sentence = groupby(pieces, lambda piece: piece[0])
    return " ".join("".join(text for _, text in own).strip() for _, own in by_sentence)
