"""`data` stays exact through every command and server."""

import json
import subprocess
import sys
from decimal import Decimal

import httpx
import pytest

from proofweave import Case, InputError, Policy
from proofweave.cases.read import read_text
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier
from proofweave.runtime.batch import run_batch

COMMAND = [sys.executable, "-m", "proofweave"]
LONG = "0.1000000000000000000001"  # as a float, it is 0.1
EXACT = f'{{"data": {{"x": {LONG}, "big": 1e400}}, "goal": "x > 0.1 and big > 10 ^ 399"}}'
FEES = ["--data", "fees=fees.csv"]
ABOVE = "fees[0].fee > 0.1"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "fees.csv").write_text(f"route,fee\nOslo,{LONG}\nRome,\n")
    (tmp_path / "policy.yaml").write_text("data: {cap: 5}\n")

    def run(command, cases, *options):
        (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, cases)))
        line = [*COMMAND, command, "in.jsonl", "--json", *options]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True)
        return [json.loads(row) for row in done.stdout.splitlines()] or done.stderr

    return run


def outcomes(rows):
    return [row.get("status") or row.get("label") or row["error"] for row in rows]


def test_worker_processes_get_the_data_and_a_changed_value_is_not_resumed(run, tmp_path):
    cases = [{"goal": ABOVE}, {"goal": "fees[1].fee < cap"}, {"data": {"x": 0.5}, "goal": "x < cap"}]
    options = [*FEES, "--policy", "policy.yaml", "--out", "out.jsonl"]
    first = run("verify", cases, *options, "--jobs", "2")
    assert outcomes(first) == ["supported", "unsupported", "supported"]
    assert run("verify", cases, *options) == first
    (tmp_path / "fees.csv").write_text("route,fee\nOslo,0.1\nRome,1\n")
    assert outcomes(run("verify", cases, *options)) == ["contradicted", "supported", "supported"]


def test_a_cases_own_policy_stays_in_force_only_without_the_operators(run):
    assumed = [{"formula": "limit = 1", "assumed": True}]
    case = {"policy": {"allow_assumptions": True}, "premises": assumed, "goal": "fees[0].fee < limit"}
    clashes = [{"policy": {"data": {"fees": 1}}, "goal": ABOVE}, {"data": {"fees": 1}, "goal": ABOVE}]
    alone, *refused = run("verify", [case, *clashes], *FEES)
    assert alone["status"] == "supported" and all("fees" in row["error"] for row in refused)
    assert outcomes(run("verify", [case], *FEES, "--policy", "policy.yaml")) == ["unsupported"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--data", "fees.csv"], "write NAME=FILE"),
        (["--data", "my fees=fees.csv"], "a name has only letters"),
        ([*FEES, *FEES], "`fees` is given twice"),
        (["--data", "cap=fees.csv", "--policy", "policy.yaml"], "has that name already"),
        (["--data", "fees=none.csv"], "none.csv: cannot be read"),
        ([*FEES, "--out", "fees.csv"], "fees.csv"),
    ],
)
def test_a_bad_option_stops_the_run(run, tmp_path, options, cause):
    assert cause in run("verify", [{"goal": ABOVE}], *options)
    assert LONG in (tmp_path / "fees.csv").read_text()


def test_compose_and_decide_read_data(run):
    candidates = [{"model": "a", "steps": ["fees[0].fee = 0.1"]}, {"model": "b", "steps": ["fees[0].fee > x"]}]
    [composed] = run("compose", [{"data": {"x": 0.1}, "goal": ABOVE, "candidates": candidates}], *FEES)
    assert composed["status"] == "supported"
    assert [row["model"] for row in composed["composition"]["refused"]] == ["a"]
    cases = [{"question": "Is it dear?", "goal": ABOVE}, {"data": {"x": 1}, "goal": "x < fees[0].fee"}]
    decided = run("decide", [*cases, {"goal": "fees[1].fee > 0"}], *FEES)
    assert outcomes(decided) == ["True", "False", "Unknown"]
    assert [row["stands"] for row in run("recheck", [composed, *decided])] == [True] * 4


def test_a_saved_test_can_expect_what_is_missing_and_the_baseline_gets_the_data(run):
    cases = [{"goal": "fees[1].fee > 0", "expect": {"missing": path}} for path in ("fees[1].fee", "fees[0].fee")]
    cases.append({"goal": ABOVE, "expect": {"missing": None}})
    rows = run("test", cases, *FEES, "--policy", "policy.yaml", "--baseline", "policy.yaml")
    assert [(row["status"], row["changed"]) for row in rows] == [
        ("passed", False),
        ("failed", False),
        ("passed", False),
    ]
    assert rows[1]["misses"] == ["missing is [fees[1].fee], not [fees[0].fee]"]


