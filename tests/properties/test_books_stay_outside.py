"""The two rulebooks are quoted from outside, never held."""

import re
import shutil
import subprocess

import pytest

from ruleslawyer.book.normalising import folded
from tests.properties.matches import ROOT

RUN = 8


def words_of(text):
    return re.findall(r"[^\W_]+", folded(text))


def runs_copied(book, text):
    """Compared without spaces, since a half-space may be typed as a space or left out."""
    words, letters = words_of(book), "".join(words_of(text))
    runs = [words[start : start + RUN] for start in range(len(words) - RUN + 1)]
    return [" ".join(run) for run in runs if "".join(run) in letters]


@pytest.fixture(scope="module")
def project():
    """The text of every file that is committed, or would be."""
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        pytest.skip("only git can tell the project's files from a user's own")
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True).stdout.split("\0")
    contents = [(ROOT / name).read_bytes() for name in names if (ROOT / name).is_file()]
    assert contents
    return "\n".join(content.decode(errors="replace") for content in contents if b"\0" not in content)


@pytest.mark.parametrize("book", ["loot.txt", "desert.txt"])
def test_the_project_holds_no_run_of_eight_words_of_a_rulebook(book, shared, project):
    text = (shared / "rulebooks" / book).read_text(encoding="utf-8")
    assert len(words_of(text)) > RUN
    assert runs_copied(text, project) == []


@pytest.mark.parametrize(
    ("text", "copied"),
    [
        pytest.param("فانوسها را یکی یکی کنار حوض روشن میکنیم", 1, id="as it stands"),
        pytest.param('fa = "فانوس‌ها را يكي يكي،"\n  "کنار حوض روشن می کنیم"', 1, id="retyped and wrapped"),
        pytest.param("فانوسها را یکی یکی کنار حوض روشن نکن", 0, id="seven words"),
    ],
)
def test_a_copy_is_seen_however_it_is_typed(text, copied):
    assert len(runs_copied("شب فانوسها را یکی یکی کنار حوض روشن میکنیم.", text)) == copied
