"""The desert's bit sets and networkx graphs against a naive flood fill."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.desert.grid import grid_of
from rules.desert.scoring import enclosed_sand
from tests.properties.desert_referee import AROUND, SIDES, DesertReferee, beside, cell_named, flood, name_of
from tests.properties.matches import begun
from tests.properties.seeding import seeded
from tests.properties.setups import layouts, randoms


@st.composite
def scatterings(draw):
    """A grid, all its cells, and some of them."""
    sides = st.integers(1, 12) | st.sampled_from([27, 50])
    grid, random, share = grid_of(draw(sides), draw(sides)), draw(randoms), draw(st.integers(1, 9)) / 10
    everywhere = [(row, column) for row in range(grid.height) for column in range(grid.width)]
    return grid, set(everywhere), {cell for cell in everywhere if random.random() < share}


def bits(grid, cells):
    return sum(grid.named(name_of(cell)) for cell in cells)


def cells_of(grid, bits):
    return {cell_named(name) for name in grid.names_of(bits)}


def in_order(parts):
    return sorted(map(sorted, parts))


@pytest.mark.parametrize("by_corners", [False, True])
@seeded(80)
@given(scattering=scatterings())
def test_connected_parts_are_those_of_a_flood_fill(scattering, by_corners):
    grid, _, cells = scattering
    parts = grid.connected(bits(grid, cells), by_corners=by_corners)
    assert in_order(cells_of(grid, part) for part in parts) == in_order(flood(cells, AROUND if by_corners else SIDES))


@seeded(80)
@given(scatterings())
def test_no_step_wraps_round_the_board(scattering):
    grid, everywhere, cells = scattering
    for step, steps in ((grid.beside, SIDES), (grid.around, AROUND)):
        assert step(bits(grid, cells)) == bits(grid, {cell for cell in everywhere if beside(cell, steps) & cells})
    assert cells_of(grid, grid.edge()) == {cell for cell in everywhere if beside(cell, SIDES) - everywhere}


def test_groups_and_regions_are_those_of_a_flood_fill_after_every_move():
    seen = Counter()

    @seeded(250)
    @given(layouts(), randoms)
    def agree(setup, random):
        match, referee = begun("desert", setup), DesertReferee(setup)
        while not referee.over:
            seat, move = referee.seat, random.choice(referee.legal_moves())
            match.play(move)
            referee.play(move)
            grid, caravan = match.position.grid, match.position.caravans[seat]
            groups = referee.groups(seat)
            sand = [cells for region in referee.regions(seat) if (cells := region & referee.empty_sand())]
            enclosed = enclosed_sand(match.position, caravan, match.ask)
            assert cells_of(grid, caravan.leaders) == referee.leaders[seat]
            assert in_order(cells_of(grid, group) for group in caravan.groups) == in_order(groups)
            assert in_order(cells_of(grid, region) for region in enclosed) == in_order(sand)
            leaderless = any(not group & referee.leaders[seat] for group in groups)
            seen.update(several_regions=len(sand) > 1, leaders_met=caravan.boxed_leaders > 0, leaderless=leaderless)

    agree()
    assert min(seen.values()) >= 10