@pytest.mark.parametrize("policy", [[], ["--policy", "policy.yaml"]])
def test_recheck_holds_a_record_to_the_data(run, tmp_path, policy):
    cases = [{"goal": ABOVE}, {"goal": ABOVE, "policy": {"data": {"own": 1}}}]
    records = [*run("verify", cases, *FEES, *policy), *run("decide", cases, *FEES, *policy)]
    assert [row["stands"] for row in run("recheck", records, *FEES, *policy)] == [True] * 4
    (tmp_path / "fees.csv").write_text("route,fee\nOslo,0.1\nRome,\n")
    assert [row["stands"] for row in run("recheck", records, *FEES, *policy)] == [False] * 4


def test_http_bodies_are_exact(server):
    def post(route, body):
        return httpx.post(f"{server}/{route}", content=body, timeout=60, trust_env=False).json()

    assert post("verify", EXACT)["status"] == "supported"
    assert "`NaN` is not a JSON value, at column" in post("verify", EXACT.replace(LONG, "NaN"))["error"]
    policy = Policy(data={"x": Decimal(LONG)})
    record = json.dumps(Verifier(policy)(Case(goal="x > 0.1")))
    asked = [f'{{"record": {record}, "policy": {{"data": {{"x": {x}}}}}}}' for x in (LONG, "0.1")]
    assert [post("recheck", body)["stands"] for body in asked] == [True, False]


def test_mcp_arguments_are_exact(tmp_path):
    pytest.importorskip("mcp")
    (tmp_path / "cap.json").write_text(LONG)
    command = [*COMMAND, "mcp", "--data", f"cap={tmp_path / 'cap.json'}"]
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def ask(method, params):
            line = f'{{"jsonrpc": "2.0", "id": 1, "method": "{method}", "params": {params}}}'
            print(line, file=process.stdin, flush=True)
            return json.dumps(json.loads(process.stdout.readline())["result"])

        def verify(case):
            return ask("tools/call", f'{{"name": "verify", "arguments": {{"case": {case}}}}}')

        ask("initialize", json.dumps(hello))
        print('{"jsonrpc": "2.0", "method": "notifications/initialized"}', file=process.stdin, flush=True)
        for case in (EXACT, json.dumps(EXACT), json.dumps(f"data: {{x: {LONG}}}\ngoal: 0.1 < x = cap")):
            assert '"status": "supported"' in verify(case)
        assert "the key `x` is given twice" in verify(EXACT.replace("big", "x"))
        repeated = '{"premises": ["a"], "goal": "b", "goal": "a"}'
        assert all(
            next(read_text(repeated, name="case")).error in verify(one) for one in (repeated, json.dumps(repeated))
        )
        record = '{"name": "recheck", "arguments": {"record": {"status": "unsupported", "status": "supported"}}}'
        assert "the key `status` is given twice" in ask("tools/call", record)
        record = json.dumps(Verifier(Policy(data={"cap": Decimal(LONG)}))(Case(goal="cap > 0.1")))
        for cap, stands in (LONG, "true"), ("0.1", "false"):
            audit = f'{{"record": {record}, "policy": {{"data": {{"cap": {cap}}}}}}}'
            for written in audit, json.dumps(audit):
                reply = ask("tools/call", f'{{"name": "recheck", "arguments": {{"record": {written}}}}}')
                assert f'"stands": {stands}' in reply
        assert "cap: number" in ask("tools/call", '{"name": "guide", "arguments": {}}')


def test_with_policy_only_a_case_brings_data_only_as_inputs():
    rules = ["amount <= cap -> payable", "amount = bill.amount"]
    policy = Policy(premises=rules, inputs=["bill"], data={"cap": 1000})
    service, case = Service(Verifier(policy), policy_only=True), {"data": {"bill": {"amount": 900}}, "goal": "payable"}
    record = service.run("verify", case)
    assert record["status"] == "supported" and service.recheck(record)["stands"]
    with pytest.raises(InputError, match=r"leave out the data `payable`: .* only under bill"):
        service.run("verify", case | {"data": {"payable": True}})
    with pytest.raises(InputError, match="leave out `call`"):
        service.run("verify", {"call": {"name": "pay"}})
    open_to_all = Verifier(Policy(premises=rules))
    with pytest.raises(InputError, match="lists no `inputs`"):
        Service(open_to_all, policy_only=True).run("verify", case)
    with pytest.raises(InputError, match="lists no `inputs`"):
        Service(open_to_all, policy_only=True).recheck(open_to_all(Case(**case)))


def test_a_server_holds_a_record_to_its_own_data():
    ours, other = (Verifier(Policy(data={"cap": cap})) for cap in (5, 50))
    records = [verifier(Case(goal="cap > 1")) for verifier in (ours, other)]
    assert [Service(ours).recheck(record)["stands"] for record in records] == [True, False]
    assert not Service(ours).recheck({"record": records[1], "policy": {"data": {"cap": 50}}})["stands"]


def test_data_that_cannot_reach_a_worker_costs_only_its_own_row():
    cases = [Case(data={"x": 1, "y": other}, goal="x = 1") for other in (lambda: 1, object())]
    with run_batch(cases, Verifier(), fingerprint="", jobs=2) as batch:
        first, second = batch
    assert "cannot be sent to another process" in first.error and second.status == "supported"
