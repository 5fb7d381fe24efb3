"""House Loot, played plainly: a second opinion that shares no code with the engine or rules/."""

FULL = 5


class Ship:
    def __init__(self, treasure, launcher, launched_at):
        self.treasure = treasure
        self.launcher = launcher
        self.last_card_at = launched_at
        self.pirates = []

    def leader(self):
        if not self.pirates:
            return self.launcher
        totals = {}
        for seat, strength in self.pirates:
            totals[seat] = totals.get(seat, 0) + strength
        strongest = [seat for seat, total in totals.items() if total == max(totals.values())]
        return strongest[0] if len(strongest) == 1 else None


class LootReferee:
    def __init__(self, setup):
        self.players = setup["players"]
        size, cards = setup.get("hand", 6), list(setup["deck"])
        self.hands = [cards[seat * size : (seat + 1) * size] for seat in range(self.players)]
        self.deck = cards[self.players * size :]
        self.afloat = {}
        self.launched = 0
        self.moves_made = 0
        self.last_move = None if self.deck else self.players
        self.scores = [0] * self.players

    @property
    def seat(self):
        return self.moves_made % self.players

    @property
    def over(self):
        return self.moves_made == self.last_move

    def legal_moves(self):
        if self.over:
            return []
        moves = {"draw"} if self.deck else set()
        for kind, value in self.hands[self.seat]:
            if kind == "S":
                moves.add(f"ship {value}")
            else:
                moves.update(f"pirate {value} on {number}" for number in self.afloat)
        return sorted(moves) or ["pass"]

    def play(self, move):
        seat = self.seat
        self.moves_made += 1
        match move.split():
            case ["draw"]:
                self.hands[seat].append(self.deck.pop(0))
                if not self.deck:
                    self.last_move = self.moves_made + self.players
            case ["ship", treasure]:
                self.hands[seat].remove(f"S{treasure}")
                self.launched += 1
                self.afloat[self.launched] = Ship(int(treasure), seat, self.moves_made)
            case ["pirate", strength, "on", number]:
                self.hands[seat].remove(f"P{strength}")
                self.afloat[int(number)].pirates.append((seat, int(strength)))
                self.afloat[int(number)].last_card_at = self.moves_made
        for number, ship in list(self.afloat.items()):
            quiet = self.moves_made - ship.last_card_at >= self.players
            if len(ship.pirates) == FULL or self.over or (quiet and ship.leader() is not None):
                self._settle(self.afloat.pop(number))

    def _settle(self, ship):
        if ship.leader() is not None:
            self.scores[ship.leader()] += ship.treasure
        for seat, strength in ship.pirates:
            self.hands[seat].append(f"P{strength}")
