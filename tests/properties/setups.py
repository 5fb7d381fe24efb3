"""Any well-formed set-up, as a record spells it. These reach corners that the games' own strategies leave out."""

from random import Random

from hypothesis import strategies as st

from tests.properties.desert_referee import AROUND, beside

_CARDS = ["S1", "S2", "S3", "S4", "S5", "P1", "P2", "P3", "P4"]

# One draw stands for a whole shuffle or a whole game: Hypothesis silently drops an example with too many.
randoms = st.integers(0, 2**32).map(Random)


@st.composite
def deals(draw):
    players, hand = draw(st.integers(2, 5)), draw(st.sampled_from([3, 0, 1, 2, 4, 6, 9]))
    kinds = draw(st.sampled_from([_CARDS, ["S2", "P1", "P1", "P2"]]) | st.lists(st.sampled_from(_CARDS), min_size=1))
    deck = draw(randoms).choices(kinds, k=players * hand + draw(st.integers(0, 15)))
    return {"players": players, "deck": deck} | ({} if hand == 6 else {"hand": hand})


@st.composite
def layouts(draw, *, second_leaders=True):
    players, random = draw(st.integers(2, 5)), draw(randoms)
    sizes = st.tuples(st.integers(3, 7), st.integers(3, 7)) | st.sampled_from([(1, 6), (7, 1), (2, 29), (28, 2)])
    height, width = draw(sizes)
    ground = draw(st.sampled_from([".......O#", ".", "...O", "..O##", ".O##"]))
    marks = {(row, column): random.choice(ground) for row in range(height) for column in range(width)}
    # Hypothesis favours the least of everything, and a group is cut off only in a long game with many leaders.
    extra_leaders = random.choice([0, 1, 4, 8, 12]) if second_leaders else 0
    seats = [*range(1, players + 1), *random.choices(range(1, players + 1), k=extra_leaders)]
    for seat, cell in zip(seats, random.sample(list(marks), len(marks)), strict=False):
        if all(marks.get(other) != str(seat) for other in beside(cell, AROUND)):
            marks[cell] = str(seat)
    cards = random.choices(range(1, 6), k=list(marks.values()).count("O") + random.choice([1, 2, 4, 8, 20]))
    camels = random.choice([1, 2, 3, 5, 8, 12, 30, 30])
    return {"board": rows_of(marks), "oasis_cards": cards} | ({} if camels == 30 else {"camels": camels})


def rows_of(marks):
    height, width = (last + 1 for last in max(marks))
    return ["".join(marks[row, column] for column in range(width)) for row in range(height)]


ANY_SETUP = {"loot": deals(), "desert": layouts()}
