"""A toy game as a workspace on disk."""

import inspect
from pathlib import Path

import tomlkit

from tests.toys import pile


def write_workspace(root, module, last_line=""):
    name = module.__name__.rpartition(".")[2]
    clauses = [{"id": id, "class": "rule", "text": text} for id, text in module.SENTENCES.items()]
    files = {
        "pyproject.toml": "[tool.ruleslawyer]\n",
        f"rules/{name}.py": f"{inspect.getsource(module)}\n{last_line}\n",
        f"spec/{name}/clauses.toml": tomlkit.dumps({"format": 1, "clause": clauses}),
    }
    for path, content in files.items():
        Path(root, path).parent.mkdir(parents=True, exist_ok=True)
        Path(root, path).write_text(content, encoding="utf-8")
    return root


def pile_workspace(root, *defects, then=""):
    return write_workspace(root, pile, f"game = pile(*{defects!r})\n{then}")
