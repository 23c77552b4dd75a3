"""How large a data file or a workbook may be. Unlike other files of cases, it is held in memory whole."""

from proofweave.errors import InputError

MAX_BYTES = 256 * 10**6
MAX_YAML_BYTES = 32 * 10**6  # also with its aliases written out
MAX_UNPACKED_BYTES = 10**9  # of an Excel or Parquet file
MAX_CELLS = 10**7


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(f"it has more than the limit of {MAX_CELLS:,} cells")


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(f"unpacked, it is larger than the limit of {MAX_UNPACKED_BYTES:,} bytes")
