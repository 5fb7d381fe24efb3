"""What the rulebooks mean: one package a game."""
