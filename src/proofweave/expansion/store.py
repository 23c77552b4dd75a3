"""Data, as far as it has been read. A record keeps just that part, and it can be put together again from the record."""

import difflib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

from proofweave.kernel.core.limits import BadCertificate
from proofweave.syntax.tokens import MAX_DIGITS, MAX_EXPONENT
from proofweave.syntax.tree import StatementError

Key = str | int
Cell = dict[str, Any]
_KEY = re.compile(r'\.([^.\[]+)|\[(-?[0-9]{1,18})\]|\[("(?:[^"\\]|\\.)*")\]')
_UNREADABLE = object()
_NUMBER = re.compile(r"-?[0-9]{1,1500}(?:[./][0-9]{1,1500})?")
_MAX_COMPARED = 2_000


class Place(NamedTuple):
    """A part of the data: a Fraction, a text, a truth value, a list or an object, or None if it has no value.

    `path` leads to it from a name of the data, and `shown` from the name by which the statement knows it. With no
    value, it lacks the paths in `missing`. It is `absent` if the data are known to lack it.
    """

    path: str
    shown: str
    value: Any
    missing: tuple[str, ...] = ()
    absent: bool = False

    @property
    def root(self) -> str:
        return self.path.partition(".")[0].partition("[")[0]

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, Sequence) and not isinstance(self.value, str)


def _step(key: Key) -> str:
    if isinstance(key, int):
        return f"[{key}]"
    return f".{key}" if key.isidentifier() else f"[{json.dumps(key, ensure_ascii=False)}]"


def _exact(value: object, shown: str) -> Any:
    """A number as a Fraction, and a date as its text. A float is its shortest decimal."""
    if value is _UNREADABLE:
        raise StatementError(f"`{shown}` holds no value that can be read")
    if value is None or isinstance(value, str | bool | dict | list | Fraction):
        return value
    if isinstance(value, int) and value.bit_length() < 3 * MAX_DIGITS:
        return Fraction(value)
    if isinstance(value, int | float | Decimal):
        number = Decimal(float.__repr__(value) if isinstance(value, float) else value)
        if not number.is_finite() or abs(number.adjusted()) > MAX_EXPONENT or len(number.as_tuple()[1]) > MAX_DIGITS:
            raise StatementError(
                f"`{shown}` is no number of up to {MAX_DIGITS} digits and an exponent up to {MAX_EXPONENT}"
            )
        return Fraction(number)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Mapping | Sequence) and not isinstance(value, bytes):
        return value
    raise StatementError(f"`{shown}` is a {type(value).__name__}, which is no JSON value")


def decimal_text(number: Fraction) -> str:
    """`19.99`, or `1/3` where no decimal is exact."""
    top, bottom = number.as_integer_ratio()
    places = bottom.bit_length()
    if pow(10, places, bottom):
        return f"{Decimal(top)}/{Decimal(bottom)}"
    digits = str(Decimal(abs(top) * 10**places // bottom)).rjust(places + 1, "0")
    return ("-" * (top < 0) + f"{digits[:-places]}.{digits[-places:]}").rstrip("0").rstrip(".")


def _cell(value: object) -> Cell:
    match value:
        case None:
            return {"absent": True}
        case bool():
            return {"truth": value}
        case str():
            return {"text": value}
        case Fraction():
            return {"number": decimal_text(value)}
        case Sequence():
            return {"length": len(value)}
    return {"unreadable": True} if value is _UNREADABLE else {"object": True}


class Store:
    """The data that a case may read, by name. `read` has each path that was looked at, with its value."""

    def __init__(self, names: Mapping[str, Any], read: dict[str, Any]) -> None:
        self.names, self.read = names, read
        self._lacking_from: dict[str, tuple[Place, str]] = {}

    def _look(self, path: str, found: object, shown: str) -> Any:
        """Note what is at a path, even if it cannot be read, so that a replay meets the same fault."""
        try:
            value = self.read[path] = _exact(found, shown)
        except StatementError:
            self.read[path] = _UNREADABLE
            raise
        return value

    def root(self, name: str) -> Place:
        value = self._look(name, self.names.get(name), name)
        return Place(name, name, value, (name,) if value is None else ())

    def child(self, parent: Place, key: Key) -> Place:
        """A field or an item. What is asked of a text or a number is unknown, and not merely absent."""
        container, found = parent.value, None
        if isinstance(container, Mapping):
            key = str(key)
            found = container.get(key)
            if found is None and re.fullmatch("0|-?[1-9][0-9]{0,17}", key):
                found = container.get(int(key))
        elif isinstance(key, int) and parent.is_list:
            if -len(container) <= key < len(container):
                key %= len(container)
                found = container[key]
        else:
            step = _step(key)
            missing = parent.missing or (parent.shown + step,)
            return Place(parent.path + step, parent.shown + step, None, missing, parent.absent)
        step = _step(key)
        path, shown = parent.path + step, parent.shown + step
        value = self._look(path, found, shown)
        if value is not None:
            return Place(path, shown, value)
        if isinstance(key, str):
            self._lacking_from[shown] = parent, key
        return Place(path, shown, None, (shown,), absent=True)

    def nearest(self, missing: str) -> str | None:
        """The real path that an absent one may be a slip for."""
        if missing not in self._lacking_from:
            return None
        parent, key = self._lacking_from[missing]
        keys = [str(other) for other in islice(parent.value, _MAX_COMPARED) if other != key]
        close = difflib.get_close_matches(key, keys, 1, 0.75)
        return parent.shown + _step(close[0]) if close else None


def cells(read: Mapping[str, Any]) -> dict[str, Cell]:
    """What has been read, as a record holds it."""
    return {path: _cell(value) for path, value in read.items()}


class _SparseList(Sequence[Any]):
    """A list of which only the length and some items are known."""

    def __init__(self, length: int) -> None:
        self._length, self._items = length, dict[int, Any]()

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        return self._items.get(index)

    def __setitem__(self, index: int, value: Any) -> None:
        self._items[index] = value


def _value(cell: Cell) -> Any:
    match cell:
        case {"number": str(text)} if _NUMBER.fullmatch(text):
            return Fraction(text)
        case {"text": str(value)} | {"truth": bool(value)}:
            return value
        case {"length": int(length)} if 0 <= length < 1 << 62:
            return _SparseList(length)
        case {"object": True}:
            return {}
        case {"unreadable": True}:
            return _UNREADABLE
        case {"absent": True}:
            return None
    raise BadCertificate("a value of its data is malformed")


def _keys(path: str) -> Iterator[Key]:
    root = re.split(r"[.\[]", path, maxsplit=1)[0]
    yield root
    for field, index, quoted in _KEY.findall(path, len(root)):
        yield field or (int(index) if index else json.loads(quoted))


def restored(saved: Mapping[str, Cell]) -> dict[str, Any]:
    """The part of the data that these cells describe. Each comes after the one that holds it."""
    whole: dict[str, Any] = {}
    for path, cell in sorted(saved.items(), key=lambda item: len(item[0])):
        *way, last = _keys(path)
        container: Any = whole
        for key in way:
            container = container[key]
        container[last] = _value(cell)
    return whole
