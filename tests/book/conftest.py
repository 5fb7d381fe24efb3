import os
from pathlib import Path

import pytest

from ruleslawyer.book.reading import read_book
from tests.report.chromium import chromium


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as the content of a file."""

    def reading(content, name="book.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_book(path)

    return reading


@pytest.fixture
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture(params=["lanterns", "bazaar", "loot", "desert"])
def rulebook(request, samples):
    """The text of each plain rulebook: our own two, and the two games' when they are there."""
    is_ours = request.param in ("lanterns", "bazaar")
    folder = samples if is_ours else request.getfixturevalue("shared") / "rulebooks"
    return (folder / f"{request.param}.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def printed():
    """Prints HTML to PDF with Chromium."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with chromium(chromium_sandbox=not is_root) as browser:
        page = browser.new_page()

        def printing(html, **options):
            page.set_content(html)
            return page.pdf(margin=dict.fromkeys(("top", "bottom", "left", "right"), "2cm"), **options)

        yield printing
