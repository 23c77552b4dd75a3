"""Files compressed with Zstandard, which the standard library has from Python 3.14."""

import io
import os
import sys

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

__all__ = ["new_compressor", "open_writing", "zstd"]

# The window spans several records under the largest policy, so each is written as what it adds to the last.
_OPTIONS: dict[int, int] = {
    zstd.CompressionParameter.window_log: 25,
    zstd.CompressionParameter.enable_long_distance_matching: 1,
}


def new_compressor() -> zstd.ZstdCompressor:
    return zstd.ZstdCompressor(options=_OPTIONS)


def open_writing(path: str | os.PathLike[str], *, compressed: bool) -> io.BufferedIOBase:
    return zstd.ZstdFile(path, "wb", options=_OPTIONS) if compressed else open(path, "wb")
