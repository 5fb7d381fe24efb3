"""Reading, normalising and splitting the text of a rulebook, and checking its prose."""
