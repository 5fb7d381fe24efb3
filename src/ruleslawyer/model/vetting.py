"""Catching the usual slips in a game's code, so that each gets a message of its own."""

from __future__ import annotations

import difflib
import inspect
from collections.abc import Callable, Collection, Iterable
from typing import Any

from ruleslawyer.errors import Refusal
from ruleslawyer.model.clause import Predicate, Voice, place_of
from ruleslawyer.model.game import Game
from ruleslawyer.model.skeleton import Skeleton

_FIELDS = {"seat": int, "over": bool, "scores": tuple, "winners": tuple}


def vet_clauses(game: Game, sentences: Collection[str]) -> None:
    known = [*sentences, *(id for rulings in game._rulings.values() for id in rulings._texts)]
    predicates = [*game._predicates, *(each for rulings in game._rulings.values() for each in rulings._predicates)]
    questions = {each.question.name: each.question for each in predicates}
    for each in predicates:
        _vet_ids(game, each.function, (each.clause, *each.yields_to, *each.overrules), known)
        _vet_ids(game, each.function, each.question.about, known, f"in `about` of the question {each.question.name}, ")
        _vet_arguments(each)
        if questions[each.question.name] is not each.question:
            raise _at(each.function, f"two questions are named {each.question.name}. Rename one.")
    for example in game._examples:
        _vet_ids(game, example.holds, example.clauses, known)


def vet_position(position: Any, made_by: Callable[..., Any]) -> None:
    name = made_by.__name__
    if position is None:
        raise _at(made_by, f"{name} returned None. It must return the position.")
    for field, kind in _FIELDS.items():
        if not isinstance(getattr(position, field, None), kind):
            raise _at(made_by, f"the position that {name} returned needs a field `{field}` that is a {kind.__name__}.")
    try:
        hash(position)
    except TypeError as error:
        remedy = "Make it a NamedTuple that holds tuples and frozensets, not lists, sets or dicts."
        raise _at(made_by, f"the position that {name} returned cannot be hashed ({error}). {remedy}") from error


def vet_moves(skeleton: Skeleton[Any, Any], moves: Iterable[object]) -> None:
    for move in moves:
        if not isinstance(move, str) or move != " ".join(move.lower().split()) or skeleton.read_move(move) != move:
            remedy = "A move is lower-case text with single spaces, and matches the skeleton's `spelling`."
            raise _at(skeleton.candidates, f"{move!r} is offered as a move. {remedy}")


def _vet_ids(
    game: Game, function: Callable[..., Any], ids: Iterable[object], known: list[str], where: str = ""
) -> None:
    for id in ids:
        if not isinstance(id, str):
            raise _at(function, f'{where}the ID {id!r} must be text. Write "{id}".')
        if id not in known:
            near = "".join(f" Did you mean {each}?" for each in difflib.get_close_matches(id, known, 1))
            raise _at(function, f"{where}{id} is no ruling, and not in spec/{game.name}/clauses.toml.{near}")


def _vet_arguments(predicate: Predicate) -> None:
    wanted = ("situation", "answer") if predicate.voice is Voice.CONSTRAINS else ("situation",)
    try:
        inspect.signature(predicate.function).bind(*wanted)
    except TypeError as error:
        remedy = "`clause` takes the situation and an answer; `permits`, `insists` and `proposes` only the situation."
        raise _at(predicate.function, f"this predicate must take ({', '.join(wanted)}). {remedy}") from error


def _at(function: Callable[..., Any], complaint: str) -> Refusal:
    file, line = place_of(function)
    return Refusal(f"{file}:{line}: {complaint}")
