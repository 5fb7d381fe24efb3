"""A game's name, which is also a Python package, a folder and the start of every finding's ID."""

import keyword
import re
from collections.abc import Iterable

from ruleslawyer.book.normalising import folded
from ruleslawyer.errors import Refusal

# It stands several times in a path, and is typed in every command.
_LONGEST = 40
# Windows can make no folder of these names.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def name_from(candidates: Iterable[str]) -> str:
    """A name from the first candidate that has Latin letters; `game` if none has."""
    for candidate in candidates:
        words = "_".join(re.findall(r"[a-z0-9]+", folded(candidate)))
        if re.search("[a-z]", words):
            name = words[:_LONGEST].rstrip("_")
            return name if _is_safe(name) else f"game_{name}"[:_LONGEST].rstrip("_")
    return "game"


def chosen_name(name: str) -> str:
    if not _is_safe(name):
        raise Refusal(
            f"--name {name[: 2 * _LONGEST]!r}: cannot name a Python package. Use up to {_LONGEST} lower-case Latin "
            f"letters, digits and underscores, with a letter first and no reserved word, such as {name_from([name])}."
        )
    return name


def _is_safe(name: str) -> bool:
    is_plain = re.fullmatch("[a-z][a-z0-9_]*", name) and len(name) <= _LONGEST
    return bool(is_plain) and not keyword.iskeyword(name) and not _DEVICE.fullmatch(name)
