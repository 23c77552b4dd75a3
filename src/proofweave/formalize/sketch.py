"""The shape of a case's data, from which a model can write paths. It shows no value, and reads only the first row."""

import json
import re
from collections.abc import Mapping
from datetime import date
from itertools import islice
from typing import Any

_MAX_NAMES = 40
_MAX_KEYS = 20
_MAX_DEPTH = 5
_MAX_LINE = 1_000
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def sketch(data: Mapping[str, Any]) -> str:
    """One line a name, as in `order: {placed: date, items: [{price: number}, ...]}`."""
    lines = (f"{name}: {_shape(value, 0)}" for name, value in islice(data.items(), _MAX_NAMES))
    shown = [line if len(line) <= _MAX_LINE else line[:_MAX_LINE] + "..." for line in lines]
    return "\n".join([*shown, *["..."] * (len(data) > _MAX_NAMES)])


def _shape(value: object, depth: int) -> str:
    if isinstance(value, Mapping):
        most = _MAX_KEYS >> max(depth - 1, 0) if depth < _MAX_DEPTH else 0
        fields = [f"{_key(key)}: {_shape(item, depth + 1)}" for key, item in islice(value.items(), most)]
        return "{" + ", ".join([*fields, *["..."] * (len(value) > most)]) + "}"
    if isinstance(value, list | tuple):
        return f"[{_shape(value[0], depth + 1)}, ...]" if value and depth < _MAX_DEPTH else "[...]"
    if isinstance(value, date) or (isinstance(value, str) and _DATE.match(value)):
        return "date"
    if value is None:
        return "null"
    return "text" if isinstance(value, str) else "true or false" if isinstance(value, bool) else "number"


def _key(key: object) -> str:
    text = str(key)[:80]
    return text if text.isidentifier() else json.dumps(text, ensure_ascii=False)
