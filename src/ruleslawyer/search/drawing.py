"""Set-ups and openings, drawn by Hypothesis."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

import hypothesis
from hypothesis import configuration
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from hypothesis.internal.conjecture import providers

from ruleslawyer.errors import Refusal
from ruleslawyer.model.game import Game

# A draw costs several moves, so Hypothesis chooses a game's opening, which decides a short game, and not its tail.
_OPENING = 8

Drawn = tuple[Any, bytes]
"""A set-up, or None for a fairly dealt one, and a byte for each of the first moves."""


def draw_games(game: Game, count: int, seed: int) -> list[Drawn]:
    """At least one and at most `count`. They are played afterwards, so that findings are values and not failures."""
    setups = game.skeleton.setups()
    drawn: list[Drawn] = []

    @hypothesis.seed(seed)
    # Every option is set, because Hypothesis loads another profile under CI.
    @hypothesis.settings(
        max_examples=count,
        backend="hypothesis",
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(st.none() if setups is None else setups, st.binary(min_size=_OPENING, max_size=_OPENING))
    def collect(setup: object, opening: bytes) -> None:
        drawn.append((setup, opening))

    try:
        with no_litter(), no_local_constants():
            collect()
    except Unsatisfiable as error:
        raise Refusal(f"{game.name}: the skeleton's setups() draws no set-up. Loosen its filters.") from error
    return drawn


@contextmanager
def no_litter() -> Iterator[None]:
    """Hypothesis writes `.hypothesis` in the current folder even without a database."""
    with tempfile.TemporaryDirectory(prefix="ruleslawyer-") as folder:
        configuration.set_hypothesis_home_dir(folder)
        try:
            yield
        finally:
            configuration.set_hypothesis_home_dir(None)


@contextmanager
def no_local_constants() -> Iterator[None]:
    """Hypothesis mixes in numbers from whatever source is imported, which differs between a worker and its parent.

    It has no setting for that. Should these private names go, draws stay sound but may vary with `--jobs`.
    """
    mixed_in = getattr(providers, "GLOBAL_CONSTANTS", None)
    with mock.patch.multiple(providers, create=True, _get_local_constants=type(mixed_in), CONSTANTS_CACHE={}):
        yield
