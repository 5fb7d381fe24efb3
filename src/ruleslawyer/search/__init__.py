"""Ways of looking for findings: random play, reduction and exhaustive search."""
