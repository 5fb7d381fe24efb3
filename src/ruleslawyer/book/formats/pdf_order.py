"""From the order in which a line is shown, left to right, to the order in which it is read.

This undoes the Unicode bidirectional algorithm. Libraries run it only forwards, and on characters, which
would turn a lam-alef ligature round; here a glyph with all its characters moves as one.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

# One letter for each bidirectional class that matters. Persian digits act as Arabic ones among Persian words.
_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "CS": ".", "ES": "-", "ET": "%"}
_NUMBER = r"9+(?:\.9+)*"
# Before any Persian letter, hyphens and signs still bind to figures, as they do after a Latin word.
_LATIN_NUMBER = r"%*9+(?:[.-]9+)*%*"
_LEFT_TO_RIGHT = re.compile(rf"L(?:[^R]*L)?(?:[^RL9]?{_LATIN_NUMBER})?|{_NUMBER}")
_OPENING_NUMBER = re.compile(rf"{_LATIN_NUMBER}(?=[^RL9]*$)")
_RIGHT_TO_LEFT = re.compile(r"(?:9[^RL]*)?R(?:[^L]*R)?")
_MIRRORED = str.maketrans("()[]{}«»<>", ")(][}{»«><")


@cache
def direction_of(glyph: str) -> str:
    classes = [_CLASSES.get(unicodedata.bidirectional(letter), " ") for letter in glyph]
    return next((kind for kind in "RL9" if kind in classes), classes[0] if classes else " ")


def in_reading_order(shown: Sequence[str], *, right_to_left: bool, opens: bool, mirrored: bool) -> str:
    """`opens` says that the line starts a paragraph; `mirrored`, that brackets are stored as they look."""
    classes = "".join(map(direction_of, shown))
    if right_to_left:
        return _reversed(shown, classes, opens, mirrored)
    read = list(shown)
    for run in _RIGHT_TO_LEFT.finditer(classes):
        start, end = run.span()
        # Figures at the left edge that end in a stop are the paragraph's own number.
        if start == 0 and (label := re.match(r"9+(?:\.9+)*\. +", classes)):
            start = label.end()
        read[start:end] = [
            _reversed(shown[start:end], classes[start:end], False, mirrored),
            *[""] * (end - start - 1),
        ]
    return "".join(read)


def _reversed(shown: Sequence[str], classes: str, opens: bool, mirrored: bool) -> str:
    runs = [run.span() for run in _LEFT_TO_RIGHT.finditer(classes)]
    if opens and (number := _OPENING_NUMBER.search(classes)):
        before = [run for run in runs if run[0] < number.start()]
        runs = [*before, number.span()] if not before or before[-1][1] <= number.start() else runs
    turned = [glyph.translate(_MIRRORED) for glyph in shown] if mirrored else list(shown)
    for start, end in runs:
        end += _closes_a_bracket(shown, start, end)
        turned[start:end] = reversed(shown[start:end])
    return "".join(reversed(turned))


def _closes_a_bracket(shown: Sequence[str], start: int, end: int) -> bool:
    """A pair of brackets goes one way, so "deck (blue)" takes its last one with it."""
    run = shown[start:end]
    return run.count("(") > run.count(")") and list(shown[end : end + 1]) == [")"]
