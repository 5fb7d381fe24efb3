import json

import pytest

from tests.tutorial.pages import ROOT, edit, follow, shows, steps_of

STEPS = steps_of("tutorial.md")
EXAMPLE = ROOT / "examples/brink"


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """The reader's workspace at the end of the page."""
    return follow(STEPS, tmp_path_factory.mktemp("tutorial"))


def test_the_steps_print_what_the_page_shows_and_end_with_a_report(finished):
    assert "Both players always get the same number of turns." in (finished / "report.html").read_text("utf-8")


def test_the_reader_ends_with_the_findings_of_the_example_game(finished, run):
    def found(folder):
        result = run("check", "--games", 500, "--fair-games", 0, "--jobs", 1, "--format", "json", cwd=folder)
        assert result.returncode == 0, result.stdout + result.stderr
        return {finding["id"] for finding in json.loads(result.stdout)["games"][0]["findings"]}

    assert found(finished) == found(EXAMPLE)


def test_the_book_on_the_page_is_that_of_the_example_game():
    assert STEPS[0].text == (EXAMPLE / "books/brink.md").read_text("utf-8")


def test_the_first_finding_takes_under_a_hundred_lines_blank_ones_included():
    first_proof = next(n for n, step in enumerate(STEPS) if step.target.startswith("ruleslawyer prove"))
    lines = sum(step.text.count("\n") for step in STEPS[:first_proof] if step.target.endswith(".py"))
    assert 0 < lines < 100


@pytest.mark.parametrize(
    ("shown", "fits"),
    [
        ("a\nb 12 c\nd\n", True),
        ("...\nb ... c\n...\n", True),
        ("a\n...\nd\n", True),
        ("a\nb 13 c\nd\n", False),
        ("a\nd\n", False),
        ("...\nd\n...\na\n", False),
        ("a ...\nd\n", False),
        ("", False),
    ],
)
def test_shown_output_fits_only_if_all_that_it_leaves_out_is_marked(shown, fits):
    assert shows(shown, "a\nb 12 c\nd\n") == fits


def test_a_change_to_lines_that_the_file_lacks_fails(tmp_path):
    change = next(step for step in STEPS if step.action == "change")
    (tmp_path / "skeleton.py").write_text("pass\n")
    with pytest.raises(AssertionError, match="must stand once"):
        edit(tmp_path / "skeleton.py", change)
