"""A trial unpacking of a PDF. pdfminer unpacks a stream whatever its size, and skips a damaged one in silence."""

import re
import zlib
from collections.abc import Iterator

from ruleslawyer.book import limits

_STREAM = re.compile(rb">>\s*stream\r?\n")
_DEFLATED = re.compile(rb"/Filter\s*\[?\s*/FlateDecode")
_PICTURE = re.compile(rb"/Subtype\s*/Image")
_LONGEST_HEADER = 2_000
# Deflate packs a thousand to one at most, so one step unpacks to no more than about 16 MB.
_STEP = 16_384


def check_streams(data: bytes, name: str) -> None:
    """Refuses a file that unpacks to too much, and raises `zlib.error` for a damaged one."""
    if b"/Encrypt" in data:
        return
    total = 0
    for stream in _STREAM.finditer(data):
        header = data[max(0, stream.start() - _LONGEST_HEADER) : stream.start()].rpartition(b" obj")[2]
        if _DEFLATED.search(header) and not _PICTURE.search(header):
            for size in _unpacked_sizes(memoryview(data)[stream.end() :]):
                total += size
                limits.refuse_past(limits.UNPACKED_BYTES, total, name, "its unpacked size")


def _unpacked_sizes(packed: memoryview) -> Iterator[int]:
    if bytes(packed[:12]).lstrip().startswith(b"endstream"):
        return
    unpacker = zlib.decompressobj()
    for start in range(0, len(packed), _STEP):
        yield len(unpacker.decompress(packed[start : start + _STEP]))
        if unpacker.eof:
            return
