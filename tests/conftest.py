import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def shared():
    """The folder beside the checkout that holds the rulebooks and the refereed records."""
    folder = ROOT.parent / "shared"
    if not (folder / "rulebooks").is_dir():
        pytest.skip("the rulebooks and refereed records are not in ../shared")
    return folder


@pytest.fixture(scope="session")
def run():
    """Runs the command line as a user would. One process can load only one workspace, so each call has its own."""

    def run(*arguments, cwd=ROOT, input=None, env=None):
        inherited = {name: value for name, value in os.environ.items() if name != "RULESLAWYER_SOURCE"}
        command = [sys.executable, "-m", "ruleslawyer", *map(str, arguments)]
        options = {"capture_output": True, "encoding": "utf-8", "check": False}
        return subprocess.run(command, cwd=cwd, input=input, env=inherited | (env or {}), **options)

    return run
