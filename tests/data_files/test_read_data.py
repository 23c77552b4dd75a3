"""The files that `--data` reads."""

import re
import zipfile
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import pytest

from proofweave import InputError
from proofweave.cases import limits
from proofweave.data.read import read_data

ROWS = [{"id": "012", "to": "Oslo, N", "fee": Decimal("19.99"), "paid": True}, {"id": "a", "to": "Zürich", "fee": 5}]
CSV = 'id,to,fee,paid\n012,"Oslo, N",19.99,true\na,Zürich,5,\n'
FIRST, SECOND = '{"id": "012", "to": "Oslo, N", "fee": 19.99, "paid": true}', '{"id": "a", "to": "Zürich", "fee": 5}'
LAYOUTS = {
    "plain.csv": CSV,
    "windows.CSV": "\ufeff" + CSV.replace("\n", "\r\n"),
    "titled.csv": "Fees;;;\nMarch;;;\n;;;\n id ;to;fee;paid;\n012;Oslo, N;19.99;true\n;;;\na;Zürich; 5 \n\n",
    "declared.csv": "sep=|\nid|to|fee|paid\n012|Oslo, N|19.99|true\na|Zürich|5|",
    "tabs.tsv": "id\tto\tfee\tpaid\n012\tOslo, N\t19.99\ttrue\na\tZürich\t5\t\n",
    "quoted.csv": '"id","to","fee","paid"\n"012","Oslo, N","19.99","true"\n"a","Zürich","5",""\n',
    "pandas.csv": ',id,to,fee,paid\n0,012,"Oslo, N",19.99,true\n1,a,Zürich,5,\n',
    "joined.csv": CSV.replace("\na,", "\n\ufeffid,to,fee,paid\na,"),
    "list.json": f"\ufeff[{FIRST},\n{SECOND}]",
    "lines.jsonl": f"{FIRST}\r\n\r\n{SECOND}",
    "list.yaml": "- {id: 012, to: 'Oslo, N', fee: 19.99, paid: true}\n- id: a\n  to: Zürich\n  fee: 5\n",
}


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_data(tmp_path / name)

    return read


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_rows(read, name):
    assert repr(read(name, LAYOUTS[name])) == repr(ROWS)


