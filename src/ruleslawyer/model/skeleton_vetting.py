"""Catching the usual slips in a skeleton, which would otherwise surface in the engine or pass for findings."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from random import Random
from typing import Any

import attrs

from ruleslawyer.errors import Refusal
from ruleslawyer.model.ask import Ask
from ruleslawyer.model.clause import slip_in
from ruleslawyer.model.question import Question
from ruleslawyer.model.skeleton import Skeleton

_FIELDS = {"seat": int, "over": bool, "scores": tuple, "winners": tuple}
_KINDS = {int: "a whole number", bool: "True or False", tuple: "a tuple, such as (1,) or (1, 2)"}


def vet_skeleton(skeleton: Skeleton[Any, Any]) -> None:
    _vet_methods(skeleton)
    for name in ("duty", "ending"):
        if not isinstance(value := getattr(skeleton, name), Question | None):
            raise slip_in_class(skeleton, f"`{name}` is {value!r}. It must be one of the game's questions.")
    if not (inspect.isclass(skeleton.setup_type) and attrs.has(skeleton.setup_type)):
        raise slip_in_class(skeleton, "`setup_type` must be an attrs class. Put @attrs.frozen on a plain class.")
    if type(skeleton).deal is not Skeleton.deal:
        _vet_deal(skeleton)
    elif any(field.init and field.default is attrs.NOTHING for field in attrs.fields(skeleton.setup_type)):
        raise slip_in_class(skeleton, "nothing fills in the set-up. Add a method deal(self, random) that gives one.")


def vet_position(position: Any, made_by: Callable[..., Any]) -> None:
    name = made_by.__name__
    if position is None:
        raise slip_in(made_by, f"{name} returned None. It must return the position.")
    for field, kind in _FIELDS.items():
        if not hasattr(position, field):
            raise slip_in(made_by, f"the position that {name} returned needs a field `{field}: {kind.__name__}`.")
        if not isinstance(value := getattr(position, field), kind):
            raise slip_in(made_by, f"{name} put {value!r} in `{field}`, which must be {_KINDS[kind]}.")
    for seat in position.winners if position.over else (position.seat,):
        if not isinstance(seat, int) or seat < 1:
            field = "winners" if position.over else "seat"
            raise slip_in(made_by, f"{name} put {seat!r} in `{field}`. A seat is a whole number, counted from 1.")
    _vet_hash(position, made_by, "position")


def vet_moves(skeleton: Skeleton[Any, Any], position: Any) -> set[str]:
    """The candidates, once each is seen to be well spelt."""
    moves: object = skeleton.candidates(position)
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise slip_in(skeleton.candidates, f"candidates returned {moves!r}. It must return a list of moves.")
    offered = list(moves)
    for move in offered:
        if not isinstance(move, str) or move != " ".join(move.lower().split()):
            remedy = 'A move is lower-case text with single spaces, such as "play 7h".'
            raise slip_in(skeleton.candidates, f"{move!r} is offered as a move. {remedy}")
        if skeleton.read_move(move) != move:
            raise slip_in(skeleton.candidates, f"{move!r} is offered as a move, but does not match `spelling`.")
    return set(offered)


def vet_stuck(skeleton: Skeleton[Any, Any], position: Any, ask: Ask) -> None:
    """A forgotten `return` forbids every move. With a `legal_moves` of its own, `allows` could ask something new."""
    if type(skeleton).legal_moves is Skeleton.legal_moves:
        for move in skeleton.candidates(position):
            if skeleton.allows(position, move, ask) is None:
                raise slip_in(skeleton.allows, f"allows returned None for {move!r}. It must return True or False.")


def _vet_methods(skeleton: Skeleton[Any, Any]) -> None:
    for name, model in inspect.getmembers(Skeleton, inspect.isfunction):
        method = getattr(skeleton, name)
        if name.startswith("_") or method is None or getattr(method, "__func__", None) is model:
            continue
        wanted = list(inspect.signature(model).parameters)
        remedy = f"Write def {name}({', '.join(wanted)}), or rename it if it is for your own use."
        if not callable(method):
            raise slip_in_class(skeleton, f"`{name}` must be a method. {remedy}")
        try:
            inspect.signature(method).bind(*wanted[1:])
        except (TypeError, ValueError) as error:
            raise slip_in(method, f"{name} has the wrong parameters. {remedy}") from error


def _vet_deal(skeleton: Skeleton[Any, Any]) -> None:
    setup = skeleton.deal(Random(0))
    if not isinstance(setup, skeleton.setup_type):
        remedy = "Name an attrs class in `setup_type`, and return one of those."
        raise slip_in(skeleton.deal, f"deal returned a {type(setup).__name__}, which is not the set-up. {remedy}")
    _vet_hash(setup, skeleton.deal, "set-up")
    if any(skeleton.deal(Random(seed)) != skeleton.deal(Random(seed)) for seed in range(3)):
        raise slip_in(skeleton.deal, "deal gave two set-ups for one seed. Shuffle with the `random` that it is given.")


def _vet_hash(value: object, made_by: Callable[..., Any], what: str) -> None:
    try:
        hash(value)
    except TypeError as error:
        complaint = f"the {what} that {made_by.__name__} returned cannot be hashed ({error})."
        remedy = "It must be frozen, and hold tuples and frozensets, not lists, sets or dicts."
        raise slip_in(made_by, f"{complaint} {remedy}") from error


def slip_in_class(skeleton: Skeleton[Any, Any], complaint: str) -> Refusal:
    return Refusal(f"{inspect.getfile(type(skeleton))}: in class {type(skeleton).__name__}, {complaint}")
