"""The one error that a user is meant to read."""


class Refusal(Exception):
    """The tool cannot work with what it was given. The message names the file, place, cause and remedy."""
