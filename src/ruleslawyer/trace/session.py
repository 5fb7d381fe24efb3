"""The process in which `trace` runs the clause tests: `python -m ruleslawyer.trace.session FOLDER ARGUMENTS...`."""

from __future__ import annotations

import json
import sys
from collections.abc import Generator
from pathlib import Path

import attrs
import pytest

from ruleslawyer.trace import plugin
from ruleslawyer.trace.running import RESULTS


class _Recorder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._faults: list[str] = []

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self) -> Generator[None, object, object]:
        # Cached bytecode can miss an edit made within a second of the last, and would show the links of before.
        usual, sys.pycache_prefix = sys.pycache_prefix, str(self._folder)
        try:
            return (yield)
        finally:
            sys.pycache_prefix = usual

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            lines = report.longreprtext.strip().splitlines()
            cause = " ".join(" ".join(line[1:] for line in lines if line.startswith("E ")).split()) or lines[0]
            self._faults.append(f"{report.nodeid}: its tests cannot be collected: {cause}")

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        tracer = session.config.pluginmanager.get_plugin(plugin.NAME)
        assert isinstance(tracer, plugin.Tracer)
        results = {"links": [attrs.astuple(link) for link in tracer.links], "faults": self._faults}
        (self._folder / RESULTS).write_text(json.dumps(results), encoding="utf-8")


if __name__ == "__main__":
    sys.exit(pytest.main(sys.argv[2:], plugins=[_Recorder(Path(sys.argv[1]))]))
