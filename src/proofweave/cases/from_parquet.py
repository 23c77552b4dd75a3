"""A table from a Parquet file. Lists, structs and maps in its columns become lists and objects."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from proofweave.cases.field_map import FIELDS, root_of
from proofweave.cases.from_json import mapping_without_repeats
from proofweave.cases.limits import check_cells, check_unpacked
from proofweave.cases.source import RawRow, refuse_repeated_columns
from proofweave.errors import InputError

_BATCH = 256  # rows
_PANDAS_INDEX = re.compile(r"__index_level_\d+__")
_ZERO_FRACTION = re.compile(r"\.0+(?!\d)")
_OFFSET = re.compile(r"([-+]\d\d)(\d\d)$")


class _Reading(NamedTuple):
    """How the values of one Arrow type are read: Arrow casts them to `type`, and `convert` finishes each."""

    type: Any
    convert: Callable[[Any], Any] | None = None

    def value(self, cast: Any) -> Any:
        return cast if cast is None or self.convert is None else self.convert(cast)


def parquet_table(path: Path) -> list[dict[str, Any]]:
    """The whole table, without its null cells."""
    with _opened(path) as file:
        groups = [file.metadata.row_group(n) for n in range(file.metadata.num_row_groups)]
        check_cells(sum(group.column(n).num_values for group in groups for n in range(group.num_columns)))
        check_unpacked(sum(group.total_byte_size for group in groups))
        return [{name: cell for name, cell in row.items() if cell is not None} for row in _rows(file.read(), 0)]


def parquet_rows(path: Path, names: Mapping[str, str]) -> Iterator[RawRow]:
    """Stream the cases. A column that `names`, the `--map`, leaves out may hold anything, such as images."""
    with _opened(path) as file:
        columns = [name for name in file.schema_arrow.names if not _PANDAS_INDEX.fullmatch(name)]
        mapped = {*names.values(), *map(root_of, names.values())}
        read = [name for name in columns if not names or name in mapped or (name in FIELDS and name not in names)]
        done = 0
        for batch in file.iter_batches(_BATCH, columns=read):
            for n, row in enumerate(_rows(batch, done), done + 1):
                yield RawRow(
                    n, dict.fromkeys(columns) | {name: _filled(cell) for name, cell in row.items()}, part=f"row {n}"
                )
            done += batch.num_rows


def _filled(cell: Any) -> Any:
    """A struct has the keys of all the rows, and null under those that are another row's."""
    return {key: item for key, item in cell.items() if item is not None} if isinstance(cell, dict) else cell


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with path.open("rb") as stream, pq.ParquetFile(stream) as file:
            refuse_repeated_columns(file.schema_arrow.names)
            yield file
    except pa.ArrowException as error:
        raise InputError(f"this is not a Parquet file, or it is damaged: {error}") from None


def _rows(table: Any, rows_above: int) -> Iterator[dict[str, Any]]:
    columns = {name: _column(name, table[name], rows_above) for name in table.column_names}
    return ({name: cells[n] for name, cells in columns.items()} for n in range(table.num_rows))


def _column(name: str, column: Any, rows_above: int) -> list[Any]:
    values: list[Any] = []
    try:
        reading = _reading(column.type)
        cast: list[Any] = column.cast(reading.type).to_pylist()
    except (pa.ArrowException, ValueError) as error:
        raise InputError(f"the column `{name}` cannot be read: {error}") from None
    if reading.convert is None:
        return cast
    try:
        for item in cast:
            values.append(reading.value(item))
    except InputError as error:
        raise InputError(f"column `{name}`, row {rows_above + len(values) + 1}: {error}") from None
    return values


def _reading(kind: Any) -> _Reading:
    types = pa.types
    if types.is_dictionary(kind):
        return _reading(kind.value_type)
    if types.is_nested(kind):
        return _nested(kind)
    if types.is_floating(kind):
        return _Reading(pa.string(), _number)  # Arrow writes the shortest decimal for the float's own width
    if types.is_timestamp(kind) or types.is_time(kind):
        return _Reading(pa.string(), _iso)
    if types.is_duration(kind):
        digits = {"s": 0, "ms": 3, "us": 6, "ns": 9}[kind.unit]
        return _Reading(pa.int64(), lambda count: f"PT{Decimal(count).scaleb(-digits).normalize():f}S")
    if kind == pa.uuid():
        return _Reading(kind, str)
    if types.is_integer(kind) or types.is_decimal(kind) or types.is_boolean(kind) or types.is_null(kind):
        return _Reading(kind)
    return _Reading(pa.large_string())  # a text, a date, or bytes that are UTF-8


def _nested(kind: Any) -> _Reading:
    if pa.types.is_struct(kind):
        refuse_repeated_columns(field.name for field in kind)
        fields = {field.name: _reading(field.type) for field in kind}
        struct = pa.struct([(name, reading.type) for name, reading in fields.items()])
        return _Reading(struct, lambda row: {name: fields[name].value(item) for name, item in row.items()})
    if pa.types.is_map(kind):
        item = _reading(kind.item_type)
        return _Reading(
            pa.map_(pa.string(), item.type),
            lambda pairs: mapping_without_repeats([(key, item.value(value)) for key, value in pairs]),
        )
    member = _reading(kind.value_type)
    return _Reading(pa.large_list(member.type), member.convert and (lambda items: list(map(member.value, items))))


def _number(text: str) -> Decimal | None:
    """NaN is how pandas and NumPy mark a missing number."""
    number = Decimal(text)
    if number.is_infinite():
        raise InputError("infinity is not a JSON value")
    return None if number.is_nan() else number


def _iso(text: str) -> str:
    """Arrow's `2026-03-01 08:00:00.000+0200` as `2026-03-01T08:00:00+02:00`."""
    return _OFFSET.sub(r"\1:\2", _ZERO_FRACTION.sub("", text)).replace(" ", "T")
