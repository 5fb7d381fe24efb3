"""A grid laid out for drawing: its squares, the lines that join its groups, and its names."""

from __future__ import annotations

from itertools import count, islice, product
from string import ascii_lowercase
from typing import NamedTuple

import attrs

from ruleslawyer.pictures import Cell, Grid

_ONWARD = ((1, 0), (0, 1), (1, 1), (-1, 1))
_EMPTY = Cell()


class Square(NamedTuple):
    column: int
    row: int
    cell: Cell
    fresh: bool

    @property
    def face(self) -> Cell:
        """What it looks like, wherever it lies and whatever it is joined to."""
        return attrs.evolve(self.cell, group=None)


class Link(NamedTuple):
    """A line from a square to one that it touches."""

    start: Square
    across: int
    down: int


@attrs.frozen
class Board:
    columns: tuple[str, ...]
    height: int
    squares: tuple[Square, ...]
    """Those with anything to show."""
    links: tuple[Link, ...]


def board_of(grid: Grid, before: Board | None) -> Board:
    cells = {(column, row): cell for row, line in enumerate(grid.rows) for column, cell in enumerate(line)}
    earlier = {(each.column, each.row): each.cell.piece for each in before.squares} if before else None
    everywhere = (
        Square(*place, cell, earlier is not None and earlier.get(place) != cell.piece) for place, cell in cells.items()
    )
    squares = tuple(each for each in everywhere if each.fresh or each.cell != _EMPTY)
    links = (Link(each, *step) for each in squares for step in _ONWARD if _joins(cells, each, *step))
    names = ("".join(letters) for length in count(1) for letters in product(ascii_lowercase, repeat=length))
    return Board(tuple(islice(names, max(map(len, grid.rows), default=0))), len(grid.rows), squares, tuple(links))


def _joins(cells: dict[tuple[int, int], Cell], square: Square, across: int, down: int) -> bool:
    def in_the_group(right: int, below: int) -> bool:
        return cells.get((square.column + right, square.row + below), _EMPTY).group == square.cell.group

    # A corner is drawn only where no side already joins the two.
    by_a_side = bool(across and down) and (in_the_group(across, 0) or in_the_group(0, down))
    return square.cell.group is not None and in_the_group(across, down) and not by_a_side
