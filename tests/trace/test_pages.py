import shutil

from tests.tutorial.pages import ROOT, follow, steps_of


def test_the_page_on_tracing_leads_from_an_edited_sentence_to_green_tests(tmp_path):
    follow(steps_of("tracing.md"), shutil.copytree(ROOT / "examples/brink", tmp_path / "brink"))
    assert "at least 6" in (tmp_path / "brink/spec/brink/clauses.toml").read_text(encoding="utf-8")


def test_the_page_on_engines_shows_what_is_printed():
    steps = steps_of("engines.md")
    assert [step.action for step in steps] == ["run"]
    follow(steps, ROOT)
