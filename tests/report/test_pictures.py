import pytest

from ruleslawyer.pictures import Cell, Figure, Grid, Piece, Row
from ruleslawyer.report.html.boards import board_of

STONE = Cell(Piece(Figure("stone"), seat=1), group="ours")
RIVAL = Cell(Piece(Figure("stone"), seat=2), group="theirs")


def board(*rows, before=None):
    return board_of(Grid([{"x": STONE, "o": RIVAL, ".": Cell()}[sign] for sign in row] for row in rows), before)


def test_a_group_is_joined_at_a_corner_only_where_no_side_joins_it():
    links = {(link.start.column, link.start.row, link.across, link.down) for link in board("xx.", "ox.", "o.x").links}
    assert links == {(0, 0, 1, 0), (1, 0, 0, 1), (1, 1, 1, 1), (0, 1, 0, 1)}


def test_a_square_is_marked_when_its_piece_comes_or_goes():
    after = board("x.x", before=board("xo."))
    assert [(square.column, square.fresh) for square in after.squares] == [(0, False), (1, True), (2, True)]


def test_columns_past_z_are_named_as_in_a_spreadsheet():
    assert board("." * 28).columns[-3:] == ("z", "aa", "ab")


def test_an_outline_holds_path_data_and_nothing_else():
    with pytest.raises(ValueError, match="outline"):
        Figure("die", 'M0 0"/><script>')


@pytest.mark.parametrize("make", [lambda: Grid(["x.o"]), lambda: Row("Hand", [5]), lambda: Piece("die")])
def test_a_picture_refuses_parts_of_the_wrong_kind(make):
    with pytest.raises(TypeError):
        make()
