"""Components that the book lists and no rule uses."""

import re
from collections.abc import Iterator

from ruleslawyer.book.checks.finding import ProseFinding, ProseKind, finding_at
from ruleslawyer.book.contents import Book
from ruleslawyer.book.lexicon import Lexicon, plain
from ruleslawyer.text import Text

_UNUSED = Text(
    "This component is listed, but no rule mentions it. Say what it is for, or take it off the list.",
    "این قطعه در فهرست اجزا هست، اما هیچ قانونی نامش را نمی‌برد. کاربردش را بنویسید، یا آن را حذف کنید.",
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_LONGEST_NAME = 5


def unused_components(book: Book, lexicon: Lexicon) -> Iterator[ProseFinding]:
    listed = [
        (sentence, list(_entries(plain(sentence.text), lexicon)))
        for sentence in book.sentences
        if sentence.role == "parts"
    ]
    # A sentence among the components that lists none explains one, and so uses it.
    rules = [sentence.text for sentence, entries in listed if not entries]
    rules += [
        f"{sentence.heading} {sentence.text}" for sentence in book.sentences if sentence.role != "parts"
    ]
    stems = {lexicon.stem(word) for word in set(_WORD.findall(plain(" ".join(rules))))}
    vocabulary = " " + " ".join(stems)
    reported: set[tuple[str, ...]] = set()
    for sentence, entries in listed:
        for span, name in entries:
            if name not in reported and not any(_is_used(word, vocabulary, lexicon) for word in name):
                reported.add(name)
                yield finding_at(ProseKind.UNUSED_TERM, _UNUSED, sentence, span)


def _entries(words: str, lexicon: Lexicon) -> Iterator[tuple[tuple[int, int], tuple[str, ...]]]:
    """Each component of a list: where it stands, and the words that tell it from the others."""
    # Blanking keeps every offset.
    words = re.sub(r"\([^()]*\)", lambda aside: " " * len(aside[0]), words)
    lead = max((found.end() for found in lexicon.pattern("component.contains").finditer(words)), default=0)
    if lexicon.finds("component.explains", words[lead:].partition(":")[0]):
        return
    words = lexicon.pattern("component.separator").sub(lambda word: "," * len(word[0]), words)
    words = " " * lead + words[lead:].lstrip(": ").rjust(len(words) - lead)
    described = re.search(r": | - ", words)
    for entry in re.finditer(r"[^,;|. ][^,;|.]*", words[: described.start()] if described else words):
        description = lexicon.pattern("component.description").search(entry[0])
        phrase = (entry[0][: description.start()] if description else entry[0]).rstrip()
        if name := _name(phrase, lexicon):
            yield (entry.start(), entry.start() + len(phrase)), name


def _name(phrase: str, lexicon: Lexicon) -> tuple[str, ...]:
    if lexicon.finds("component.exempt", phrase):
        return ()
    words = _WORD.findall(lexicon.pattern("component.filler").sub(" ", phrase))
    telling = [word for word in words if not lexicon.is_one("component.generic", word)]
    # Without a count or a known kind of thing, the words may be a heading, a colour or the rest of a description.
    is_a_thing = lexicon.finds("component.any", phrase) or lexicon.pattern("component.count").match(phrase)
    return tuple(telling or words) if is_a_thing and len(words) <= _LONGEST_NAME else ()


def _is_used(word: str, vocabulary: str, lexicon: Lexicon) -> bool:
    if f" {lexicon.stem(word)}" in vocabulary:
        return True
    synonyms = lexicon.which("synonym", word)
    return bool(synonyms) and lexicon.finds(f"synonym.{synonyms}", vocabulary)
