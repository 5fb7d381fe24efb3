"""The one error that a user is meant to read."""

import traceback
from pathlib import Path


class Refusal(Exception):
    """The tool cannot work with what it was given. The message names the file, place, cause and remedy."""


def explained(error: Exception) -> str:
    """Any failure as one message."""
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}. Check the path and its permissions."
    frames = traceback.extract_tb(error.__traceback__)
    # A slip in a game's own code often surfaces inside the engine or a library.
    theirs = [frame for frame in frames if {"rules", "invariants", "spec"} & set(Path(frame.filename).parts[-4:-1])]
    place = (theirs or frames)[-1]
    return (
        f"{place.filename}:{place.lineno}: {place.name} raised {type(error).__name__}: {error}. "
        "Run again with --debug to see how it got there."
    )
