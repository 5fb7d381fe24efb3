"""The numbers and bullets that Word draws, which a DOCX file does not hold as text."""

import re
from collections.abc import Iterator
from typing import Any

import attrs
from docx.oxml.ns import qn

from ruleslawyer.book.blocks import BULLET

# lxml ships no type hints.
Element = Any
_LETTERED = re.compile("letter|lowerRoman|alpha|abjad|bullet", re.IGNORECASE)


def value_at(element: Element | None, *path: str) -> str | None:
    """The `w:val` at a path of tags below the element. A tag that is there without one says "true"."""
    found = None if element is None else element.find("/".join(qn(f"w:{tag}") for tag in path))
    return None if found is None else str(found.get(qn("w:val"), "true"))


def _by(root: Element | None, tag: str, key: str) -> dict[str, Element]:
    return {} if root is None else {child.get(qn(f"w:{key}")): child for child in root.findall(qn(f"w:{tag}"))}


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._styles = _by(root, "style", "styleId")

    def lineage(self, style: str | None) -> Iterator[Element]:
        """The style and those that it is based on, nearest first."""
        seen = set()
        while style in self._styles and style not in seen:
            seen.add(style)
            yield self._styles[style]
            style = value_at(self._styles[style], "basedOn")

    def of(self, paragraph: Element) -> list[Element]:
        return list(self.lineage(value_at(paragraph, "pPr", "pStyle")))

    def setting(self, paragraph: Element, *path: str) -> str | None:
        """A property of the paragraph, or else of the nearest of its styles that sets it."""
        values = (value_at(owner, "pPr", *path) for owner in (paragraph, *self.of(paragraph)))
        return next((value for value in values if value is not None), None)


@attrs.frozen
class _Level:
    start: int
    form: str
    pattern: str
    style: str | None
    restarts: bool


class Numbering:
    """Counts paragraphs as Word does: lists with one abstract definition share their counters."""

    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._lists = _by(root, "num", "numId")
        self._definitions = _by(root, "abstractNum", "abstractNumId")
        self._levels: dict[str, dict[int, _Level]] = {}
        self._counters: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def next_label(self, paragraph: Element) -> tuple[str, int]:
        """What stands before the paragraph, and how deep in its list it is. Ask once for each, in order."""
        name = self._styles.setting(paragraph, "numPr", "numId")
        if name not in self._lists:
            return "", 0
        levels = self._levels_of(name)
        depth = self._depth(paragraph, levels)
        if depth not in levels:
            return "", 0
        counters = self._counted(name, depth, levels)
        return _drawn(levels[depth], counters), depth + 1

    def _depth(self, paragraph: Element, levels: dict[int, _Level]) -> int:
        if (own := value_at(paragraph, "pPr", "numPr", "ilvl")) is not None:
            return int(own)
        for style in self._styles.of(paragraph):
            for depth, level in levels.items():
                if level.style == style.get(qn("w:styleId")):
                    return depth
        return int(self._styles.setting(paragraph, "numPr", "ilvl") or 0)

    def _counted(self, name: str, depth: int, levels: dict[int, _Level]) -> dict[int, int]:
        counters = self._counters.setdefault(self._definition_of(name), {})
        override = _by(self._lists[name], "lvlOverride", "ilvl").get(str(depth))
        if (name, depth) not in self._begun and value_at(override, "startOverride"):
            counters.pop(depth, None)
        self._begun.add((name, depth))
        counters[depth] = counters[depth] + 1 if depth in counters else levels[depth].start
        for other, level in levels.items():
            if other > depth and level.restarts:
                counters.pop(other, None)
            elif other < depth:
                counters.setdefault(other, level.start)
        return counters

    def _definition_of(self, name: str) -> str | None:
        definition = value_at(self._lists[name], "abstractNumId")
        linked = value_at(self._definitions.get(definition or ""), "numStyleLink")
        for style in self._styles.lineage(linked):
            if (target := value_at(style, "pPr", "numPr", "numId")) in self._lists:
                return value_at(self._lists[target], "abstractNumId")
        return definition

    def _levels_of(self, name: str) -> dict[int, _Level]:
        if name not in self._levels:
            defined = _by(self._definitions.get(self._definition_of(name) or ""), "lvl", "ilvl")
            overrides = _by(self._lists[name], "lvlOverride", "ilvl")
            self._levels[name] = {int(key): _level(level, overrides.get(key)) for key, level in defined.items()}
        return self._levels[name]


def _level(level: Element, override: Element | None) -> _Level:
    if override is not None and override.find(qn("w:lvl")) is not None:
        level = override.find(qn("w:lvl"))
    return _Level(
        start=int(value_at(override, "startOverride") or value_at(level, "start") or 1),
        form=value_at(level, "numFmt") or "decimal",
        pattern=value_at(level, "lvlText") or "",
        style=value_at(level, "pStyle"),
        restarts=value_at(level, "lvlRestart") != "0",
    )


def _drawn(level: _Level, counters: dict[int, int]) -> str:
    """Every way of counting is written in figures, and letters as bullets: that is all that IDs need."""
    if level.form == "none":
        return ""
    if _LETTERED.search(level.form):
        return BULLET
    label = re.sub(r"%(\d)", lambda used: str(counters.get(int(used[1]) - 1, 1)), level.pattern).strip()
    return f"{label}. " if label[-1:].isdecimal() else f"{label} "
