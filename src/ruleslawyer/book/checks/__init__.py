"""One module for each kind of suspicion that wording alone can raise."""