@pytest.mark.parametrize(
    ("name", "content", "value"),
    [
        ("a.csv", "id,fee\n", []),
        ("a.csv", "name\nann|bob\n12\n\n", [{"name": "ann|bob"}, {"name": 12}]),
        ("a.csv", "item,2026\nnull,null\n", [{}]),
        ("a.csv", "a;b\n1,5;2,5\n", [{"a": "1,5", "b": "2,5"}]),
        ("a.jsonl", '[1]\n"a\u2028b"\n1e400', [[1], "a\u2028b", Decimal("1e400")]),
        ("a.yaml", "---\nsteps: [1,2]\n", {"steps": [1, 2]}),
        ("a.json", "0.1234567890123456789012", Decimal("0.1234567890123456789012")),
    ],
)
def test_small_files(read, name, content, value):
    assert read(name, content) == value


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "a,b,a\n1,2,3\n", "a.csv, line 1: the column `a` is given twice"),
        ("a.csv", "a,,c\n1,2,3\n", "line 2: column 2 has a value, but no name"),
        ("a.csv", 'a,b\n"x\ny",2\n1,200,3\n', "line 4: column 3 has a value, but no name"),
        ("a.csv", "Fees\na,b\n1,2\n", "leave an empty row under a title"),
        ("a.csv", "name\nSmith, Al\nLee, Bo\n", "line 2: column 2 has a value"),
        ("a.csv", "a,b\n1,2\nSource: us\n", "line 3: the row has one cell"),
        ("a.csv", "a,b\n1,2\n,\nSource: us,\n", "line 4: one cell after an empty row"),
        ("a.csv", "a,b\nx,2\ny,3\nTotal,6\n", "line 4: a sum would count the `Total` row"),
        ("a.csv", "kg\n1\n\n2\n", "line 3: in a table of one column"),
        ("a.csv", "a;b\nx;2,5\ny;1.234\n", "line 3: `1.234` may mean 1234"),
        ("a.csv", 'a,b\n1,"2\n3,4\n', "line 2: a quoted cell is not closed"),
        ("a.csv", "a,b\n1,é\n".encode("cp1252"), "line 2: this is not UTF-8"),
        ("a.csv", CSV.encode("utf-16-le"), "this is not UTF-8"),
        ("a.csv", " \n", "the file is empty"),
        ("a.json", '[{"x": 1},\n{"x": NaN}]', "line 2: `NaN` is not a JSON value, at column 7"),
        ("a.json", '{"x": 1}\n{"x": 2}', "line 2: not valid JSON at column 1"),
        ("a.json", "[" * 40 + "]" * 40, "nested more than 32 deep"),
        ("a.jsonl", '{}\n\n{"x": 1, "x": 2}', "line 3: the key `x` is given twice"),
        ("a.yaml", "a: 1\n---\na: 2\n", "line 3: a data file holds one YAML document"),
        ("a.xls", "", "ends in one of"),
    ],
)
def test_a_file_with_no_one_reading_is_refused_with_its_place(read, name, content, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read(name, content)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_CELLS"])
def test_limits(read, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 5)
    with pytest.raises(InputError, match="the limit of 5"):
        read("a.csv", CSV)


@pytest.fixture
def workbook(tmp_path):
    """Saves sheets of rows. `edits` then change the XML, to what other programs write."""
    openpyxl = pytest.importorskip("openpyxl")

    def workbook(edits=(), **sheets):
        book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(path)
        with zipfile.ZipFile(path) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        with zipfile.ZipFile(path, "w") as archive:
            for name, part in parts.items():
                for old, new in edits:
                    part = re.sub(old.encode(), new.encode(), part)
                archive.writestr(name, part)
        return read_data(path)

    return workbook


def test_one_sheet_is_a_list_and_several_are_an_object(workbook):
    rows = [["Fees"], [], ["id", "to", "fee", "paid"], ["012", "Oslo, N", 19.99, True], [], ["a", "Zürich ", 5]]
    assert repr(workbook([('<dimension ref="[^"]*"', '<dimension ref="A1:A1"')], Fees=rows)) == repr(ROWS)
    assert workbook(Fees=rows, Caps=[[2026], [1]]) == {"Fees": ROWS, "Caps": [{"2026": 1}]}
    with pytest.raises(InputError, match="sheet `Fees`, row 1: the column `a` is given twice"):
        workbook(Fees=[["a", "a"]])


def test_excels_dates_are_iso_texts(workbook):
    cells = [date(2026, 3, 1), datetime(2026, 3, 1, 8, 30), time(8, 30), timedelta(hours=30), "12"]
    values = [row["x"] for row in workbook(A=[["x"], *([cell] for cell in cells)])]
    assert values == ["2026-03-01", "2026-03-01T08:30:00", "08:30:00", "PT108000S", "12"]


def test_a_cell_with_no_known_value_is_absent_and_its_row_stays(workbook):
    rows = [["x"], [1], [2], ["=A2-1"], ["#DIV/0!"]]
    unsaved = "<v ?/>|<v></v>"
    assert workbook(A=rows) == workbook([(unsaved, "<v>0</v>")], A=rows) == [{"x": 1}, {"x": 2}, {}, {}]
    assert workbook([(unsaved, "<v>0</v>"), ('fullCalcOnLoad="1"', "")], A=rows)[2] == {"x": 0}
    assert workbook([(unsaved, "<v>0.1</v>")], A=rows)[2] == {"x": Decimal("0.1")}


@pytest.fixture
def parquet(tmp_path):
    writer, arrow = pytest.importorskip("pyarrow.parquet"), pytest.importorskip("pyarrow")

    def parquet(values, kind=lambda _: None):
        writer.write_table(arrow.table({"x": arrow.array(values, kind(arrow))}), tmp_path / "a.parquet")
        return [row.get("x", "absent") for row in read_data(tmp_path / "a.parquet")]

    return parquet


def test_parquets_types(parquet):
    tenth, moment = Decimal("0.1"), datetime(2026, 3, 1, 8, tzinfo=UTC)
    assert parquet([0.1, float("nan"), None, 1e300]) == [tenth, "absent", "absent", Decimal("1e300")]
    assert parquet([0.1], lambda pa: pa.float32()) == parquet([tenth]) == [tenth]
    assert parquet([2**63 - 1]) == [2**63 - 1]
    assert parquet(["12", None], lambda pa: pa.dictionary(pa.int8(), pa.string())) == ["12", "absent"]
    assert parquet([moment.date()]) == ["2026-03-01"]
    assert parquet([moment]) == ["2026-03-01T08:00:00Z"]
    assert parquet([moment], lambda pa: pa.timestamp("ms", "+02:00")) == ["2026-03-01T10:00:00+02:00"]
    assert parquet([1], lambda pa: pa.timestamp("ns")) == ["1970-01-01T00:00:00.000000001"]
    assert parquet([timedelta(minutes=1)]) == ["PT60S"]
    nested = parquet([[{"kg": 0.1, "on": moment.date()}, None]])
    assert nested == [[{"kg": tenth, "on": "2026-03-01"}, None]]
    assert parquet([[(1, 0.1)]], lambda pa: pa.map_(pa.int8(), pa.float32())) == [{"1": tenth}]


def test_what_parquet_holds_and_json_cannot_is_refused(parquet, monkeypatch):
    with pytest.raises(InputError, match="column `x`, row 2: infinity"):
        parquet([1.0, float("inf")])
    with pytest.raises(InputError, match="the column `x` cannot be read"):
        parquet([b"\xff"])
    monkeypatch.setattr(limits, "MAX_CELLS", 2)
    with pytest.raises(InputError, match="the limit of 2 cells"):
        parquet([[1, 2, 3]])


@pytest.mark.parametrize(("name", "module"), [("a.xlsx", "openpyxl"), ("a.parquet", "pyarrow")])
def test_a_damaged_file_is_named(read, name, module):
    pytest.importorskip(module)
    with pytest.raises(InputError, match=f"{name}: this is not .* damaged"):
        read(name, CSV)
