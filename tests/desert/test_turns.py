import pytest

from rules.desert import questions as q
from ruleslawyer.testing import says
from tests.sayings import each_clause

MIDGAME = q.Outlook(supply_out=False, deck_empty=False, cards_face_up=True, mover_can_act=True, anyone_can_act=True)
CARDS_RUN_OUT = ["deck-drawn", "all-claimed"]
MOVES_RUN_OUT = ["for-anyone", "for-the-mover"]


def must_end(readings, **signs):
    said = says("desert:6.1", q.ends, MIDGAME._replace(**signs), reading=readings)
    assert said.accepts(True)
    return not said.accepts(False)


@each_clause("desert:2.1", "desert:ref.1")
@pytest.mark.parametrize("can_act", [True, False])
def test_a_seat_may_never_pass_even_if_it_cannot_act(clause, can_act):
    assert says(clause, q.may_pass, can_act).answers == {False}


@each_clause("desert:2.1", "desert:ref.1")
@pytest.mark.parametrize("action", ["camel", "claim"])
def test_a_turn_is_over_after_one_action(clause, action):
    assert says(clause, q.acts_again, action).answers == {False}


@pytest.mark.clause("desert:3.2")
def test_the_limit_of_one_camel_a_turn_says_nothing_of_claims():
    assert says("desert:3.2", q.acts_again, "camel").answers == {False}
    assert says("desert:3.2", q.acts_again, "claim").silent


@pytest.mark.clause("desert:6.1")
@pytest.mark.parametrize("cards", CARDS_RUN_OUT)
@pytest.mark.parametrize("moves", MOVES_RUN_OUT)
def test_a_seats_last_camel_ends_the_game_on_every_reading(cards, moves):
    assert must_end([cards, moves], supply_out=True)
    assert not must_end([cards, moves], supply_out=False)


@pytest.mark.clause("desert:6.1")
@pytest.mark.parametrize(
    ("reading", "deck_empty", "cards_face_up", "over"),
    [
        ("deck-drawn", True, True, True),
        ("deck-drawn", True, False, True),
        ("deck-drawn", False, False, False),
        ("all-claimed", True, True, False),
        ("all-claimed", True, False, True),
        ("all-claimed", False, False, False),
    ],
)
def test_the_cards_run_out_with_the_deck_or_with_the_last_claim(reading, deck_empty, cards_face_up, over):
    assert must_end([reading, "for-anyone"], deck_empty=deck_empty, cards_face_up=cards_face_up) == over


@pytest.mark.clause("desert:6.1")
@pytest.mark.parametrize(
    ("reading", "a_rival_can_act", "over"),
    [
        ("for-anyone", True, False),
        ("for-anyone", False, True),
        ("for-the-mover", True, True),
        ("for-the-mover", False, True),
    ],
)
def test_the_moves_run_out_for_the_mover_or_for_everyone(reading, a_rival_can_act, over):
    assert must_end(["deck-drawn", reading], mover_can_act=False, anyone_can_act=a_rival_can_act) == over
