"""A workspace whose game is never played: its clauses are only asked."""

from textwrap import dedent

from ruleslawyer import Game, Skeleton

_RULES = """\
from ruleslawyer import Game, Question, Skeleton

class Unplayed(Skeleton):
    start = candidates = allows = play = None

game = Game("toy", Unplayed())
allowed = Question("allowed", "Is it allowed?", default=False)
worth = Question("worth", "What is it worth?", trials=(1, 2))
"""
_TESTS = """\
import pytest
from rules.toy import allowed, worth
from ruleslawyer.testing import says
"""
RULES_START = _RULES.count("\n")


class _Unplayed(Skeleton):
    start = candidates = allows = play = None


def empty_game():
    return Game("toy", _Unplayed())


def toy(root, rules, tests=None, files=None):
    sentences = "".join(f'[[clause]]\nid = "{id}"\nclass = "rule"\n' for id in "12345")
    contents = {
        "pyproject.toml": '[tool.ruleslawyer]\n[tool.pytest.ini_options]\npythonpath = ["."]\n',
        "conftest.py": 'pytest_plugins = ["ruleslawyer.testing"]\n',
        "rules/toy/__init__.py": _RULES + dedent(rules),
        "spec/toy/clauses.toml": sentences,
        **({"tests/test_toy.py": _TESTS + dedent(tests)} if tests else {}),
        **(files or {}),
    }
    for name, content in contents.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content, encoding="utf-8")
    return root


def equivalents(*entries):
    table = '[[mutant]]\nclause = "{}"\nfunction = "{}"\nchange = "{}"\nreason = "It is the same."\n'
    return {"spec/toy/equivalent.toml": "".join(table.format(*entry) for entry in entries)}
