"""Other names for the fields of a case, as `--map question=problem` gives them."""

import difflib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from proofweave.cases.model import Case
from proofweave.errors import InputError

FIELDS = tuple(Case.model_fields)
# Other programs' rows often have a `data`, a `call` or `messages` of their own, so these names alone say little.
TELLING_FIELDS = tuple(field for field in FIELDS if field not in ("data", "call", "messages"))


def parse_map(options: Iterable[str]) -> dict[str, str]:
    """Turn options such as `question=problem` or `question=problem,answer=response` into {field: name in the file}."""
    names: dict[str, str] = {}
    for pair in (pair for option in options for pair in option.split(",")):
        field, equals, name = (part.strip() for part in pair.partition("="))
        if not equals:
            raise InputError(f"--map {pair}: write FIELD=NAME, such as question=problem")
        if field not in FIELDS:
            swapped = f"Did you mean {name}={field}?" if name in FIELDS else f"The fields are: {', '.join(FIELDS)}."
            raise InputError(f"--map {pair}: `{field}` is not a field of a case. {swapped}")
        if field in names:
            raise InputError(f"--map {pair}: `{field}` is mapped twice")
        names[field] = name
    return names


@lru_cache(maxsize=256)
def closest_field(key: str) -> str | None:
    """The field that `key` may be a misspelling of."""
    close = difflib.get_close_matches(key.strip().lower(), TELLING_FIELDS, 1, 0.82)
    return close[0] if close else None


def apply_map(row: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """Rename the keys of `row`, keep those that are fields already, and drop the others unless they look misspelt."""
    used = {name if name in row else name.partition(".")[0] for name in names.values()}
    kept = (*TELLING_FIELDS, "data") if isinstance(row.get("data"), Mapping) else TELLING_FIELDS
    case = {key: value for key, value in row.items() if key in kept and key not in used and key not in names}
    case |= {field: _look_up(row, field, name) for field, name in names.items() if name}
    for key in row:
        meant = None if key in FIELDS or key in used else closest_field(key[:40])
        if meant and meant not in case and meant not in names:
            raise InputError(f"`{key}` looks like `{meant}`. Add --map {meant}={key}, or --map {meant}= to ignore it")
    return case


def _look_up(row: Mapping[str, Any], field: str, name: str) -> Any:
    value: Any = row
    for key in [name] if name in row else name.split("."):
        if not isinstance(value, Mapping) or key not in value:
            raise InputError(f"--map {field}={name}: there is no `{name}`. The names here are: {', '.join(row)}")
        value = value[key]
    return value
