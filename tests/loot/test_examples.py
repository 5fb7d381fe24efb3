import pytest

from rules.loot import loot
from rules.loot import questions as q
from ruleslawyer.testing import example_holds
from tests.sayings import each_clause, objectors, with_a_misprint


@each_clause("loot:9.1", "loot:9.2", "loot:9.3", "loot:9.4")
@pytest.mark.parametrize("edition", ["as-written", "house"])
def test_each_step_of_the_example_goes_as_the_book_tells(clause, edition):
    assert example_holds(clause, edition=edition)


@each_clause("loot:9.1", "loot:9.2", "loot:9.4")
@pytest.mark.parametrize(("strength", "holds"), [(sum, True), (max, False)])
def test_the_example_would_fail_if_only_the_best_pirate_counted(clause, strength, holds):
    edition = with_a_misprint(loot, q.crew_strength, strength)
    assert (objectors(edition, clause.removeprefix("loot:")) is None) == holds


@each_clause("loot:9.3", "loot:9.4")
@pytest.mark.parametrize(("best", "holds"), [(max, True), (min, False)])
def test_the_example_would_fail_if_the_weaker_seat_took_the_ship(clause, best, holds):
    edition = with_a_misprint(loot, q.taker, best)
    assert (objectors(edition, clause.removeprefix("loot:")) is None) == holds
