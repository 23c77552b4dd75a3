"""A digest of `data`, by which a batch tells whether a saved result was made from the same values."""

import hashlib
import uuid


def data_digest(data: object) -> str:
    """It differs for any two values that differ, as `"1"`, `1` and `True` do.

    `repr` writes each kind of data exactly, which JSON cannot, and at the speed of C.
    """
    try:
        text = repr(data)
    except (ValueError, RecursionError):  # an integer too long to write, or nesting too deep: nothing is reused
        return uuid.uuid4().hex
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()
