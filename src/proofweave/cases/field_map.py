"""Other names for the fields of a case, as `--map question=problem` gives them."""

import difflib
import re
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


def root_of(name: str) -> str:
    """The key or column at which a path starts: `choices` for `choices[0].text`."""
    return re.split(r"[.\[]", name, maxsplit=1)[0]


def apply_map(row: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """Rename the keys of `row`, keep those that are fields already, and drop the others unless they look misspelt."""
    used = {name if name in row else root_of(name) for field, name in names.items() if field != "metadata"}
    if "metadata" not in names.values():
        used.discard("metadata")  # a field may be read from it, and it is still copied whole
    kept = [*TELLING_FIELDS, "data"] if isinstance(row.get("data"), Mapping) else [*TELLING_FIELDS]
    if not _has_spare_messages(row, names):
        kept.append("messages")
    case = {key: value for key, value in row.items() if key in kept and key not in used and key not in names}
    case |= {field: _look_up(row, field, name) for field, name in names.items() if name}
    for key in row:
        meant = None if key in FIELDS or key in used else closest_field(key[:40])
        if meant and meant not in case and meant not in (*names, "metadata"):
            raise InputError(f"`{key}` looks like `{meant}`. Add --map {meant}={key}, or --map {meant}= to ignore it")
    return case


def _has_spare_messages(row: Mapping[str, Any], names: Mapping[str, str]) -> bool:
    """Many data sets repeat their problem and solution as `messages`. Not so a log that awaits the row's answer."""
    match row.get("messages"):
        case [*_, {"role": role}] if role != "assistant":
            return False
    return any(names.get(field, row.get(field)) for field in ("answer", "reasoning")) and not (
        names.get("premises", row.get("premises"))
    )


def _look_up(row: Mapping[str, Any], field: str, name: str) -> Any:
    try:
        return _follow(row, [name] if name in row else re.split(r"\]?[.\[]", name.removesuffix("]")))
    except InputError as error:
        raise InputError(f"--map {field}={name}: {error}") from None


def _follow(value: Any, path: list[str]) -> Any:
    """In a list, a number picks an item, from the end if it is negative. `*`, or a key, is applied to every item."""
    if not path:
        return value
    key, *rest = path
    if isinstance(value, list):
        if not re.fullmatch(r"-?[0-9]{1,9}", key):
            return [_follow(item, rest if key in ("*", "") else path) for item in value]
        if not -len(value) <= int(key) < len(value):
            raise InputError(f"there is no item {key} in a list of {len(value)}. Items count from 0")
        return _follow(value[int(key)], rest)
    if not isinstance(value, Mapping):
        raise InputError(
            f"there is no `{key}`, since what should hold it is {'null' if value is None else 'a text or a number'}"
        )
    if key not in value:
        raise InputError(f"there is no `{key}`. The names here are: {', '.join(value)}")
    return _follow(value[key], rest)
