"""What must hold however a game is played: one module a game."""
