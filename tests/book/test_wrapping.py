from pathlib import Path

import pytest

from tests.book.editions import wrapped


def texts(book):
    return [sentence.text for sentence in book.sentences]


@pytest.mark.parametrize(
    "sentence",
    [
        "On your turn you must do just one of the following things: 1) draw a card from the deck, or 2) pass the turn.",
        "The number of cards that you turn up is the number of players + 2 and never any more than that.",
        "Whoever holds the crown - even for a moment of the round - takes a coin from each of the others.",
        "Turn the top card of the deck face-down and well-hidden, e.g. Under the box lid, for the rest of it.",
    ],
)
@pytest.mark.parametrize("name", ["book.txt", "book.md"])
def test_a_wrapped_line_that_looks_like_a_list_item_is_not_one(read, sentence, name):
    assert [width for width in range(30, 80) if texts(read(wrapped(sentence, width), name)) != [sentence]] == []


def test_a_number_that_ends_a_sentence_may_be_wrapped_to_the_start_of_a_line(read):
    book = read("Every player fills their hand from the deck up to\n5. Then the eldest of them leads any card at all.")
    assert texts(book)[0].endswith("up to 5.")


@pytest.mark.parametrize("marks", [("-", "-"), ("•", "•"), ("1.", "2."), ("a)", "b)"), ("۱ -", "۲ -")])
def test_list_items_without_full_stops_are_sentences_each(read, marks):
    items = ["You may never hold more than seven cards in your hand", "You must show your hand to anyone who asks"]
    book = read("Keep to these.\n" + "\n".join(f"{mark} {item}" for mark, item in zip(marks, items, strict=True)))
    assert texts(book)[1:] == items


def test_the_lines_of_a_bare_list_stay_apart(read):
    book = read("Components\n52 cards\nCloth bag\nScore pad\n\nSetup\nShuffle the cards and put them in the bag.")
    assert texts(book) == ["52 cards", "Cloth bag", "Score pad", "Shuffle the cards and put them in the bag."]


def test_a_sentence_knows_the_line_that_it_starts_on(read):
    book = read(
        "Pip\n\nRoll both of the dice and move the pawn as\nfar as they say. Then pass the dice on to\nthe left."
    )
    assert [sentence.line for sentence in book.sentences] == [3, 4]


def test_colour_codes_copied_from_a_terminal_do_not_hide_a_section_number(read):
    book = read("\x1b[1;31m1. Deal: You deal.\x1b[0m\n\n2. Bid: You bid.")
    assert [(sentence.id, sentence.text) for sentence in book.sentences] == [("1.1", "You deal."), ("2.1", "You bid.")]


@pytest.mark.parametrize("line_end", ["\n\n", "\r\r\n"])
@pytest.mark.parametrize("sample", ["lanterns.txt", "bazaar.txt"])
def test_a_blank_line_after_every_wrapped_line_changes_nothing(read, sample, line_end):
    clean = (Path(__file__).parent / "samples" / sample).read_text(encoding="utf-8")
    spaced = read(wrapped(clean, 60).replace("\n", line_end), "spaced.txt")
    assert [(each.id, each.text) for each in spaced.sentences] == [
        (each.id, each.text) for each in read(clean).sentences
    ]
