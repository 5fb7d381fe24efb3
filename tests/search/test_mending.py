"""The ways to mend a planted defect."""

import pytest

from ruleslawyer.model.decisions import decision_to_json
from ruleslawyer.model.edition import edition_of
from ruleslawyer.search.checking import Plan, check
from ruleslawyer.search.mending import errata_of
from tests.toys import pile as toy
from tests.toys.pile import PLANTED, pile


def errata(game):
    return errata_of(check(edition_of(game), Plan(100, fair_games=0)))


@pytest.mark.parametrize(
    ("defect", "field", "choices"),
    [
        ("contradiction", "gives_way", [["1.3"], ["3.1"]]),
        ("gap", "answer", [1, 3]),
        ("ambiguity", "reading", ["loses", "wins"]),
        ("stuck", "answer", [True]),
    ],
)
def test_each_way_is_one_change_that_a_search_has_checked(defect, field, choices):
    (erratum,) = errata(pile(defect))
    assert sorted(decision_to_json(mend)[field] for way in erratum.ways for mend in way.mends) == choices
    assert all(way.games >= 100 and PLANTED[defect] not in way.met for way in erratum.ways)


def test_a_mend_that_breaks_something_else_says_so():
    (erratum,) = errata(pile("ambiguity"))
    assert {way.mends[0].reading: way.leads_to for way in erratum.ways} == {"wins": (), "loses": (PLANTED["example"],)}


def test_only_the_ruling_that_settles_a_cause_stands_beside_it():
    game = pile("gap", "contradiction")
    house = game.edition("house", {"house.1": "One point.", "house.2": "Play on.", "house.3": "No passing."})
    house.proposes("house.1", on=toy.worth)(lambda _: 1)
    house.clause("house.2", on=toy.ends, overrules="3.1")(lambda stones, over: not (over and stones))
    house.clause("house.3", on=toy.may_pass)(lambda _, allowed: not allowed)
    rulings = {each.cause.id: [ruling.id for ruling in each.rulings] for each in errata(game)}
    assert rulings == {"pile/worth": ["house.1"], "pile/ends": ["house.2"]}
