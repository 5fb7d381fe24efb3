"""The house desert by naive flood fill: a second opinion that shares no code with rules/."""

from string import ascii_lowercase

SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]
AROUND = [*SIDES, (-1, -1), (-1, 1), (1, -1), (1, 1)]
LARGEST_GROUP = 10
COLUMNS = [*ascii_lowercase, *(f"a{letter}" for letter in ascii_lowercase)]


def name_of(cell):
    row, column = cell
    return f"{COLUMNS[column]}{row + 1}"


def cell_named(name):
    letters = name.rstrip("0123456789")
    return int(name[len(letters) :]) - 1, COLUMNS.index(letters)


def beside(cell, steps):
    return {(cell[0] + down, cell[1] + right) for down, right in steps}


def flood(cells, steps):
    """Split the cells into the parts that those steps connect."""
    left, parts = set(cells), []
    while left:
        part = [left.pop()]
        for cell in part:
            reached = beside(cell, steps) & left
            left -= reached
            part.extend(reached)
        parts.append(set(part))
    return parts


class DesertReferee:
    def __init__(self, setup):
        self.marks = {
            (row, column): mark for row, line in enumerate(setup["board"]) for column, mark in enumerate(line)
        }
        self.players = max(int(mark) for mark in self.marks.values() if mark.isdigit())
        self.leaders = [self._marked(str(seat + 1)) for seat in range(self.players)]
        self.camels = [set() for _ in range(self.players)]
        self.deck = list(setup["oasis_cards"])
        self.sites = {cell: self.deck.pop(0) for cell in sorted(self._marked("O"))}
        self.supply = setup.get("camels", 30)
        self.claimed = [0] * self.players
        self.seat = 0

    def _marked(self, wanted):
        return {cell for cell, mark in self.marks.items() if mark == wanted}

    def pieces(self, seat):
        return self.leaders[seat] | self.camels[seat]

    def empty_sand(self):
        sand = {cell for cell, mark in self.marks.items() if mark not in "#O"}
        return sand.difference(*self.leaders, *self.camels)

    def groups(self, seat):
        return flood(self.pieces(seat), AROUND)

    def regions(self, seat):
        """The regions that the seat walls in and no rival piece stands in."""
        rivals = set().union(*self.leaders, *self.camels) - self.pieces(seat)
        parts = flood(self.marks.keys() - self.pieces(seat), SIDES)
        return [part for part in parts if not part & rivals]

    def _actions(self, seat):
        by_piece = set().union(*(beside(cell, AROUND) for cell in self.pieces(seat)))
        by_camel = set().union(*(beside(cell, AROUND) for cell in self.camels[seat]))
        placings = [f"camel {name_of(cell)}" for cell in by_piece & self.empty_sand()]
        return placings + [f"claim {name_of(cell)}" for cell in by_camel & self.sites.keys()]

    @property
    def over(self):
        return (
            any(len(camels) == self.supply for camels in self.camels)
            or not self.deck
            or not any(self._actions(seat) for seat in range(self.players))
        )

    def legal_moves(self):
        return [] if self.over else sorted(self._actions(self.seat)) or ["pass"]

    def play(self, move):
        match move.split():
            case ["camel", name]:
                self.camels[self.seat].add(cell_named(name))
                for group in self.groups(self.seat):
                    self.leaders[self.seat] -= set(sorted(group & self.leaders[self.seat])[1:])
            case ["claim", name]:
                self.claimed[self.seat] += self.sites[cell_named(name)]
                self.sites[cell_named(name)] = self.deck.pop(0)
        self.seat = (self.seat + 1) % self.players

    @property
    def scores(self):
        if not self.over:
            return list(self.claimed)
        return [self.claimed[seat] + self._final_points(seat) for seat in range(self.players)]

    def _largest(self, seat):
        return max(len(group & self.camels[seat]) for group in self.groups(seat))

    def _final_points(self, seat):
        rivals = [self._largest(rival) for rival in range(self.players) if rival != seat]
        bonus = LARGEST_GROUP if self._largest(seat) > max(rivals) else 0
        enclosed = sum(len(region & self.empty_sand()) for region in self.regions(seat))
        lost = sum(len(group) for group in self.groups(seat) if not group & self.leaders[seat])
        return bonus + enclosed - lost
