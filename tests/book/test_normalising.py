import hashlib

import pytest

from ruleslawyer.book.normalising import fingerprint

PERSIAN = "هر بازیکن معمولاً ۳٫۲ سکه از خانهٔ «بالا» برمی\u200cدارد، نه بیشتر."
ENGLISH = 'Don\'t put a "wild" card face-down - it costs 3.2 coins.'


@pytest.mark.parametrize(
    ("sentence", "normalised"),
    [
        (PERSIAN, 'هربازیکنمعمولا3.2سکهازخانه"بالا"برمیدارد,نهبیشتر'),
        (ENGLISH, 'don"t put a"wild"card face-down-it costs3.2coins'),
    ],
)
def test_the_stored_form_of_a_fingerprint_never_changes(sentence, normalised):
    assert fingerprint(sentence) == hashlib.sha256(normalised.encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ی", "ي"),
        ("ی", "ى"),
        ("ک", "ك"),
        ("هٔ", "ۀ"),
        ("هٔ", "ة"),
        ("هٔ", "هء"),
        ("هٔ", "ه"),
        ("۳٫۲", "3.2"),
        ("۳٫۲", "٣٫٢"),
        ("\u200c", ""),
        ("\u200c", " "),
        ("بازیکن", "بازی\u200cکن"),
        ("۳٫۲", "\u202a۳\u200e٫۲\u202c\u200f"),
        ("سکه", "سـکّـه"),
        ("لاً", "لا"),
        ("بالا", "\ufe91\ufe8e\ufefb"),
        (" ", "\r\n  "),
        (" ", "\u00a0"),
        ("«بالا»", '" بالا "'),
        ("، ", " ,"),
        ("بیشتر.", "بیشتر"),
    ],
)
def test_retyping_persian_keeps_the_fingerprint(old, new):
    assert old in PERSIAN
    assert fingerprint(PERSIAN.replace(old, new)) == fingerprint(PERSIAN)


@pytest.mark.parametrize(
    ("old", "new"),
    [("'", "’"), ('"wild"', "“wild”"), (" - ", "—"), (" - ", " -- "), ("face-", "face-\n"), ("Don", "DON")],
)
def test_retyping_english_keeps_the_fingerprint(old, new):
    assert fingerprint(ENGLISH.replace(old, new)) == fingerprint(ENGLISH)


def test_a_round_trip_through_windows_1256_keeps_the_fingerprint():
    saved = PERSIAN.translate(str.maketrans("ی۳٫۲", "ي3.2")).encode("cp1256", "ignore")
    assert fingerprint(saved.decode("cp1256")) == fingerprint(PERSIAN)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("۳٫۲ سکه", "۳۲ سکه"),
        ("۳ سکه", "۴ سکه"),
        ("۱ ۲ سکه", "۱۲ سکه"),
        ("برمی\u200cدارد", "برنمی\u200cدارد"),
        ("Score 5.", "Score -5."),
        ("Take 1½ coins.", "Take 11/2 coins."),
        ("A = B", "A ≠ B"),
        ("You can pass.", "You can't pass."),
        ("The king is now here.", "The king is nowhere."),
    ],
)
def test_a_changed_number_or_a_negation_changes_the_fingerprint(one, other):
    assert fingerprint(one) != fingerprint(other)
