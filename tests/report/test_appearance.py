"""Both languages, a phone, paper, and words that stay words."""

import io
import re

import pytest
from pdfminer.high_level import extract_text
from playwright.sync_api import expect

UNFOLD = "document.querySelectorAll('details').forEach(fold => fold.open = true)"


def test_markup_from_a_workspace_is_shown_as_text(opened):
    page = opened("trap")
    page.evaluate(UNFOLD)
    page.get_by_role("button", name="End").first.click()
    expect(page.locator("img, [onerror]")).to_have_count(0)
    expect(page.locator("script")).to_have_count(1)
    shown = page.locator("body").inner_text()
    places = "title sentence restatement reason question situation answer reading ruling assumption figure row note"
    for place in places.split():
        assert f'<img src=x onerror="alert(1)"></script><!-- {place}' in shown
    for words in (
        '1.<img>"a" %',
        "Seat 1: <img src=x>.",
        '"moves":["<img src=x>"',
        "</pre> in the code",
        "{{ 7 * 7 }}",
    ):
        assert words in shown
    assert page.title().startswith('"><img src=x')


def test_the_verdict_owns_up_to_sentences_that_were_not_checked_or_tested(opened):
    expect(opened("trap").locator(".verdict .caveat")).to_contain_text(["1 of 5 sentences", "passing test"])
    expect(opened("brink").locator(".verdict .caveat")).to_have_count(0)


def test_without_the_book_every_sentence_is_labelled_as_restated(opened):
    page = opened("english")
    expect(page.locator(".book > .sentence > summary small")).to_have_text(["restated"] * 76)
    expect(page.locator("q")).to_have_count(0)


def test_with_the_book_each_sentence_is_quoted_right_to_left(opened, shared):
    book = (shared / "rulebooks" / "loot.txt").read_text(encoding="utf-8")
    quotes = opened("quoted").locator(".book > .sentence > summary [lang=fa][dir=rtl] q").all_text_contents()
    assert len(quotes) == 40
    assert all(quote in book for quote in quotes)


def test_persian_runs_right_to_left_in_its_own_font_with_the_licence(opened):
    page = opened("persian")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert page.evaluate("document.fonts.ready.then(all => [...all].map(font => [font.family, font.status]))") == [
        ["Vazirmatn", "loaded"]
    ]
    expect(page.locator("#licence pre")).to_contain_text("SIL OPEN FONT LICENSE Version 1.1")
    assert set(page.locator(".board").evaluate_all("all => all.map(each => getComputedStyle(each).direction)")) == {
        "ltr"
    }


def test_no_dot_stands_beside_a_persian_figure_where_it_would_read_as_a_zero(opened):
    assert not re.search("[۰-۹] ?·|· ?[۰-۹]", opened("persian").locator("main").text_content())


@pytest.mark.parametrize("report", ["english", "persian", "trap"])
def test_nothing_sticks_out_of_a_phone(opened, report):
    page = opened(report, width=360)
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_printing_unfolds_every_finding_and_folds_it_again(opened, written):
    page = opened("brink")
    page.locator(".arc a").evaluate("number => number.textContent = '§'")
    printed = "".join(extract_text(io.BytesIO(page.pdf())).split())
    for finding in written("brink").findings:
        assert finding["id"] in printed
    assert "§" in printed, "the lines of the clash drawing are missing"
    assert "Showall" not in printed
    expect(page.locator(".cause[open]")).to_have_count(0)
