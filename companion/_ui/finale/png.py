"""Measures and crops the PNG of a result without decoding it, as a phone has no imaging library."""

import struct
import zlib
from collections.abc import Iterator

_SIGNATURE = 8
# By the colour type in the header.
_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}


def size_of(png: bytes) -> tuple[int, int]:
    """Width and height in pixels."""
    width, height = struct.unpack_from(">II", png, _SIGNATURE + 8)
    return width, height


def cropped(png: bytes, width: int, height: int) -> bytes:
    """Crops to the top left part. PNG filters look only up and to the left, so filtered rows can be cut."""
    chunks = list(_chunks(png))
    old_width, old_height, depth, colour, _packing, _filtering, interlaced = struct.unpack(
        ">II5B", chunks[0][1]
    )
    if interlaced or depth < 8:
        return png
    width, height, pixel = min(width, old_width), min(height, old_height), _CHANNELS[colour] * depth // 8
    data = zlib.decompress(b"".join(content for kind, content in chunks if kind == b"IDAT"))
    stride = 1 + old_width * pixel
    rows = b"".join(data[start : start + 1 + width * pixel] for start in range(0, height * stride, stride))
    kept = [
        (b"IHDR", struct.pack(">II", width, height) + chunks[0][1][8:]),
        *(chunk for chunk in chunks[1:] if chunk[0] not in (b"IDAT", b"IEND")),
        (b"IDAT", zlib.compress(rows)),
        (b"IEND", b""),
    ]
    return png[:_SIGNATURE] + b"".join(
        struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
        for kind, content in kept
    )


def _chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    start = _SIGNATURE
    while start < len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        yield kind, png[start + 8 : start + 8 + length]
        start += length + 12
