"""Tic-tac-toe, whose number of positions is well known."""

from typing import NamedTuple

from ruleslawyer import Game, Question, Skeleton

SENTENCES = {"1.1": "Mark an empty cell.", "1.2": "A line or a full board ends the game.", "1.3": "A line wins."}
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

may_mark = Question("may-mark", "May the seat mark the cell?", default=False)
ends = Question("ends", "Is the game over?", default=False)
wins = Question("wins", "Has the last mover won?", default=False)


class Board(NamedTuple):
    cells: tuple[int, ...] = (0,) * 9
    seat: int = 1
    scores: tuple[int, ...] = (0, 0)
    over: bool = False
    winners: tuple[int, ...] = ()


class TicTacToe(Skeleton):
    def start(self, setup, ask):
        return Board()

    def candidates(self, board):
        return list("012345678")

    def allows(self, board, move, ask):
        return ask(may_mark, board.cells[int(move)])

    def play(self, board, move, ask):
        cells = tuple(board.seat if cell == int(move) else mark for cell, mark in enumerate(board.cells))
        has_line = any(all(cells[cell] == board.seat for cell in line) for line in LINES)
        winners = (board.seat,) if ask(wins, has_line) else ()
        scores = tuple(int(seat in winners) for seat in (1, 2))
        return Board(cells, 3 - board.seat, scores, ask(ends, (has_line, all(cells))), winners)


game = Game("tictactoe", TicTacToe())
game.permits("1.1", on=may_mark)(lambda mark: mark == 0)
game.insists("1.2", on=ends)(any)
game.insists("1.3", on=wins)(lambda has_line: has_line)
