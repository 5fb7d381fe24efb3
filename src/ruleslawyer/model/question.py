"""What a skeleton asks wherever a rule matters."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from typing import Any, Generic, TypeVar

import attrs

from ruleslawyer.text import Text, as_text

S = TypeVar("S")
A = TypeVar("A")

NO_DEFAULT: Any = object()
_YES_OR_NO: Any = (True, False)
_YES = Text("yes", "بله")
_ASKED = Text("Asked about: {situation}.", "موقعیت: {situation}")
_NO = Text("no", "نه")


@attrs.frozen(eq=False, repr=False)
class Question(Generic[S, A]):
    """A question about a small hashable situation `S`, with a hashable answer `A`."""

    name: str
    """Stands in the IDs of findings and in stored decisions, so keep it once it is in use."""
    text: Text = attrs.field(converter=as_text)
    answers: Iterable[A] | Callable[[S], Iterable[A]] = attrs.field(default=_YES_OR_NO, kw_only=True)
    """What the clauses choose from: yes or no unless given."""
    default: A = attrs.field(default=NO_DEFAULT, kw_only=True)
    """The answer that nobody would ask about, if there is one."""
    trials: Iterable[A] = attrs.field(default=(), kw_only=True)
    """Makes this a question whose value a clause must propose. Where none does, the search tries these."""
    about: tuple[str, ...] = attrs.field(default=(), kw_only=True)
    """The sentences that a gap points at."""
    describe: Callable[[S], str | Text] | None = attrs.field(default=None, kw_only=True)
    """The situation in a sentence, for reports."""
    wording: Mapping[A, str | Text] | Callable[[A], str | Text] | None = attrs.field(default=None, kw_only=True)
    """An answer in words, to follow "says". An enum whose values are `Text` needs none."""

    def __attrs_post_init__(self) -> None:
        if not re.fullmatch("[a-z0-9]+([-_][a-z0-9]+)*", self.name):
            raise ValueError(f"a question's name is lower-case words with hyphens, such as may-pass, not {self.name!r}")
        if isinstance(self.answers, str | Iterator) or not (
            isinstance(self.answers, Iterable) or callable(self.answers)
        ):
            raise TypeError(f"question {self.name}: `answers` must be a tuple, a range, an enum or a function")
        if isinstance(self.answers, Iterable) and self.default is not NO_DEFAULT and not self.trials:
            self._vet_default(tuple(self.answers))
        if not (self.describe is None or callable(self.describe)):
            raise TypeError(f"question {self.name}: `describe` must be a function from a situation to words")
        if not (isinstance(self.wording, Mapping | None) or callable(self.wording)):
            raise TypeError(f"question {self.name}: `wording` must be a dict or a function from an answer to words")
        if self.trials and self.default is not NO_DEFAULT:
            raise ValueError(f"question {self.name} has trial values, so it cannot have a default")
        if isinstance(self.about, str):
            raise ValueError(f"question {self.name}: write about=({self.about!r},), a tuple of sentence IDs")

    def _vet_default(self, answers: tuple[A, ...]) -> None:
        if self.default not in answers:
            raise ValueError(f"question {self.name}: its default, {self.default!r}, must be one of its `answers`")

    def __repr__(self) -> str:
        return f"<question {self.name}>"


def answers_to(question: Question[S, A], situation: S) -> tuple[A, ...]:
    """The answers on offer before any clause has spoken."""
    if question.trials:
        return tuple(question.trials)
    # An enum class is callable too, but stands for its members.
    if isinstance(question.answers, Iterable):
        return tuple(question.answers)
    return tuple(question.answers(situation))


def situation_in_words(question: Question[S, A], situation: S) -> Text:
    if question.describe is not None:
        return as_text(question.describe(situation))
    return Text() if situation is None else _ASKED.format(situation=repr(situation))


def answer_in_words(question: Question[S, A], answer: A) -> Text:
    if isinstance(question.wording, Mapping):
        if answer in question.wording:
            return as_text(question.wording[answer])
    elif question.wording is not None:
        return as_text(question.wording(answer))
    if isinstance(answer, bool):
        return _YES if answer else _NO
    if isinstance(answer, Enum):
        return as_text(answer.value) if isinstance(answer.value, str | Text) else Text(answer.name.lower())
    if isinstance(answer, tuple) and not hasattr(answer, "_fields"):
        return Text(" and ", " و ").join(answer) if answer else Text("none", "هیچ")
    return Text("{answer}", "{answer}").format(answer=answer)
