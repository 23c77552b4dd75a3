"""What a record keeps of the data, and what a recheck makes of it."""

import json
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

import pytest

from proofweave import InputError, recheck, verify

LIMITS = {"data": {"limits": {"hotel": 200, "taxi": 50}}}


class Table(Sequence):
    """A hundred thousand rows, which notes those that are asked for."""

    def __init__(self):
        self.asked = set()

    def __len__(self):
        return 100_000

    def __getitem__(self, index):
        self.asked.add(index)
        return {"id": range(len(self))[index], "kg": 1.5}


def saved(case, policy=None):
    return json.loads(json.dumps(verify(case, policy=policy).dump()))


def test_only_the_rows_that_a_proof_needs_are_read_and_kept():
    rows = Table()
    record = saved({"data": {"rows": rows}, "goal": "rows[-1].kg = 1.5 and (exists r in rows. r.id = 1)"})
    assert (record["status"], rows.asked) == ("supported", {0, 1, 99_999})
    assert record["rests_on"]["data"] == ["rows", "rows[99999].kg", "rows[0].id", "rows[1].id"]
    assert record["data"]["read"]["rows"] == {"length": 100_000}
    assert "data" not in record["case"]
    assert recheck(record).stands


@pytest.mark.parametrize(
    ("value", "written"),
    [(0.1, "0.1"), (-1e-7, "-0.0000001"), (Decimal("0.1234567890123456789012"),) * 2, (10**30,) * 2, (0, "0")],
)
def test_a_number_is_exact_as_written(value, written):
    record = saved({"data": {"x": value}, "goal": f"x = {written}"})
    assert (record["status"], record["data"]["read"]["x"]) == ("supported", {"number": str(written)})


@pytest.mark.parametrize("value", [float("nan"), float("inf"), Decimal("1e999999999"), b"1", {1, 2}])
def test_what_is_no_json_value_is_named(value):
    failure = verify({"data": {"a": {"b": value}}, "goal": "a.b = 1"}).failure
    assert (failure.kind, "`a.b`" in failure.message) == ("formalization", True)


def test_odd_keys_and_dates_survive_the_record():
    data = {"t": {'a."b"[0]': {7: date(2026, 3, 1)}}, "key": 'a."b"[0]'}
    record = saved({"data": data, "goal": "t[key][7] = @2026-03-01"})
    assert (record["status"], recheck(record).problems) == ("supported", [])


def test_a_changed_value_does_not_stand():
    record = saved({"data": {"bill": {"total": 5}}, "goal": "bill.total < 9"})
    record["data"]["read"]["bill.total"] = {"number": "50"}
    assert not recheck(record).stands


def test_a_value_cannot_be_dropped_to_make_it_absent():
    record = saved({"data": {"bill": {}}, "goal": "not has(bill.fee)"})
    del record["data"]["read"]["bill.fee"]
    assert "bill.fee" in recheck(record).problems[0]


@pytest.mark.parametrize("limits", [{"hotel": 900}, {"taxi": 50}])
def test_an_auditor_finds_data_that_are_not_the_policys(limits):
    case = {"goal": "not has(limits.hotel) or limits.hotel >= 500"}
    forged = saved(case, {"data": {"limits": limits}})
    assert (forged["status"], recheck(forged).stands) == ("supported", True)
    assert not recheck(forged, policy=LIMITS).stands
    assert recheck(saved(case, LIMITS), policy=LIMITS).stands


@pytest.mark.parametrize("cell", [{}, {"number": "1e999999999"}, {"number": "1/0"}, {"length": -1}, [], {"text": 5}])
def test_a_malformed_value_does_not_stand(cell):
    record = saved({"data": {"x": 5}, "goal": "x < 9"})
    record["data"]["read"]["x"] = cell
    assert "malformed" in recheck(record).problems[0]


@pytest.mark.parametrize("case", [{"data": {"limits": {}}}, {"policy": {"data": {"limits": {}}}}])
def test_a_case_cannot_reuse_a_name_of_the_operators_data(case):
    with pytest.raises(InputError, match="`limits` is a name in the policy's data"):
        verify(case | {"goal": "limits.hotel >= 500"}, policy=LIMITS)


def test_a_slip_gets_the_nearest_real_path():
    data = {"order": {"total": 5}}
    assert "Did you mean `order.total`?" in verify({"data": data, "goal": "order.totl = 5"}).failure.message
    assert any("`order.total`" in line for line in verify({"data": data, "goal": "ordr.total = 5"}).warnings)


def test_a_recursion_past_its_limit_is_left_open():
    record = verify({"premises": ["define t(n) = if n <= 0 then 0 else t(n - 1)"], "goal": "t(10^9) = 0"})
    assert (record.status, "20,000 calls" in record.failure.message) == ("uncertain", True)


def test_equations_that_settle_nothing_are_each_tried_once():
    record = verify({"premises": [f"a{n + 1} = a{n} + a{n}" for n in range(40)], "goal": "math.factorial(a40) > 0"})
    assert (record.status, "whose values are known" in record.failure.message) == ("uncertain", True)


def test_a_method_of_data_is_an_error_and_not_a_new_predicate():
    failure = verify({"data": {"mail": {"to": "a@b.org"}}, "goal": 'mail.to.endswith("b.org")'}).failure
    assert (failure.kind, "no function `endswith`" in failure.message) == ("formalization", True)
