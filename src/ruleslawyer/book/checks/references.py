"""References to a section or a rule that the book does not have."""

import re
from collections.abc import Iterator

from ruleslawyer.book.checks.finding import ProseFinding, ProseKind, finding_at
from ruleslawyer.book.contents import Book, Sentence
from ruleslawyer.book.labels import dotted, number_in
from ruleslawyer.book.lexicon import Lexicon, Wording, plain
from ruleslawyer.text import Text

_NO_SUCH_NUMBER = Text(
    "Nothing in the book has this number. Correct the reference, or add what it points to.",
    "در کتاب چیزی با این شماره نیست. ارجاع را درست کنید، یا آن بخش را بیفزایید.",
)
_NO_SUCH_NAME = Text(
    "No heading in the book has this name. Correct the reference, or add the section.",
    "در کتاب عنوانی با این نام نیست. ارجاع را درست کنید، یا آن بخش را بیفزایید.",
)
_Span = tuple[int, int]


def dangling_references(book: Book, lexicon: Lexicon) -> Iterator[ProseFinding]:
    sections, items = _numbers(book)
    headings = " ".join(plain(heading).replace(" ", "") for heading in (book.title, *book.headings))
    for sentence in book.sentences:
        wording = Wording(sentence.text)
        for span in _absent_numbers(wording.plain, sections, items, lexicon):
            yield finding_at(ProseKind.DANGLING_REFERENCE, _NO_SUCH_NUMBER, sentence, span)
        absent = (
            span for span, name in _names(wording, lexicon) if _is_absent(name, sentence, headings, lexicon)
        )
        if first := next(absent, None):
            yield finding_at(ProseKind.DANGLING_REFERENCE, _NO_SUCH_NAME, sentence, first)


def _numbers(book: Book) -> tuple[set[str], set[str]]:
    """The numbers that "section" may point to, and those that "rule" or "step" may."""
    sections = set(book.section_numbers)
    sections |= {number.rsplit(".", cut)[0] for number in sections for cut in (1, 2)}
    items = sections | book.item_numbers
    if not any("." in number for number in sections):
        # With no subsections to mean, "7.1" can only be the first item or sentence of section 7.
        sections |= {sentence.id for sentence in book.sentences} | {item for item in items if "." in item}
    return (sections, items | sections) if book.section_numbers else (items, items)


def _absent_numbers(words: str, sections: set[str], items: set[str], lexicon: Lexicon) -> Iterator[_Span]:
    for kind, present in (("section", sections), ("item", items), ("bare", items)):
        for reference in lexicon.pattern(f"reference.{kind}").finditer(words):
            if lexicon.pattern("reference.elsewhere").match(words[reference.end() :].lstrip()):
                continue
            listed = words[min(start for start, _ in reference.regs[1:] if start >= 0) : reference.end()]
            for named in lexicon.pattern("reference.number").finditer(listed):
                number = number_in(named[0], lexicon)
                # Persian writes section 3.2 as «۳-۲» and as «۲-۳».
                spellings = {dotted(number), dotted(number[::-1] if "-" in named[0] else number)}
                if number and not spellings & present:
                    yield reference.span()
                    break


def _names(wording: Wording, lexicon: Lexicon) -> Iterator[tuple[_Span, str]]:
    for kind in ("named", "capitalised"):
        for reference in lexicon.pattern(f"reference.{kind}").finditer(wording.plain):
            start, end = next(span for span in reference.regs[1:] if span[0] >= 0)
            is_quoted = wording.plain[start - 1] == '"'
            if kind == "named" or is_quoted or wording.quote(start, end)[:1].isupper():
                closed = reference.end() + (wording.plain[reference.end() :][:1] == '"')
                yield (reference.start(), closed), wording.plain[start:end]


def _is_absent(name: str, sentence: Sentence, headings: str, lexicon: Lexicon) -> bool:
    """A heading need only share a word with the name: writers shorten and inflect what they point to."""
    if lexicon.is_one("reference.unnamed", name) or name[0].isdecimal() or number_in(name, lexicon):
        return False
    if any(name in plain(link) or plain(link) in name for link in sentence.outward_links if link):
        return False
    words = [word for word in re.findall(r"\w+", name) if not lexicon.is_one("reference.filler", word)]
    if lexicon.is_one("reference.annex", name):
        return name.replace(" ", "") not in headings
    return bool(words) and not any(lexicon.stem(word) in headings for word in words)
