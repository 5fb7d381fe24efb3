"""A PDF is read in steps: operators, glyphs, lines, their direction and order, and then the layout."""
