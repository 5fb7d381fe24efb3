"""Finds the holes in a rulebook, and proves each with a short game.

These names are all that a workspace needs. With `testing` and `pictures` they are the whole public Python API.
"""

from ruleslawyer.model.ask import Ask
from ruleslawyer.model.game import Game
from ruleslawyer.model.question import Question
from ruleslawyer.model.skeleton import Fact, Scale, Skeleton
from ruleslawyer.text import Text

__all__ = ["Ask", "Fact", "Game", "Question", "Scale", "Skeleton", "Text"]
