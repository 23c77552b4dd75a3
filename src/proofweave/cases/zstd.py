"""Files compressed with Zstandard, which the standard library has from Python 3.14."""

import io
import os
import sys
from pathlib import PurePath

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

__all__ = ["MAGIC", "is_zst", "new_compressor", "open_writing", "zstd"]

MAGIC = b"\x28\xb5\x2f\xfd"
# The window spans several records under the largest policy, so each is written as what it adds to the last.
_OPTIONS: dict[int, int] = {
    zstd.CompressionParameter.window_log: 25,
    zstd.CompressionParameter.enable_long_distance_matching: 1,
}


def is_zst(path: str | os.PathLike[str]) -> bool:
    return PurePath(path).suffix.lower() == ".zst"


def new_compressor() -> zstd.ZstdCompressor:
    return zstd.ZstdCompressor(options=_OPTIONS)


def open_writing(path: str | os.PathLike[str], *, compressed: bool) -> io.BufferedIOBase:
    return zstd.ZstdFile(path, "wb", options=_OPTIONS) if compressed else open(path, "wb")
