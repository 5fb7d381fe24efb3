"""How large a book may be. Each bound is far past any real rulebook, and stops a wrong file quickly."""

from ruleslawyer.errors import Refusal

MEGABYTE = 1_000_000
# An illustrated rulebook is mostly pictures, which are never unpacked.
FILE_BYTES = 100 * MEGABYTE
# About 2,000 pages of English, or 1,000 of Persian, in UTF-8.
TEXT_BYTES = 10 * MEGABYTE
# A small archive can unpack to more than the memory holds. A PDF spends some 60 bytes on a Persian letter.
UNPACKED_BYTES = 200 * MEGABYTE
# A tree of XML takes about ten times its size in memory.
XML_BYTES = 50 * MEGABYTE
PAGES = 1_000


def refuse_past(limit: int, size: int, name: str, what: str) -> None:
    if size > limit:
        raise Refusal(
            f"{name}: {what} is over the limit of {limit // MEGABYTE} MB. "
            "Check that this is the rulebook, or split it into smaller files."
        )
