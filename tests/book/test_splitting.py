import pytest

from ruleslawyer.book.lexicon import lexicon_of
from ruleslawyer.book.splitting import sentence_spans


def sentences(text, language):
    return [text[start:end] for start, end in sentence_spans(text, 0, lexicon_of(language))]


@pytest.mark.parametrize(
    "marked",
    [
        "A gem is worth 3.2 coins.¦ Round down.",
        "Play a face card, e.g. King or Queen.¦ Then draw.",
        "Start on square No. 4 (see p. 2).¦ Is it taken?¦ Say no.¦ Move on!",
        "Swap cards, dice, etc. with anyone.¦ Keep coins, gems, etc.¦ They score.",
        'Shout "Snap!" and take the pile.¦ Say "Done."¦ Wait.',
        "Score it (round up. Ignore jokers).¦ (This is rare.)¦ Go on.",
        "Bid 10, 20, ... up to 90.¦ Or wait...¦ Then pass.",
        "Do one: 1. Draw a card, or 2. Pass.¦ Roll 1, 2 or 3.¦ Then stop.",
        "Ask Dr. Black or A. B. Green.¦ Take pile A.¦ Shuffle it.",
        "a. Roll the die.¦ b. Sail that far.",
        "roll the die.¦ move that far.",
    ],
)
def test_english_is_cut_at_the_marks_and_nowhere_else(marked):
    assert sentences(marked.replace("¦", ""), "en") == [part.strip() for part in marked.split("¦")]


@pytest.mark.parametrize(
    "marked",
    [
        "یکی را برگزین: تاس بریز، یا بایست؛ نه هر دو.¦ سپس بنشین.",
        "هر گوهر ۳٫۲ یا 3.2 سکه است.¦ باقی را دور بریز.",
        "نوبت توست؟¦ تاس بریز!¦ بعد برو .",
        "تاس بریز.¦سپس جلو برو.",
        "هر که «تمام!» را بگوید می\u200cایستد.¦ باقی ادامه می\u200cدهند.",
        "سکه بده (ر.ک. بخش ۲).¦ بعد ۱، ۲ ... تا ده بشمار.",
    ],
)
def test_persian_is_cut_at_the_marks_and_nowhere_else(marked):
    assert sentences(marked.replace("¦", ""), "fa") == [part.strip() for part in marked.split("¦")]
