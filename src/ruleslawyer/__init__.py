"""Finds the holes in a rulebook, and proves each with a short game.

These names are all that a workspace needs, and the whole public Python API beside `ruleslawyer.testing`.
"""

from ruleslawyer.model.ask import Ask
from ruleslawyer.model.game import Game
from ruleslawyer.model.question import Question
from ruleslawyer.model.skeleton import Fact, Scale, Skeleton
from ruleslawyer.text import Text

__all__ = ["Ask", "Fact", "Game", "Question", "Scale", "Skeleton", "Text"]
