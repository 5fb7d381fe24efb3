"""Words in English and Persian."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import StrEnum

import attrs

_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
# Control characters and direction overrides would let a file's text drive or disguise a terminal.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Lang(StrEnum):
    EN = "en"
    FA = "fa"


@attrs.frozen
class Text:
    """One thing said in English and in Persian. Where one is missing, the other stands in."""

    en: str = ""
    fa: str = ""

    def say(self, lang: str) -> str:
        return (self.fa or self.en) if lang == Lang.FA else (self.en or self.fa)

    def format(self, **values: object) -> Text:
        """Fills `{name}` in both languages. A `Text` goes in translated, a number in the language's digits."""
        return Text(
            self.en.format_map({name: _filled(value, Lang.EN) for name, value in values.items()}),
            self.fa.format_map({name: _filled(value, Lang.FA) for name, value in values.items()}),
        )

    def join(self, parts: Iterable[object]) -> Text:
        listed = list(parts)
        return Text(*(self.say(lang).join(_filled(part, lang) for part in listed) for lang in Lang))


SPACE = Text(" ", " ")
COMMA = Text(", ", "، ")


def as_text(words: str | Text) -> Text:
    return words if isinstance(words, Text) else Text(str(words))


def printable(words: str) -> str:
    """The words with every character that a terminal would obey spelt out instead."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], words)


def _filled(value: object, lang: Lang) -> str:
    if isinstance(value, Text):
        return value.say(lang)
    if isinstance(value, int) and lang == Lang.FA:
        return str(value).translate(_PERSIAN_DIGITS)
    return str(value)
